#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <mazeway/progress.hpp>

#include "route/index/bit_plane.hpp"
#include "route/index/run_list.hpp"

namespace mazeway::indexing {

/// The way from one end of a route towards the root of its tree.
class Ascent {
 public:
  [[nodiscard]] Spot root() const { return root_; }
  [[nodiscard]] std::size_t steps() const { return steps_; }
  void write(RunList& out) const;

 private:
  friend class Forest;

  Spot root_ = 0;
  std::size_t steps_ = 0;
  /// The stretches overshoot by this many steps.
  std::size_t excess_ = 0;
  RunList walk_;
  std::vector<std::span<const Run>> stretches_;
};

/// The parts of a map that are trees: what goes when dead ends are removed until none is left.
/// Each such cell knows the move towards its root, which is the cell of the remaining core that
/// the tree hangs from, or the last cell to go.
///
/// About one cell in 64 is an anchor, which holds the runs to the next anchor above it. Anchors
/// are strung into heavy chains, whose runs lie end to end. So any route is a short walk to an
/// anchor and then a logarithmic number of block copies.
class Forest {
 public:
  /// Takes the trees out of `open`, which is left as the core.
  Forest(BitPlane& open, const Progress& progress);

  /// The root of the tree that holds `spot`. A cell of the core is its own root.
  [[nodiscard]] Spot root_of(Spot spot) const;

  /// Climbs from both spots until they meet or, if their trees differ, each is at its root.
  void ascend(Spot a, Spot b, Ascent& from_a, Ascent& from_b) const;

  [[nodiscard]] std::size_t bytes() const;

 private:
  using AnchorId = std::uint32_t;

  /// Ids rise along a chain. Anchor 0 stands for all roots, and is a chain by itself.
  struct Anchor {
    std::size_t first_run;
    std::uint32_t chain;
    std::uint32_t depth;
  };
  struct Chain {
    Spot root;
    AnchorId top;
    AnchorId parent;
  };
  struct Piece;

  [[nodiscard]] unsigned mark(Spot spot) const {
    return (marks_[static_cast<std::size_t>(spot >> 1)] >> (spot & 1) * 4) & 15U;
  }
  void add_mark(Spot spot, unsigned mark) {
    marks_[static_cast<std::size_t>(spot >> 1)] |=
        static_cast<std::uint8_t>(mark << (spot & 1) * 4);
  }
  [[nodiscard]] AnchorId anchor_at(Spot spot) const;

  void peel(BitPlane& open, const Progress& progress);
  std::vector<Piece> drop_anchors();
  void string_chains(const std::vector<Piece>& pieces, const std::vector<RunList>& piece_runs);
  std::size_t walk(Spot& spot, RunList& out) const;
  AnchorId begin_ascent(Spot spot, Ascent& ascent) const;
  void rise(AnchorId from, AnchorId end, Ascent& ascent) const;

  std::array<Spot, 4> steps_;
  /// Four bits a cell.
  std::vector<std::uint8_t> marks_;
  /// A word of the plane has at most one anchor.
  std::vector<AnchorId> anchor_in_word_;
  std::vector<Anchor> anchors_;
  std::vector<Chain> chains_;
  std::vector<Run> runs_;
};

}  // namespace mazeway::indexing

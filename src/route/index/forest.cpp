#include "route/index/forest.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include <tbb/parallel_for.h>

namespace mazeway::indexing {
namespace {

// A cell's mark: the move to its parent, if it has one, and whether it is an anchor.
constexpr unsigned move_mask = 3;
constexpr unsigned has_parent = 4;
constexpr unsigned is_anchor = 8;

/// The pieces that one task walks, and whose runs share a list.
constexpr std::size_t slice_size = 1024;

/// The one cell of a word that may be an anchor. It is scattered so that no corridor avoids them.
Spot anchor_site(std::size_t word) {
  std::uint64_t mixed = word * 0x9E37'79B9'7F4A'7C15U;
  mixed = (mixed ^ mixed >> 32U) * 0xD6E8'FEB8'6659'FD93U;
  return static_cast<Spot>(word * word_bits + (mixed >> 58U));
}

/// How many of their last moves two lists have in common.
std::size_t common_ending(std::span<const Run> a, std::span<const Run> b) {
  std::size_t steps = 0;
  auto [run_a, run_b] = std::pair{a.rbegin(), b.rbegin()};
  for (int used_a = 0, used_b = 0;
       run_a != a.rend() && run_b != b.rend() && run_a->move() == run_b->move();) {
    const int shared = std::min(run_a->length() - used_a, run_b->length() - used_b);
    steps += static_cast<std::size_t>(shared);
    used_a = (used_a + shared) % run_a->length();
    used_b = (used_b + shared) % run_b->length();
    if (used_a == 0) ++run_a;
    if (used_b == 0) ++run_b;
  }
  return steps;
}

}  // namespace

/// The way from an anchor to the next one above, or to the root. Pieces are in reading order.
struct Forest::Piece {
  Spot start = 0;
  Spot end = 0;
  std::uint32_t steps = 0;
  std::uint32_t first_run = 0;
  std::uint32_t run_count = 0;
  AnchorId parent = 0;
};

void Ascent::write(RunList& out) const {
  for (const std::span<const Run> stretch : stretches_) out.add(stretch);
  out.retreat(excess_);
}

Forest::Forest(BitPlane& open, const Progress& progress)
    : steps_{-open.stride(), 1, open.stride(), -1},
      marks_(open.words() * word_bits / 2),
      anchor_in_word_(open.words()) {
  peel(open, progress);
  std::vector<Piece> pieces = drop_anchors();
  std::vector<RunList> piece_runs(pieces.size() / slice_size + 1);
  tbb::parallel_for(std::size_t{0}, piece_runs.size(), [&](std::size_t slice) {
    RunList& runs = piece_runs[slice];
    const std::size_t end = std::min(pieces.size(), (slice + 1) * slice_size);
    for (std::size_t id = std::max(slice * slice_size, std::size_t{1}); id < end; ++id) {
      Piece& piece = pieces[id];
      piece.first_run = static_cast<std::uint32_t>(runs.size());
      piece.end = piece.start;
      piece.steps = static_cast<std::uint32_t>(walk(piece.end, runs));
      piece.run_count = static_cast<std::uint32_t>(runs.size()) - piece.first_run;
      piece.parent = anchor_at(piece.end);
    }
  });
  string_chains(pieces, piece_runs);
}

/// Follows each dead end as far as the next fork.
void Forest::peel(BitPlane& open, const Progress& progress) {
  constexpr Spot words_a_report = 1 << 16;
  const Spot stride = open.stride();
  for (Spot index = open.word_of(0); index < open.word_of(open.rows()); ++index) {
    if (index % words_a_report == 0 && progress) {
      progress("removing dead ends",
               static_cast<double>(index) / static_cast<double>(open.words()));
    }
    for_each_spot(index, dead_ends(open, index), [&](Spot spot) {
      while (open[spot]) {
        const unsigned exits = unsigned{open[spot - stride]} | unsigned{open[spot + 1]} << 1U |
                               unsigned{open[spot + stride]} << 2U | unsigned{open[spot - 1]} << 3U;
        if ((exits & (exits - 1)) != 0) break;
        open.reset(spot);
        if (exits == 0) break;
        const auto move = static_cast<unsigned>(std::countr_zero(exits));
        add_mark(spot, has_parent | move);
        spot += steps_[move];
      }
    });
  }
}

std::vector<Forest::Piece> Forest::drop_anchors() {
  std::vector<Piece> pieces(1);
  for (std::size_t word = 0; word < anchor_in_word_.size(); ++word) {
    const Spot site = anchor_site(word);
    if (mark(site) == 0) continue;
    add_mark(site, is_anchor);
    anchor_in_word_[word] = static_cast<AnchorId>(pieces.size());
    pieces.push_back({.start = site});
  }
  return pieces;
}

/// Each anchor continues the chain of the child that has the most anchors below it.
void Forest::string_chains(const std::vector<Piece>& pieces,
                           const std::vector<RunList>& piece_runs) {
  struct Family {
    std::uint32_t children_to_come = 0;
    std::uint32_t size = 1;
    AnchorId heir = 0;
  };
  std::vector<Family> families(pieces.size());
  std::size_t run_count = 0;
  for (const Piece& piece : pieces) {
    ++families[piece.parent].children_to_come;
    run_count += piece.run_count;
  }
  // Children come before their parents.
  std::vector<AnchorId> order;
  for (AnchorId id = 1; id < pieces.size(); ++id) {
    if (families[id].children_to_come == 0) order.push_back(id);
  }
  for (std::size_t i = 0; i < order.size(); ++i) {
    const AnchorId child = order[i];
    if (pieces[child].parent == 0) continue;
    Family& family = families[pieces[child].parent];
    family.size += families[child].size;
    if (family.heir == 0 || families[child].size > families[family.heir].size) family.heir = child;
    if (--family.children_to_come == 0) order.push_back(pieces[child].parent);
  }

  runs_.reserve(run_count);
  anchors_.reserve(pieces.size() + 1);
  anchors_.emplace_back();
  chains_.emplace_back();
  std::vector<AnchorId> members;
  // With parents first, a chain's parent has its final id and its depth.
  std::ranges::reverse(order);
  for (const AnchorId top : order) {
    if (families[pieces[top].parent].heir == top) continue;
    const AnchorId parent = anchor_at(pieces[top].end);
    std::uint32_t depth = anchors_[parent].depth;
    members.clear();
    for (AnchorId id = top; id != 0; id = families[id].heir) {
      members.push_back(id);
      depth += pieces[id].steps;
    }
    std::ranges::reverse(members);
    for (const AnchorId id : members) {
      const Piece& piece = pieces[id];
      anchor_in_word_[static_cast<std::size_t>(piece.start / word_bits)] =
          static_cast<AnchorId>(anchors_.size());
      anchors_.push_back({runs_.size(), static_cast<std::uint32_t>(chains_.size()), depth});
      depth -= piece.steps;
      const auto runs =
          piece_runs[id / slice_size].runs().subspan(piece.first_run, piece.run_count);
      runs_.insert(runs_.end(), runs.begin(), runs.end());
    }
    const Spot root = parent == 0 ? pieces[top].end : chains_[anchors_[parent].chain].root;
    chains_.push_back({root, static_cast<AnchorId>(anchors_.size() - 1), parent});
  }
  anchors_.push_back({runs_.size(), 0, 0});
}

Forest::AnchorId Forest::anchor_at(Spot spot) const {
  if ((mark(spot) & is_anchor) == 0) return 0;
  return anchor_in_word_[static_cast<std::size_t>(spot / word_bits)];
}

/// Moves `spot`, which must have a parent, up to the next anchor or root. Returns the steps.
std::size_t Forest::walk(Spot& spot, RunList& out) const {
  std::array<Run, 256> runs;
  std::size_t steps = 0;
  Spot at = spot;
  unsigned here = mark(at) & ~is_anchor;
  while ((here & ~move_mask) == has_parent) {
    // Turns cannot be predicted, so every step writes its run, and a turn moves on to the next.
    std::size_t last = 0;
    std::size_t taken = 0;
    int length = 0;
    for (unsigned before = here; (here & ~move_mask) == has_parent && taken < runs.size();
         ++taken) {
      const int turned = int{here != before};
      last += static_cast<std::size_t>(turned);
      length = (length & (turned - 1)) + 1;
      runs[last] = {static_cast<Move>(here & move_mask), length};
      at += steps_[here & move_mask];
      before = std::exchange(here, mark(at));
    }
    out.add(std::span{runs}.first(last + 1));
    steps += taken;
  }
  spot = at;
  return steps;
}

Spot Forest::root_of(Spot spot) const {
  while ((mark(spot) & ~move_mask) == has_parent) spot += steps_[mark(spot) & move_mask];
  const AnchorId anchor = anchor_at(spot);
  return anchor == 0 ? spot : chains_[anchors_[anchor].chain].root;
}

/// Walks to the first anchor and returns it. The steps are counted all the way to the root.
Forest::AnchorId Forest::begin_ascent(Spot spot, Ascent& ascent) const {
  ascent.walk_.clear();
  ascent.stretches_.clear();
  ascent.steps_ = ascent.excess_ = 0;
  if ((mark(spot) & ~move_mask) == has_parent) {
    ascent.steps_ = walk(spot, ascent.walk_);
    ascent.stretches_.push_back(ascent.walk_.runs());
  }
  const AnchorId anchor = anchor_at(spot);
  ascent.root_ = root_of(spot);
  ascent.steps_ += anchors_[anchor].depth;
  return anchor;
}

/// Adds the pieces of the anchors from `from` up to, but without, `end`.
void Forest::rise(AnchorId from, AnchorId end, Ascent& ascent) const {
  if (from >= end) return;
  ascent.stretches_.emplace_back(runs_.data() + anchors_[from].first_run,
                                 runs_.data() + anchors_[end].first_run);
}

void Forest::ascend(Spot a, Spot b, Ascent& from_a, Ascent& from_b) const {
  const std::array ascents{&from_a, &from_b};
  std::array at{begin_ascent(a, from_a), begin_ascent(b, from_b)};
  const auto chain = [&](std::size_t side) { return anchors_[at[side]].chain; };
  while (chain(0) != chain(1)) {
    // A chain comes after the one that it hangs from, so the later cannot hold the meeting place.
    const std::size_t lower = chain(0) > chain(1) ? 0 : 1;
    const Chain& left = chains_[chain(lower)];
    rise(at[lower], left.top + 1, *ascents[lower]);
    at[lower] = left.parent;
  }
  const AnchorId shared = std::max(at[0], at[1]);
  rise(at[0], shared, from_a);
  rise(at[1], shared, from_b);
  if (from_a.root_ != from_b.root_) return;

  // The two ways may have joined within their last pieces.
  const bool both_moved = !from_a.stretches_.empty() && !from_b.stretches_.empty();
  const std::size_t excess =
      both_moved ? common_ending(from_a.stretches_.back(), from_b.stretches_.back()) : 0;
  for (Ascent* ascent : ascents) {
    ascent->excess_ = excess;
    ascent->steps_ -= anchors_[shared].depth + excess;
  }
}

std::size_t Forest::bytes() const {
  return marks_.size() + std::span{anchor_in_word_}.size_bytes() +
         std::span{anchors_}.size_bytes() + std::span{chains_}.size_bytes() +
         std::span{runs_}.size_bytes();
}

}  // namespace mazeway::indexing

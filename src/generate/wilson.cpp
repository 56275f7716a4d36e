// Wilson's algorithm, run on the walls and not on the corridors.
//
// A perfect maze's walls form a tree that joins every post to the outer wall, and each such tree
// gives one perfect maze. So a uniform tree of walls is a uniform maze. A walk among the posts ends
// at the nearest side at the latest, where a walk among the rooms of a long, thin maze would take
// time quadratic in its length.

#include <array>
#include <cstdint>
#include <vector>

#include "generate/plan.hpp"

namespace mazeway::generation {
namespace {

/// The way by which a walk last left each post. Following these skips the loops that it made.
class Exits {
 public:
  explicit Exits(const Plan& plan) : words_(plan.size() / word_bits) {}

  // A post stands in an even column, so its own bit and the next lie in one word.
  [[nodiscard]] Word at(Spot post) const {
    return (words_[post / word_bits] >> (post % word_bits)) & 3U;
  }
  void set(Spot post, Word way) {
    words_[post / word_bits] ^= (at(post) ^ way) << (post % word_bits);
  }

 private:
  std::vector<Word> words_;
};

}  // namespace

void carve_by_wilson(Plan& plan, Random random, const Progress& progress) {
  const std::array<Spot, 4> steps = plan.steps();
  Meter meter{progress, plan.rooms()};
  Exits exits{plan};

  // An open post is one that no wall has reached yet.
  plan.open_inside();
  for (int row = 1; row < plan.rows(); ++row) {
    for (int col = 1; col < plan.cols(); ++col) {
      const Spot first = plan.spot({2 * row, 2 * col});
      for (Spot post = first; plan.is_open(post);) {
        const Word way = random.bits() % steps.size();
        exits.set(post, way);
        post += 2 * steps[way];
      }
      for (Spot post = first; plan.is_open(post);) {
        const Spot step = steps[exits.at(post)];
        plan.close(post);
        plan.close(post + step);
        post += 2 * step;
        meter.tick();
      }
    }
  }
}

}  // namespace mazeway::generation

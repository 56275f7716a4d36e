#pragma once

#include <cstdint>

namespace mazeway::generation {

/// SplitMix64. The standard distributions differ between libraries, and a seed's maze must not.
class Random {
 public:
  explicit Random(std::uint64_t seed) : state_(seed) {}

  std::uint64_t bits() {
    std::uint64_t mixed = state_ += 0x9E37'79B9'7F4A'7C15;
    mixed = (mixed ^ (mixed >> 30U)) * 0xBF58'476D'1CE4'E5B9;
    mixed = (mixed ^ (mixed >> 27U)) * 0x94D0'49BB'1331'11EB;
    return mixed ^ (mixed >> 31U);
  }

  /// Each number below `bound` is exactly as likely: the few draws that would favour some are
  /// made again.
  std::uint32_t below(std::uint32_t bound) {
    while (true) {
      const std::uint64_t scaled = (bits() >> 32U) * bound;
      const auto fraction = static_cast<std::uint32_t>(scaled);
      if (fraction >= bound || fraction >= -bound % bound) {
        return static_cast<std::uint32_t>(scaled >> 32U);
      }
    }
  }

 private:
  std::uint64_t state_;
};

}  // namespace mazeway::generation

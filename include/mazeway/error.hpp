#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

namespace mazeway {

/// Where a fault lies. Lines and columns count from 1; 0 and "" mean that none applies.
struct Place {
  std::string file{};
  std::size_t line = 0;
  std::size_t column = 0;
};

/// The one type that the library throws for bad input. "No path" is a result, not an error.
/// `what()` reads "FILE:LINE:COLUMN: the cause; the way out".
class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message) : std::runtime_error(message) {}
  Error(Place place, const std::string& message);

  [[nodiscard]] const Place& place() const { return place_; }

 private:
  Place place_;
};

}  // namespace mazeway

#include <mazeway/error.hpp>

#include <utility>

namespace mazeway {
namespace {

std::string prefix(const Place& place) {
  std::string text = place.file;
  if (place.line != 0) text += ':' + std::to_string(place.line);
  if (place.line != 0 && place.column != 0) text += ':' + std::to_string(place.column);
  return text.empty() ? text : text + ": ";
}

}  // namespace

Error::Error(Place place, const std::string& message)
    : std::runtime_error(prefix(place) + message), place_(std::move(place)) {}

}  // namespace mazeway

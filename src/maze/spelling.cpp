#include "maze/spelling.hpp"

namespace mazeway {

std::string_view bare(std::string_view field) {
  while (!field.empty() && is_space(field.front())) field.remove_prefix(1);
  while (!field.empty() && is_space(field.back())) field.remove_suffix(1);
  const bool quoted = field.size() >= 2 && field.front() == field.back() &&
                      (field.front() == '"' || field.front() == '\'');
  return quoted ? field.substr(1, field.size() - 2) : field;
}

}  // namespace mazeway

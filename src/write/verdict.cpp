#include <array>
#include <ostream>

#include <fmt/format.h>
#include <mazeway/check.hpp>

namespace mazeway {

std::string_view to_string(Fault fault) {
  constexpr std::array names{"none",     "wrong start", "outside",    "not adjacent", "wall",
                             "revisit",  "order",       "dead end",   "stops short",  "goes on",
                             "too long", "path exists", "wrong event"};
  return names.at(static_cast<std::size_t>(fault));
}

void write_verdict(std::ostream& out, const Verdict& verdict) {
  out << (verdict.right() ? "Right: " : "Wrong: ") << verdict.reason << ".\n";
  if (!verdict.hint.empty()) out << "Hint: " << verdict.hint << ".\n";
}

void write_verdict_json(std::ostream& out, const Verdict& verdict) {
  const auto text_or_null = [](std::string_view text) {
    return text.empty() ? "null" : fmt::format("{:?}", text);
  };
  out << fmt::format(R"({{"right": {}, "fault": {}, "step": {}, "reason": {}, "hint": {}}})",
                     verdict.right(), text_or_null(verdict.right() ? "" : to_string(verdict.fault)),
                     verdict.step ? std::to_string(*verdict.step) : "null",
                     text_or_null(verdict.reason), text_or_null(verdict.hint))
      << '\n';
}

}  // namespace mazeway

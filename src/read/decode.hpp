#pragma once

#include <string>

namespace mazeway {

/// An input's bytes as UTF-8 with no byte-order mark. The mark names the encoding; without one the
/// bytes are taken to be UTF-8 already. Pass them with std::move to save a copy.
std::string decode_text(std::string bytes);

}  // namespace mazeway

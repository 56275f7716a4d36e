#include "read/decode.hpp"

#include <algorithm>
#include <cstdint>
#include <string_view>

#include <unicode/ucnv.h>
#include <unicode/unistr.h>
#include <mazeway/error.hpp>

namespace mazeway {

std::string decode_text(std::string bytes) {
  constexpr std::size_t most_converted = std::size_t{1} << 28U;
  const auto size = static_cast<std::int32_t>(std::min(bytes.size(), most_converted));
  UErrorCode status = U_ZERO_ERROR;
  std::int32_t mark = 0;
  const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  if (encoding == nullptr || std::string_view{encoding} == "UTF-8") {
    bytes.erase(0, static_cast<std::size_t>(mark));
    return bytes;
  }
  if (bytes.size() > most_converted) {
    throw Error(std::string{encoding} + " text is limited to 256 MiB; save it as UTF-8");
  }
  std::string text;
  icu::UnicodeString{bytes.data() + mark, size - mark, encoding}.toUTF8String(text);
  return text;
}

}  // namespace mazeway

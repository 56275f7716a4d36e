#include "read/picture/tags.hpp"

#include <array>
#include <vector>

#include <mazeway/error.hpp>

#include "read/picture/fields.hpp"

namespace mazeway {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view exif_label = "Exif\0\0"sv;

enum class Tag : std::uint16_t { strip_offsets = 273, orientation = 274, strip_sizes = 279 };

/// The values of a tag in the first directory of a TIFF file or an Exif block. Throws if those of
/// any tag lie past the end.
std::vector<std::uint32_t> values_of(Tag tag, std::string_view bytes) {
  constexpr std::array<unsigned, 13> size_of_type{0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8};
  const Fields file{bytes, "TIFF", bytes.starts_with("MM")};
  const std::uint64_t directory = file.number(4, 4);
  std::vector<std::uint32_t> values;
  for (std::uint64_t i = 0; i < file.number(directory, 2); ++i) {
    const std::uint64_t entry = directory + 2 + 12 * i;
    const std::uint32_t type = file.number(entry + 2, 2);
    const unsigned size = type < size_of_type.size() ? size_of_type[type] : 0;
    const std::uint64_t length = std::uint64_t{size} * file.number(entry + 4, 4);
    const std::uint64_t first = length <= 4 ? entry + 8 : file.number(entry + 8, 4);
    // The last four bytes are those that name the next directory.
    if (!file.holds(first, length) || !file.holds(entry, 16))
      fail_as_damaged(file.type, "it ends early");
    if (static_cast<Tag>(file.number(entry, 2)) != tag || !values.empty() || size > 4) continue;
    for (std::uint64_t at = first; at < first + length; at += size)
      values.push_back(file.number(at, size));
  }
  return values;
}

struct JpegParts {
  std::string_view exif;
  /// From the first scan on. Thumbnails, which have ends of their own, come before it.
  std::string_view scans;
};

JpegParts parts_of_jpeg(std::string_view bytes) {
  const Fields file{bytes, "JPEG", true};
  JpegParts parts;
  std::uint64_t at = 2;
  for (std::uint32_t marker = 0; (marker = file.number(at, 2)) != 0xFFDA;) {
    if (marker == 0xFFFF) {
      ++at;
      continue;
    }
    if (marker < 0xFFC0) fail_as_damaged(file.type);
    const std::string_view segment = file.part(at + 4, file.number(at + 2, 2) - 2U);
    if (marker == 0xFFE1 && segment.starts_with(exif_label)) parts.exif = segment;
    at += 4 + segment.size();
  }
  parts.scans = bytes.substr(at);
  return parts;
}

std::string_view exif_of_png(std::string_view bytes) {
  const Fields file{bytes, "PNG", true};
  for (std::uint64_t at = 8; file.holds(at, 8); at += std::uint64_t{12} + file.number(at, 4)) {
    if (file.part(at + 4, 4) == "eXIf") return file.part(at + 8, file.number(at, 4));
  }
  return {};
}

std::string_view exif_of_webp(std::string_view bytes) {
  const Fields file{bytes, "WebP"};
  for (std::uint64_t at = 12; file.holds(at, 8);) {
    const std::uint64_t size = file.number(at + 4, 4);
    if (file.part(at, 4) == "EXIF") return file.part(at + 8, size);
    at += 8 + size + size % 2;
  }
  return {};
}

std::string_view exif_of(std::string_view bytes) {
  switch (type_of(bytes)) {
    case FileType::jpeg: return parts_of_jpeg(bytes).exif;
    case FileType::png: return exif_of_png(bytes);
    case FileType::webp: return exif_of_webp(bytes);
    default: return {};
  }
}

}  // namespace

void check_whole_jpeg(std::string_view bytes) {
  if (parts_of_jpeg(bytes).scans.find("\xFF\xD9") == std::string_view::npos) {
    fail_as_damaged("JPEG", "it ends early");
  }
}

void check_whole_tiff(std::string_view bytes) {
  const std::vector<std::uint32_t> offsets = values_of(Tag::strip_offsets, bytes);
  const std::vector<std::uint32_t> sizes = values_of(Tag::strip_sizes, bytes);
  for (std::size_t i = 0; i < offsets.size() && i < sizes.size(); ++i) {
    if (std::uint64_t{offsets[i]} + sizes[i] > bytes.size()) {
      fail_as_damaged("TIFF", "it ends early");
    }
  }
}

int orientation_of(std::string_view bytes) {
  std::string_view exif = exif_of(bytes);
  if (exif.starts_with(exif_label)) exif.remove_prefix(exif_label.size());
  if (exif.empty()) return 1;
  try {
    const std::vector<std::uint32_t> values = values_of(Tag::orientation, exif);
    return values.size() == 1 && values[0] >= 1 && values[0] <= 8 ? static_cast<int>(values[0]) : 1;
  } catch (const Error&) {
    // Viewers show a picture with a broken Exif block as it is stored.
    return 1;
  }
}

std::optional<std::uint32_t> check_gif(std::string_view bytes) {
  const Fields file{bytes, "GIF"};
  const auto palette_size = [&](std::uint64_t flags_at) {
    const std::uint32_t flags = file.number(flags_at);
    return (flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0;
  };
  std::optional<std::uint32_t> transparent;
  std::int64_t pixels = 0;
  for (std::uint64_t at = 13 + palette_size(10); file.number(at) != ';'; ++at) {
    if (file.number(at) == ',') {
      const std::int64_t rows = file.number(at + 7, 2);
      const std::int64_t cols = file.number(at + 5, 2);
      check_picture_size(rows, cols);
      if ((pixels += rows * cols) > max_pixels) {
        throw Error("its frames together are past the limit of 2^27 pixels; save the first alone");
      }
      at += 11 + palette_size(at + 9);
    } else {
      if (pixels == 0 && file.part(at, 2) == "!\xF9" && (file.number(at + 3) & 1U) != 0) {
        transparent = file.number(at + 6);
      }
      at += 2;
    }
    while (file.number(at) != 0) at += 1 + file.number(at);
  }
  return transparent;
}

}  // namespace mazeway

#pragma once

// What the decoders leave unread in a file's structure.

#include <cstdint>
#include <optional>
#include <string_view>

namespace mazeway {

/// Throws if a JPEG or TIFF ends before its pixels do. Their libraries would make up the rest.
void check_whole_jpeg(std::string_view bytes);
void check_whole_tiff(std::string_view bytes);

/// The Exif orientation of a JPEG, PNG or WebP, from 1 to 8. It is 1, upright, for any other file.
int orientation_of(std::string_view bytes);

/// The transparent index of a GIF's first frame, if it has one. Throws if the file is cut off or
/// its frames are past the limit.
std::optional<std::uint32_t> check_gif(std::string_view bytes);

}  // namespace mazeway

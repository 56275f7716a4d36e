// libdeflate is twice as fast as zlib and packs tighter, but it needs the whole picture at once.
// A huge picture is instead cut into bands, which zlib deflates on several threads. Each ends on a
// byte, so that they join into the one stream that PNG asks for.

#include "write/png_file.hpp"

#define ZLIB_CONST
#include <libdeflate.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <new>
#include <ostream>
#include <string_view>
#include <utility>
#include <vector>

#include <tbb/parallel_for.h>
#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

namespace mazeway {
namespace {

using Bytes = std::vector<std::uint8_t>;
using View = std::span<const std::uint8_t>;

constexpr std::size_t most_bytes_at_once = 1U << 23U;
constexpr std::size_t band_bytes = 1U << 18U;

std::array<std::uint8_t, 4> big_endian(std::uint64_t number) {
  const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(number >> shift); };
  return {byte(24), byte(16), byte(8), byte(0)};
}

void put(std::ostream& out, View bytes) {
  out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

void put_chunk(std::ostream& out, std::string_view type, View data) {
  std::uint32_t crc = libdeflate_crc32(0, type.data(), type.size());
  if (!data.empty()) crc = libdeflate_crc32(crc, data.data(), data.size());
  put(out, big_endian(data.size()));
  out << type;
  put(out, data);
  put(out, big_endian(crc));
}

void put_head(std::ostream& out, const PngShape& shape) {
  enum : std::uint8_t { grey = 0, colour = 2, indexed = 3 };
  std::array<std::uint8_t, 13> header{};
  std::ranges::copy(big_endian(shape.cols), &header[0]);
  std::ranges::copy(big_endian(shape.rows), &header[4]);
  header[8] = static_cast<std::uint8_t>(std::min(shape.bits, 8));
  header[9] = !shape.palette.empty() ? indexed : shape.bits == 1 ? grey : colour;
  out << "\x89PNG\r\n\x1a\n";
  put_chunk(out, "IHDR", header);
  if (!shape.palette.empty()) {
    put_chunk(out, "PLTE", {&shape.palette[0].red, shape.palette.size_bytes()});
  }
}

/// The picture's rows as PNG keeps them, each after a byte that names its filter, in bands.
class Scanlines {
 public:
  Scanlines(const PngShape& shape, const PaintRow& paint)
      : shape_(shape),
        paint_(paint),
        stride_(1 + (static_cast<std::size_t>(shape.cols) * shape.bits + 7) / 8),
        band_rows_(band_bytes / stride_ + 1) {}

  [[nodiscard]] std::size_t size() const { return stride_ * shape_.rows; }
  [[nodiscard]] std::size_t bands() const { return (shape_.rows + band_rows_ - 1) / band_rows_; }
  [[nodiscard]] std::size_t start_of(std::size_t band) const {
    return std::min(band * band_rows_ * stride_, size());
  }
  [[nodiscard]] std::size_t size_of(std::size_t band) const {
    return start_of(band + 1) - start_of(band);
  }

  /// Fills `size_of(band)` bytes, which must be 0.
  void paint(std::size_t band, std::uint8_t* bytes) const {
    const std::size_t rows = size_of(band) / stride_;
    for (std::size_t row = 0; row < rows; ++row) {
      paint_(static_cast<int>(band * band_rows_ + row), {bytes + row * stride_ + 1, stride_ - 1});
    }
    if (shape_.bits < 8) return;
    // Full colour packs better as the difference from the row above.
    constexpr std::uint8_t up_filter = 2;
    for (std::uint8_t* row = bytes + (rows - 1) * stride_; row != bytes; row -= stride_) {
      std::transform(row, row + stride_, row - stride_, row, std::minus<std::uint8_t>{});
      row[0] = up_filter;
    }
  }

 private:
  const PngShape& shape_;
  const PaintRow& paint_;
  std::size_t stride_;
  std::size_t band_rows_;
};

void put_whole(std::ostream& out, const Scanlines& lines) {
  Bytes all(lines.size());
  tbb::parallel_for(std::size_t{0}, lines.bands(),
                    [&](std::size_t band) { lines.paint(band, &all[lines.start_of(band)]); });
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> packer{
      libdeflate_alloc_compressor(1), libdeflate_free_compressor};
  if (!packer) throw std::bad_alloc();
  const std::size_t bound = libdeflate_zlib_compress_bound(packer.get(), all.size());
  // Most of it is never touched, and so costs nothing.
  const auto packed = std::make_unique_for_overwrite<std::uint8_t[]>(bound);
  const std::size_t size =
      libdeflate_zlib_compress(packer.get(), all.data(), all.size(), packed.get(), bound);
  put_chunk(out, "IDAT", {packed.get(), size});
}

Bytes deflate_band(View band, int strategy, bool last) {
  z_stream stream{};
  if (deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, 8, strategy) != Z_OK) {
    throw std::bad_alloc();
  }
  const std::unique_ptr<z_stream, decltype(&deflateEnd)> closer{&stream, deflateEnd};
  constexpr std::size_t flush_bytes = 16;
  Bytes packed(deflateBound(&stream, band.size()) + flush_bytes);
  stream.next_in = band.data();
  stream.avail_in = static_cast<uInt>(band.size());
  stream.next_out = packed.data();
  stream.avail_out = static_cast<uInt>(packed.size());
  deflate(&stream, last ? Z_FINISH : Z_SYNC_FLUSH);
  packed.resize(stream.total_out);
  return packed;
}

void put_in_bands(std::ostream& out, const Scanlines& lines, int strategy) {
  struct Band {
    Bytes packed;
    uLong checksum;
    z_off_t size;
  };
  std::size_t next = 0;
  uLong checksum = 1;

  const auto deal = [&](tbb::flow_control& flow) {
    if (next == lines.bands()) flow.stop();
    return next++;
  };
  const auto pack = [&](std::size_t band) {
    Bytes bytes(lines.size_of(band));
    lines.paint(band, bytes.data());
    return Band{deflate_band(bytes, strategy, band + 1 == lines.bands()),
                libdeflate_adler32(1, bytes.data(), bytes.size()), std::ssize(bytes)};
  };
  const auto emit = [&](const Band& band) {
    put_chunk(out, "IDAT", band.packed);
    checksum = adler32_combine(checksum, band.checksum, band.size);
  };

  constexpr std::array<std::uint8_t, 2> zlib_header{0x78, 0x01};
  put_chunk(out, "IDAT", zlib_header);
  using tbb::filter_mode;
  tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                         tbb::make_filter<void, std::size_t>(filter_mode::serial_in_order, deal) &
                             tbb::make_filter<std::size_t, Band>(filter_mode::parallel, pack) &
                             tbb::make_filter<Band, void>(filter_mode::serial_in_order, emit));
  put_chunk(out, "IDAT", big_endian(checksum));
}

}  // namespace

void write_png_file(std::ostream& out, const PngShape& shape, const PaintRow& paint) {
  const Scanlines lines{shape, paint};
  put_head(out, shape);
  if (lines.size() <= most_bytes_at_once) {
    put_whole(out, lines);
  } else {
    // Only cells in a palette repeat enough to be worth a search for more than runs.
    put_in_bands(out, lines, shape.palette.empty() ? Z_RLE : Z_DEFAULT_STRATEGY);
  }
  put_chunk(out, "IEND", {});
}

}  // namespace mazeway

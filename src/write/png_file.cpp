// libpng and libdeflate compress a picture as one piece, on one thread. Here each band is deflated
// alone and ends on a byte, so that the bands join into the one zlib stream that PNG asks for.

#include "write/png_file.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <new>
#include <ostream>
#include <string_view>
#include <utility>
#include <vector>

#include <tbb/parallel_pipeline.h>
#include <tbb/task_arena.h>

namespace mazeway {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr std::size_t band_bytes = 1U << 18U;

void append_number(Bytes& bytes, std::uint64_t number) {
  for (const unsigned shift : {24U, 16U, 8U, 0U}) {
    bytes.push_back(static_cast<std::uint8_t>(number >> shift));
  }
}

Bytes chunk(std::string_view type, std::span<const std::uint8_t> data) {
  Bytes bytes;
  bytes.reserve(data.size() + 12);
  append_number(bytes, data.size());
  bytes.insert(bytes.end(), type.begin(), type.end());
  bytes.insert(bytes.end(), data.begin(), data.end());
  append_number(bytes, crc32_z(0, &bytes[4], bytes.size() - 4));
  return bytes;
}

void put(std::ostream& out, const Bytes& bytes) {
  out.write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes));
}

void write_head(std::ostream& out, const PngShape& shape) {
  enum : std::uint8_t { grey = 0, colour = 2, indexed = 3 };
  Bytes header;
  append_number(header, static_cast<std::uint64_t>(shape.cols));
  append_number(header, static_cast<std::uint64_t>(shape.rows));
  header.push_back(static_cast<std::uint8_t>(std::min(shape.bits, 8)));
  header.push_back(!shape.palette.empty() ? indexed : shape.bits == 1 ? grey : colour);
  header.resize(13);
  out << "\x89PNG\r\n\x1a\n";
  put(out, chunk("IHDR", header));
  if (!shape.palette.empty()) {
    put(out, chunk("PLTE", {&shape.palette[0].red, shape.palette.size_bytes()}));
  }
}

/// Rows as PNG keeps them: each after a byte that names its filter.
Bytes paint_band(const PngShape& shape, const PaintRow& paint, int first, int count,
                 std::size_t stride) {
  Bytes band(static_cast<std::size_t>(count) * stride);
  for (int row = 0; row < count; ++row) {
    paint(first + row, std::span{band}.subspan(row * stride + 1, stride - 1));
  }
  if (shape.bits < 8) return band;
  // Colour is stored as the difference from the row above.
  constexpr std::uint8_t up_filter = 2;
  for (int row = count - 1; row > 0; --row) {
    std::uint8_t* const bytes = &band[row * stride];
    std::transform(bytes, bytes + stride, bytes - stride, bytes, std::minus<std::uint8_t>{});
    bytes[0] = up_filter;
  }
  return band;
}

Bytes deflate_band(const Bytes& band, bool last) {
  z_stream stream{};
  if (deflateInit2(&stream, 1, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) != Z_OK) {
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

struct Band {
  Bytes chunk;
  uLong checksum;
  z_off_t size;
};

}  // namespace

void write_png_file(std::ostream& out, const PngShape& shape, const PaintRow& paint) {
  const std::size_t stride = 1 + (static_cast<std::size_t>(shape.cols) * shape.bits + 7) / 8;
  const int band_rows = static_cast<int>(band_bytes / stride) + 1;
  int next_row = 0;
  uLong checksum = 1;

  const auto deal = [&](tbb::flow_control& flow) {
    if (next_row >= shape.rows) flow.stop();
    return std::exchange(next_row, next_row + band_rows);
  };
  const auto pack = [&](int first) {
    const int count = std::min(band_rows, shape.rows - first);
    const Bytes band = paint_band(shape, paint, first, count, stride);
    return Band{chunk("IDAT", deflate_band(band, first + count == shape.rows)),
                adler32_z(1, band.data(), band.size()), std::ssize(band)};
  };
  const auto emit = [&](const Band& band) {
    put(out, band.chunk);
    checksum = adler32_combine(checksum, band.checksum, band.size);
  };

  write_head(out, shape);
  const Bytes zlib_header{0x78, 0x01};
  put(out, chunk("IDAT", zlib_header));
  using enum tbb::filter_mode;
  tbb::parallel_pipeline(2 * static_cast<std::size_t>(tbb::this_task_arena::max_concurrency()),
                         tbb::make_filter<void, int>(serial_in_order, deal) &
                             tbb::make_filter<int, Band>(parallel, pack) &
                             tbb::make_filter<Band, void>(serial_in_order, emit));
  Bytes zlib_trailer;
  append_number(zlib_trailer, checksum);
  put(out, chunk("IDAT", zlib_trailer));
  put(out, chunk("IEND", {}));
}

}  // namespace mazeway

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include <mazeway/cell.hpp>

#include "maze/picture.hpp"

struct png_struct_def;
struct png_info_def;

namespace mazeway {

/// libpng, one row at a time, with its failures thrown as errors.
class PngRows {
 public:
  /// How a row holds a pixel. Grey pictures are indexed too, by a palette of greys.
  enum class Layout : std::uint8_t { index, grey_alpha, rgb, rgb_alpha };

  struct Entry {
    Rgb colour;
    std::uint8_t alpha;
  };

  /// `count` pixels, `step` columns apart; only interlacing makes the step more than 1.
  struct Row {
    Cell first;
    int step;
    int count;
    /// Followed by 64 bytes that may be read.
    const std::uint8_t* samples;
  };

  /// Reads the header. Throws if the size is past the grid's limit, or more than the file can hold.
  explicit PngRows(std::string_view bytes);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int cols() const { return cols_; }
  [[nodiscard]] Layout layout() const { return layout_; }
  [[nodiscard]] std::span<const Entry> palette() const { return {palette_.data(), palette_size_}; }

  /// Asks for eight indices a byte, leftmost in the top bit, and tells whether the file has them
  /// so.
  bool keep_bits_packed();

  /// Hands over each row until `take` returns false. Tells whether it reached the end.
  bool read(const std::function<bool(const Row&)>& take);

 private:
  struct Handles {
    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles();

    png_struct_def* png = nullptr;
    png_info_def* info = nullptr;
  };

  template <class Call>
  void guarded(Call call);
  void read_palette();

  std::string_view unread_;
  std::array<char, 200> failure_{};
  Handles lib_;
  int rows_ = 0;
  int cols_ = 0;
  Layout layout_ = Layout::index;
  bool packed_ = false;
  std::array<Entry, 256> palette_{};
  std::size_t palette_size_ = 0;
};

}  // namespace mazeway

#pragma once

#if __has_include(<sys/mman.h>)
#include <sys/mman.h>
#endif

#include <cstddef>
#include <memory>

namespace mazeway {

/// An array that is not filled, so that only the parts in use take memory. A large one asks for
/// huge pages: a search's front crosses every row, and would otherwise touch a new page in each.
template <class Value>
std::unique_ptr<Value[]> bare_array(std::size_t size) {
  auto array = std::make_unique_for_overwrite<Value[]>(size);
#ifdef MADV_HUGEPAGE
  constexpr std::size_t huge_page = std::size_t{1} << 21U;
  void* first = array.get();
  if (std::size_t bytes = size * sizeof(Value); std::align(huge_page, huge_page, first, bytes)) {
    madvise(first, bytes / huge_page * huge_page, MADV_HUGEPAGE);
  }
#endif
  return array;
}

}  // namespace mazeway

// Leptonica and its codecs take a third of the time of solving a small maze just to load, and few
// runs need them. These stand-ins load it at the first call. If the library ever calls a function
// that is not here, the linker simply links Leptonica as usual.

#ifdef MAZEWAY_LEPTONICA

#include <dlfcn.h>

#include <leptonica/allheaders.h>
#include <mazeway/error.hpp>

namespace {

template <class Function>
Function& loaded(Function& /*stand_in*/, const char* name) {
  static void* const library = dlopen(MAZEWAY_LEPTONICA, RTLD_LAZY);
  void* const function = library != nullptr ? dlsym(library, name) : nullptr;
  if (function == nullptr) throw mazeway::Error("this needs " MAZEWAY_LEPTONICA "; install it");
  return *reinterpret_cast<Function*>(function);
}

}  // namespace

#define MAZEWAY_FORWARD(name, ...)             \
  static auto& function = loaded(name, #name); \
  return function(__VA_ARGS__)

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
l_int32 setMsgSeverity(l_int32 level) { MAZEWAY_FORWARD(setMsgSeverity, level); }
PIX* pixReadMem(const l_uint8* data, size_t size) { MAZEWAY_FORWARD(pixReadMem, data, size); }
l_ok pixReadHeaderMem(const l_uint8* data, size_t size, l_int32* format, l_int32* cols,
                      l_int32* rows, l_int32* bits, l_int32* samples, l_int32* has_palette) {
  MAZEWAY_FORWARD(pixReadHeaderMem, data, size, format, cols, rows, bits, samples, has_palette);
}
void pixDestroy(PIX** pix) { MAZEWAY_FORWARD(pixDestroy, pix); }
l_int32 pixGetWidth(const PIX* pix) { MAZEWAY_FORWARD(pixGetWidth, pix); }
l_int32 pixGetHeight(const PIX* pix) { MAZEWAY_FORWARD(pixGetHeight, pix); }
l_int32 pixGetDepth(const PIX* pix) { MAZEWAY_FORWARD(pixGetDepth, pix); }
l_int32 pixGetSpp(const PIX* pix) { MAZEWAY_FORWARD(pixGetSpp, pix); }
l_int32 pixGetWpl(const PIX* pix) { MAZEWAY_FORWARD(pixGetWpl, pix); }
l_uint32* pixGetData(PIX* pix) { MAZEWAY_FORWARD(pixGetData, pix); }
PIXCMAP* pixGetColormap(PIX* pix) { MAZEWAY_FORWARD(pixGetColormap, pix); }
l_int32 pixcmapGetCount(const PIXCMAP* map) { MAZEWAY_FORWARD(pixcmapGetCount, map); }
l_ok pixcmapGetColor32(PIXCMAP* map, l_int32 index, l_uint32* colour) {
  MAZEWAY_FORWARD(pixcmapGetColor32, map, index, colour);
}
char* encodeBase64(const l_uint8* data, l_int32 size, l_int32* length) {
  MAZEWAY_FORWARD(encodeBase64, data, size, length);
}
void lept_free(void* memory) { MAZEWAY_FORWARD(lept_free, memory); }
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

#endif

// Any bytes among the keys of a ROS map are read, or else refused with an Error.

#include <cstddef>
#include <cstdint>
#include <string>

#include <mazeway/load.hpp>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  // The first of two like keys counts, so the bytes can replace any of these but the image.
  const std::string yaml = "image: absent.pgm\n" + std::string(data, data + size) +
                           "\nresolution: 1\norigin: [0, 0, 0]\nnegate: 0\noccupied_thresh: 0.6\n"
                           "free_thresh: 0.2\n";
  try {
    mazeway::parse(yaml, {.format = "ros"});
  } catch (const mazeway::Error&) {
  }
  return 0;
}

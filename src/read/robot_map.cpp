// A ROS occupancy map: YAML that names a picture, read by the rules of Nav2's map server.

#include <algorithm>
#include <cctype>
#include <cmath>
#include <vector>

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include "read/picture/greys.hpp"
#include "read/readers.hpp"

namespace mazeway {
namespace {

/// A real description has a few lines.
constexpr std::size_t max_yaml_bytes = 1 << 16;

enum class Mode : std::uint8_t { trinary, scale, raw };

struct Description {
  std::filesystem::path image;
  World world;
  Mode mode = Mode::trinary;
  bool negate = false;
  double free = 0;
  double occupied = 0;
};

Place place_of(const std::string& name, const YAML::Mark& mark) {
  if (mark.is_null()) return {name};
  return {name, static_cast<std::size_t>(mark.line) + 1, static_cast<std::size_t>(mark.column) + 1};
}

std::string lower_case(std::string text) {
  for (char& letter : text) {
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  }
  return text;
}

struct Keys {
  YAML::Node root;
  std::string name;

  /// Throws, saying what is `wanted`, unless the key has a value that is `valid`.
  template <class T, class Valid>
  T get(const char* key, std::string_view wanted, Valid valid) const {
    const YAML::Node node = root[key];
    if (!node) throw Error({name}, fmt::format("the map has no '{}'; add it: {}", key, wanted));
    try {
      if (T value = node.as<T>(); valid(value)) return value;
    } catch (const YAML::BadConversion&) {
      // The message below serves this too.
    }
    throw Error(place_of(name, node.Mark()), fmt::format("'{}' must be {}", key, wanted));
  }
};

Mode mode_of(const Keys& keys) {
  if (!keys.root["mode"]) return Mode::trinary;
  constexpr std::array<std::string_view, 3> names{"trinary", "scale", "raw"};
  const auto find = [&](const std::string& name) {
    return std::ranges::find(names, lower_case(name));
  };
  const auto known = [&](const std::string& name) { return find(name) != names.end(); };
  return static_cast<Mode>(find(keys.get<std::string>("mode", "trinary, scale or raw", known)) -
                           names.begin());
}

bool is_negated(const Keys& keys) {
  const YAML::Node node = keys.root["negate"];
  if (int number = 0; node && YAML::convert<int>::decode(node, number)) return number != 0;
  return keys.get<bool>("negate", "0 or 1", [](bool) { return true; });
}

Description describe(const Input& input) {
  if (input.bytes.size() > max_yaml_bytes) {
    throw Error("is past the limit of 64 KiB for a ROS map's YAML; name the map's own file");
  }
  const Keys keys{YAML::Load(input.bytes), input.name};
  if (!keys.root.IsMap()) throw Error("is not a ROS map: it needs keys such as 'image: map.pgm'");
  const auto finite = [](double value) { return std::isfinite(value); };
  Description map;
  map.image = input.file.parent_path() /
              keys.get<std::string>("image", "the name of the map's picture",
                                    [](const std::string& name) { return !name.empty(); });
  map.world.resolution = keys.get<double>("resolution", "the metres a pixel, above 0",
                                          [&](double size) { return finite(size) && size > 0; });
  const auto origin = keys.get<std::vector<double>>("origin", "[x, y, yaw]", [&](const auto& pose) {
    return pose.size() == 3 && std::ranges::all_of(pose, finite);
  });
  map.world.origin = {origin[0], origin[1]};
  map.world.yaw = origin[2];
  map.mode = mode_of(keys);
  map.negate = is_negated(keys);
  map.occupied = keys.get<double>("occupied_thresh", "a number from 0 to 1",
                                  [](double level) { return level >= 0 && level <= 1; });
  map.free = keys.get<double>("free_thresh", "a number from 0 to occupied_thresh",
                              [&](double level) { return level >= 0 && level <= map.occupied; });
  return map;
}

/// From 0, free, to 100, occupied; or nothing if it is unknown.
std::optional<double> occupancy_of(int grey, const Description& map) {
  if (map.mode == Mode::raw) return grey <= 100 ? std::optional<double>{grey} : std::nullopt;
  const double level = (map.negate ? grey : 255 - grey) / 255.0;
  if (level <= map.free) return 0;
  if (level >= map.occupied) return 100;
  if (map.mode == Mode::trinary) return std::nullopt;
  return std::round(100 * (level - map.free) / (map.occupied - map.free));
}

GreyCosts costs_of(const Description& map, bool allow_unknown) {
  const double unknown = allow_unknown ? 1 : 0;
  GreyCosts costs{.of_translucent = unknown};
  for (int grey = 0; grey < 256; ++grey) {
    const std::optional<double> percent = occupancy_of(grey, map);
    costs.of_grey[grey] = !percent ? unknown : *percent == 100 ? 0 : 1 + *percent / 100;
  }
  return costs;
}

Decoded decode_image(const std::filesystem::path& image) {
  std::error_code unknown;
  if (!is_regular_file(image, unknown)) {
    throw Error(fmt::format("its image {} is not a file; the name counts from the YAML's folder",
                            image.string()));
  }
  const Input input = read_input(absolute(image));
  try {
    return decode(input.bytes);
  } catch (const Error& error) {
    throw Error({image.string()}, error.what());
  }
}

}  // namespace

bool is_robot_map(const Input& input) {
  const std::string extension = lower_case(input.file.extension().string());
  if (extension == ".yaml" || extension == ".yml") return true;
  const auto has = [&](std::string_view key) { return input.bytes.find(key) != std::string::npos; };
  return input.bytes.size() <= max_yaml_bytes && has("image:") && has("resolution:");
}

Maze read_robot_map(const Input& input, const ReadOptions& options) {
  Description map;
  try {
    map = describe(input);
  } catch (const YAML::Exception& error) {
    throw Error(place_of(input.name, error.mark),
                fmt::format("is not valid YAML ({}); mend it there", error.msg));
  }
  Maze maze = maze_of_greys(decode_image(map.image), costs_of(map, options.allow_unknown),
                            Maze::Kind::robot_map);
  maze.frame.world = map.world;
  maze.files.push_back(absolute(map.image));
  maze.doubt_start({{input.name}, "a ROS map has no start; give one in metres with --from-xy X,Y"});
  maze.doubt_goals({{input.name}, "a ROS map has no goal; give one in metres with --to-xy X,Y"});
  return maze;
}

}  // namespace mazeway

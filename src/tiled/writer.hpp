// Levels as Tiled maps.
#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <span>
#include <string>
#include <string_view>

#include "tilesolve/read.hpp"

namespace tilesolve::tiled {

/// The name of the tileset in a written map.
inline constexpr std::string_view written_tileset = "tilesolve";

/// Returns the tileset's picture: every tile of the rules, as SVG.
std::string draw_sheet(const Rules& rules);

/// Each returns a map with one layer and an embedded tileset, whose picture is the file `sheet`.
std::string write_xml_map(const NamedLevel& entry, const std::string& sheet);
std::string write_json_map(const NamedLevel& entry, const std::string& sheet);

struct MapFiles {
  std::map<std::filesystem::path, std::string> maps;
  std::map<std::filesystem::path, std::string> sheets;
};

/// Whether writing the text to the file would lose nothing.
using IsFree = bool (*)(const std::filesystem::path& file, const std::string& text);

/// Returns the files that `save_tiled_maps` writes, or none once `cancel` is set. With no
/// `is_free`, they are for an empty folder.
MapFiles write_maps(std::span<const NamedLevel> levels, const std::filesystem::path& file,
                    IsFree is_free = nullptr, const std::atomic<bool>* cancel = nullptr);

}  // namespace tilesolve::tiled

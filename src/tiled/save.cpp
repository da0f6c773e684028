// Chooses the files that maps are written to, and writes them.
#include <algorithm>

#include <boost/crc.hpp>
#include <fmt/format.h>

#include "support/files.hpp"
#include "tiled/geometry.hpp"
#include "tiled/writer.hpp"
#include "tilesolve/tiled.hpp"

namespace tilesolve {
namespace {

namespace fs = std::filesystem;

bool is_free_for(const fs::path& file, const std::string& text) {
  std::error_code error;
  if (!fs::exists(fs::symlink_status(file, error))) return true;
  return fs::file_size(file, error) == text.size() && read_linked_file(file) == text;
}

/// Names the tileset's picture after its content, so that only maps with the same tiles share it.
fs::path sheet_path(const fs::path& folder, const std::string& sheet, tiled::IsFree is_free) {
  boost::crc_32_type checksum;
  checksum.process_bytes(sheet.data(), sheet.size());
  for (std::uint32_t number = checksum.checksum();; ++number) {
    fs::path file = folder / fmt::format("tilesolve-{:08x}.svg", number);
    if (is_free == nullptr || is_free(file, sheet)) return file;
  }
}

fs::path numbered(fs::path file, std::size_t number, std::size_t count) {
  return file.replace_filename(fmt::format("{}-{:0{}}{}", file.stem().string(), number,
                                           std::to_string(count).size(),
                                           file.extension().string()));
}

}  // namespace

tiled::MapFiles tiled::write_maps(std::span<const NamedLevel> levels, const fs::path& file,
                                  IsFree is_free, const std::atomic<bool>* cancel) {
  const auto write = extension_of(file) == ".tmx" ? write_xml_map : write_json_map;
  const bool is_pack = levels.size() > 1;
  MapFiles files;
  for (const NamedLevel& entry : levels) {
    if (cancel != nullptr && *cancel) return {};
    check_map_size(entry.level.board().width(), entry.level.board().height());
    const std::string sheet = draw_sheet(entry.level.rules());
    const fs::path picture = sheet_path(file.parent_path(), sheet, is_free);
    files.sheets.emplace(picture, sheet);
    const fs::path path = is_pack ? numbered(file, files.maps.size() + 1, levels.size()) : file;
    const std::string& map = files.maps[path] = write(entry, picture.filename().string());
    if (is_pack && is_free != nullptr && !is_free(path, map)) {
      throw InputError({path.string()},
                       "each level goes to a numbered file, and this one is already there: remove "
                       "it, or give the output another name");
    }
  }
  return files;
}

std::vector<fs::path> save_tiled_maps(std::span<const NamedLevel> levels, const fs::path& file,
                                      const std::atomic<bool>* cancel) {
  // Nothing is written until all of it can be.
  const auto [maps, sheets] = tiled::write_maps(levels, file, is_free_for, cancel);
  std::vector<fs::path> paths;
  std::vector<FileText> files;
  for (const auto& [path, map] : maps) {
    paths.push_back(path);
    files.push_back({path, map});
  }
  for (const auto& [picture, sheet] : sheets) {
    if (std::error_code error; !fs::exists(picture, error)) files.push_back({picture, sheet});
  }
  if (!write_files(files, cancel)) return {};
  return paths;
}

}  // namespace tilesolve

// Chooses the files that maps are written to, and writes them.
#include <algorithm>
#include <map>

#include <boost/crc.hpp>
#include <fmt/format.h>

#include "support/files.hpp"
#include "tiled/geometry.hpp"
#include "tiled/writer.hpp"
#include "tilesolve/tiled.hpp"

namespace tilesolve {
namespace {

namespace fs = std::filesystem;

/// Whether writing the text there would lose nothing.
bool is_free_for(const fs::path& file, const std::string& text) {
  std::error_code error;
  if (!fs::exists(fs::symlink_status(file, error))) return true;
  return fs::file_size(file, error) == text.size() && read_linked_file(file) == text;
}

/// Names the tileset's picture after its content, so that only maps with the same tiles share it.
fs::path sheet_path(const fs::path& folder, const std::string& sheet) {
  boost::crc_32_type checksum;
  checksum.process_bytes(sheet.data(), sheet.size());
  for (std::uint32_t number = checksum.checksum();; ++number) {
    fs::path file = folder / fmt::format("tilesolve-{:08x}.svg", number);
    if (is_free_for(file, sheet)) return file;
  }
}

fs::path numbered(fs::path file, std::size_t number, std::size_t count) {
  return file.replace_filename(fmt::format("{}-{:0{}}{}", file.stem().string(), number,
                                           std::to_string(count).size(),
                                           file.extension().string()));
}

}  // namespace

std::vector<fs::path> save_tiled_maps(std::span<const NamedLevel> levels, const fs::path& file,
                                      const std::atomic<bool>* cancel) {
  const bool is_xml = extension_of(file) == ".tmx";
  const bool is_pack = levels.size() > 1;
  std::vector<fs::path> paths;
  std::vector<std::string> maps;
  std::map<fs::path, std::string> sheets;
  // Nothing is written until all of it can be.
  for (const NamedLevel& entry : levels) {
    if (cancel != nullptr && *cancel) return {};
    tiled::check_map_size(entry.level.board().width(), entry.level.board().height());
    const std::string sheet = tiled::draw_sheet(entry.level.rules());
    const fs::path picture = sheet_path(file.parent_path(), sheet);
    sheets.emplace(picture, sheet);
    const auto write = is_xml ? tiled::write_xml_map : tiled::write_json_map;
    maps.push_back(write(entry, picture.filename().string()));
    paths.push_back(is_pack ? numbered(file, maps.size(), levels.size()) : file);
    if (is_pack && !is_free_for(paths.back(), maps.back())) {
      throw InputError({paths.back().string()},
                       "each level goes to a numbered file, and this one is already there: remove "
                       "it, or give the output another name");
    }
  }
  std::vector<FileText> files;
  for (std::size_t i = 0; i < paths.size(); ++i) files.push_back({paths[i], maps[i]});
  for (const auto& [picture, sheet] : sheets) {
    if (std::error_code error; !fs::exists(picture, error)) files.push_back({picture, sheet});
  }
  if (!write_files(files, cancel)) return {};
  return paths;
}

}  // namespace tilesolve

#include "support/files.hpp"
#include "tilesolve/read.hpp"
#include "tilesolve/tiled.hpp"

namespace tilesolve {

LevelSet open_levels(const std::filesystem::path& file, const ReadOptions& options) {
  return read_any_levels(read_file(file), file, options);
}

LevelSet read_any_levels(std::string_view text, const std::filesystem::path& file,
                         const ReadOptions& options) {
  if (!is_tiled_file(text, file)) return read_levels(text, file, options);
  LevelSet set;
  set.levels.push_back(read_tiled_map(text, file, options));
  return set;
}

}  // namespace tilesolve

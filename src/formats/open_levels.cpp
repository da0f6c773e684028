#include "formats/files.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

LevelSet open_levels(const std::filesystem::path& file, const ReadOptions& options) {
  return read_levels(read_file(file), file, options);
}

}  // namespace tilesolve

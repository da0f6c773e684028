#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace tilesolve {

/// Where a reader finds the files that a text names: rule files, and Tiled's tilesets, templates
/// and projects. A game can serve them from its own archive.
class FileSource {
 public:
  virtual ~FileSource() = default;

  /// Returns the one full path of a file or folder, however it was reached, or nothing if there is
  /// no such thing.
  [[nodiscard]] virtual std::optional<std::filesystem::path> find(
      const std::filesystem::path& path) const = 0;
  /// Returns the names of the files in a folder.
  [[nodiscard]] virtual std::vector<std::string> list(
      const std::filesystem::path& folder) const = 0;
  /// Throws InputError if the file cannot be read. It may refuse one that is past `most_bytes`.
  [[nodiscard]] virtual std::string read(const std::filesystem::path& file,
                                         std::size_t most_bytes) const = 0;
};

/// The machine's own files.
const FileSource& disk();

}  // namespace tilesolve

#include <system_error>

#include "support/files.hpp"
#include "tilesolve/file_source.hpp"

namespace tilesolve {
namespace {

namespace fs = std::filesystem;

class Disk : public FileSource {
 public:
  [[nodiscard]] std::optional<fs::path> find(const fs::path& path) const override {
    std::error_code error;
    if (!fs::exists(path, error)) return std::nullopt;
    fs::path full = fs::canonical(path, error);
    return error ? path : full;  // A pipe has no path of its own.
  }

  [[nodiscard]] std::vector<std::string> list(const fs::path& folder) const override {
    std::vector<std::string> names;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
         entry.increment(error)) {
      if (entry->is_regular_file(error)) names.push_back(entry->path().filename().string());
    }
    return names;
  }

  [[nodiscard]] std::string read(const fs::path& file, std::size_t most_bytes) const override {
    return read_linked_file(file, most_bytes);
  }
};

}  // namespace

const FileSource& disk() {
  static const Disk source;
  return source;
}

}  // namespace tilesolve

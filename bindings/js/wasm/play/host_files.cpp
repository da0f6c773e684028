// The library has no disk of its own. Its files are those that JavaScript gives to a call, through
// a `FileSource` of src/files.ts.
#include "shared/host.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/file_source.hpp"

namespace tilesolve {
namespace {

class HostFiles : public FileSource {
 public:
  [[nodiscard]] std::optional<std::filesystem::path> find(
      const std::filesystem::path& path) const override {
    const auto found = files().call<emscripten::val>("find", path.string());
    return found.isString() ? std::optional(found.as<std::string>()) : std::nullopt;
  }

  [[nodiscard]] std::vector<std::string> list(const std::filesystem::path& folder) const override {
    return emscripten::vecFromJSArray<std::string>(
        files().call<emscripten::val>("list", folder.string()));
  }

  [[nodiscard]] std::string read(const std::filesystem::path& file,
                                 std::size_t most_bytes) const override {
    const auto result = files().call<emscripten::val>("read", file.string(), most_bytes);
    if (result.hasOwnProperty("content")) return result["content"].as<std::string>();
    throw InputError({file.string()},
                     "cannot read the file: " + result["failure"].as<std::string>());
  }

 private:
  static emscripten::val files() { return js::host()["files"]; }
};

}  // namespace

const FileSource& disk() {
  static const HostFiles source;
  return source;
}

}  // namespace tilesolve

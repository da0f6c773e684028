// Reading and writing levels.
#include "library/call.hpp"
#include "library/values.hpp"

namespace tilesolve::js {
namespace {

namespace fs = std::filesystem;

/// Serves rules that were given as text like one more file, since a reader takes their path.
struct WithGivenRules : FileSource {
  static constexpr const char* name = "(rules)";
  std::string text;

  [[nodiscard]] std::optional<fs::path> find(const fs::path& path) const override {
    return path == name ? path : disk().find(path);
  }
  [[nodiscard]] std::vector<std::string> list(const fs::path& folder) const override {
    return disk().list(folder);
  }
  [[nodiscard]] std::string read(const fs::path& file, std::size_t most_bytes) const override {
    return file == name ? text : disk().read(file, most_bytes);
  }
};

}  // namespace

Reply read_one_map(const Call& call) {
  const Level level = read_map(
      call.text, rules_of(call.request.at("level").at("rules").get_ref<const std::string&>()));
  return Reply::written("", map_of(level.board(), level.rules()));
}

Reply read_level_set(const Call& call) {
  WithGivenRules source;
  ReadOptions options{call.options.text("rules", ""), &source};
  call.options.refuse_the_rest();
  if (options.rules && is_rule_text(*options.rules))
    source.text = std::exchange(*options.rules, WithGivenRules::name);
  const std::string file = call.request.at("file");
  const LevelSet set = call.request.at("isOpened")
                           ? read_any_levels(disk().read(file, maximum::file_bytes), file, options)
                           : read_any_levels(call.text, file, options);
  Json errors = Json::array();
  for (const LevelError& error : set.errors) errors.push_back(fault_json(error));
  return Json{{"levels", levels_json(set.levels)}, {"errors", errors}};
}

Reply write_level_set(const Call& call) {
  return Reply::written("", write_levels(levels_of(call.request.at("levels"))));
}

}  // namespace tilesolve::js

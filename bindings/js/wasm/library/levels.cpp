// Reading and writing levels.
#include "library/call.hpp"
#include "library/values.hpp"

namespace tilesolve::js {

Reply read_one_map(const Call& call) {
  const Level level = read_map(
      call.text, rules_of(call.request.at("level").at("rules").get_ref<const std::string&>()));
  return Reply::written("", map_of(level.board(), level.rules()));
}

Reply read_level_set(const Call& call) {
  ReadOptions options;
  if (call.request.contains("rules")) options.rules = call.request.at("rules");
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

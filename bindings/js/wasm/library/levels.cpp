// Reading and writing levels.
#include "library/level_lists.hpp"

namespace tilesolve::js {
namespace {

using bindings::WithGivenRules;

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

Reply find_canonical_key(const Call& call) {
  return Reply::written("", canonical_key(call.level().level));
}

Reply write_prompt(const Call& call) { return Reply::written("", to_prompt(game_of(call))); }

[[gnu::constructor]] void add_level_commands() {
  commands().insert({{"readLevels", read_level_set},
                     {"writeLevels", write_level_set},
                     {"canonicalKey", find_canonical_key},
                     {"toPrompt", write_prompt}});
}

}  // namespace
}  // namespace tilesolve::js

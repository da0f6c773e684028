// The editor's commands, for the module that links this file. src/editor.ts makes the requests.
#include "play/call.hpp"
#include "play/values.hpp"
#include "tilesolve/editor.hpp"

namespace tilesolve::js {
namespace {

std::string text_in(const Call& call, const char* key) { return call.request.at(key); }

template <typename Value = std::string>
std::optional<Value> given(const Json& object, const char* key) {
  return object.contains(key) ? std::optional(object.at(key).get<Value>()) : std::nullopt;
}

editor::LevelText text_from(const Json& level) {
  return {level.at("text"), given(level, "rules"), given(level, "brokenRules")};
}

void notify(const std::string& json) { Call::notify(Json::parse(json)); }

Reply open_text(const Call& call) {
  const Json& format = call.request.at("format");
  const editor::Opened opened =
      format.contains("problem")
          ? editor::open_contest_input(call.text, format.at("problem"))
          : editor::open_text(call.text, text_in(call, "file"), format.at("rules"),
                              format.value("builtIn", "standard"));
  Json answer{{"head", opened.head}, {"unreadable", Json::array()}, {"faults", Json::array()}};
  for (std::size_t index = 0; index < opened.sections.size(); ++index) {
    const auto& [text, name] = opened.sections[index];
    if (name) answer["levels"].push_back({{"name", *name}, {"text", text}});
    if (!name) answer["unreadable"].push_back({{"index", index}, {"text", text}});
  }
  for (const InputError& fault : opened.faults) answer["faults"].push_back(fault_json(fault));
  if (opened.unread_line > 0) answer["unreadLine"] = opened.unread_line;
  return answer;
}

Reply describe_level(const Call& call) {
  const auto level =
      editor::describe_level(text_in(call, "head"), text_from(call.request.at("level")));
  Json view{{"file", level.file},
            {"rules", level.rules},
            {"rows", level.rows},
            {"placed", placed_json(level.placed)},
            {"expect", bindings::expect_json(level.expect)}};
  if (level.fault) view["fault"] = fault_json(*level.fault);
  return view;
}

Reply edit_level(const Call& call) {
  const Json& asked = call.request.at("change");
  editor::Change change{given(asked, "name"), given(asked, "rules"),
                        given<editor::Rows>(asked, "rows")};
  if (asked.contains("placed")) change.placed = placed_of(asked.at("placed"));
  if (asked.contains("expect")) change.expect = bindings::expect_of(asked.at("expect"));
  const auto level =
      editor::edit_level(text_in(call, "head"), text_from(call.request.at("level")), change);
  Json edited{{"text", level.text}};
  if (level.rules) edited["rules"] = *level.rules;
  return edited;
}

Reply write_pack(const Call& call) {
  std::vector<editor::LevelText> levels;
  for (const Json& level : call.request.at("levels")) levels.push_back(text_from(level));
  return Json(editor::write_pack(text_in(call, "head"), std::move(levels)));
}

Reply draw_cell(const Call& call) {
  const auto rules = rules_of(text_in(call, "rules"));
  std::vector<Thing> things;
  for (const Json& thing : call.request.at("things"))
    things.push_back(bindings::thing_of(thing.get<std::string>()));
  return Json(editor::draw_cell(*rules, tile_of(text_in(call, "symbol"), *rules), things,
                                text_in(call, "look"), call.request.at("helper"),
                                call.request.value("isBurning", false)));
}

Reply draw_occupant(const Call& call) {
  const auto helper = given<std::size_t>(call.request, "helper");
  return Json(helper ? editor::draw_helper(*helper)
                     : editor::draw_crate(call.request.at("isOnTarget")));
}

Reply draw_bare_board(const Call& call) { return Json(editor::draw_board(call.level().level)); }

Reply tell_tiled_file(const Call& call) {
  return Json(is_tiled_file(call.text, text_in(call, "file")));
}

Reply list_choices(const Call& /*call*/) { return Reply::written(editor::list_choices()); }

Reply describe_rules(const Call& call) {
  return Reply::written(editor::describe_rules(text_in(call, "rules")));
}

Reply add_to_rules(const Call& call) {
  return Json(editor::add_to_rules(text_in(call, "rules"), text_in(call, "title")));
}

Reply find_stand_ins(const Call& call) {
  return Reply::written(editor::find_stand_ins(text_in(call, "from"), text_in(call, "to")));
}

Reply find_problems(const Call& call) { return Reply::written(editor::find_problems(call.text)); }

Reply convert(const Call& call) {
  return Reply::written(editor::convert(call.text, text_in(call, "output")));
}

Reply assess(const Call& call) {
  return Reply::written(editor::assess(call.level().level, call.limits(), notify));
}

Reply improve(const Call& call) {
  const bool allows_new_tiles = call.options.flag("allowsNewTiles") == true;
  return Reply::written(
      editor::improve(call.level().level, allows_new_tiles, call.limits(), notify));
}

Reply judge(const Call& call) {
  return Reply::written(editor::judge(call.level().level, text_in(call, "problem"),
                                      call.request.at("number"), call.limits()));
}

[[gnu::constructor]] void add_commands() {
  commands().insert({{"open", open_text},
                     {"describeLevel", describe_level},
                     {"editLevel", edit_level},
                     {"write", write_pack},
                     {"drawCell", draw_cell},
                     {"drawOccupant", draw_occupant},
                     {"drawBoard", draw_bare_board},
                     {"isTiledFile", tell_tiled_file},
                     {"choices", list_choices},
                     {"describeRules", describe_rules},
                     {"addToRules", add_to_rules},
                     {"standIns", find_stand_ins},
                     {"findProblems", find_problems},
                     {"convert", convert},
                     {"assess", assess},
                     {"improve", improve},
                     {"judge", judge}});
}

}  // namespace
}  // namespace tilesolve::js

#include "tiled/project.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "support/files.hpp"
#include "support/text.hpp"
#include "tiled/mapping.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve::tiled {
namespace {

namespace fs = std::filesystem;

/// Returns the project files in the nearest folder that has any, from the map's own upwards.
std::vector<fs::path> find_nearest_projects(const Document& map) {
  std::vector<fs::path> found;
  // A map that is read from a text may be meant for a folder that does not exist yet.
  fs::path nearest = map.file().parent_path();
  while (nearest.has_relative_path() && !map.source().find(nearest / "."))
    nearest = nearest.parent_path();
  fs::path folder = map.source().find(nearest / ".").value_or("");
  for (; !folder.empty(); folder = folder.parent_path()) {
    for (const std::string& name : map.source().list(folder / "")) {
      // macOS puts a "._" file of its own beside each file that it copies to another system.
      if (name.ends_with(".tiled-project") && !name.starts_with("._"))
        found.push_back(folder / name);
    }
    if (!found.empty() || folder == folder.parent_path()) break;
  }
  std::ranges::sort(found);
  return found;
}

std::vector<std::string_view> words_of(const Element& list) {
  std::vector<std::string_view> words;
  for (const Element& item : list.children("item")) words.push_back(item.text("value"));
  return words;
}

void set_origin(Property& property, Origin origin) {
  property.origin = origin;
  for (Property& member : property.members) set_origin(member, origin);
}

/// Adds the declared members that are not set. Those that are set get their declared types, which
/// JSON does not repeat.
void add_defaults(std::vector<Property>& members, const std::vector<Property>& declared,
                  Origin origin) {
  for (const Property& model : declared) {
    const auto set = std::ranges::find(members, model.name, &Property::name);
    if (set == members.end()) {
      set_origin(members.emplace_back(model), origin);
    } else if (set->type.empty() || set->type == model.type) {
      // A plain string stays one, even if the class has since changed the member's type.
      if (model.type != "class" && model.type != "list") set->type = model.type;
      if (set->custom_type.empty()) set->custom_type = model.custom_type;
      if (set->type == "class") add_defaults(set->members, model.members, origin);
    }
  }
}

/// Returns the words for an enum's index or bit mask, if it is in range.
std::optional<std::string> spell_enum(std::uint32_t number,
                                      const std::vector<std::string_view>& values, bool is_flags) {
  if (!is_flags)
    return number < values.size() ? std::optional(std::string(values[number])) : std::nullopt;
  std::string words;
  for (std::size_t bit = 0; number != 0; ++bit, number >>= 1) {
    if (bit == values.size()) return std::nullopt;
    if ((number & 1) != 0) words.append(words.empty() ? "" : ",").append(values[bit]);
  }
  return words;
}

}  // namespace

Project::Project(const Document& map, std::optional<fs::path> chosen)
    : map_(map), chosen_(std::move(chosen)) {}

std::vector<Property> Project::properties_of(const Element& owner) {
  std::vector<Property> properties = own_properties(owner);
  const bool is_layer = owner.tag() == "objectgroup" || owner.tag() == "group";
  const CustomType* type = find(class_of(owner), is_layer ? "layer" : owner.tag());
  if (type != nullptr && type->is_class)
    add_defaults(properties, type->members, Origin::ClassDefault);
  defaults_added_ = 0;
  for (Property& property : properties) complete(property, 0);
  return properties;
}

std::vector<fs::path> Project::files() const {
  std::vector<fs::path> files;
  for (const Document& document : documents_) files.push_back(document.file());
  return files;
}

void Project::complete(Property& property, std::size_t depth) {
  const CustomType* type = find(property.custom_type, "property");
  if (type != nullptr && type->is_class && property.type == "class") {
    defaults_added_ += type->members.size();
    if (depth > maximum::nesting || defaults_added_ > maximum::tiled_class_members) {
      property.element.refuse(fmt::format(
          "the class {} contains itself, or expands to more than {} members; to do without the "
          "project, {}",
          quote(property.custom_type), maximum::tiled_class_members,
          advise_line("project", "none")));
    }
    add_defaults(property.members, type->members,
                 property.is_default() ? property.origin : Origin::MemberDefault);
  } else if (type != nullptr && !type->is_class) {
    const auto number = to_number<std::uint32_t>(trim(property.value));
    const bool is_number =
        number && (property.type == "int" || std::ranges::count(type->values, property.value) == 0);
    if (auto words = is_number ? spell_enum(*number, type->values, type->is_flags) : std::nullopt) {
      property.value = std::move(*words);
      property.type = "string";
    }
  }
  for (Property& member : property.members) complete(member, depth + 1);
}

const Project::CustomType* Project::find(std::string_view name, std::string_view use) {
  if (name.empty()) return nullptr;
  if (!std::exchange(is_loaded_, true)) load();
  for (auto [entry, end] = types_.equal_range(name); entry != end; ++entry) {
    const CustomType& type = entry->second;
    if (type.uses ? std::ranges::count(*type.uses, use) > 0 : use == "object" || use == "tile")
      return &type;
  }
  return nullptr;
}

void Project::load() {
  if (chosen_ && chosen_->empty()) return;
  const Document* with_types = nullptr;
  for (const fs::path& file : chosen_ ? std::vector{*chosen_} : find_nearest_projects(map_)) {
    const std::size_t known = types_.size();
    const std::size_t place = documents_.size();
    try {
      add_types(documents_.emplace_back(file, "project", map_.source()));
    } catch (const InputError& error) {
      throw InputError(error.where(), fmt::format("{}; to do without the project, {}",
                                                  error.cause(), advise_line("project", "none")));
    }
    if (types_.size() == known) continue;
    if (with_types != nullptr) {
      throw InputError(
          {display_name(map_.file())},
          fmt::format("the projects {} and {} are equally near, and both define types; to choose "
                      "the first, {}",
                      quote(with_types->file().filename().string()),
                      quote(file.filename().string()),
                      advise_line("project", with_types->file().string())));
    }
    with_types = &documents_[place];
  }
}

void Project::add_types(const Document& project) {
  for (const Element& element : project.root().children("propertyType")) {
    const bool is_class = element.text("type") == "class";
    const Element uses = element.child("useAs");
    types_.emplace(
        element.text("name"),
        CustomType{is_class, uses ? words_of(uses) : std::vector<std::string_view>{"property"},
                   own_properties(element), words_of(element.child("values")),
                   element.flag("valuesAsFlags")});
  }
  // Up to Tiled 1.8, the defaults of objects and tiles were in a file of their own.
  const std::string_view name = project.root().text("objectTypesFile");
  const fs::path file = project.file().parent_path() / name;
  if (name.empty() || !map_.source().find(file)) return;
  const Document& legacy = documents_.emplace_back(file, "objecttypes", map_.source());
  for (const Element& element : legacy.root().children("objecttype"))
    types_.emplace(element.text("name"), CustomType{true, std::nullopt, own_properties(element)});
}

}  // namespace tilesolve::tiled

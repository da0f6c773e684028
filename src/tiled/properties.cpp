#include "tiled/properties.hpp"

#include <fmt/format.h>

#include "support/text.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve::tiled {
namespace {

std::vector<Property> read_properties(const Element& owner, std::size_t depth);

Property read_property(const Element& element, std::size_t depth) {
  if (depth > maximum::nesting)
    element.refuse(fmt::format("properties are nested more than {} deep", maximum::nesting));
  // Text of several lines is the element's content. Legacy object types say "default".
  const std::string_view value = element.text(element.has("value") ? "value" : "default");
  Property property{trim(element.text("name")),
                    element.child("properties") ? "class" : element.text("type"),
                    element.text(element.has("propertyType") ? "propertyType" : "propertytype"),
                    std::string(value.empty() ? element.content() : value),
                    element,
                    read_properties(element, depth + 1)};
  for (const Element& item : element.children("item")) {
    property.type = "list";
    property.members.push_back(read_property(item, depth + 1));
  }
  return property;
}

std::vector<Property> read_properties(const Element& owner, std::size_t depth) {
  const Element list = owner.tag() == "objecttype" ? owner : owner.child("properties");
  std::vector<Property> properties;
  for (const Element& element : list.children("property")) {
    Property& property = properties.emplace_back(read_property(element, depth));
    // Before version 1.2, Tiled's JSON kept the types apart from the values.
    if (property.type.empty())
      property.type = owner.child("propertytypes").text(std::string(property.name).c_str());
  }
  return properties;
}

}  // namespace

bool Property::is_zero() const {
  return members.empty() &&
         (trim(value).empty() || to_finite(value) == 0 || to_flag(value) == false);
}

std::string Property::text() const {
  if (type != "list") return std::string(trim(value));
  std::string joined;
  for (const Property& item : members) joined += (joined.empty() ? "" : ",") + item.text();
  return joined;
}

std::vector<Property> own_properties(const Element& owner) { return read_properties(owner, 0); }

std::string_view class_of(const Element& element) {
  // In JSON, the "type" of a map or tileset is the kind of file.
  const bool had_type = element.tag() == "object" || element.tag() == "tile";
  return element.text(had_type && element.text("class").empty() ? "type" : "class");
}

std::optional<bool> to_flag(std::string_view text) {
  const std::string word = to_lower(trim(text));
  if (word != "true" && word != "false") return std::nullopt;
  return word == "true";
}

}  // namespace tilesolve::tiled

#include "tiled/json_as_xml.hpp"

#include <algorithm>
#include <array>
#include <istream>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/text.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve::tiled {
namespace {

/// A stream buffer that tells how far the parser has read, which the parser itself does not.
struct Cursor : std::streambuf {
  explicit Cursor(std::string& text) { setg(text.data(), text.data(), text.data() + text.size()); }
  [[nodiscard]] std::size_t last_offset() const {
    return static_cast<std::size_t>(gptr() - eback()) - 1;
  }
};

bool is(const XmlNode* node, std::string_view tag) { return tag_of(node) == tag; }

/// Gives a layer the shape that it has in XML, where its tag is its type and its cells are a child.
void reshape_layer(XmlNode* layer) {
  if (const auto type = attribute_of(layer, "type")) {
    if (!type->empty() && type != "tilelayer") set_tag(layer, *type);
    layer->remove_attribute(layer->first_attribute("type"));
  }
  std::vector<XmlNode*> cells;
  for (XmlNode* child = layer->first_node(); child != nullptr; child = child->next_sibling()) {
    if (child->type() == rapidxml::node_data || is(child, "chunk")) cells.push_back(child);
  }
  if (cells.empty()) return;
  XmlNode* data = add_child(layer, "data");
  add_attribute(data, "encoding", attribute_of(layer, "encoding").value_or("csv"));
  add_attribute(data, "compression", attribute_of(layer, "compression").value_or(""));
  for (XmlNode* moved : cells) {
    layer->remove_node(moved);
    data->append_node(moved);
  }
}

void reshape_points(XmlNode* shape) {
  std::string points;
  for (XmlNode* point = shape->first_node(); point != nullptr; point = point->next_sibling()) {
    points += fmt::format("{},{} ", attribute_of(point, "x").value_or(""),
                          attribute_of(point, "y").value_or(""));
  }
  shape->remove_all_nodes();
  add_attribute(shape, "points", points);
}

/// Builds the tree from the parser's events. An object becomes an element, and its plain values
/// attributes.
class Builder {
 public:
  Builder(const Cursor& cursor, XmlNode* root) : cursor_(cursor), root_(root) {}

  std::optional<SyntaxError> failure;

  bool null() { return !open_.back().is_array || add("null"); }
  bool boolean(bool value) { return add(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return add(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return add(std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& text) { return add(text); }
  bool string(const std::string& text) { return add(text); }
  static bool binary(const nlohmann::json::binary_t& /*bytes*/) { return true; }
  bool key(const std::string& name) {
    open_.back().key = name;
    return true;
  }

  bool start_object(std::size_t /*size*/) {
    XmlNode* node = open_.empty() ? root_ : make_element(open_.back());
    add_attribute(node, offset_attribute, std::to_string(cursor_.last_offset()));
    return enter({node});
  }

  bool end_object() {
    XmlNode* node = open_.back().node;
    open_.pop_back();
    if (is(node, "layer")) reshape_layer(node);
    return true;
  }

  bool start_array(std::size_t /*size*/) {
    // The elements of these arrays become children of the array's owner, as they are in XML.
    constexpr std::array<std::string_view, 7> inlined{
        "layers", "tilesets", "tiles", "objects", "chunks", "data", "propertyTypes"};
    constexpr std::array<std::string_view, 3> tagged{"properties", "polygon", "polyline"};
    Open& parent = open_.back();
    const auto enter_list = [&](XmlNode* list) {
      add_attribute(list, "type", "list");
      return enter({list, "value", true});
    };
    if (parent.is_array) {
      if (parent.key == "value") return enter_list(add_child(parent.node, "item"));
      return enter({add_child(parent.node, "other"), "", true});
    }
    if (is(parent.node, "properties")) return enter_list(add_member(parent));
    const std::string key = parent.key == "members" ? "properties" : parent.key;
    if (key == "value" || std::ranges::count(inlined, key) > 0)
      return enter({parent.node, key, true});
    if (key == "values" || key == "useAs")
      return enter({add_child(parent.node, key), "value", true});
    return enter(
        {add_child(parent.node, std::ranges::count(tagged, key) > 0 ? key : "other"), key, true});
  }

  bool end_array() {
    Open& array = open_.back();
    if (array.key == "data") add_text(array.node, array.cells);
    if (array.key == "polygon" || array.key == "polyline") reshape_points(array.node);
    open_.pop_back();
    return true;
  }

  bool parse_error(std::size_t read, const std::string& /*token*/, const std::exception& error) {
    std::string_view cause = error.what();
    cause = cause.substr(0, cause.find("; last read"));
    cause.remove_prefix(cause.find(cause.find(" - ") == std::string_view::npos ? "] " : "- ") + 2);
    failure = {read - 1, "damaged JSON: " + printable(cause.substr(0, 100))};
    return false;
  }

 private:
  struct Open {
    XmlNode* node;
    /// An object's latest key, or the key of an array. Any list of plain values has "value".
    std::string key;
    bool is_array = false;
    std::string cells;
  };

  bool enter(Open part) {
    // Each level of groups takes an array and an object, and the deepest holds a few more.
    if (open_.size() > 3 * maximum::nesting) {
      failure = {cursor_.last_offset(), "arrays and objects are nested too deep"};
      return false;
    }
    open_.push_back(std::move(part));
    return true;
  }

  static XmlNode* add_member(Open& properties) {
    XmlNode* property = add_child(properties.node, "property");
    add_attribute(property, "name", properties.key);
    return property;
  }

  static XmlNode* make_element(Open& parent) {
    const std::string& key = parent.key;
    if (parent.is_array) {
      if (key == "properties") return add_child(parent.node, "property");
      if (key == "value") return add_child(parent.node, "item");
      return add_child(parent.node, key.ends_with('s') ? key.substr(0, key.size() - 1) : "other");
    }
    if (is(parent.node, "properties")) return add_child(add_member(parent), "properties");
    // Before version 1.2, Tiled kept tiles and their properties in two objects, by id.
    if (is(parent.node, "tiles") || is(parent.node, "tileproperties")) {
      XmlNode* tile = add_child(parent.node->parent(), "tile");
      add_attribute(tile, "id", key);
      return is(parent.node, "tiles") ? tile : add_child(tile, "properties");
    }
    return add_child(parent.node, key == "value" ? "properties" : key);
  }

  bool add(const std::string& value) {
    Open& parent = open_.back();
    const std::string& key = parent.key;
    if (parent.is_array) {
      if (key == "data") parent.cells += value + ',';
      if (key == "value") add_attribute(add_child(parent.node, "item"), "value", value);
    } else if (is(parent.node, "properties")) {
      add_attribute(add_member(parent), "value", value);
    } else if (key == "data") {
      add_text(parent.node, value);
    } else if (key == "image" ||
               ((key == "ellipse" || key == "capsule" || key == "point") && value == "true")) {
      add_child(parent.node, key);
    } else {
      add_attribute(parent.node, key, value);
    }
    return true;
  }

  const Cursor& cursor_;
  XmlNode* root_;
  std::vector<Open> open_;
};

}  // namespace

std::optional<SyntaxError> read_json_as_xml(std::string& text, std::string_view kind,
                                            XmlTree& tree) {
  Cursor cursor(text);
  std::istream stream(&cursor);
  XmlNode* root = add_child(&tree, kind);
  Builder builder(cursor, root);
  nlohmann::json::sax_parse(stream, &builder);
  if (const auto type = attribute_of(root, "type")) set_tag(root, *type);
  return builder.failure;
}

}  // namespace tilesolve::tiled

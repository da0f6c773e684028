#include "support/xml.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>

#include "support/text.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {
namespace {

/// Whether RapidXML reads "&NAME;" as XML means it. It would keep any other entity as text.
bool is_known_reference(std::string_view name) {
  if (!name.starts_with('#'))
    return name == "amp" || name == "lt" || name == "gt" || name == "quot" || name == "apos";
  const bool is_hex = name.starts_with("#x");
  const char* end = name.data() + name.size();
  std::uint32_t code = 0;
  return std::from_chars(name.data() + (is_hex ? 2 : 1), end, code, is_hex ? 16 : 10).ptr == end &&
         code > 0 && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
}

/// Does what RapidXML leaves out. It bounds the depth, since the parser recurses; turns the tabs
/// and line ends in attribute values into spaces, as XML asks; and refuses what only a DOCTYPE
/// could explain. Other damage is left for the parser to report.
class MarkupScanner {
 public:
  explicit MarkupScanner(std::string& text) : text_(text) {}

  std::optional<SyntaxError> run() {
    // A level of properties takes two elements, and they may be inside the deepest group.
    constexpr std::size_t deepest = 4 * maximum::nesting;
    std::size_t depth = 0;
    while (!error_ && skip_text_to('<')) {
      const std::size_t start = at_++;
      if (is_at("/")) {
        depth -= std::min<std::size_t>(depth, 1);
      } else if (is_at("!") || is_at("?")) {
        skip_special_markup();
      } else if (skip_start_tag() && ++depth > deepest) {
        return SyntaxError{start, "elements are nested too deep"};
      }
    }
    return error_;
  }

 private:
  [[nodiscard]] bool is_at(std::string_view word) const {
    return std::string_view(text_).substr(at_).starts_with(word);
  }

  /// Checks the entities on the way. Returns false at the end of the text.
  bool skip_text_to(char end) {
    const std::size_t first = at_;
    at_ = std::min(text_.find(end, at_), text_.size());
    const std::string_view text = std::string_view(text_).substr(0, at_);
    for (auto at = text.find('&', first); at != text.npos && !error_; at = text.find('&', at + 1)) {
      const std::size_t stop = text.find_first_of("; \t\n&", at + 1);
      if (stop == text.npos || text[stop] != ';') continue;
      if (is_known_reference(text.substr(at + 1, stop - at - 1))) continue;
      error_ = {at, fmt::format("the XML entity {} is not expanded: write out what it stands for",
                                quote(text.substr(at, stop + 1 - at)))};
    }
    return at_ < text_.size();
  }

  /// Stops at the first of these characters and returns it, or 0 at the end of the text.
  char skip_to(std::string_view characters) {
    at_ = std::min(text_.find_first_of(characters, at_), text_.size());
    return text_[at_];
  }

  /// Skips a comment, a CDATA section, a processing instruction or a DOCTYPE.
  void skip_special_markup() {
    using Brackets = std::pair<std::string_view, std::string_view>;
    for (const auto& [opening, closing] :
         std::array<Brackets, 3>{{{"!--", "-->"}, {"![CDATA[", "]]>"}, {"?", "?>"}}}) {
      if (!is_at(opening)) continue;
      at_ = std::min(text_.find(closing, at_ + opening.size()), text_.size());
      return;
    }
    const bool may_nest = is_at("!DOCTYPE ") || is_at("!DOCTYPE\n") || is_at("!DOCTYPE\t");
    for (std::size_t open = 0; skip_to(open > 0 ? "[]<" : (may_nest ? "[>" : ">")) != 0; ++at_) {
      if (is_at(">")) return;
      if (is_at("<!ATTLIST") && !error_)
        error_ = {at_, "a DOCTYPE's default attributes are not applied: write them in each tag"};
      if (!is_at("<")) open = is_at("[") ? open + 1 : open - 1;
    }
  }

  /// Returns whether the tag leaves its element open.
  bool skip_start_tag() {
    skip_to(" \t\n/>");
    while (skip_to("=>") == '=') {
      const char quotation_mark = skip_to("\"'");
      if (quotation_mark == 0) break;
      char* value = &text_[++at_];
      skip_text_to(quotation_mark);
      std::replace_if(
          value, &text_[at_], [](char byte) { return byte == '\n' || byte == '\t'; }, ' ');
    }
    return text_[at_ - 1] != '/';
  }

  std::string& text_;
  std::size_t at_ = 0;
  std::optional<SyntaxError> error_;
};

std::string_view value_of(const rapidxml::xml_base<>& part) {
  return {part.value(), part.value_size()};
}

/// Returns a copy that lives as long as the node's tree.
const char* keep(XmlNode* node, std::string_view text) {
  return text.empty() ? "" : node->document()->allocate_string(text.data(), text.size());
}

std::string escape_attribute(std::string_view text) {
  std::string escaped;
  for (const char byte : text) {
    switch (byte) {
      case '&': escaped += "&amp;"; break;
      case '<': escaped += "&lt;"; break;
      case '"': escaped += "&quot;"; break;
      default:
        escaped += static_cast<unsigned char>(byte) < ' ' ? fmt::format("&#{:02};", int{byte})
                                                          : std::string(1, byte);
    }
  }
  return escaped;
}

/// An element holds either elements, or text that needs no escapes, as a layer's cells are.
void write_element(const XmlNode* node, std::size_t depth, std::string& text) {
  text += fmt::format("{:{}}<{}", "", depth, tag_of(node));
  for (auto* one = node->first_attribute(); one != nullptr; one = one->next_attribute()) {
    text += fmt::format(" {}=\"{}\"", std::string_view(one->name(), one->name_size()),
                        escape_attribute(value_of(*one)));
  }
  if (node->first_node() == nullptr) {
    text += " />\n";
  } else if (!content_of(node).empty()) {
    text += fmt::format(">{}</{}>\n", content_of(node), tag_of(node));
  } else {
    text += ">\n";
    for (auto* child = node->first_node(); child != nullptr; child = child->next_sibling())
      write_element(child, depth + 1, text);
    text += fmt::format("{:{}}</{}>\n", "", depth, tag_of(node));
  }
}

}  // namespace

std::optional<SyntaxError> read_xml(std::string& text, std::string& parsed, XmlTree& tree) try {
  boost::replace_all(text, "\r\n", "\n");
  std::ranges::replace(text, '\r', '\n');
  parsed = text;
  if (auto error = MarkupScanner(parsed).run()) return error;
  tree.parse<rapidxml::parse_validate_closing_tags | rapidxml::parse_no_string_terminators>(
      parsed.data());
  return std::nullopt;
} catch (const rapidxml::parse_error& error) {
  return SyntaxError{static_cast<std::size_t>(error.where<char>() - parsed.data()),
                     std::string("damaged XML: ") + error.what()};
}

std::string write_xml(const XmlTree& tree) {
  std::string text = "<?xml version=\"1.0\"?>\n";
  write_element(tree.first_node(), 0, text);
  return text;
}

std::string_view tag_of(const XmlNode* node) {
  return node == nullptr ? "" : std::string_view(node->name(), node->name_size());
}

std::optional<std::string_view> attribute_of(const XmlNode* node, const char* name) {
  const auto* attribute = node == nullptr ? nullptr : node->first_attribute(name);
  return attribute == nullptr ? std::nullopt : std::optional(value_of(*attribute));
}

std::string_view content_of(const XmlNode* node) {
  if (node == nullptr) return "";
  for (auto* child = node->first_node(); child != nullptr; child = child->next_sibling()) {
    const bool is_text = child->type() == rapidxml::node_data && !trim(value_of(*child)).empty();
    if (is_text || child->type() == rapidxml::node_cdata) return value_of(*child);
  }
  return "";
}

std::vector<const XmlNode*> children_of(const XmlNode* node, std::string_view tag) {
  std::vector<const XmlNode*> found;
  if (node == nullptr) return found;
  for (auto* child = node->first_node(); child != nullptr; child = child->next_sibling()) {
    if (child->type() == rapidxml::node_element && (tag.empty() || tag == tag_of(child)))
      found.push_back(child);
  }
  return found;
}

void set_tag(XmlNode* node, std::string_view tag) { node->name(keep(node, tag), tag.size()); }

XmlNode* add_child(XmlNode* parent, std::string_view tag) {
  XmlNode* child = parent->document()->allocate_node(rapidxml::node_element);
  parent->append_node(child);
  set_tag(child, tag);
  return child;
}

void add_attribute(XmlNode* node, std::string_view name, std::string_view value) {
  node->append_attribute(node->document()->allocate_attribute(keep(node, name), keep(node, value),
                                                              name.size(), value.size()));
}

void add_text(XmlNode* node, std::string_view text) {
  node->prepend_node(node->document()->allocate_node(rapidxml::node_data, nullptr, keep(node, text),
                                                     0, text.size()));
}

}  // namespace tilesolve

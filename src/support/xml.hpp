// XML trees, on RapidXML. It is all headers, so WebAssembly gets the same parser as the program.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A program that embeds the library may use RapidXML too, with another size of pool. Under a name
// of their own, these templates cannot be linked in place of that program's.
#define RAPIDXML_STATIC_POOL_SIZE 1024
#define rapidxml tilesolve_rapidxml  // NOLINT(readability-identifier-naming)
#include <rapidxml/rapidxml.hpp>
#undef rapidxml

namespace tilesolve {

namespace rapidxml = tilesolve_rapidxml;

/// A tree owns its nodes. A pointer to a node that is absent is null.
using XmlTree = rapidxml::xml_document<>;
using XmlNode = rapidxml::xml_node<>;

struct SyntaxError {
  std::size_t offset;
  std::string cause;
};

/// Makes the lines of `text` end in LF, and parses a copy of it, `parsed`, in place: the tree's
/// tags and values point into that, at the offsets that they have in `text`.
std::optional<SyntaxError> read_xml(std::string& text, std::string& parsed, XmlTree& tree);
std::string write_xml(const XmlTree& tree);

// These three take an absent node as an empty one.
std::string_view tag_of(const XmlNode* node);
std::optional<std::string_view> attribute_of(const XmlNode* node, const char* name);
/// Returns the first text in the element that is more than white space.
std::string_view content_of(const XmlNode* node);

/// Returns the child elements with this tag, or all of them.
std::vector<const XmlNode*> children_of(const XmlNode* node, std::string_view tag = "");

void set_tag(XmlNode* node, std::string_view tag);
XmlNode* add_child(XmlNode* parent, std::string_view tag);
void add_attribute(XmlNode* node, std::string_view name, std::string_view value);
void add_text(XmlNode* node, std::string_view text);

}  // namespace tilesolve

// XML trees, on the RapidXML that comes with Boost. It is all headers, so WebAssembly gets the same
// parser as the program.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#define BOOST_PROPERTY_TREE_RAPIDXML_STATIC_POOL_SIZE 1024
#include <boost/property_tree/detail/rapidxml.hpp>

namespace tilesolve::tiled {

namespace rapidxml = boost::property_tree::detail::rapidxml;

/// A tree owns its nodes. A pointer to a node that is absent is null.
using XmlTree = rapidxml::xml_document<>;
using XmlNode = rapidxml::xml_node<>;

struct SyntaxError {
  std::size_t offset;
  std::string cause;
};

/// Parses in place: the tree's tags and values point into `text`, whose lines must end in LF.
std::optional<SyntaxError> read_xml(std::string& text, XmlTree& tree);
std::string write_xml(const XmlTree& tree);

// These three take an absent node as an empty one.
std::string_view tag_of(const XmlNode* node);
std::optional<std::string_view> attribute_of(const XmlNode* node, const char* name);
/// Returns the first text in the element that is more than white space.
std::string_view content_of(const XmlNode* node);

void set_tag(XmlNode* node, std::string_view tag);
XmlNode* add_child(XmlNode* parent, std::string_view tag);
void add_attribute(XmlNode* node, std::string_view name, std::string_view value);
void add_text(XmlNode* node, std::string_view text);

}  // namespace tilesolve::tiled

// Reads Tiled's JSON into the tree of its XML.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "support/xml.hpp"

namespace tilesolve::tiled {

/// Holds the place in the text of the JSON object that an element was made from.
inline constexpr const char* offset_attribute = "@";

/// Builds the tree that Tiled would have written as XML. The text must start as an object.
/// `kind` is the root's tag, unless the text has its own "type".
std::optional<SyntaxError> read_json_as_xml(std::string& text, std::string_view kind,
                                            XmlTree& tree);

}  // namespace tilesolve::tiled

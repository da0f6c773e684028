#include "tiled/document.hpp"

#include <cmath>
#include <limits>
#include <utility>

#include <fmt/format.h>

#include "support/files.hpp"
#include "support/text.hpp"
#include "tiled/json_as_xml.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve::tiled {

std::optional<double> to_finite(std::string_view text) {
  const auto number = to_number<double>(trim(text));
  return number && std::isfinite(*number) ? number : std::nullopt;
}

std::vector<Element> Element::children(std::string_view tag) const {
  std::vector<Element> found;
  for (const XmlNode* node : children_of(node_, tag)) found.emplace_back(*document_, node);
  return found;
}

std::optional<double> Element::pixels(const char* name) const {
  if (!has(name)) return std::nullopt;
  const auto number = to_finite(text(name));
  if (!number || std::abs(*number) > maximum::tiled_pixels) {
    refuse(fmt::format("{0} must be a number from -{1:g} to {1:g}, not {2}", quote(name),
                       maximum::tiled_pixels, quote(text(name))));
  }
  return number;
}

std::int64_t Element::whole(const char* name, std::int64_t least,
                            std::optional<std::int64_t> fallback) const {
  if (!has(name)) {
    if (!fallback) refuse(fmt::format("this {} has no {}", tag(), quote(name)));
    return *fallback;
  }
  constexpr std::uint32_t most = std::numeric_limits<std::uint32_t>::max();
  const auto number = to_finite(text(name));
  if (!number || *number != std::floor(*number) || *number < static_cast<double>(least) ||
      *number > most) {
    refuse(fmt::format("{} must be a whole number from {} to {}, not {}", quote(name), least, most,
                       quote(text(name))));
  }
  return static_cast<std::int64_t>(*number);
}

Location Element::where() const { return document_->locate(node_); }

void Element::refuse(const std::string& cause, const std::string& missing_file) const {
  throw InputError(where(), cause, missing_file);
}

Document::Document(std::string_view text, std::filesystem::path file, std::string_view kind,
                   const FileSource& source)
    : file_(std::move(file)),
      source_(source),
      is_json_(trim(without_byte_order_mark(text)).starts_with('{')) {
  const Location whole_file{display_name(file_)};
  if (text.size() > maximum::tiled_bytes) {
    throw InputError(whole_file, fmt::format("the file is too large: the limit is {} MiB",
                                             maximum::tiled_bytes >> 20));
  }
  text_ = without_byte_order_mark(text);
  require_utf8(text_, whole_file.file);
  std::optional<SyntaxError> error;
  if (is_json_) {
    error = read_json_as_xml(text_, kind, tree_);
  } else if (text_.find('<') != std::string::npos) {
    error = read_xml(text_, parsed_, tree_);
  }
  if (error) throw InputError(locate(error->offset), error->cause);
  const std::vector<Element> elements = Element(*this, &tree_).children();
  if (elements.empty()) {
    throw InputError(whole_file, fmt::format("this is not a Tiled {}: it holds neither XML nor a "
                                             "JSON object",
                                             kind));
  }
  root_ = elements.front();
  if (root().tag() != kind)
    root().refuse(fmt::format("this is not a Tiled {}, but a {}", kind, quote(root().tag())));
}

Document::Document(const std::filesystem::path& file, std::string_view kind,
                   const FileSource& source)
    : Document(source.read(file, maximum::tiled_bytes), file, kind, source) {}

Location Document::locate(const XmlNode* node) const {
  if (node == nullptr) return {display_name(file_)};
  if (!is_json_) return locate(static_cast<std::size_t>(node->name() - parsed_.data()) - 1);
  while (!attribute_of(node, offset_attribute)) node = node->parent();
  return locate(
      to_number<std::size_t>(attribute_of(node, offset_attribute).value_or("")).value_or(0));
}

Location Document::locate(std::size_t offset) const {
  return Locator(text_, display_name(file_)).locate(offset);
}

}  // namespace tilesolve::tiled

// One of Tiled's files as a tree. JSON is given the shape of the XML, so one reader serves both.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/xml.hpp"
#include "tilesolve/error.hpp"
#include "tilesolve/file_source.hpp"

namespace tilesolve::tiled {

class Document;

/// Returns the finite number that all of the text spells.
std::optional<double> to_finite(std::string_view text);

/// A part of a document, which must outlive it. One that is absent has no attributes or children.
class Element {
 public:
  Element(const Document& document, const XmlNode* node) : document_(&document), node_(node) {}

  explicit operator bool() const { return node_ != nullptr; }
  [[nodiscard]] const Document& document() const { return *document_; }
  [[nodiscard]] std::string_view tag() const { return tag_of(node_); }
  [[nodiscard]] std::string_view content() const { return content_of(node_); }
  [[nodiscard]] Element child(const char* tag) const {
    return {*document_, node_ == nullptr ? nullptr : node_->first_node(tag)};
  }
  /// Returns the children with this tag, or all of them.
  [[nodiscard]] std::vector<Element> children(std::string_view tag = "") const;

  [[nodiscard]] bool has(const char* name) const { return attribute_of(node_, name).has_value(); }
  [[nodiscard]] std::string_view text(const char* name) const {
    return attribute_of(node_, name).value_or("");
  }
  [[nodiscard]] bool flag(const char* name) const { return text(name).find_first_of("1tTyY") == 0; }
  /// Reads a position or size, if the attribute is there.
  [[nodiscard]] std::optional<double> pixels(const char* name) const;
  /// Reads a whole number of up to 32 bits. The attribute is required unless there is a fallback.
  [[nodiscard]] std::int64_t whole(const char* name, std::int64_t least,
                                   std::optional<std::int64_t> fallback = std::nullopt) const;

  /// Returns its line and column, which takes time in proportion to the file.
  [[nodiscard]] Location where() const;
  [[noreturn]] void refuse(const std::string& cause, const std::string& missing_file = "") const;

  /// Runs `action`, and gives this place to any InputError that names no file.
  template <typename Action>
  auto locate_errors(Action action) const {
    try {
      return action();
    } catch (const InputError& error) {
      if (error.where().file.empty()) refuse(error.cause(), error.missing_file());
      throw;
    }
  }

 private:
  const Document* document_;
  const XmlNode* node_;
};

class Document {
 public:
  /// `kind` is the root's tag, such as "map". Throws InputError if the text is anything else.
  Document(std::string_view text, std::filesystem::path file, std::string_view kind,
           const FileSource& source);
  /// Reads the file from the source.
  Document(const std::filesystem::path& file, std::string_view kind, const FileSource& source);
  Document(const Document&) = delete;

  [[nodiscard]] Element root() const { return root_; }
  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  /// Returns where the files that it names are found.
  [[nodiscard]] const FileSource& source() const { return source_; }
  [[nodiscard]] Location locate(const XmlNode* node) const;
  [[nodiscard]] Location locate(std::size_t offset) const;

 private:
  std::filesystem::path file_;
  const FileSource& source_;
  /// The file's text, kept to turn offsets into lines and columns.
  std::string text_;
  bool is_json_;
  /// The copy of XML text that the parser changes, and that the tree points into.
  std::string parsed_;
  XmlTree tree_;
  Element root_{*this, nullptr};
};

}  // namespace tilesolve::tiled

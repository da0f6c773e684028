// A Tiled project's custom types: the default members of classes, and the values of enums.
#pragma once

#include <deque>
#include <filesystem>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "tiled/properties.hpp"

namespace tilesolve::tiled {

/// The project of one map. Its file is found and read only once a type is needed.
class Project {
 public:
  /// `chosen` is the rule file's choice, if it makes one. Otherwise the nearest project is used.
  Project(const Document& map, std::optional<std::filesystem::path> chosen);

  /// Returns the element's properties with the defaults of its class and of class-typed properties
  /// filled in, and with enums spelt as words.
  std::vector<Property> properties_of(const Element& owner);

  /// Returns the files that have been read.
  [[nodiscard]] std::vector<std::filesystem::path> files() const;

 private:
  struct CustomType {
    bool is_class = false;
    /// For a class: what it may be used as, such as "tile". A legacy object type has no such list.
    std::optional<std::vector<std::string_view>> uses;
    std::vector<Property> members;
    /// For an enum.
    std::vector<std::string_view> values;
    bool is_flags = false;
  };

  void load();
  void add_types(const Document& project);
  const CustomType* find(std::string_view name, std::string_view use);
  void complete(Property& property, std::size_t depth);

  const Document& map_;
  std::optional<std::filesystem::path> chosen_;
  bool is_loaded_ = false;
  std::deque<Document> documents_;
  std::multimap<std::string_view, CustomType> types_;
  /// The defaults that were filled in for the current element.
  std::size_t defaults_added_ = 0;
};

}  // namespace tilesolve::tiled

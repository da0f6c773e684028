// Tells Tiled's files from the others.
#include <algorithm>
#include <array>

#include "formats/sokoban/collection.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/read.hpp"

namespace tilesolve {

bool has_tiled_extension(const std::filesystem::path& file) {
  const std::string extension = extension_of(file);
  return extension == ".tmx" || extension == ".tmj" || extension == ".json";
}

bool is_tiled_file(std::string_view text, const std::filesystem::path& file) {
  if (has_tiled_extension(file)) return true;
  if (sokoban::is_slc(text, file)) return false;
  // A plain map may start with "<" or "{" too, so ask for more than that.
  text = trim(without_byte_order_mark(text));
  if (text.starts_with('{'))
    return trim(text.substr(1)).starts_with('"') && text.find(':') != std::string_view::npos;
  constexpr std::array openings{"<?xml", "<map", "<tileset", "<template", "<!--", "<!DOCTYPE"};
  return std::ranges::any_of(openings,
                             [&](const char* start) { return text.starts_with(start); }) &&
         text.find('=') != std::string_view::npos;
}

}  // namespace tilesolve

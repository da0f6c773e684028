#include "support/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

#include <fmt/format.h>

#include "support/text.hpp"

namespace tilesolve {
namespace {

namespace fs = std::filesystem;

struct Close {
  void operator()(std::FILE* stream) const {
    if (stream != stdin) std::fclose(stream);
  }
};
using Stream = std::unique_ptr<std::FILE, Close>;

std::error_code last_error() { return {errno, std::generic_category()}; }

[[noreturn]] void refuse_reading(const fs::path& file, std::error_code error) {
  throw InputError({display_name(file)}, "cannot read the file: " + error.message());
}

}  // namespace

std::string display_name(const fs::path& file) { return file == "-" ? "stdin" : file.string(); }

std::string extension_of(const fs::path& file) { return to_lower(file.extension().string()); }

fs::path path_from(const fs::path& folder, const std::string& name) {
  const bool has_drive = name.find(":/") == 1 || name.find(":\\") == 1;
  return has_drive ? fs::path(name) : folder / name;
}

std::string read_file(const fs::path& file, std::size_t most_bytes) {
  const Stream stream(file == "-" ? stdin : std::fopen(file.c_str(), "rb"));
  if (!stream) refuse_reading(file, last_error());
  const auto check_size = [&](std::uintmax_t bytes) {
    if (bytes <= most_bytes) return;
    throw InputError({display_name(file)},
                     fmt::format("the file is too large: the limit is {} MiB", most_bytes >> 20));
  };

  std::string text;
  std::error_code no_size;
  if (const auto size = fs::file_size(file, no_size); !no_size) {
    check_size(size);
    text.reserve(static_cast<std::size_t>(size));
  }
  std::array<char, 1 << 14> chunk{};
  while (const std::size_t count = std::fread(chunk.data(), 1, chunk.size(), stream.get())) {
    check_size(text.size() + count);
    text.append(chunk.data(), count);
  }
  if (std::ferror(stream.get()) != 0) refuse_reading(file, last_error());
  return text;
}

std::string read_linked_file(const fs::path& file, std::size_t most_bytes) {
  std::error_code error;
  const fs::file_status status = fs::status(file, error);
  if (error) refuse_reading(file, error);
  if (!fs::is_regular_file(status)) throw InputError({file.string()}, "not a regular file");
  return read_file(file == "-" ? "./-" : file, most_bytes);
}

}  // namespace tilesolve

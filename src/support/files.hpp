// Reading and writing whole files, with errors that name the file.
#pragma once

#include <atomic>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "tilesolve/error.hpp"
#include "tilesolve/maximum.hpp"

namespace tilesolve {

/// Returns the name of a file as messages give it: "-" is "stdin".
std::string display_name(const std::filesystem::path& file);

/// Returns the end of the name in lower case, such as ".tmx".
std::string extension_of(const std::filesystem::path& file);

/// Returns where a name leads from a folder. One that starts with a Windows drive, as "C:/a" does,
/// is absolute.
std::filesystem::path path_from(const std::filesystem::path& folder, const std::string& name);

/// Reads a whole file that the user named. "-" is standard input. Throws InputError.
std::string read_file(const std::filesystem::path& file,
                      std::size_t most_bytes = maximum::file_bytes);

/// Reads a whole file that another file names. It must be a regular file, since a device or a pipe
/// could hang the reader. Throws InputError.
std::string read_linked_file(const std::filesystem::path& file,
                             std::size_t most_bytes = maximum::file_bytes);

/// Whether both paths lead to the same regular file. An input of "-" is whichever file standard
/// input comes from.
bool would_overwrite(const std::filesystem::path& output, const std::filesystem::path& input);

/// Throws InputError if writing to `output` would replace one of the inputs, which are paths.
void refuse_overwriting(const auto& inputs, const std::optional<std::string>& output) {
  for (const auto& input : inputs) {
    if (output && would_overwrite(*output, input))
      throw InputError({*output}, "the output would overwrite an input: give it another name");
  }
}

/// Writes all of the text, or leaves the file as it was and throws InputError. A file that is
/// replaced keeps its owner, its mode, and its hard and symbolic links.
void write_file(const std::filesystem::path& file, std::string_view text);

struct FileText {
  std::filesystem::path path;
  std::string_view text;
};

/// Writes each file as `write_file` does, but touches none until the texts of all are on the disk.
/// Returns false, having written nothing, if `cancel` is set before then.
bool write_files(std::span<const FileText> files, const std::atomic<bool>* cancel = nullptr);

}  // namespace tilesolve

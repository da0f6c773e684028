// The program's output: standard output, standard error, files and the progress line.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "report/board_text.hpp"
#include "support/files.hpp"
#include "tilesolve/error.hpp"

namespace tilesolve::cli {

/// Chooses colour only on a terminal, and never with NO_COLOR.
Style output_style();

/// Writes to standard output, and flushes it. Throws InputError if it cannot be written.
void print(std::string_view text);
/// Saves the text in the file, or prints it if there is no file or it is "-".
void print_to(const std::optional<std::string>& file, std::string_view text);
/// Writes all of the files or none. Throws InputError, or Interrupted after Ctrl-C.
void save_files(std::span<const FileText> files);
/// Makes a later Ctrl-C say that the files were written. Call it under the guard that wrote them.
void note_written(std::span<const std::filesystem::path> files);
/// Writes to standard error.
void print_note(std::string_view text);
void print_error(const InputError& error);

/// Shows a line on standard error, if that is a terminal and the run has lasted long enough to need
/// it. Any thread may call it, as often as it likes. Printing wipes the line.
void show_progress(std::string_view text);
/// Shows the line with a bar before it, for `done` from 0 to 1.
void show_progress(double done, std::string_view text);
void clear_progress();

}  // namespace tilesolve::cli

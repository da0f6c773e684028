#include "cli/save_levels.hpp"

#include <fmt/format.h>

#include "cli/interrupt.hpp"
#include "cli/terminal.hpp"
#include "formats/level_file.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "tilesolve/tiled.hpp"
#include "tilesolve/write.hpp"

namespace tilesolve::cli {

void save_levels(std::span<const NamedLevel> levels, const std::optional<std::string>& file,
                 std::string_view heading) {
  if (file && levels.empty()) throw InputError("there is no level to write");
  if (file && extension_of(*file) == ".slc")
    throw InputError(".slc files are only read: write .xsb or .sok");
  if (file && has_sokoban_extension(*file)) {
    print_to(file, write_sokoban(levels));
    return;
  }
  if (!file || !has_tiled_extension(*file)) {
    print_to(file, std::string(heading) + write_levels(levels));
    return;
  }
  const auto maps = [&] {
    const CleanupGuard guard;
    auto written = save_tiled_maps(levels, *file, &catch_interrupts());
    note_written(written);
    return written;
  }();
  if (maps.empty()) throw Interrupted{};
  if (maps.size() > 1) {
    print_note(fmt::format("a Tiled map holds one level, so these went to {} files: {} to {}\n",
                           maps.size(), printable(maps.front().string()),
                           printable(maps.back().string())));
  }
}

}  // namespace tilesolve::cli

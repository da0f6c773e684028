#include <csignal>
#include <exception>
#include <new>

#include "cli/commands.hpp"
#include "cli/terminal.hpp"

namespace tilesolve::cli {
namespace {

ExitCode run(int count, const char* const* arguments) try {
  // A write past the limit on file size then fails like any other, and its draft is removed.
  std::signal(SIGXFSZ, SIG_IGN);
  CommandLine line;
  for (const auto add : {add_solve, add_verify, add_check, add_analyze, add_render, add_convert,
                         add_generate, add_rules, add_judge, add_stress, add_tests, add_validate}) {
    add(line);
  }
  const ExitCode code = line.run(count, arguments);
  clear_progress();
  return code;
} catch (const InputError& error) {
  print_error(error);
  return ExitCode::BadInput;
} catch (const std::bad_alloc&) {
  print_note("tilesolve: out of memory\n");
  return ExitCode::LimitReached;
} catch (const std::exception& error) {
  print_error(InputError(std::string("internal error: ") + error.what()));
  return ExitCode::BadInput;
}

}  // namespace
}  // namespace tilesolve::cli

int main(int count, char** arguments) {
  return static_cast<int>(tilesolve::cli::run(count, arguments));
}

#include <exception>
#include <new>

#include "cli/commands.hpp"
#include "cli/interrupt.hpp"
#include "cli/system.hpp"
#include "cli/terminal.hpp"

namespace tilesolve::cli {
namespace {

ExitCode run(int count, const char* const* arguments) try {
  prepare_process();
  CommandLine line;
  for (const auto add : {add_solve, add_verify, add_check, add_analyze, add_render, add_convert,
                         add_generate, add_rules, add_judge, add_stress, add_tests, add_validate}) {
    add(line);
  }
  const ExitCode code = line.run(count, arguments);
  clear_progress();
  if (!was_interrupted()) return code;
  print_note(interrupt_message());
  return code == ExitCode::Yes ? ExitCode::LimitReached : code;
} catch (const Interrupted&) {
  print_note("tilesolve: interrupted, so no file was written\n");
  return ExitCode::LimitReached;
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

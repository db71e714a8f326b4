// The one place that turns errors into a status.
#include <gmp.h>

#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>
#include <system_error>

#include "tools/cli/command.hpp"
#include "tools/text/errors.hpp"

namespace {

using wythoff::cli::Status;
namespace text = wythoff::text;

text::Output& output() {
  static text::Output standard_output;
  return standard_output;
}

// Answers that were already found reach the user, and do so before the message.
Status fail(Status status, const char* message) {
  try {
    output().flush();
  } catch (const std::exception&) {
    // The first failure is the one to report.
  }
  wythoff::cli::tell_user(message);
  return status;
}

constexpr const char* out_of_memory = "out of memory; try a smaller input or a lower limit";

// GMP would abort, and an exception cannot pass through it.
void* allocated_or_exit(void* memory) {
  if (memory == nullptr) std::_Exit(static_cast<int>(fail(Status::bad_input, out_of_memory)));
  return memory;
}

void make_failures_reportable() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  mp_set_memory_functions([](std::size_t size) { return allocated_or_exit(std::malloc(size)); },
                          [](void* old, std::size_t, std::size_t size) {
                            return allocated_or_exit(std::realloc(old, size));
                          },
                          nullptr);
}

Status run(int argc, char** argv) {
  Status status = Status::done;
  try {
    status = wythoff::cli::run_command_line({argv + 1, argv + argc}, output());
    output().flush();
    return status;
  } catch (const text::ClosedPipe&) {
    return status;
  } catch (const text::IoError& error) {
    return fail(Status::io_failure, error.what());
  } catch (const std::system_error& error) {
    return fail(Status::io_failure, error.what());
  } catch (const std::bad_alloc&) {
    return fail(Status::bad_input, out_of_memory);
  } catch (const std::exception& error) {
    return fail(Status::bad_input, error.what());
  }
}

}  // namespace

int main(int argc, char** argv) {
  make_failures_reportable();
  return static_cast<int>(run(argc, argv));
}

// Runs someone's program once, on a whole input.
#pragma once

#include <chrono>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace wythoff::process {

struct Program {
  // The program, found as a shell would find it, and its arguments. No shell sees them.
  std::vector<std::string> words;
  std::chrono::milliseconds timeout;
};

struct Run {
  enum class End { done, crashed, timed_out, flooded };
  End end = End::done;
  // For a crash, as in "exited with status 1".
  std::string cause = {};
  std::string output = {};
  // Only the end of standard error is kept.
  std::string errors = {};
  // Whether it is known to have left its standard input unread.
  bool never_read = false;

  // By itself, and not because we stopped it.
  [[nodiscard]] bool ended() const { return end == End::done || end == End::crashed; }
};

// Stops the program at the timeout, or when it has printed more than `max_output` bytes. Throws
// std::invalid_argument if it cannot be started.
Run run_program(const Program& program, std::string_view input, std::size_t max_output);

}  // namespace wythoff::process

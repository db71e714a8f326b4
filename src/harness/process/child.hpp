// Someone's program while it runs. Nothing of it outlives this object. This is not a sandbox: the
// program can do whatever its user can. It forks, so the caller must have one thread.
#pragma once

#include <chrono>
#include <csignal>
#include <string>
#include <vector>

#include "harness/process/descriptor.hpp"

namespace wythoff::process {

using Clock = std::chrono::steady_clock;

// Puts off Ctrl-C and its like until this is destroyed, by when the program is gone.
class HeldSignals {
 public:
  HeldSignals();
  HeldSignals(const HeldSignals&) = delete;
  HeldSignals& operator=(const HeldSignals&) = delete;
  ~HeldSignals();

  [[nodiscard]] bool any_pending() const;

 private:
  sigset_t held_;
  sigset_t before_{};
};

class Child {
 public:
  enum class State { running, ended, out_of_time };

  // `words` are the program, found as a shell would find it, and its arguments; no shell sees them.
  // It reads `input`. Of the caller's other descriptors, `unshared` is open in no other process.
  Child(const std::vector<std::string>& words, int input, int unshared = -1);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  // Waits for the program to print or to end. Ctrl-C counts as the deadline.
  State wait(Clock::time_point deadline);

  // Reads what is ready, and returns whether there was any.
  bool read_streams();

  // Ends the program. Returns how it ended, as in "exited with status 1", or nothing for status 0.
  // Throws std::invalid_argument if it could not be started.
  std::string stop();

  std::string output;
  // Only the end of standard error is kept.
  std::string errors;

 private:
  std::string name_;
  HeldSignals signals_;
  Channel output_ = make_pipe(WeWill::read);
  Channel errors_ = make_pipe(WeWill::read);
  Channel line_;
  pid_t keeper_;
};

}  // namespace wythoff::process

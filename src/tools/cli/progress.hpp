// One line of progress on standard error, for long work at a terminal.
#pragma once

#include <unistd.h>

#include <chrono>
#include <cstdio>
#include <string_view>
#include <utility>

#include "tools/text/format.hpp"

namespace wythoff::cli {

// Silent unless standard error is a terminal and the work has taken half a second.
class Progress {
 public:
  Progress() = default;
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress() { clear(); }

  // Replaces the line, at most ten times a second.
  void show(std::string_view message) {
    if (!at_terminal_ || Clock::now() < due_) return;
    due_ = Clock::now() + std::chrono::milliseconds(100);
    shown_ = true;
    std::fputs((erase_line + text::printable(message)).c_str(), stderr);
  }

  void clear() {
    if (std::exchange(shown_, false)) std::fputs(erase_line, stderr);
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr const char* erase_line = "\r\x1b[K";

  bool at_terminal_ = ::isatty(STDERR_FILENO) != 0;
  bool shown_ = false;
  Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(500);
};

}  // namespace wythoff::cli

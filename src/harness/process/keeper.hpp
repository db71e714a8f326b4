// The process that stands between us and a program, and ends the program's process group even if we
// are killed. On Linux it also adopts and ends the descendants that have left the group.
#pragma once

#include <array>
#include <string>
#include <vector>

namespace wythoff::process {

struct KeeperReport {
  int start_error = 0;  // An errno, or 0 if the program started.
  int wait_status = 0;
};

// Call this in a forked child. It starts the program on the three standard `streams`, and waits
// until that exits or our end of the socket `line` closes. Then it ends every descendant,
// sends a KeeperReport on `line`, and exits.
[[noreturn]] void keep(std::vector<std::string> words, const std::array<int, 3>& streams,
                       int line) noexcept;

}  // namespace wythoff::process

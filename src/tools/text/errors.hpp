// The ways in which reading and writing fail. The command gives each its own status.
#pragma once

#include <stdexcept>

#include "tools/text/format.hpp"

namespace wythoff::text {

// Bad usage, bad input or a limit. The message names the value, the place and the cause.
struct InputError : std::runtime_error {
  using std::runtime_error::runtime_error;

  template <class First, class... Rest>
  InputError(fmt::format_string<First, Rest...> message, First&& first, Rest&&... rest)
      : std::runtime_error(fmt::vformat(message, fmt::make_format_args(first, rest...))) {}
};

// The system refused a read or a write.
struct IoError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Whoever read our output has stopped, as `head` does. There is nothing to report.
struct ClosedPipe : IoError {
  using IoError::IoError;
};

}  // namespace wythoff::text

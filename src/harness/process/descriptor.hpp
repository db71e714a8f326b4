// File descriptors that close themselves, and that no program inherits.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace wythoff::process {

template <class Result>
Result checked(Result result) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), "cannot run a program");
  return result;
}

class Descriptor {
 public:
  explicit Descriptor(int number) : number_(checked(number)) {
    ::fcntl(number_, F_SETFD, FD_CLOEXEC);
  }
  Descriptor(const Descriptor&) = delete;
  Descriptor& operator=(const Descriptor&) = delete;
  ~Descriptor() { close(); }

  void close() {
    if (number_ >= 0) ::close(std::exchange(number_, -1));
  }

  // Once closed, -1, which poll() passes over.
  [[nodiscard]] int number() const { return number_; }

 private:
  int number_;
};

struct Channel {
  Descriptor ours;
  Descriptor theirs;
};

enum class WeWill { read, write };

// Our end never blocks.
inline Channel make_pipe(WeWill use) {
  std::array<int, 2> ends{};
  checked(::pipe(ends.data()));
  if (use == WeWill::write) std::swap(ends[0], ends[1]);
  ::fcntl(ends[0], F_SETFL, O_NONBLOCK);
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

}  // namespace wythoff::process

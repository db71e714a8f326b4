#include "harness/process/child.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstring>
#include <stdexcept>

#include "harness/process/keeper.hpp"

namespace wythoff::process {
namespace {

constexpr std::size_t kept_error_bytes = 1000;
constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT};
// POSIX cannot wait for a descriptor and a blocked signal at once, so a wait is this short.
constexpr int most_milliseconds_unaware = 50;

Channel make_line() {
  std::array<int, 2> ends{};
  checked(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()));
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

sigset_t fatal_signals() {
  sigset_t blocked;
  ::sigprocmask(SIG_BLOCK, nullptr, &blocked);
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : ending_signals) {
    struct sigaction action {};
    ::sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_DFL && sigismember(&blocked, signal) == 0) {
      sigaddset(&signals, signal);
    }
  }
  return signals;
}

// Appends what is ready, and returns whether there was any.
bool read_some(Descriptor& pipe, std::string& text) {
  std::array<char, 1 << 16> chunk;
  const ssize_t count = ::read(pipe.number(), chunk.data(), chunk.size());
  if (count == 0) pipe.close();
  if (count > 0) text.append(chunk.data(), static_cast<std::size_t>(count));
  return count > 0;
}

}  // namespace

HeldSignals::HeldSignals() : held_(fatal_signals()) { ::sigprocmask(SIG_BLOCK, &held_, &before_); }

HeldSignals::~HeldSignals() { ::sigprocmask(SIG_SETMASK, &before_, nullptr); }

bool HeldSignals::any_pending() const {
  sigset_t pending;
  ::sigpending(&pending);
  return std::any_of(ending_signals.begin(), ending_signals.end(), [&](int signal) {
    return sigismember(&held_, signal) == 1 && sigismember(&pending, signal) == 1;
  });
}

Child::Child(const std::vector<std::string>& words, int input, int unshared)
    : name_(words.front()), line_(make_line()), keeper_(checked(::fork())) {
  if (keeper_ == 0) {
    line_.ours.close();
    if (unshared >= 0) ::close(unshared);
    keep(words, {input, output_.theirs.number(), errors_.theirs.number()}, line_.theirs.number());
  }
  for (Channel* channel : {&output_, &errors_, &line_}) channel->theirs.close();
}

Child::~Child() {
  line_.ours.close();
  ::waitpid(keeper_, nullptr, 0);
}

Child::State Child::wait(Clock::time_point deadline) {
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now()).count();
  std::array<pollfd, 3> watched{{{line_.ours.number(), POLLIN, 0},
                                 {output_.ours.number(), POLLIN, 0},
                                 {errors_.ours.number(), POLLIN, 0}}};
  ::poll(watched.data(), watched.size(),
         static_cast<int>(std::clamp<long long>(left, 0, most_milliseconds_unaware)));
  if (watched[0].revents != 0) return State::ended;
  if (left <= 0 || signals_.any_pending()) return State::out_of_time;
  if (watched[1].revents != 0) read_some(output_.ours, output);
  if (watched[2].revents != 0) read_streams();
  return State::running;
}

bool Child::read_streams() {
  const bool any_output = read_some(output_.ours, output);
  const bool any_errors = read_some(errors_.ours, errors);
  if (errors.size() > kept_error_bytes) errors.erase(0, errors.size() - kept_error_bytes);
  return any_output || any_errors;
}

std::string Child::stop() {
  ::shutdown(line_.ours.number(), SHUT_WR);
  KeeperReport report;
  const std::string name = '"' + name_ + '"';
  if (::recv(line_.ours.number(), &report, sizeof report, MSG_WAITALL) != sizeof report) {
    throw std::system_error(ECHILD, std::generic_category(),
                            "lost track of " + name + ", whose parent process was killed");
  }
  if (report.start_error != 0) {
    const bool here = report.start_error == ENOENT && name_.find('/') == std::string::npos &&
                      ::access(name_.c_str(), F_OK) == 0;
    throw std::invalid_argument("cannot run " + name + ": " + std::strerror(report.start_error) +
                                (here ? "; put ./ before a program in this folder" : ""));
  }
  if (WIFSIGNALED(report.wait_status)) {
    const int signal = WTERMSIG(report.wait_status);
    return "was ended by signal " + std::to_string(signal) + " (" + ::strsignal(signal) + ')';
  }
  const int status = WEXITSTATUS(report.wait_status);
  return status == 0 ? "" : "exited with status " + std::to_string(status);
}

}  // namespace wythoff::process

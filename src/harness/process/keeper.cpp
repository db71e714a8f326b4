#include "harness/process/keeper.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <csignal>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "harness/process/descriptor.hpp"

#ifndef __linux__
extern char** environ;  // POSIX puts it in no header.
#endif

namespace wythoff::process {
namespace {

// Returns 0 or an errno. The keeper exits soon, so it frees nothing.
int spawn(pid_t& child, std::vector<std::string>& words, const std::array<int, 3>& streams) {
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  int standard = 0;
  for (const int stream : streams) posix_spawn_file_actions_adddup2(&actions, stream, standard++);

  // The program must not inherit the signals that we ignore or block, such as SIGPIPE.
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t signals;
  sigfillset(&signals);
  posix_spawnattr_setsigdefault(&attributes, &signals);
  sigemptyset(&signals);
  posix_spawnattr_setsigmask(&attributes, &signals);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);

  std::vector<char*> arguments;
  arguments.reserve(words.size() + 1);
  for (std::string& word : words) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  return posix_spawnp(&child, arguments[0], &actions, &attributes, arguments.data(), environ);
}

// Becomes readable when a child ends.
int child_signals() {
  static const Channel pipe = make_pipe(WeWill::write);
  struct sigaction action {};
  action.sa_handler = [](int) {
    const int error = errno;
    [[maybe_unused]] const ssize_t written = ::write(pipe.ours.number(), "", 1);
    errno = error;
  };
  action.sa_flags = SA_RESTART | SA_NOCLDSTOP;
  ::sigaction(SIGCHLD, &action, nullptr);
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  ::sigprocmask(SIG_UNBLOCK, &signals, nullptr);
  return pipe.theirs.number();
}

// Leaves the child unreaped, so that its number cannot pass to another process before the kill.
void wait_for_exit_or_hangup(pid_t child, int signals, int line) {
  while (true) {
    siginfo_t state{};
    ::waitid(P_PID, static_cast<id_t>(child), &state, WEXITED | WNOHANG | WNOWAIT);
    if (state.si_pid == child) return;
    std::array<pollfd, 2> watched{{{line, POLLIN, 0}, {signals, POLLIN, 0}}};
    if (::poll(watched.data(), watched.size(), -1) <= 0) continue;
    char byte = 0;
    if (watched[0].revents != 0 || ::read(signals, &byte, 1) < 0) return;
  }
}

pid_t parent_of(const std::filesystem::path& process) {
  std::string stat;
  std::getline(std::ifstream(process / "stat"), stat, '\0');
  std::istringstream after_name(stat.substr(stat.rfind(')') + 1));
  char state = 0;
  pid_t parent = 0;
  after_name >> state >> parent;
  return parent;
}

// Returns how many were killed. Only Linux has /proc, and only there are any left by now.
int kill_children() {
  int killed = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator entry("/proc", error), end; !error && entry != end;
       entry.increment(error)) {
    const auto process = static_cast<pid_t>(std::atol(entry->path().filename().c_str()));
    if (process > 0 && parent_of(entry->path()) == ::getpid() && ::kill(process, SIGKILL) == 0) {
      ++killed;
    }
  }
  return killed;
}

// Killing a child hands its own children to the keeper, so this goes on until none is left.
void end_descendants() {
  while (true) {
    const pid_t ended = ::waitpid(-1, nullptr, WNOHANG);
    if (ended > 0) continue;
    int killed = ended == 0 ? kill_children() : 0;
    if (killed == 0) return;
    while (killed-- > 0) ::waitpid(-1, nullptr, 0);
  }
}

}  // namespace

void keep(std::vector<std::string> words, const std::array<int, 3>& streams, int line) noexcept {
  ::setsid();  // Out of reach of whatever is sent to our process group.
#ifdef __linux__
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
  const rlimit no_core_files{0, 0};
  ::setrlimit(RLIMIT_CORE, &no_core_files);

  const int signals = child_signals();

  pid_t child = 0;
  KeeperReport report{.start_error = spawn(child, words, streams)};
  if (report.start_error == 0) {
    wait_for_exit_or_hangup(child, signals, line);
    ::kill(-child, SIGKILL);
    ::kill(child, SIGKILL);  // It may have left its group.
    ::waitpid(child, &report.wait_status, 0);
    end_descendants();
  }
  ::_exit(::write(line, &report, sizeof report) < 0 ? 1 : 0);
}

}  // namespace wythoff::process

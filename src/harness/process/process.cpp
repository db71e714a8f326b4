#include "harness/process/process.hpp"

#include <sys/stat.h>

#include <filesystem>

#include "harness/process/child.hpp"

namespace wythoff::process {
namespace {

// A read changes the time of access even if the program opens the file anew, as /dev/stdin, or
// maps it; one through the descriptor that it was given also moves the offset.
constexpr std::array<timespec, 2> never_accessed{{{0, 0}, {0, UTIME_OMIT}}};

bool was_accessed(const Descriptor& file) {
  struct stat facts {};
  checked(::fstat(file.number(), &facts));
  return facts.st_atime != 0;
}

// Our own read shows whether this file system keeps that time at all.
bool is_surely_unread(const Descriptor& file) {
  if (was_accessed(file) || ::lseek(file.number(), 0, SEEK_CUR) > 0) return false;
  char byte = 0;
  return ::read(file.number(), &byte, 1) == 1 && was_accessed(file);
}

int nameless_file() {
  std::string path = std::filesystem::temp_directory_path() / "wythoff-XXXXXX";
  const int number = ::mkstemp(path.data());
  if (number < 0) throw std::system_error(errno, std::generic_category(), "cannot create " + path);
  ::unlink(path.c_str());
  return number;
}

}  // namespace

Run run_program(const Program& program, std::string_view input, std::size_t max_output) {
  // A file, so that a program that never reads it blocks nothing.
  const Descriptor file(nameless_file());
  for (std::size_t done = 0; done < input.size();) {
    done += static_cast<std::size_t>(checked(::pwrite(
        file.number(), input.data() + done, input.size() - done, static_cast<off_t>(done))));
  }
  checked(::futimens(file.number(), never_accessed.data()));

  Child child(program.words, file.number());
  const auto flooded = [&] { return child.output.size() > max_output; };
  const Clock::time_point deadline = Clock::now() + program.timeout;
  Child::State state = Child::State::running;
  while (state == Child::State::running && !flooded()) state = child.wait(deadline);

  Run run{.cause = child.stop()};
  while (child.read_streams() && !flooded()) {
  }
  if (!run.cause.empty()) run.end = Run::End::crashed;
  if (state != Child::State::ended) run.end = Run::End::timed_out;
  if (flooded()) run.end = Run::End::flooded;
  run.output = std::move(child.output);
  run.errors = std::move(child.errors);
  run.never_read = is_surely_unread(file);
  return run;
}

}  // namespace wythoff::process

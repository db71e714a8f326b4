// Puts questions to someone's program a line at a time, and takes one line for each answer.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "harness/process/process.hpp"

namespace wythoff::process {

// The message names the cause, and holds the program's own text.
struct NoAnswer : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The program has ended. It may well answer another question.
struct Ended : NoAnswer {
  using NoAnswer::NoAnswer;
};

class Dialogue {
 public:
  explicit Dialogue(Program program);
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  ~Dialogue();

  // Starts the program if it is not running, and stops it before throwing NoAnswer.
  std::string ask(const std::string& question);

  // Waits a moment for a line too many, which would be taken for the next answer.
  void expect_silence();

 private:
  struct Running;

  std::string await_line();
  void refuse_surplus();
  [[noreturn]] void explain_silence();

  Program program_;
  std::unique_ptr<Running> running_;
};

}  // namespace wythoff::process

#include "tools/cli/command.hpp"
#include "tools/cli/document.hpp"
#include "tools/teach/embedded.hpp"

namespace wythoff::cli::lesson_command {
namespace {

Status run(const Arguments& arguments, text::Output& output) {
  Document(arguments, "--output", "HTML").write(teach::embedded_files().at("lesson.html"), output);
  return Status::done;
}

Command describe() {
  return {.name = "lesson",
          .summary = "Write an interactive lesson on the proof, as one page that works offline",
          .parameters = {{"--output", "FILE.html", "The page to write; - is standard output",
                          Occurs::once}},
          .examples = {"lesson --output lesson.html"},
          .run = run};
}

const Registration registration(Topic::teaching, describe);

}  // namespace
}  // namespace wythoff::cli::lesson_command

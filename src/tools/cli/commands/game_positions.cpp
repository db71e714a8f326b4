#include <optional>

#include "tools/cli/commands/game.hpp"

namespace wythoff::cli::game::positions_command {
namespace {

using Heaps = std::span<const std::uint64_t>;

void print_csv_header(std::size_t heaps, text::Output& output) {
  for (std::size_t i = 1; i <= heaps; ++i) output.print("heap{},", i);
  output.write("basis\n");
}

Status run(const Arguments& arguments, text::Output& output) {
  const Choice choice = choose(arguments);
  const bool is_json = arguments.format() == "json";
  const bool is_csv = arguments.format() == "csv";
  const bool shares_terminal = text::Output::is_terminal();
  const std::string_view theorem = choice.theorem();
  Progress progress;
  std::optional<games::Basis> last_basis;
  const auto print = [&](Heaps heaps, games::Basis basis) {
    if (shares_terminal || basis != last_basis) progress.clear();
    if (is_json) {
      output.write(text::Json().add("position", heaps).add("basis", games::name_of(basis)).text());
    } else if (is_csv) {
      if (!last_basis) print_csv_header(heaps.size(), output);
      output.print("{},{}", fmt::join(heaps, ","), games::name_of(basis));
    } else {
      // On standard error, so that the lines stay numbers alone.
      if (basis != last_basis) {
        output.flush();
        tell_user("basis: " + explain(basis, choice, theorem));
      }
      output.print("{}", fmt::join(heaps, " "));
    }
    output.write("\n");
    last_basis = basis;
  };
  games::Request request = request_of(arguments, progress);
  request.report = [&](std::string_view message) {
    output.flush();  // A slow list would else wait for the buffer to fill.
    progress.show(message);
  };
  choice.engine->positions(arguments.word("--max"), request, print);
  return Status::done;
}

Command describe() {
  return {
      .name = "positions",
      .summary = "List the P-positions with heaps up to N, in order",
      .parameters = {name_parameter(),
                     {"--max", "N", "The largest heap, or the largest n", Occurs::once},
                     set_parameter(),
                     method_parameter()},
      .formats = {"text", "json", "csv"},
      .examples = {"game positions pass --max 100", "game positions blocking --max 50 --set k=4"},
      .run = run};
}

const Registration registration("game", describe);

}  // namespace
}  // namespace wythoff::cli::game::positions_command

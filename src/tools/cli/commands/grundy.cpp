#include "wythoff/games/grundy.hpp"

#include "tools/cli/command.hpp"
#include "tools/cli/progress.hpp"
#include "tools/cli/records.hpp"
#include "tools/text/errors.hpp"
#include "wythoff/games/internal/grundy_cache.hpp"

namespace wythoff::cli::grundy_command {
namespace {

// Progress is gone before anything is printed.
template <class Work>
auto with_progress(Work work) {
  Progress progress;
  return work([&](std::string_view message) { progress.show(message); });
}

void print_values(const Arguments& arguments, text::Output& output) {
  RecordWriter records(arguments, output, {"position", "grundy", "basis"}, "a,b,grundy,basis");
  games::GrundyCache cache;
  for_each_record(arguments, text::Wanted::position, records, output, [&](const text::Record& row) {
    const Position position{row[0], row[1]};
    const Integer value =
        with_progress([&](const games::Report& report) { return cache.at(position, report); });
    records.write("{} has Grundy value {} (basis: {}).", position, value,
                  games::name_of(games::grundy_basis(position)));
  });
}

void print_table(std::size_t side, const std::string& format, text::Output& output) {
  const games::GrundyTable table =
      with_progress([&](const games::Report& report) { return games::GrundyTable(side, report); });
  const std::size_t width = fmt::formatted_size("{}", 2 * (side - 1));  // G(a, b) ≤ a + b.
  std::vector<std::uint32_t> row(side);
  for (std::size_t a = 0; a < side; ++a) {
    for (std::size_t b = 0; b < side; ++b) row[b] = table.at(a, b);
    if (format == "json") {
      output.write(text::Json().add("row", a).add("grundy", row).add("basis", "search").text());
    } else if (format == "csv") {
      output.print("{}", fmt::join(row, ","));
    } else {
      output.print("{:{}}", fmt::join(row, " "), width);
    }
    output.write("\n");
  }
}

Status run(const Arguments& arguments, text::Output& output) {
  arguments.refuse_together("A", "--size");
  arguments.refuse_together("--input", "--size");
  arguments.refuse_together("--column", "--size");
  if (arguments.has("--size")) {
    print_table(arguments.word("--size", {1, games::max_grundy_side}), arguments.format(), output);
  } else if (arguments.has("B") || arguments.has("--input")) {
    print_values(arguments, output);
  } else {
    throw text::InputError("give A and B, --input FILE, or --size N");
  }
  return Status::done;
}

Command describe() {
  return {.name = "grundy",
          .summary = "Print the Grundy value of the piles A and B, or a table of the values",
          .parameters = {{"A", "", "The first pile"},
                         {"B", "", "The second pile"},
                         {"--size", "N",
                          fmt::format("Print the table for piles below N, up to {}",
                                      games::max_grundy_side)},
                         input_parameter("one position"),
                         column_parameter()},
          .formats = {"text", "json", "csv"},
          .examples = {"grundy 3 5", "grundy --size 10", "grundy --size 1000 --format csv"},
          .run = run};
}

const Registration registration(Topic::relatives, describe);

}  // namespace
}  // namespace wythoff::cli::grundy_command

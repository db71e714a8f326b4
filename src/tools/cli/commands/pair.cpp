#include "tools/cli/records.hpp"
#include "wythoff/wythoff.hpp"

namespace wythoff::cli::pair_command {
namespace {

template <class Number>
void print_pair(const Number& n, const Number& smaller, RecordWriter& records) {
  records.write("Pair {} is ({}, {}).", n, smaller, Number(smaller + n));  // Step 2 saves a root.
}

Status run(const Arguments& arguments, text::Output& output) {
  RecordWriter records(arguments, output, {"n", "lower", "upper"});
  for_each_record(
      arguments, text::Wanted::index, records, output,
      [&](const text::Record& n) { print_pair(n[0], fast::lower(n[0]), records); },
      [&](std::span<const std::uint64_t> n) {
        const bool fits = n[0] < std::uint64_t{1} << 62;
        if (fits) print_pair(n[0], word::lower(n[0]), records);
        return fits;
      });
  return Status::done;
}

Command describe() {
  return {.name = "pair",
          .summary = "Print the N-th losing position, (floor(N phi), floor(N phi^2))",
          .parameters = {{"N", "", "The index, from 0"},
                         input_parameter("one index"),
                         column_parameter()},
          .formats = {"text", "json", "csv"},
          .examples = {"pair 4", "pair 10^100 --format json", "pair --input indices.txt"},
          .run = run};
}

const Registration registration(Topic::solving, describe);

}  // namespace
}  // namespace wythoff::cli::pair_command

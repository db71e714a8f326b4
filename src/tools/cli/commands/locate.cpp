#include "tools/cli/records.hpp"
#include "wythoff/wythoff.hpp"

namespace wythoff::cli::locate_command {
namespace {

std::string_view name_of(Sequence sequence) {
  if (sequence == Sequence::both) return "both";
  return sequence == Sequence::lower ? "lower" : "upper";
}

template <class Number, class Found>
void print_location(const Number& value, const Found& found, RecordWriter& records) {
  records.write(found.sequence == Sequence::both
                    ? "{0} is both piles of pair {2}."
                    : "{0} is term {2} of the {1} sequence; its partner is {3}.",
                value, name_of(found.sequence), found.n, found.partner);
}

Status run(const Arguments& arguments, text::Output& output) {
  RecordWriter records(arguments, output, {"value", "sequence", "n", "partner"});
  for_each_record(
      arguments, text::Wanted::pile, records, output,
      [&](const text::Record& m) { print_location(m[0], fast::locate(m[0]), records); },
      [&](std::span<const std::uint64_t> m) {
        const bool fits = m[0] < std::uint64_t{1} << 63;
        if (fits) print_location(m[0], word::locate(m[0]), records);
        return fits;
      });
  return Status::done;
}

Command describe() {
  return {.name = "locate",
          .summary = "Find the one losing pair that holds the number M",
          .parameters = {{"M", "", "The size of a pile"},
                         input_parameter("one number"),
                         column_parameter()},
          .formats = {"text", "json", "csv"},
          .examples = {"locate 10", "locate 1e18 --format json"},
          .run = run};
}

const Registration registration(Topic::solving, describe);

}  // namespace
}  // namespace wythoff::cli::locate_command

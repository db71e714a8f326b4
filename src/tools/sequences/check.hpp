// Holds a user's table against a sequence. No process and no file is involved.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>

#include "harness/faults/diagnosis.hpp"
#include "tools/sequences/sequences.hpp"
#include "tools/text/table/table.hpp"

namespace wythoff::sequences {

enum class Problem { wrong_term, gap, repeat, out_of_order };

std::string_view name_of(Problem problem);

struct Mismatch {
  Problem problem;
  // The wrong term's index, the first missing index, or the index that is out of place.
  Integer n;
  std::uint64_t line;
  std::optional<Integer> expected = {};
  std::optional<Integer> actual = {};
  std::optional<faults::Diagnosis> hint = {};
  // In a grid, the row and the column, from the offset.
  std::optional<Position> cell = {};
  // In a list of pairs, these stand for `expected` and `actual`.
  std::optional<Position> expected_pair = {};
  std::optional<Position> actual_pair = {};
};

struct CheckResult {
  // How many terms were right before any mismatch, and the index of the table's first.
  std::uint64_t right = 0;
  Integer first = 0;
  std::optional<Mismatch> mismatch = {};
  bool is_grid = false;
};

struct CheckOptions {
  // The index of the first term. Without it, a bare list starts at the offset, and a table with
  // indices wherever it says.
  std::optional<Integer> from = {};
  text::TableOptions table = {};
  // Hears how many terms are done, every so often.
  std::function<void(std::uint64_t)> on_progress = {};
};

// Streams. Throws InputError on a line that it cannot read, and if there are no terms.
CheckResult check_terms(const NamedSequence& sequence, text::Source source,
                        const CheckOptions& options = {});

// The same for the losing pairs in order, from (0, 0) or (1, 2), each either way round.
CheckResult check_pairs(text::Source source, const CheckOptions& options = {});

}  // namespace wythoff::sequences

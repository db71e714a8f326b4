// Why a table may be wrong. A hint is given only if every term in view bears it out.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "harness/faults/diagnosis.hpp"
#include "tools/sequences/sequences.hpp"

namespace wythoff::sequences {

struct Entry {
  Integer n;
  Integer value;
};

// The file's terms around its first wrong one.
struct Excerpt {
  std::vector<Entry> entries;
  std::size_t first_wrong;
  bool has_indices;
};

// `term` is the sequence's own, with whatever table it has built.
std::optional<faults::Diagnosis> find_hint(const NamedSequence& sequence, const Term& term,
                                           const Excerpt& excerpt);

}  // namespace wythoff::sequences

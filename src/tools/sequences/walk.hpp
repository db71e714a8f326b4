// One pass over a table under one reading, which judges each record in turn.
#pragma once

#include "tools/sequences/check.hpp"
#include "tools/text/table/record_reader.hpp"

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

// In hints.cpp.
std::optional<faults::Diagnosis> find_hint(const NamedSequence& sequence, const Excerpt& excerpt);

// What a table is held against, and how: the terms of `sequence`, or else the pairs of `game`.
struct Truth {
  const CheckOptions& options;
  const NamedSequence* sequence = nullptr;
  Game game = {};
};

// How far the first records bear the reading out, or none if they are all right. They come again.
std::optional<std::uint64_t> rehearse(const Truth& truth, const text::Reading& reading);

// To the end, or to the first mismatch.
CheckResult walk(const Truth& truth, const text::Reading& reading);

}  // namespace wythoff::sequences

// One pass over a table under one reading, which judges each record in turn.
#pragma once

#include <set>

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

// In hints.cpp. `term` is the sequence's own, with whatever table it has built.
std::optional<faults::Diagnosis> find_hint(const NamedSequence& sequence, const Term& term,
                                           const Excerpt& excerpt);

// What a table is held against: the terms of `sequence`, or else the pairs of `game`.
struct Truth {
  const NamedSequence* sequence = nullptr;
  Term term = {};
  Cell cell = {};
  Game game = {};
  bool is_wythoffs = false;
};

class Walk {
 public:
  Walk(const Truth& truth, const text::Reading& reading, const CheckOptions& options);

  // How far the first records bear the reading out, or none if they are all right. They come again.
  std::optional<std::uint64_t> rehearse();

  // To the end, or to the first mismatch.
  CheckResult finish();

 private:
  bool step();
  void pass_right_words();
  [[nodiscard]] std::vector<std::string> expected_at(const Integer& n) const;
  std::optional<Mismatch> judge_next();
  [[nodiscard]] bool is_right_at(const Integer& n) const;
  [[nodiscard]] Mismatch misplaced(const Integer& n, const Integer& due) const;
  std::optional<Mismatch> judge_cell();
  std::optional<Mismatch> judge_member();
  [[nodiscard]] std::optional<Mismatch> missing_member() const;
  [[nodiscard]] Position pair() const { return {record_->end()[-2], record_->back()}; }
  std::optional<faults::Diagnosis> explain(const Mismatch& mismatch);
  bool reads_on(const Integer& n);

  const Truth& truth_;
  const text::Reading& reading_;
  const CheckOptions& options_;
  text::RecordReader reader_;
  const text::Record* record_ = nullptr;
  text::Record doubted_;
  CheckResult result_;
  // The count of the records that were judged.
  unsigned long count_ = 0;
  // An overflow wraps the larger pile, so the order is that of the first pair that shows one.
  std::optional<bool> is_reversed_;
  std::set<std::array<Integer, 2>> members_;
  bool has_mirror_image_ = false;
};

}  // namespace wythoff::sequences

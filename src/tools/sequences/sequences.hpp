// The integer sequences of Wythoff's game, as the OEIS numbers them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "wythoff/core/api.hpp"

namespace wythoff::sequences {

// Term n. It throws InputError past a limit, and may keep a table between calls.
using Term = std::function<Integer(const Integer& n)>;

// The same in machine words, for n < word_term_end.
using WordTerm = std::uint64_t (*)(std::uint64_t n);
inline constexpr unsigned long word_term_end = 1UL << 60;

// The value at a row and a column, each from 0, of a sequence that is read by antidiagonals.
using Cell = std::function<Integer(const Position& at)>;

// Term n + 1 is term n, plus `extra`, plus the rise of ⌊mφ⌋ from m = n + shift to the next m.
struct Stepping {
  unsigned shift;
  int extra;
};

struct NamedSequence {
  std::string_view name;
  std::string_view oeis = {};
  // The first index in the OEIS, and the first at which the formula holds.
  unsigned offset = 0;
  unsigned least = 0;
  std::string_view description = {};
  // Term n in the language of `prove`. Empty if that cannot define it.
  std::string_view definition = {};

  // For n ≥ least.
  Term term = {};
  Cell cell = {};

  // Set if there is a formula in ⌊nφ⌋. It takes that function, so that a faulty one can stand in.
  Integer (*formula)(const Integer& n, const Term& lower) = nullptr;
  WordTerm word_term = nullptr;
  std::optional<Stepping> stepping = {};
};

const std::vector<NamedSequence>& all_sequences();

// By name or A-number. Throws InputError, with the choices, if there is none.
const NamedSequence& find_sequence(std::string_view name);

// The Grundy values of another game on two heaps.
NamedSequence grundy_of(const Cell& cell);

// A numeration like Zeckendorf's, from Gotshall, Harris, Nelson, Vega and Voigt, arXiv:1807.03918.
// Terms fill bins of these two sizes in turn, each from 1 to max_bin_size. A legal sum has no two
// terms from one bin or from neighbouring bins, and each term is the least number with none yet.
inline constexpr std::uint64_t max_bin_size = 1'000'000'000;
NamedSequence bins(unsigned long first_size, unsigned long second_size);

// Throws InputError if the sequence has no term `from`.
void require_start(const NamedSequence& sequence, const Integer& from);

}  // namespace wythoff::sequences

// The automata from which all others are made.
#pragma once

#include <cstdint>
#include <vector>

#include "wythoff/automata/automaton.hpp"

namespace wythoff::automata {

enum class Test {
  zero,
  natural,  // at least 0
  residue,  // modulo `modulus`, less than `residues`
};

// A test of constant + Σ (plain·xᵢ + lower·⌊xᵢε⌋), with a track for each xᵢ.
struct LinearTest {
  struct Weights {
    std::int64_t plain = 0;
    std::int64_t lower = 0;
  };

  Test test;
  std::vector<Weights> weights = {};
  std::int64_t constant = 0;
  std::int64_t modulus = 0;
  std::int64_t residues = 0;
};

// The numbers in `test` may add up to a few million over T. The states grow with their square.
Automaton linear_automaton(const LinearTest& test, const Numeration& numeration, Meter& meter);

// Of one track, which spells n ≥ 0.
Automaton spelling_automaton(const Integer& n, const Numeration& numeration);

}  // namespace wythoff::automata

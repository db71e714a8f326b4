// Random numbers and positions, aimed at the places where implementations break.
#pragma once

#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <utility>
#include <vector>

#include "hard_inputs.hpp"
#include "implementation.hpp"

namespace wythoff::properties {

namespace edges {

inline unsigned below(rc::Random& random, unsigned bound) {
  return static_cast<unsigned>(random.next() % bound);
}

inline Integer uniform(rc::Random& random, unsigned bits) {
  Integer value = 0;
  for (unsigned filled = 0; filled < bits; filled += 64) {
    value = (value << 64) + Integer(Exact(random.next()));
  }
  return value % power_of_two(bits);
}

// x, y, x + y, … keeps |Q| constant, so nφ is very close to an integer at every term.
inline Integer fibonacci_like(rc::Random& random, unsigned bits) {
  const bool plain = below(random, 3) > 0;
  Integer x = plain ? 0U : below(random, 6);
  Integer y = plain ? 1U : 1 + below(random, 6);
  const Integer bound = power_of_two(bits) * (4 + below(random, 4)) / 7;
  while (y < bound) {
    x += y;
    std::swap(x, y);
  }
  return x;
}

// Where n, or else 5n², outgrows a machine type.
inline Integer word_boundary(rc::Random& random) {
  const Integer limit = power_of_two(widths.at(below(random, widths.size())));
  return below(random, 2) == 0 ? limit : Integer(sqrt(limit / 5));
}

// The length is drawn first, or nearly every number would have the greatest length.
inline Integer draw(rc::Random& random, unsigned most_bits) {
  const std::array<unsigned, 4> ceilings{36, 72, 400, most_bits};
  const unsigned bits = 1 + below(random, std::min(most_bits, ceilings.at(below(random, 4))));
  const unsigned kind = below(random, 8);
  if (kind == 0) return below(random, 12);
  if (kind <= 2) return uniform(random, bits);
  if (kind <= 5) return fibonacci_like(random, bits);
  const Integer edge = kind == 6 ? fibonacci_like(random, bits) : word_boundary(random);
  return std::clamp<Integer>(edge + below(random, 5) - 2, 0, power_of_two(most_bits) - 1);
}

// Fibonacci numbers come first, since a rounding fault starts at one and spares its neighbours.
inline rc::Seq<Integer> shrink(const Integer& n) {
  constexpr std::size_t fibonacci_tries = 400;
  std::vector<Integer> smaller;
  if (n > 0) smaller.emplace_back(0);
  for (Integer x = 1, y = 2; x < n && smaller.size() < fibonacci_tries; std::swap(x, y)) {
    smaller.push_back(x);
    x += y;
  }
  for (auto shift = mpz_sizeinbase(n.get_mpz_t(), 2) / 2; shift > 1; shift /= 2) {
    smaller.emplace_back(n >> shift);
  }
  for (Integer gap = n / 2; gap > 0; gap /= 2) smaller.emplace_back(n - gap);
  return rc::seq::fromContainer(std::move(smaller));
}

// Every Fibonacci number with up to this many bits is a hard input, unless a claim asks for more.
inline constexpr unsigned usual_dense_bits = 130;

// From 0 to `most`. One in sixteen is uniform, so that the top of the range has its share.
inline rc::Gen<Integer> up_to(const Integer& most, unsigned dense_bits = usual_dense_bits) {
  return [=](rc::Random random, int /*size*/) {
    const auto bits = static_cast<unsigned>(mpz_sizeinbase(most.get_mpz_t(), 2));
    const auto pick = [&]() -> Integer {
      if (HardRound::current != nullptr) return HardRound::current->number(most, dense_bits);
      return (below(random, 16) == 0 ? uniform(random, bits) : draw(random, bits)) % (most + 1);
    };
    return rc::shrinkable::shrinkRecur(pick(), &edges::shrink);
  };
}

}  // namespace edges

// Below 2^bits.
inline rc::Gen<Integer> numbers(unsigned bits) {
  return [bits](rc::Random random, int /*size*/) {
    return rc::shrinkable::shrinkRecur(edges::draw(random, bits), &edges::shrink);
  };
}

// The input of a claim: an index from 0 to `most`, or an index or a pile from 1 to `most`.
inline Integer any_index(const Integer& most, unsigned dense_bits = edges::usual_dense_bits) {
  return *edges::up_to(most, dense_bits).as("n");
}
inline Integer any_positive(const std::string& name, const Integer& most) {
  const auto positive = [](const Integer& n) { return std::max<Integer>(n, 1); };
  return *rc::gen::map(edges::up_to(most), positive).as(name);
}

// A pile whose partner is within the bits too.
inline Integer any_located(const Implementation& game) {
  const auto fitting = [last = edges::last_pile(game)](Integer m) {
    while (wythoff::locate(m).partner > last) --m;
    return m;
  };
  return *rc::gen::map(edges::up_to(edges::last_pile(game)), fitting).as("m");
}

// A further number, which is always random. Four spare bits leave room to compute with it.
// A counterexample shows it under `name`.
inline Integer any_number(const Implementation& game, const std::string& name) {
  return *numbers(game.bits - 4).as(name);
}

inline int any_between(int least, int most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1)).as("choice");
}

inline Position in_either_order(const Position& position) {
  return *rc::gen::arbitrary<bool>().as("mirrored") ? properties::mirror(position) : position;
}

namespace edges {

// Pair n. If that is past the bits, one that lies as far from the last pair as n from the last
// pile.
inline Position pair_within(const Implementation& game, const Integer& n) {
  const Integer last = last_upper(game);
  const Integer k = n <= last ? n : Integer(last - (last_pile(game) - n) % (last + 1));
  return {wythoff::lower(k), wythoff::upper(k)};
}

inline Position hard_position(const Implementation& game, HardRound& round) {
  constexpr std::size_t shapes = 6;
  const Integer last = last_pile(game);
  const Integer n = round.number(last, usual_dense_bits, shapes);
  const auto [u, l] = edges::pair_within(game, n);
  const std::array<Position, shapes> near{
      {{u, l}, {l, u}, {u + 1, l + 1}, {l - 1, u - 1}, {n, last}, {last, n}}};
  return near.at(round.shape());
}

// A uniform position is almost never near a pair, so most are built from one.
inline Position random_position(const Implementation& game) {
  const rc::Gen<Integer> piles = edges::up_to(last_pile(game));
  const Integer n = *piles;
  Position pair = edges::pair_within(game, n);
  switch (any_between(0, 7)) {
    case 0:
      return pair;
    case 1:
      return {0, n};
    case 2:
      return {n, n};
    case 3:
      return {n, *piles};
    case 4:
      return {pair.a, pair.b + *piles};
    case 5:
      return {pair.b, 2 * pair.b + *piles};
    default:
      return {pair.a + any_between(-2, 2), pair.b + any_between(-2, 2)};
  }
}

}  // namespace edges

// The input of a claim: two piles within the bits.
inline Position any_position(const Implementation& game) {
  const auto draw = [game]() -> Position {
    edges::HardRound* const round = edges::HardRound::current;
    const auto [a, b] = round != nullptr
                            ? edges::hard_position(game, *round)
                            : properties::in_either_order(edges::random_position(game));
    const Integer last = edges::last_pile(game);
    return {std::clamp<Integer>(a, 0, last), std::clamp<Integer>(b, 0, last)};
  };
  return *rc::gen::exec(draw).as("position");
}

}  // namespace wythoff::properties

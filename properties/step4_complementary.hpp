// Step 4: complementarity. The two sequences share out the positive integers.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "support/generators.hpp"
#include "support/oracles.hpp"
#include "support/step.hpp"

namespace wythoff::properties {

// A pile that leaves room to search the terms around it, and to ask for the pairs that they are in.
inline Integer any_searched(const Implementation& game) {
  return properties::any_positive("m", edges::last_pile(game) / 2);
}

// How many of terms 1, 2, … are at most m. Like the proof, this leans on step 3.
inline Integer terms_up_to(const Formula& sequence, const Integer& m) {
  return std::max<Integer>(properties::first_reaching(sequence, m + 1) - 1, 0);
}

inline void m_terms_are_at_most_m(const Implementation& game) {
  const Integer m = any_searched(game);
  const Integer smaller = properties::terms_up_to(game.lower, m);
  const Integer larger = properties::terms_up_to(game.upper, m);
  if (smaller + larger != m) {
    properties::refute("the count is ", smaller, " from u and ", larger, " from ℓ");
  }
}

inline int times_in(const Formula& sequence, const Integer& m) {
  int times = 0;
  for (const Integer& n : properties::indices_near(sequence, m)) times += sequence(n) == m ? 1 : 0;
  return times;
}

inline void each_number_is_one_term(const Implementation& game) {
  const Integer m = any_searched(game);
  const int smaller = properties::times_in(game.lower, m);
  const int larger = properties::times_in(game.upper, m);
  if (smaller + larger == 0) properties::refute(m, " is in no pair");
  if (smaller + larger > 1) properties::refute(m, " is in two pairs");
}

inline void the_count_says_which(const Implementation& game) {
  const Integer m = any_searched(game);
  const Integer k = game.lower(m + 1) - (m + 1);
  if (k < 0 || k > m) properties::refute("k = ", k);
  const Integer u = game.lower(k);
  if (u != m && game.upper(m - k) != m) {
    properties::refute("k = ", k, ", u_k = ", u, " and ℓ_(m−k) = ", game.upper(m - k));
  }
  RC_TAG(u == m ? "lower" : "upper");
}

inline void locate_says_which(const Implementation& game) {
  const Integer m = any_located(game);
  const Location found = game.locate(m);
  const bool is_upper = found.sequence == Sequence::upper;
  const Position named = is_upper ? Position{found.partner, m} : Position{m, found.partner};
  if (found.n < 0 || named != properties::pair_of(game, found.n)) {
    properties::refute("locate makes ", named, " pair ", found.n, ", which it is not");
  }
  if ((found.sequence == Sequence::both) != (m == 0)) {
    properties::refute("locate must say both for 0, and for nothing else");
  }
  RC_TAG(m == 0 ? "zero" : is_upper ? "upper" : "lower");
}

inline void partner_matches_digits(const Implementation& game) {
  const Integer m = any_located(game);
  const Integer partner = game.locate(m).partner;
  const Integer expected = properties::partner_by_digits(m);
  if (partner != expected) {
    properties::refute("the partner is ", partner, ", but the digits give ", expected);
  }
}

inline Step complementary() {
  const std::vector<std::string> cases{"lower", "upper"};
  return {4,
          "complementary",
          {{"of u_1, u_2, … and ℓ_1, ℓ_2, …, exactly m are at most m", m_terms_are_at_most_m},
           {"every positive integer is exactly one u_n or ℓ_n", each_number_is_one_term},
           {"with k = u_(m+1) − (m + 1), m is u_k or else ℓ_(m−k)", the_count_says_which,
            Method::random, cases},
           {"locate gives a pair that holds m, and says which pile m is", locate_says_which,
            Method::random, cases},
           {"the partner is what Zeckendorf digits give", partner_matches_digits}}};
}

}  // namespace wythoff::properties

// The machinery under the properties: generators, shrinking and the count of cases.
#include <gtest/gtest.h>

#include "harness/faults/faults.hpp"
#include "wythoff/properties/steps.hpp"

namespace wythoff::properties {
namespace {

std::string counterexample(const Formula& formula, unsigned bits) {
  Implementation game = built_on(formula);
  game.bits = bits;
  const Result result = check(golden_floor(), game);
  return result.holds ? "none" : result.report;
}

TEST(Generators, FindDoubleWrongWithin32BitsAndShrinkToItsFirstFailure) {
  const auto& faults = faults::known_faults();
  const auto fault = std::find_if(faults.begin(), faults.end(),
                                  [](const faults::Fault& f) { return f.name == "double"; });
  ASSERT_NE(fault, faults.end());
  for (const unsigned bits : {32U, 4096U}) {
    EXPECT_PRED_FORMAT2(testing::IsSubstring, "\n102334155\n", counterexample(fault->lower, bits));
  }
}

TEST(Generators, ReachThousandsOfBits) {
  const auto wrong_when_huge = [](const Integer& n) { return (n >> 3000) > 0 ? n : lower(n); };
  EXPECT_FALSE(check(golden_floor(), built_on(wrong_when_huge), {.shrink = false}).holds);
}

TEST(Generators, ShrinkToAThreshold) {
  const auto wrong_when_large = [](const Integer& n) { return n >= 1'000'003 ? n : lower(n); };
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "\n1000003\n", counterexample(wrong_when_large, 4096));
}

TEST(Generators, KeepArgumentsAndAnswersWithinTheStatedBits) {
  Implementation game = built_on([](const Integer& n) {
    Integer u = lower(n);
    if ((u >> 16) > 0) throw std::overflow_error(n.get_str());
    return u;
  });
  game.bits = 16;
  for (const Step& step : steps()) EXPECT_EQ(check(step, game).report, "every claim holds");
}

TEST(Check, FailsAClaimWhoseCaseIsNeverReached) {
  const Claim claim{
      "", [](const Implementation&) { RC_TAG("seen"); }, Method::random, {"seen", "unseen"}};
  const Result result = check(claim, reference());
  EXPECT_FALSE(result.holds);
  EXPECT_EQ(result.report, "no input reached the case unseen");
}

TEST(Check, FailsWhenNothingIsTried) {
  EXPECT_FALSE(check(golden_floor(), reference(), {.effort = 0}).holds);
}

TEST(Check, RepeatsItselfForOneSeedOnly) {
  const Claim claim = n_to_p().claims.front();
  const auto shares = [&](std::uint64_t seed) {
    return check(claim, reference(), {seed, 100}).report;
  };
  EXPECT_EQ(shares(1), shares(1));
  EXPECT_NE(shares(1), shares(2));
}

// The hole in the usual argument: only the search among mirrored pairs exposes (n, 2n).
TEST(Check, FindsTheMoveBetweenDoublingPairs) {
  const Implementation doubling = built_on([](const Integer& n) { return n; });
  const Result result = check(no_p_to_p().claims.front(), doubling);
  EXPECT_PRED_FORMAT2(testing::IsSubstring, "a move joins (1, 2) and (4, 2)", result.report);
}

}  // namespace
}  // namespace wythoff::properties

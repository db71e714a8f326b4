// The public API of the core, on published figures and at its edges.
#include <gtest/gtest.h>

#include <array>
#include <cstdint>
#include <limits>
#include <string>

#include "wythoff/convert.hpp"
#include "wythoff/wythoff.hpp"

namespace wythoff {
namespace {

template <class T>
concept IsAnIndex = requires(T n) {
  lower(n);
}
|| requires(T n) { upper(n); }
|| requires(T n) { locate(n); }
|| requires(T n) { fast::lower(n); }
|| requires(T n) { word::lower(n); }
|| requires(T n) { word::is_p_position(n, 1); }
|| requires(T n) { Position{n, 1}; }
|| requires(T n) { Position(1, n); };

template <class T>
concept ReachesTheTemplates = requires(T n) {
  generic::lower(n);
};

static_assert(IsAnIndex<int> && IsAnIndex<Integer>);
static_assert(!IsAnIndex<double> && !IsAnIndex<float> && !IsAnIndex<long double>);
static_assert(!IsAnIndex<mpf_class> && !IsAnIndex<mpq_class> && !IsAnIndex<std::string>);
static_assert(ReachesTheTemplates<Integer> && !ReachesTheTemplates<int>);

TEST(Core, GivesWythoffsTable) {
  constexpr std::array u{0, 1, 3, 4, 6, 8, 9, 11, 12, 14, 16};
  constexpr std::array l{0, 2, 5, 7, 10, 13, 15, 18, 20, 23, 26};
  for (std::size_t n = 0; n < u.size(); ++n) {
    EXPECT_EQ(lower(n), u.at(n));
    EXPECT_EQ(upper(n), l.at(n));
  }
}

TEST(Core, IsRightWhereDoubleIsWrong) {
  EXPECT_EQ(lower(102'334'155), 165'580'140);
  EXPECT_TRUE(is_p_position({165'580'140, 267'914'295}));
  EXPECT_FALSE(is_p_position({165'580'141, 267'914'296}));
}

TEST(Core, Locates) {
  const Location ten = locate(10);
  EXPECT_EQ(ten.sequence, Sequence::upper);
  EXPECT_EQ(ten.n, 4);
  EXPECT_EQ(ten.partner, 6);
  EXPECT_EQ(locate(6).sequence, Sequence::lower);
  EXPECT_EQ(locate(0).sequence, Sequence::both);
}

TEST(Core, ListsMovesFromBothPilesThenFirstThenSecond) {
  EXPECT_EQ(winning_moves({10, 15}), (std::vector<Position>{{8, 13}, {9, 15}, {10, 6}}));
  EXPECT_EQ(winning_moves({15, 10}), (std::vector<Position>{{13, 8}, {6, 10}, {15, 9}}));
  EXPECT_TRUE(winning_moves({0, 0}).empty());
}

TEST(Core, KnowsTheLegalMoves) {
  for (const Position& to : std::vector<Position>{{0, 5}, {3, 4}, {0, 2}}) {
    EXPECT_TRUE(is_move({3, 5}, to));
  }
  for (const Position& to : std::vector<Position>{{3, 5}, {2, 3}, {1, 4}, {4, 6}, {4, 5}, {3, 6}}) {
    EXPECT_FALSE(is_move({3, 5}, to));
  }
}

TEST(Core, TakesEveryBuiltInIntegerWhole) {
  EXPECT_EQ(lower(static_cast<signed char>(10)), 16);
  EXPECT_EQ(lower(10LL), 16);
  EXPECT_EQ(lower(Integer(4) + 6), 16);
  const Position extremes{std::numeric_limits<long long>::min(), ~generic::UInt128{0}};
  EXPECT_EQ(extremes.a, Integer("-9223372036854775808"));
  EXPECT_EQ(extremes.b, Integer("340282366920938463463374607431768211455"));
}

TEST(Core, ConvertsToAndFromEveryBuiltInInteger) {
  const Integer two_to_63("9223372036854775808");
  EXPECT_EQ(to_integer(std::numeric_limits<long long>::min()), -two_to_63);
  EXPECT_EQ(to_integer(~0ULL), 2 * two_to_63 - 1);
  EXPECT_EQ(to_builtin<long long>(-two_to_63), std::numeric_limits<long long>::min());
  EXPECT_EQ(to_builtin<unsigned long long>(2 * two_to_63 - 1), ~0ULL);
  EXPECT_EQ(to_builtin<signed char>(-128), -128);
  EXPECT_TRUE(to_builtin<generic::Int128>(-8 * two_to_63 - 5) == -(generic::Int128{1} << 66) - 5);
  EXPECT_THROW(to_builtin<long long>(two_to_63), std::overflow_error);
  EXPECT_THROW(to_builtin<long long>(-two_to_63 - 1), std::overflow_error);
  EXPECT_THROW(to_builtin<unsigned>(-1), std::overflow_error);
  EXPECT_THROW(to_builtin<generic::UInt128>(Integer(1) << 128), std::overflow_error);
}

TEST(Core, PrintsItsResultsInGoogleTest) {
  EXPECT_EQ(testing::PrintToString(winning_moves({10, 15})), "{ (8, 13), (9, 15), (10, 6) }");
  EXPECT_EQ(testing::PrintToString(word::winning_moves(7, 15)), "{ (7, 4) }");
  EXPECT_EQ(testing::PrintToString(locate(10)), "{upper, n = 4, partner = 6}");
  EXPECT_EQ(testing::PrintToString(word::locate(6)), "{lower, n = 4, partner = 10}");
  EXPECT_EQ(testing::PrintToString(Sequence::both), "both");
}

TEST(Core, RefusesNegatives) {
  EXPECT_THROW(lower(-1), std::domain_error);
  EXPECT_THROW(upper(generic::Int128{-1}), std::domain_error);
  EXPECT_THROW(locate(Integer(-1)), std::domain_error);
  EXPECT_THROW(is_p_position({-1, 2}), std::domain_error);
  EXPECT_THROW(winning_moves({1, -2}), std::domain_error);
  EXPECT_THROW(is_move({1, 2}, {1, -2}), std::domain_error);
}

}  // namespace
}  // namespace wythoff

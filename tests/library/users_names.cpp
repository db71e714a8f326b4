// A program full of names and operators of its own, which the library must neither use nor trip
// over. They are deleted, so this file compiles only if none is chosen.
#include <gmpxx.h>

#include <compare>
#include <iostream>
#include <vector>

using namespace std;

#define DELETE_FUNCTION(name)           \
  void name(const mpz_class&) = delete; \
  void name(mpz_class&&) = delete;      \
  template <class... Anything>          \
  void name(Anything&&...) = delete

// NOLINTBEGIN(bugprone-macro-parentheses)
#define DELETE_OPERATOR(sign)                                      \
  void operator sign(const mpz_class&, const mpz_class&) = delete; \
  void operator sign(const mpz_class&, int) = delete;              \
  void operator sign(const mpz_class&, unsigned long) = delete;    \
  void operator sign(int, const mpz_class&) = delete
// NOLINTEND(bugprone-macro-parentheses)

DELETE_FUNCTION(lower);
DELETE_FUNCTION(upper);
DELETE_FUNCTION(locate);
DELETE_FUNCTION(surplus);
DELETE_FUNCTION(isqrt);
DELETE_FUNCTION(sqrt);
DELETE_FUNCTION(equal);
DELETE_FUNCTION(to_word);
DELETE_FUNCTION(require_natural);
DELETE_FUNCTION(require_position);
DELETE_FUNCTION(compare_with_lower);
DELETE_FUNCTION(lend);
DELETE_FUNCTION(own);
DELETE_FUNCTION(apply);
DELETE_FUNCTION(addressof);

DELETE_OPERATOR(+);
DELETE_OPERATOR(-);
DELETE_OPERATOR(*);
DELETE_OPERATOR(/);
DELETE_OPERATOR(==);
DELETE_OPERATOR(!=);
DELETE_OPERATOR(<);
DELETE_OPERATOR(>);
DELETE_OPERATOR(<=);
DELETE_OPERATOR(>=);
DELETE_OPERATOR(<=>);
void operator-(const mpz_class&) = delete;
void operator&(const mpz_class&) = delete;
void operator&(MP_INT&) = delete;
void operator+=(mpz_class&, const mpz_class&) = delete;

void mpz_add(mpz_class&, const mpz_class&, const mpz_class&) = delete;
void mpz_sqrt(mpz_class&, const mpz_class&) = delete;
int mpz_cmp(const mpz_class&, const mpz_class&) = delete;

template <class X, class Y>
void operator/(X&&, Y&&) = delete;
template <class X, class Y>
void operator-=(X&&, Y&&) = delete;

struct Integer {};
struct Number {};
struct Position {};
namespace generic {}
namespace fixed_point {}

#include "wythoff/wythoff.hpp"

// The library prints a position too, and must give way.
inline int operator<<(ostream& /*out*/, const wythoff::Position& /*position*/) { return 1907; }

int main() {  // NOLINT(bugprone-exception-escape): an exception fails the test.
  const wythoff::Position pair{165'580'140, 267'914'295};
  const wythoff::Position huge{wythoff::generic::UInt128{1} << 100, 1};
  wythoff::fast::Stepper stepper(102'334'154);
  stepper.advance();
  const std::vector<bool> checks{
      wythoff::Position(wythoff::lower(102'334'155), wythoff::upper(102'334'155)) == pair,
      wythoff::Position(stepper.lower(), wythoff::fast::upper(102'334'155)) == pair,
      wythoff::Position(wythoff::fast::lower(102'334'155), wythoff::locate(pair.a).partner) == pair,
      wythoff::Position(wythoff::fast::locate(pair.b).partner, pair.b) == pair,
      wythoff::is_p_position(pair) && wythoff::fast::is_p_position(pair),
      (cout << pair) == 1907,
      wythoff::is_move(huge, {2, 1}) && huge != pair,
      wythoff::winning_moves(huge) == std::vector<wythoff::Position>{{2, 1}},
      wythoff::fast::winning_moves(huge) == std::vector<wythoff::Position>{{2, 1}},
  };
  return checks == std::vector<bool>(checks.size(), true) ? 0 : 1;
}

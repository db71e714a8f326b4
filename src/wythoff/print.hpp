// The library's results on a stream, which is also how test frameworks show them.
// These are templates over the stream, so that a user's own operator<< is preferred.
#pragma once

#include <ostream>
#include <string>

#include "wythoff/fast/api.hpp"

namespace wythoff {

template <class Traits>
auto& operator<<(std::basic_ostream<char, Traits>& out, Sequence sequence) {
  if (sequence == Sequence::both) return out << "both";
  return out << (sequence == Sequence::lower ? "lower" : "upper");
}

namespace generic {

// GMP's own operator<< links only with the C++ library that GMP was built for.
inline std::string decimal(const Number& n) { return n.value.get_str(); }

template <class Traits, class Z>
auto& operator<<(std::basic_ostream<char, Traits>& out, const Position<Z>& position) {
  return out << "(" + generic::decimal(position.a) + ", " + generic::decimal(position.b) + ")";
}

template <class Traits>
auto& operator<<(std::basic_ostream<char, Traits>& out, const WordPosition& position) {
  return generic::operator<<(out, Position<Integer>(position.a, position.b));
}

template <class Traits, class Z>
auto& operator<<(std::basic_ostream<char, Traits>& out, const Location<Z>& found) {
  return wythoff::operator<<(out << '{', found.sequence)
         << ", n = " << generic::decimal(found.n)
         << ", partner = " << generic::decimal(found.partner) << '}';
}

namespace fixed_point {

template <class Traits>
auto& operator<<(std::basic_ostream<char, Traits>& out, const word::Location& found) {
  return generic::operator<<(
      out, Location<Integer>{found.sequence, Number(found.n), Number(found.partner)});
}

}  // namespace fixed_point
}  // namespace generic
}  // namespace wythoff

// The core's answers at any size with less work: words where they fit, and squares for roots.
#pragma once

#include <cstdint>
#include <vector>

#include "wythoff/core/pairs.hpp"
#include "wythoff/fast/fixed_point.hpp"
#include "wythoff/fast/machine.hpp"

namespace wythoff::generic {

// A Pile is a Z that is only read.
template <Unbounded Z, class Word, class Wide, Unbounded Pile = Z>
struct Shortcuts {
  // Up to here ⌊nφ⌋ < 2n fits a word.
  static constexpr std::uint64_t small = 0x7fffffffffffffff;

  static Z lower(const Z& n) {
    generic::require_natural(n);
    if (n > small) return generic::lower(n);
    return Z(fixed_point::lower<Word, Wide>(generic::to_word(n)));
  }

  static Z upper(const Z& n) { return lower(n) + n; }

  static Location<Z> locate(const Pile& m) {
    generic::require_natural(m);
    if (m <= small) {
      const fixed_point::WordLocation<Word> found =
          fixed_point::locate<Word, Wide>(generic::to_word(m));
      return {found.sequence, Z(found.n), Z(found.partner)};
    }
    const Z next = m + 1;
    const Z k = generic::lower(next) - next;
    if (compare_with_lower(m, k) == Side::at) return {Sequence::lower, k, m + k};
    return {Sequence::upper, m - k, k};
  }

  static bool is_p_position(const Position<Pile>& position) {
    generic::require_position(position);
    const Pile& a = position.a;
    const Pile& b = position.b;
    if (a <= small && b <= small) {
      return fixed_point::is_p_position<Word, Wide>(generic::to_word(a), generic::to_word(b));
    }
    return (a <= b ? compare_with_lower(a, b - a) : compare_with_lower(b, a - b)) == Side::at;
  }

  static std::vector<Position<Z>> winning_moves(const Position<Pile>& from) {
    generic::require_position(from);
    if (from.a <= small && from.b <= small) {
      return fixed_point::winning_moves<Word, Wide, std::vector<Position<Z>>>(
          generic::to_word(from.a), generic::to_word(from.b));
    }
    const Pile& smaller = from.a <= from.b ? from.a : from.b;
    const Z n = from.a + from.b - 2 * smaller;
    const Side side = compare_with_lower(smaller, n);

    std::vector<Position<Z>> moves;
    if (side == Side::at) return moves;
    if (side == Side::above) {
      const Z take = smaller - lower(n);
      moves.emplace_back(from.a - take, from.b - take);
    }
    const Z first = locate(from.b).partner;
    if (first < from.a) moves.emplace_back(first, from.b);
    const Z second = n == 0 ? first : locate(from.a).partner;
    if (second < from.b) moves.emplace_back(from.a, second);
    return moves;
  }

 private:
  enum class Side { below, at, above };

  // Where m ≥ 0 lies beside ⌊nφ⌋, by the signs of Q(m, n) and Q(m + 1, n) (step 1). With
  // t = 2m − n, these are a quarter of t² − 5n² and of (t + 2)² − 5n²: two squarings serve both.
  static Side compare_with_lower(const Pile& m, const Z& n) {
    const Z t = 2 * m - n;
    const Z four_q = t * t - 5 * (n * n);
    if (four_q > 0) return Side::above;
    return four_q + 4 * t + 4 > 0 ? Side::at : Side::below;
  }
};

}  // namespace wythoff::generic

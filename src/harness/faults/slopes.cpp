#include "harness/faults/slopes.hpp"

#include <algorithm>

#include "wythoff/core/api.hpp"

namespace wythoff::faults {
namespace {

// Later candidates of a kind are ever less simple.
constexpr int most_of_a_kind = 12;
constexpr std::size_t most_bits = 4096;
constexpr std::size_t longest_shown = 44;

Integer floor_of(const mpq_class& x) { return x.get_num() / x.get_den(); }

mpq_class ratio(const Integer& top, const Integer& bottom) { return mpq_class(top) / bottom; }

struct Bound {
  mpq_class value;
  bool included;
};

// The fraction with the least denominator between two positive bounds, by continued fractions.
mpq_class simplest_fraction(const Bound& low, const Bound& high) {
  const Integer whole = floor_of(low.value);
  if (low.included && low.value == whole) return whole;
  const Integer next = whole + 1;
  if (next < high.value || (next == high.value && high.included)) return next;
  const Bound flipped_low{1 / (high.value - whole), high.included};
  const mpq_class above =
      low.value == whole ? mpq_class(flipped_low.value + 2) : mpq_class(1 / (low.value - whole));
  return whole + 1 / simplest_fraction(flipped_low, {above, low.included});
}

std::string shown(const std::string& constant) {
  if (constant.size() <= longest_shown) return constant;
  return constant.substr(0, 12) + "…" + constant.substr(constant.size() - 12) + " (" +
         std::to_string(constant.size()) + " characters)";
}

// The slopes from `low` up to, but without, `high`.
class Interval {
 public:
  void believe(const Belief& belief) {
    if (belief.n <= 0 || mpz_sizeinbase(belief.n.get_mpz_t(), 2) > most_bits) return;
    low_ = std::max(low_, ratio(belief.value, belief.n));
    high_ = std::min(high_, ratio(belief.value + 1, belief.n));
  }

  // A slope that was right so far goes wrong across the nearer integer, at an index that allows it.
  void doubt(const std::vector<Integer>& indices) {
    const Interval before = *this;
    for (const Integer& n : indices) {
      *this = before;
      if (n <= 0 || mpz_sizeinbase(n.get_mpz_t(), 2) > most_bits) continue;
      const Integer right = lower(n);
      if (lower(2 * n) == 2 * right) {
        high_ = std::min(high_, ratio(right, n));
      } else {
        low_ = std::max(low_, ratio(right + 1, n));
      }
      if (!empty()) return;
    }
  }

  [[nodiscard]] bool empty() const { return low_ >= high_; }
  [[nodiscard]] bool holds(const mpq_class& slope) const { return low_ <= slope && slope < high_; }

  // Adds the candidates for the simplest fraction, and returns it.
  mpq_class add_fraction(std::vector<Slope>& slopes) const {
    mpq_class slope = simplest_fraction({low_, true}, {high_, false});
    const std::string text = slope.get_str();
    add(slopes, slope, text, "φ taken as " + shown(text), text.size());
    return slope;
  }

  // Likewise for the fewest decimals, and of those the nearest to φ.
  mpq_class add_decimal(std::vector<Slope>& slopes) const {
    Integer scale = 1;
    for (std::size_t places = 0;; ++places, scale *= 10) {
      const Integer least = ceiling_of(low_ * scale);
      const Integer most = ceiling_of(high_ * scale) - 1;
      if (least > most) continue;
      const Integer of_phi = lower(scale);
      const Integer digits = std::clamp(of_phi, least, most);
      mpq_class slope = ratio(digits, scale);
      std::string text = digits.get_str();
      if (places > 0) text.insert(1, ".");
      std::string after = std::to_string(places) + (places == 1 ? " decimal" : " decimals");
      if (text.size() <= longest_shown) after += " (" + text + ')';
      if (places > 0 && digits == of_phi) {
        add(slopes, slope, std::to_string(places) + "-decimals", "φ cut off after " + after, 0);
      } else if (places > 0 && digits == of_phi + 1) {
        add(slopes, slope, text, "φ rounded up to " + after, 0);
      } else {
        add(slopes, slope, text, "φ taken as " + shown(text), text.size());
      }
      return slope;
    }
  }

 private:
  static Integer ceiling_of(const mpq_class& x) {
    return (x.get_num() + x.get_den() - 1) / x.get_den();
  }

  static void add(std::vector<Slope>& slopes, const mpq_class& slope, const std::string& name,
                  const std::string& description, std::size_t cost) {
    for (const Formula& formula : {times(slope), times_in_double(slope)}) {
      slopes.push_back({{name, description, 0, false, formula}, cost});
    }
  }

  // Nobody takes φ for less than 1 or more than 2.
  mpq_class low_ = 1;
  mpq_class high_ = ratio(2'000'001, 1'000'000);
};

}  // namespace

Integer hardness(const Integer& n) {
  const Integer m = (lower(2 * n) + 1) / 2;
  return abs(m * m - m * n - n * n);
}

// A second fault may empty the interval, so each stage of it has its candidates.
std::vector<Slope> candidate_slopes(const std::vector<Clue>& clues) {
  std::vector<Slope> slopes;
  Interval interval;
  bool any_wrong = false;
  mpq_class fraction = 0;
  mpq_class decimal = 0;
  int fractions = 0;
  int decimals = 0;
  for (const Clue& clue : clues) {
    for (const Belief& belief : clue.beliefs) interval.believe(belief);
    if (!any_wrong) interval.doubt(clue.doubted);
    any_wrong = any_wrong || !clue.right;
    if (interval.empty()) break;
    if (!any_wrong) continue;
    if (!interval.holds(decimal) && decimals++ < most_of_a_kind) {
      decimal = interval.add_decimal(slopes);
    }
    if (!interval.holds(fraction) && fractions++ < most_of_a_kind) {
      fraction = interval.add_fraction(slopes);
    }
  }
  std::stable_sort(slopes.begin(), slopes.end(),
                   [](const Slope& x, const Slope& y) { return x.cost < y.cost; });
  return slopes;
}

}  // namespace wythoff::faults

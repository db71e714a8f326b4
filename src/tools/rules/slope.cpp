#include "tools/rules/slope.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "tools/text/format.hpp"

namespace wythoff::rules {
namespace {

constexpr std::size_t max_beams = 4;
// Of the ratios in one beam, and the least gap between two beams.
constexpr double beam_width = 0.02;
// That some equation as simple as the one found would fit by luck.
constexpr double max_luck = 0.1;

struct Dot {
  double larger;
  double smaller;

  [[nodiscard]] double ratio() const { return smaller / larger; }
};

// The root of px² + qx + r that is near `slope`.
Slopes root_of(long p, long q, long r, double slope) {
  long d = q * q - 4 * p * r;
  long y = 1;
  for (long factor = 2; factor * factor <= d; ++factor) {
    for (; d % (factor * factor) == 0; y *= factor) d /= factor * factor;
  }
  if (d < 2) return {""};
  const long common = std::gcd(std::gcd(q, y), 2 * p);
  std::string text =
      fmt::format("{}sqrt({})", y == common ? "" : fmt::format("{}*", y / common), d);
  const char sign = 2 * double(p) * slope > double(-q) ? '+' : '-';
  if (q != 0) text = fmt::format("{} {} {}", -q / common, sign, text);
  if (2 * p == common) return {text, d};
  return {fmt::format("{}/{}", q == 0 ? text : '(' + text + ')', 2 * p / common), d};
}

// By the simplest equation that it solves within `error`. Without a text if there is none.
Slopes named(double slope, double error) {
  double luck = 0;
  for (long height = 1; luck < max_luck; ++height) {
    for (long q = 1 - height; q <= height; ++q) {
      const long p = height - std::abs(q);
      const double rest = (double(p) * slope + double(q)) * slope;
      const double room = error * std::abs(2 * double(p) * slope + double(q));
      luck += 2 * room;
      if (luck > max_luck || std::abs(rest - std::round(rest)) >= room) continue;
      if (p > 0) return root_of(p, q, -std::lround(rest), slope);
      return {q == 1 ? "" : fmt::format("{}/{}", std::lround(rest), q)};
    }
  }
  return {""};
}

// By least squares, which leaves out an offset that the ratios would include.
Slopes slope_of(std::span<const Dot> beam, double bound) {
  const auto mean = [&](const auto& of) {
    return std::transform_reduce(beam.begin(), beam.end(), 0.0, std::plus(), of) /
           double(beam.size());
  };
  const double x = mean([](Dot dot) { return dot.larger; });
  const double y = mean([](Dot dot) { return dot.smaller; });
  const double rise = mean([&](Dot dot) { return (dot.larger - x) * (dot.smaller - y); }) /
                      mean([&](Dot dot) { return (dot.larger - x) * (dot.larger - x); });
  if (!(rise > 1 / bound)) return {"of an axis"};
  double scatter = 0.5;
  for (const Dot dot : beam) {
    scatter = std::max(scatter, std::abs(dot.smaller - y - rise * (dot.larger - x)));
  }
  // Misses that stay small cancel out, but a wide scatter may be a drift.
  const double share = scatter > 1 ? 1 : std::min(1.0, 8 / std::sqrt(double(beam.size())));
  Slopes found = named(1 / rise, share * scatter / bound / rise / rise);
  found.text = fmt::format("{:.3f}{}{}, to within {:.0f}", 1 / rise,
                           found.text.empty() ? "" : " = ", found.text, std::ceil(scatter));
  return found;
}

}  // namespace

Slopes slopes_of(std::span<const std::array<std::uint64_t, 2>> positions, std::uint64_t bound) {
  std::vector<Dot> far;
  for (const auto& [a, b] : positions) {
    if (std::max(a, b) >= bound / 2)
      far.push_back({double(std::max(a, b)), double(std::min(a, b))});
  }
  std::ranges::sort(far, std::greater(), &Dot::ratio);
  Slopes all;
  std::vector<std::string> texts;
  for (auto first = far.begin(); first != far.end();) {
    const auto is_apart = [](Dot one, Dot next) { return one.ratio() - next.ratio() > beam_width; };
    const auto last = std::min(std::adjacent_find(first, far.end(), is_apart), far.end() - 1);
    if (is_apart(*first, *last) || last - first < 8 || texts.size() == max_beams) return {};
    const Slopes beam = slope_of({first, last + 1}, double(bound));
    texts.push_back("the slope " + beam.text);
    all.text = fmt::to_string(fmt::join(texts, ", and "));
    if (all.field == 0) all.field = beam.field;
    first = last + 1;
  }
  return all;
}

}  // namespace wythoff::rules

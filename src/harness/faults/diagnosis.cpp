#include "harness/faults/diagnosis.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "harness/faults/slopes.hpp"

namespace wythoff::faults {
namespace {

// Some constant fits any few terms.
constexpr std::ptrdiff_t least_beliefs = 8;
// And one can be fitted to any first miss, so it must account for all answers or for this many.
constexpr std::size_t least_misses = 3;

// Where causes explain as much, the earlier kind is named.
enum class Kind { slip, known, rarer, decimals, fitted };

struct Cause {
  Diagnosis diagnosis;
  Kind kind;
  // How many clues it explains, from the smallest on.
  std::size_t reach;
  bool starts_at_first_wrong = false;
  std::string description = {};
};

bool has_beliefs(const Clue& clue) { return !clue.beliefs.empty(); }

// The n that a wrong clue is about, or -1.
Integer index_of(const Clue& clue) {
  if (has_beliefs(clue)) return clue.beliefs[0].n;
  return clue.doubted.empty() ? Integer(-1) : clue.doubted[0];
}

class Inquiry {
 public:
  explicit Inquiry(const std::vector<Clue>& clues)
      : clues_(clues), first_wrong_(reach_of([&](std::size_t i) { return clues[i].right; })) {}

  void consider(const Slip& slip) { keep({slip.diagnosis, Kind::slip, reach_of(slip.fits)}); }

  void consider(const Fault& fault, Kind kind) {
    const std::size_t reach = reach_of([&](std::size_t i) { return clues_[i].fits(fault); });
    if (reach <= first_wrong_) return;
    const Clue& wrong = clues_[first_wrong_];
    const auto unexplained = clues_.begin() + static_cast<std::ptrdiff_t>(reach);
    const bool starts_here = index_of(wrong) == fault.first_wrong;
    const bool needs_no_more = kind < Kind::decimals && (unexplained == clues_.end() ||
                                                         (starts_here && fault.first_wrong > 1));
    if (!needs_no_more && std::count_if(clues_.begin(), unexplained, has_beliefs) < least_beliefs) {
      return;
    }
    // One slip of the pen at a hard index is no wrong formula.
    const auto is_right = [](const Clue& clue) { return clue.right; };
    const bool is_lone = std::all_of(&wrong + 1, clues_.data() + clues_.size(), is_right);
    if (is_lone && unexplained != clues_.end()) return;

    if (kind == Kind::fitted && unexplained != clues_.end()) {
      std::set<Integer> missed;
      for (const Clue& clue : std::span(clues_).first(reach)) {
        if (!clue.right) missed.insert(index_of(clue));
      }
      if (missed.size() < least_misses) return;
    }

    std::string text = "agrees with " + fault.description;
    if (fault.first_wrong > 0) text += ", first wrong at n = " + fault.first_wrong.get_str();
    keep({{fault.name, text}, kind, reach, starts_here, fault.description});
  }

  [[nodiscard]] std::optional<Diagnosis> conclusion() const {
    if (best_.empty()) return std::nullopt;
    const Cause* named = &best_.front();
    const auto rivals = std::count_if(best_.begin(), best_.end(), [&](const Cause& cause) {
      const bool same_name = cause.diagnosis.fault == named->diagnosis.fault;
      return !same_name && cause.kind <= std::max(named->kind, Kind::known);
    });
    if (rivals > 0 && named->kind < Kind::decimals) {
      const auto starting = std::find_if(best_.begin(), best_.end(), [](const Cause& cause) {
        return cause.starts_at_first_wrong;
      });
      if (named->kind == Kind::slip || starting == best_.end()) return std::nullopt;
      named = &*starting;
    }
    Diagnosis diagnosis = named->diagnosis;
    if (named->kind >= Kind::decimals) diagnosis.text += alternative_to(*named);
    if (named->reach < clues_.size()) diagnosis.text += "; larger cases show another fault too";
    return diagnosis;
  }

 private:
  [[nodiscard]] std::size_t reach_of(const std::function<bool(std::size_t)>& fits) const {
    std::size_t reach = 0;
    while (reach < clues_.size() && fits(reach)) ++reach;
    return reach;
  }

  void keep(const Cause& cause) {
    if (cause.reach <= first_wrong_ || (!best_.empty() && cause.reach < best_[0].reach)) return;
    if (!best_.empty() && cause.reach > best_[0].reach) best_.clear();
    best_.push_back(cause);
  }

  // The answers often cannot tell some decimals of φ from a ratio of Fibonacci numbers.
  [[nodiscard]] std::string alternative_to(const Cause& named) const {
    const auto is_fibonacci_ratio = [](const Cause& cause) {
      if (cause.diagnosis.fault.find('/') == std::string::npos) return false;
      const mpq_class ratio(cause.diagnosis.fault, 10);
      return abs((ratio * ratio - ratio - 1) * ratio.get_den() * ratio.get_den()) == 1;
    };
    const auto found = std::find_if(best_.begin(), best_.end(), is_fibonacci_ratio);
    if (found == best_.end() || is_fibonacci_ratio(named)) return "";
    return ", and with " + found->description;
  }

  const std::vector<Clue>& clues_;
  std::size_t first_wrong_;
  std::vector<Cause> best_;
};

}  // namespace

std::optional<Diagnosis> diagnose(const std::vector<Clue>& clues, const std::vector<Slip>& slips) {
  Inquiry inquiry(clues);
  for (const Slip& slip : slips) inquiry.consider(slip);
  for (const Fault& fault : known_faults()) inquiry.consider(fault, Kind::known);
  for (const Fault& fault : rarer_faults()) inquiry.consider(fault, Kind::rarer);
  for (const Slope& slope : candidate_slopes(clues)) {
    inquiry.consider(slope.fault, slope.cost == 0 ? Kind::decimals : Kind::fitted);
  }
  return inquiry.conclusion();
}

bool is_overflow(const Integer& expected, const Integer& actual, unsigned bits) {
  const Integer half = Integer(1) << (bits - 1);
  const Integer whole = 2 * half;
  if (expected < half || actual < -half || actual >= whole) return false;
  const bool is_stuck = actual == -half || actual == half - 1 || actual == whole - 1;
  return is_stuck || (expected - actual) % whole == 0;
}

Diagnosis overflow_diagnosis(unsigned bits) {
  const std::string width = std::to_string(bits);
  return {"result-" + width + "-bits", "agrees with the result overflowing " + width + " bits"};
}

}  // namespace wythoff::faults

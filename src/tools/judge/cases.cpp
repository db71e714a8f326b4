#include "tools/judge/cases.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>
#include <utility>
#include <vector>

#include "tools/judge/hard_indices.hpp"
#include "tools/judge/random.hpp"
#include "tools/text/errors.hpp"
#include "wythoff/fast/api.hpp"

namespace wythoff::judge {
namespace {

// Cases of one kind, the most telling first. Some may repeat, or lie outside the limits.
using Family = std::vector<Case>;

struct Kind {
  std::string_view name;
  std::string_view why;
};

constexpr unsigned board_side = 40;
constexpr unsigned small_indices = 1000;
constexpr unsigned random_cases = 2000;

// An error in φ shows first where |Q| is 1. Rounding is erratic and may miss those, so the bound
// is wider where machine types work, and widest near the limit, where any error is largest.
constexpr unsigned most_q_in_a_word = 11;
constexpr unsigned most_q_near_the_top = 100;

// Where the usual integer types end, and where float and double stop holding every integer.
constexpr std::array<unsigned, 12> type_bits{31, 32, 63, 64, 53, 24, 15, 16, 127, 128, 7, 8};

// Tables end at powers of ten, and so do the limbs of home-made big numbers.
constexpr unsigned most_decimal_edge = 20;

constexpr std::string_view mirrored = "the pair's mirror image";
constexpr std::string_view on_diagonal = "one from the pair in both piles";
constexpr std::string_view in_line = "one from the pair in one pile";
constexpr std::string_view far_on_diagonal = "a move in both piles reaches the pair";
constexpr std::string_view keeps_lower = "a move that keeps its smaller pile reaches the pair";
constexpr std::string_view keeps_upper = "a move that keeps its larger pile reaches the pair";

Case mirror_of(Case original) {
  std::ranges::reverse(original.question);
  if (original.variation.empty()) original.variation = mirrored;
  return original;
}

class CaseFamilies {
 public:
  CaseFamilies(Task task, const Integer& max, std::uint64_t seed)
      : indices_only_(task == Task::lower),
        max_(max),
        top_(indices_only_ ? max : Integer(first_upper_reaching(max + 1) - 1)),
        random_(seed) {}

  std::vector<Family> default_set() {
    std::vector<Family> families;
    add_near_misses(families);
    families.push_back(small_board());
    families.push_back(edge_piles());
    families.push_back(edge_indices());
    Family& drawn = families.emplace_back();
    while (drawn.size() < random_cases) drawn.push_back(random_case());
    return families;
  }

  // Uniform positions are almost never near a pair, so most are built from one. Each draw has its
  // own statement, because C++ does not fix the order of a call's arguments.
  Case random_case() {
    constexpr Kind drawn{"random", "drawn from the seed, at any scale"};
    Case pair = at_index(random_.at_any_scale(top_), drawn);
    if (indices_only_) return pair;
    Family choices;
    switch (random_.word() % 4) {
      case 0:
        choices = {pair, mirror_of(pair)};
        break;
      case 1: {
        const Integer one = random_.at_any_scale(max_);
        const Integer other = random_.at_any_scale(max_);
        for (const Question& question :
             {Question{one, other}, {other, one}, {one, one}, {0, one}, {one, 0}}) {
          choices.push_back({question, drawn.name, drawn.why});
        }
        break;
      }
      default:
        add_around(choices, pair.question[1] - pair.question[0], drawn, Detail::every_move);
    }
    return choices[random_.word() % choices.size()];
  }

  static Case board_case(Question question) {
    return {std::move(question), "small", "every small case is here, with zeros and equal piles"};
  }

 private:
  enum class Detail { diagonal, neighbours, every_move };

  [[nodiscard]] Case at_index(const Integer& n, const Kind& kind) const {
    if (indices_only_) return {{n}, kind.name, kind.why};
    const Integer smaller = fast::lower(n);
    return {{smaller, smaller + n}, kind.name, kind.why};
  }

  void add_around(Family& family, const Integer& n, const Kind& kind, Detail detail) {
    const auto add = [&](Question question, std::string_view variation) {
      family.push_back({std::move(question), kind.name, kind.why, variation});
      if (detail == Detail::every_move && !indices_only_)
        family.push_back(mirror_of(family.back()));
    };
    if (indices_only_) {
      for (const int step : {-1, 1}) add({n + step}, "one from that index");
      return;
    }
    const Case pair = at_index(n, kind);
    const Integer& a = pair.question[0];
    const Integer& b = pair.question[1];
    family.push_back(mirror_of(pair));
    // A program whose floor is off by one takes one of these for the pair.
    for (const int step : {-1, 1}) add({a + step, b + step}, on_diagonal);
    if (detail == Detail::diagonal) return;
    for (const int step : {-1, 1}) {
      add({a + step, b}, in_line);
      add({a, b + step}, in_line);
    }
    if (detail == Detail::neighbours) return;
    // The three cases of step 7. The last needs the other pile beyond φb, or a diagonal move wins
    // too.
    const Integer rise = random_.at_any_scale(max_ - b);
    add({a + rise, b + rise}, far_on_diagonal);
    add({a, b + rise}, keeps_lower);
    add({b, std::min<Integer>(a + b + 2 + rise, max_)}, keeps_upper);
  }

  void add_near_misses(std::vector<Family>& families) {
    constexpr Kind fibonacci{"fibonacci",
                             "n is a Fibonacci number, where n*phi comes closest to an integer"};
    constexpr Kind near_miss{"near-integer", "|Q| is small, so n*phi is very close to an integer"};
    Family closest;
    Family around_closest;
    Family close;
    Family around_close;
    const Integer near_the_top = top_ / 8;
    for (const auto& [n, q] : near_misses(top_, most_q_near_the_top)) {
      const bool in_a_word = n.fits_ulong_p();
      if (q == 1) {
        closest.push_back(at_index(n, fibonacci));
        const bool fully = in_a_word || n > near_the_top;
        add_around(around_closest, n, fibonacci, fully ? Detail::every_move : Detail::diagonal);
      } else if (n > near_the_top || (in_a_word && q <= most_q_in_a_word)) {
        close.push_back(at_index(n, near_miss));
        add_around(around_close, n, near_miss, Detail::neighbours);
      }
    }
    for (Family* family : {&closest, &around_closest, &close, &around_close}) {
      families.push_back(std::move(*family));
    }
  }

  [[nodiscard]] Family small_board() const {
    Family family;
    if (indices_only_) {
      for (unsigned n = 0; n <= small_indices; ++n) family.push_back(board_case({n}));
      return family;
    }
    for (unsigned larger = 0; larger <= board_side; ++larger) {
      for (unsigned smaller = 0; smaller <= larger; ++smaller) {
        family.push_back(board_case({smaller, larger}));
        family.push_back(board_case({larger, smaller}));
      }
    }
    return family;
  }

  [[nodiscard]] Family edge_piles() const {
    Family family;
    const auto add = [&](const Integer& edge, std::string_view kind, std::string_view why) {
      for (const int step : {0, -1, 1}) {
        const Integer pile = edge + step;
        if (pile < 0) continue;
        if (indices_only_) {
          family.push_back({{pile}, kind, why});
          continue;
        }
        // In a type that ends at the edge, the last two wrap to the pair (1, 2).
        const std::vector<Question> questions{
            {0, pile},    {pile, pile}, {pile - 1, pile}, {pile, fast::locate(pile).partner},
            {pile, max_}, {1, pile},    {1, pile + 2},    {pile + 1, pile + 2}};
        for (const Question& question : questions) {
          family.push_back({question, kind, why});
          family.push_back({{question[1], question[0]}, kind, why});
        }
      }
    };
    add(max_, "limit", "a number is at the limit");
    for (const unsigned bits : type_bits) {
      add(Integer(1) << bits, "overflow", "a number is at the end of a machine type");
    }
    Integer power = 100;
    for (unsigned exponent = 2; exponent <= most_decimal_edge; ++exponent, power *= 10) {
      add(power, "power-of-ten", "a number is at a power of ten, where tables and limbs end");
    }
    return family;
  }

  Family edge_indices() {
    Family family;
    const auto add = [&](const Integer& n, const Kind& kind, Detail detail) {
      if (n < 0 || n > top_) return;
      family.push_back(at_index(n, kind));
      add_around(family, n, kind, detail);
    };
    for (const int below : {0, 1}) {
      add(top_ - below, {"limit", "n is one of the last two within the limit"}, Detail::every_move);
    }
    for (const unsigned bits : type_bits) {
      for (const Integer& n : crossings(Integer(1) << bits)) {
        add(n, {"overflow", "n, a pile, n*n or 5*n*n is at the end of a machine type"},
            Detail::neighbours);
      }
    }
    return family;
  }

  bool indices_only_;
  Integer max_;
  Integer top_;  // The largest index within the limit.
  Random random_;
};

// Past this many cases, a random one may repeat, so that memory stays bounded.
constexpr std::size_t most_remembered = 200'000;

// Up to this many questions, the rest are listed in order, as drawing could never tell when it is
// done. It must be well over twice most_remembered, so that drawing always finds a new one.
constexpr unsigned long most_listed = 1'000'000;

std::uint64_t fingerprint(const Question& question) {
  constexpr unsigned long patternless_modulus = 0xd1342543de82ef95;
  std::uint64_t mixed = 0;
  for (const Integer& number : question) {
    mixed = Random(mixed + mpz_fdiv_ui(number.get_mpz_t(), patternless_modulus)).word();
  }
  return mixed;
}

// Passes on each case that the dialect allows, once.
class Selection {
 public:
  Selection(const Dialect& dialect, const CaseOptions& options,
            const std::function<void(const Case&)>& visit)
      : dialect_(dialect), options_(options), visit_(visit) {}

  void offer(const Case& offered) {
    const Question& question = offered.question;
    if (dialect_.task == Task::all_moves && question[0] > question[1]) return;
    if (full() || !allowed(question)) return;
    const std::uint64_t print = fingerprint(question);
    if (seen_.contains(print)) return;
    if (seen_.size() < most_remembered) seen_.insert(print);
    ++taken_;
    visit_(offered);
  }

  [[nodiscard]] bool full() const { return options_.count == taken_; }
  [[nodiscard]] bool empty() const { return taken_ == 0; }

 private:
  [[nodiscard]] bool allowed(const Question& question) const {
    for (const Integer& number : question) {
      if (number < dialect_.least || number > options_.max) return false;
    }
    if (dialect_.framing == Framing::zeros_last && question[1] == 0) return false;
    return dialect_.task != Task::move || !mover_loses(question);
  }

  const Dialect& dialect_;
  const CaseOptions& options_;
  const std::function<void(const Case&)>& visit_;
  std::unordered_set<std::uint64_t> seen_;
  std::uint64_t taken_ = 0;
};

void take_turns(const std::vector<Family>& families, Selection& selection) {
  std::size_t longest = 0;
  for (const Family& family : families) longest = std::max(longest, family.size());
  for (std::size_t turn = 0; turn < longest; ++turn) {
    for (const Family& family : families) {
      if (turn < family.size()) selection.offer(family[turn]);
    }
  }
}

void list_the_rest(const Dialect& dialect, unsigned long max, Selection& selection) {
  for (unsigned long a = 0; a <= max && !selection.full(); ++a) {
    if (dialect.task == Task::lower) {
      selection.offer(CaseFamilies::board_case({a}));
      continue;
    }
    for (unsigned long b = 0; b <= max; ++b) selection.offer(CaseFamilies::board_case({a, b}));
  }
}

}  // namespace

void for_each_case(const Dialect& dialect, const CaseOptions& options,
                   const std::function<void(const Case&)>& visit) {
  const Integer& max = options.max;
  if (max > text::power_of_ten(largest_max_exponent)) {
    throw text::InputError("--max: {} is above the limit of 10^{}", text::shorten(max),
                           largest_max_exponent);
  }
  CaseFamilies families(dialect.task, max, options.seed);
  Selection selection(dialect, options, visit);
  take_turns(families.default_set(), selection);
  if (selection.empty() && !selection.full()) {
    throw text::InputError("--max: {} leaves no case for {}", max, dialect.name);
  }
  if (!options.count) return;

  const Integer questions = dialect.task == Task::lower ? Integer(max + 1) : (max + 1) * (max + 1);
  if (questions <= most_listed) return list_the_rest(dialect, max.get_ui(), selection);
  while (!selection.full()) selection.offer(families.random_case());
}

}  // namespace wythoff::judge

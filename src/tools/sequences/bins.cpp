#include "tools/sequences/bins.hpp"

#include <bit>

#include "tools/text/errors.hpp"
#include "tools/text/format.hpp"

namespace wythoff::sequences {
namespace {

// Some 10^7 digits.
constexpr unsigned long most_bin_bits = 33'000'000;

// The sums from all the bins before bin k are the numbers below its first term f(k). So its terms
// are f(k − 1) apart, and f(k + 1) = f(k) + size · f(k − 1), from f(−1) = f(0) = 1.
Integer bin_term(unsigned long first_size, unsigned long second_size, const Integer& n) {
  const unsigned long period = first_size + second_size;
  const Integer rounds = n / period;
  const unsigned long most_rounds = most_bin_bits / (1 + std::bit_width((period + 1) / 2));
  if (rounds > most_rounds) {
    throw text::InputError(fmt::format("term {} is past the limit: these bins go up to n = {}",
                                       text::shorten(n), (most_rounds + 1) * period - 1));
  }
  // Two bins are a linear map T with T² = (period + 1)T − product, so T^rounds is some xT + y.
  const Integer product = first_size * second_size;
  Integer x = 0;
  Integer y = 1;
  for (std::size_t bit = mpz_sizeinbase(rounds.get_mpz_t(), 2); bit-- > 0;) {
    const Integer square = x * x;
    x = 2 * x * y + (period + 1) * square;
    y = y * y - product * square;
    if (mpz_tstbit(rounds.get_mpz_t(), bit) == 0) continue;
    const Integer before = x;
    x = (period + 1) * x + y;
    y = -product * before;
  }
  const Integer step = x * (first_size + 1) + y;
  const Integer start = x * (period + 1) + y;
  const unsigned long place = mpz_fdiv_ui(n.get_mpz_t(), period);
  if (place < first_size) return start + place * step;
  return start + first_size * step + (place - first_size) * start;
}

}  // namespace

NamedSequence bins(std::uint64_t first_size, std::uint64_t second_size) {
  Term term = [=](const Integer& n) { return bin_term(first_size, second_size, n); };
  return {"bins", "", 0, 0, "", "", nullptr, [term] { return term; }};
}

}  // namespace wythoff::sequences

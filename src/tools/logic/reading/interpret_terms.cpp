#include <utility>

#include "tools/logic/evaluator.hpp"
#include "tools/logic/reading/interpreter.hpp"
#include "tools/text/format.hpp"
#include "tools/text/number.hpp"

namespace wythoff::logic {
namespace {

bool is_plain_number(const Expr& term) { return term->op == Op::number && !term->written; }

bool is_decimal_fraction(std::string_view text) {
  return text.find('.') != std::string_view::npos &&
         text.find_first_of("_eE") == std::string_view::npos;
}

}  // namespace

Expr written_as(const Expr& expr, Expr written) {
  Node node = *expr;
  node.written = std::move(written);
  return make(std::move(node));
}

Interpreter::Meaning Interpreter::quantity(const Phrase& phrase) {
  Meaning meant = meaning(phrase);
  if (!is_formula(meant.expr)) return meant;
  refuse(phrase,
         fmt::format("{} is true or false, but a number is needed here", text::quote(phrase.text)));
}

Expr Interpreter::whole(const Meaning& meant, const Phrase& phrase) const {
  if (!meant.real) return meant.expr;
  if (meant.real->is_whole()) {
    return placed(written_as(floor_of(*meant.real), make(Op::floor, {meant.expr})), phrase);
  }
  refuse(phrase, fmt::format("a whole number is needed here, and {} need not be one; round it with "
                             "floor( ) or ceiling( )",
                             text::quote(phrase.text)));
}

Expr Interpreter::term(const Phrase& phrase) { return whole(quantity(phrase), phrase); }

std::optional<Integer> Interpreter::value_if_constant(const Expr& term) {
  if (!free_variables(term).empty() || uses_recurrence(term)) return std::nullopt;
  return Evaluator({}).value(term, {});
}

Integer Interpreter::constant(const Phrase& phrase, std::string_view role) {
  return value_of(term(phrase), phrase, role);
}

Integer Interpreter::value_of(const Expr& term, const Phrase& phrase, std::string_view role) const {
  const std::optional<Integer> value = value_if_constant(term);
  if (value) return *value;
  refuse(phrase,
         fmt::format("{} must be a constant, and {} is not", role, text::quote(phrase.text)));
}

void Interpreter::check_digits(std::size_t digits, const Phrase& phrase) const {
  // GMP's count may be one too many.
  if (digits > max_constant_digits + 1) refuse_past(phrase, max_constant_digits, "digits");
}

Interpreter::Meaning Interpreter::numeral(const Phrase& phrase) const {
  // Most likely the tail of 1,000, whose comma has parted two arguments.
  if (phrase.text.size() > 1 && phrase.text[0] == '0' && phrase.text[1] != '.') {
    refuse(phrase, "a number cannot start with 0; write a thousand as 1000 or 1_000");
  }
  if (is_decimal_fraction(phrase.text)) {
    check_digits(phrase.text.size(), phrase);
    const std::size_t point = phrase.text.find('.');
    const Integer above(std::string(phrase.text).erase(point, 1), 10);
    const Integer below('1' + std::string(phrase.text.size() - point - 1, '0'), 10);
    if (above % below == 0) return {number(above / below)};
    return {make(Op::ratio, {number(above), number(below)}), {{{mpq_class(above) / below}}}};
  }
  try {
    return {number(text::parse_number(phrase.text, max_constant_digits))};
  } catch (const text::InputError& error) {
    const bool has_fraction = phrase.text.find('.') != std::string_view::npos;
    refuse(phrase, has_fraction ? "write a fraction in plain digits, as in 0.015"
                                : NotSettled(error.what()).what());
  }
}

Interpreter::Meaning Interpreter::add_up(const Phrase& phrase) {
  Meaning total = quantity(phrase.parts[0]);
  for (std::size_t i = 1; i < phrase.parts.size(); i += 2) {
    const bool adds = phrase.parts[i].form == Form::plus;
    const Meaning next = quantity(phrase.parts[i + 1]);
    check_fields(total, next, phrase);
    if (total.real || next.real) total.real = real(total) + (adds ? real(next) : -real(next));
    total.expr = placed(make(adds ? Op::add : Op::subtract, {total.expr, next.expr}), phrase);
  }
  return total;
}

std::vector<Interpreter::Factor> Interpreter::factors_of(const Phrase& product) const {
  std::vector<Factor> factors;
  Form before = Form::times;
  for (const Phrase& part : product.parts) {
    const Form sign = std::exchange(before, part.form);
    if (part.form >= Form::times) continue;
    const bool is_beside_the_last = sign < Form::times;
    if (is_beside_the_last && factors.back().sign != Form::times) {
      refuse(part, "this may or may not be part of the divisor; use brackets");
    }
    factors.push_back({is_beside_the_last ? Form::times : sign, part});
  }
  return factors;
}

void Interpreter::check_product(const Phrase& phrase) const {
  if (allows_products_) return;
  for (const Phrase& factor : phrase.parts) {
    if (factor.form != Form::name || bound_.contains(factor.text) || is_constant(factor.text))
      continue;
    if (!is_function(factor.text)) continue;
    refuse(factor, fmt::format("the function {0} needs its argument, as in {0}(n)", factor.text));
  }
  refuse(phrase, fmt::format("{} is a product of two variables. With those no method can decide "
                             "every statement, so one factor must be a constant",
                             text::quote(phrase.text)));
}

// In a floor, a last "/" may be by a term, for then it is "div".
Interpreter::Meaning Interpreter::multiply(const Phrase& phrase, bool is_in_floor) {
  const std::vector<Factor> factors = factors_of(phrase);
  Meaning total = quantity(factors[0].phrase);
  for (std::size_t i = 1; i < factors.size(); ++i) {
    const Form sign = factors[i].sign;
    const Phrase& factor = factors[i].phrase;
    const Meaning next = quantity(factor);
    check_fields(total, next, phrase);
    if (sign == Form::times) {
      total = product(total, next, phrase);
    } else if (sign != Form::over) {
      const std::string_view last = factors[i - 1].phrase.text;
      const Phrase so_far{Form::product, {phrase.text.begin(), last.end()}, phrase.place, {}};
      total = {divided(sign, whole(total, so_far), whole(next, factor), factor)};
    } else if (is_in_floor && i + 1 == factors.size() && !total.real && !next.real &&
               !value_if_constant(next.expr)) {
      total = {divided(Form::div, total.expr, next.expr, factor)};
    } else {
      total = {make(Op::ratio, {total.expr, next.expr}), real(total) * inverse(real(next), factor)};
    }
    total = placed(std::move(total), phrase);
  }
  return total;
}

Interpreter::Meaning Interpreter::product(const Meaning& x, const Meaning& y,
                                          const Phrase& phrase) const {
  const Expr written = placed(make(Op::product, {x.expr, y.expr}), phrase);
  if (x.real || y.real) {
    const RealTerm left = real(x);
    const RealTerm right = real(y);
    if (!left.is_constant() && !right.is_constant()) check_product(phrase);
    const std::size_t summands = left.summands.size() * right.summands.size();
    if (summands > max_depth) refuse_past(phrase, max_depth, "summands");
    return {written, left * right};
  }
  if (is_plain_number(x.expr)) return {times(x.expr->value, y.expr)};
  if (const auto left = value_if_constant(x.expr))
    return {written_as(times(*left, y.expr), written)};
  if (const auto right = value_if_constant(y.expr)) {
    return {written_as(times(*right, x.expr), written)};
  }
  check_product(phrase);
  return {written};
}

Expr Interpreter::divided(Form sign, const Expr& x, const Expr& by, const Phrase& divisor) const {
  Expr written = make(sign == Form::div ? Op::quotient : Op::remainder, {x, by});
  if (allows_products_ && !value_if_constant(by)) return written;
  const Integer value = value_of(by, divisor, "a divisor");
  if (value <= 0) refuse(divisor, "a divisor must be positive");
  return make({.op = sign == Form::div ? Op::divide : Op::modulo,
               .operands = {x},
               .value = value,
               .written = is_plain_number(by) ? nullptr : written});
}

Interpreter::Meaning Interpreter::raise(const Phrase& phrase) {
  const Phrase& raised = phrase.parts[1];
  const Meaning given = raised.form == Form::squared ? Meaning{number(2)} : quantity(raised);
  if (given.real && !given.real->is_whole()) {
    refuse(raised, "an exponent must be whole; write a square root as sqrt(5)");
  }
  const Expr exponent = whole(given, raised);
  const Integer count = value_of(exponent, raised, "an exponent");
  const Meaning base = quantity(phrase.parts[0]);
  if (const RealTerm value = real(base); value.is_constant()) {
    const Expr written = make(Op::power, {base.expr, exponent});
    RealTerm total = power(value, count, phrase);
    if (base.real || count < 0) return {written, std::move(total)};
    return {written_as(number(total.constant.rational.get_num()), written)};
  }
  if (count < 1) refuse(raised, "the exponent of a variable must be positive");
  Meaning total = base;
  for (Integer i = 1; i < count; ++i) total = placed(product(total, base, phrase), phrase);
  return total;
}

}  // namespace wythoff::logic

// A step of the proof as a list of claims, and how to check one.
#pragma once

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <cstdint>
#include <functional>
#include <map>
#include <sstream>
#include <string>
#include <type_traits>
#include <vector>

#include "hard_inputs.hpp"
#include "implementation.hpp"

namespace wythoff::properties {

enum class Method { random, exhaustive };

struct Claim {
  std::string statement;
  // Draws its input from generators.hpp and states the claim with `refute` or RC_ASSERT.
  std::function<void(const Implementation&)> body;
  Method method = Method::random;
  // The claim fails if the body never passes one of these to RC_TAG.
  std::vector<std::string> cases = {};
};

struct Step {
  int number;
  std::string name;
  std::vector<Claim> claims;
};

struct Settings {
  std::uint64_t seed = 1907;
  int effort = 2000;  // Random inputs for each claim, besides the hard ones.
  bool shrink = true;
};

struct Result {
  bool holds;
  // The count of inputs and the share of each case, or else the counterexample.
  std::string report;
};

// Fails the claim with a sentence, made of texts, numbers and positions.
template <class... Parts>
[[noreturn]] void refute(const Parts&... parts) {
  const auto text = []<class Part>(const Part& part) {
    if constexpr (std::is_convertible_v<Part, std::string>) {
      return std::string(part);
    } else {
      return rc::toString(part);
    }
  };
  throw rc::detail::CaseResult(rc::detail::CaseResult::Type::Failure, (text(parts) + ...));
}

inline Result summarize(const Claim& claim, const rc::detail::SuccessResult& success) {
  if (success.numSuccess == 0) return {false, "no input was tried"};
  if (claim.method == Method::exhaustive) return {true, "exhaustive"};

  std::map<std::string, std::int64_t> counts;
  for (const auto& [tags, count] : success.distribution) {
    for (const std::string& tag : tags) counts[tag] += count;
  }
  std::ostringstream report;
  report << success.numSuccess << " random inputs";
  for (const std::string& name : claim.cases) {
    const std::int64_t count = counts[rc::toString(name)];
    if (count == 0) return {false, "no input reached the case " + name};
    report << ", " << name << ' ' << 100 * count / success.numSuccess << '%';
  }
  return {true, report.str()};
}

// The input comes first, and then what is wrong with it.
inline Result summarize(const rc::detail::FailureResult& failure) {
  std::ostringstream report;
  for (const auto& [name, value] : failure.counterExample) report << name << " = " << value << '\n';
  report << failure.description << '\n';
  return {false, report.str()};
}

// Tries random inputs, and then the hard ones.
// Goes below rc::check, which reads RC_PARAMS and prints a seed of its own.
inline Result check(const Claim& claim, const Implementation& game, const Settings& settings = {}) {
  using rc::detail::FailureResult;
  const auto attempt = [&](int inputs, std::uint64_t seed) {
    rc::detail::TestParams parameters;
    parameters.seed = seed;
    parameters.maxSuccess = inputs;
    parameters.disableShrinking = !settings.shrink;
    rc::detail::TestListenerAdapter silent;
    return rc::detail::checkProperty(rc::detail::toProperty([&] { claim.body(game); }), {},
                                     parameters, silent, {});
  };

  const bool exhaustive = claim.method == Method::exhaustive;
  const rc::detail::TestResult random = attempt(exhaustive ? 1 : settings.effort, settings.seed);
  if (random.is<FailureResult>()) return summarize(random.get<FailureResult>());
  if (!random.is<rc::detail::SuccessResult>()) {
    std::ostringstream report;
    rc::detail::printResultMessage(random, report);
    return {false, report.str()};
  }
  Result result = summarize(claim, random.get<rc::detail::SuccessResult>());
  if (exhaustive) return result;

  edges::HardRound round;
  std::uint64_t seed = 0;
  do {
    const rc::detail::TestResult hard = attempt(1, seed++);
    if (hard.is<FailureResult>() && round.size() > 0) return summarize(hard.get<FailureResult>());
  } while (round.advance());
  if (result.holds && round.size() > 0) {
    result.report += "; " + std::to_string(round.size()) + " hard inputs";
  }
  return result;
}

// Stops at the first claim that fails.
inline Result check(const Step& step, const Implementation& game, const Settings& settings = {}) {
  for (const Claim& claim : step.claims) {
    const Result result = check(claim, game, settings);
    if (!result.holds) return {false, claim.statement + "\n" + result.report};
  }
  return {true, "every claim holds"};
}

}  // namespace wythoff::properties

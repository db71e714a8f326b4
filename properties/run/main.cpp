// wythoff-properties: the legend, the tests of this folder, and the closing count.
#include <gtest/gtest.h>

#include <iostream>
#include <sstream>

#include "suite.hpp"

namespace wythoff::properties::run {

Suite& suite() {
  static Suite shared;
  return shared;
}

void Suite::report(const std::string& statement, const Result& result) {
  std::cout << (result.holds ? "  ok  " : "  FAILED  ") << statement << '\n';
  std::istringstream lines(harmless(result.report));
  for (std::string line; std::getline(lines, line);) {
    if (!line.empty()) std::cout << "      " << line << '\n';
  }
  std::cout << std::flush;
  ++(result.holds ? passed : failed);
  EXPECT_TRUE(result.holds) << statement << '\n' << result.report;
}

namespace {

constexpr const char* legend =
    "Legend: u_n is `lower`, ⌊nφ⌋, and ℓ_n is `upper`, ⌊nφ²⌋: the smaller and the larger pile\n"
    "of pair n. Q(m, n) = m² − mn − n² has the sign of m − nφ, and R(m, n) = m² − 3mn + n² that\n"
    "of m − nφ². The player to move loses at P and wins at N.\n";

// GoogleTest's own lines would bury the steps, but an exception outside a claim must still show.
class StrayFailures : public testing::EmptyTestEventListener {
  void OnTestPartResult(const testing::TestPartResult& part) override {
    if (part.fatally_failed()) std::cout << "  FAILED  " << part.message() << '\n';
    suite().failed += part.fatally_failed() ? 1 : 0;
  }
};

int run_suite(int argc, char** argv) {
  const Options& options = suite().options = read_options({argv + 1, argv + argc});
  if (options.wants_help) {
    std::cout << help;
    return 0;
  }
  const std::size_t program_words = options.program.words.size();
  if (program_words > 0) {
    argc -= static_cast<int>(program_words) + 1;
    argv[argc] = nullptr;
    GTEST_FLAG_SET(filter, "Proof.*");
  }
  testing::InitGoogleTest(&argc, argv);
  if (GTEST_FLAG_GET(list_tests)) return RUN_ALL_TESTS();
  testing::TestEventListeners& listeners = testing::UnitTest::GetInstance()->listeners();
  delete listeners.Release(listeners.default_result_printer());
  listeners.Append(new StrayFailures);

  if (program_words > 0) suite().program.emplace(options.program);
  std::cout << legend << "Seed " << options.seed << ", numbers below 2^" << options.bits << ".\n";
  const int status = RUN_ALL_TESTS();
  std::cout << '\n';
  if (suite().program) {
    for (const std::string& kind : suite().program->declined()) {
      std::cout << "The program answered ? to `" << kind
                << "`, so that was built on its `lower`.\n";
    }
    suite().program.reset();
  }
  if (suite().abandoned) std::cout << "The remaining claims were not tried.\n";
  if (status != 0) {
    std::cout << "To replay, give --seed " << options.seed << " --effort " << options.effort
              << ".\n";
  }
  std::cout << suite().passed << " passed, " << suite().failed << " failed\n";
  return status;
}

}  // namespace
}  // namespace wythoff::properties::run

int main(int argc, char** argv) {
  try {
    return wythoff::properties::run::run_suite(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "wythoff-properties: " << wythoff::properties::run::harmless(error.what()) << '\n';
    return 2;
  }
}

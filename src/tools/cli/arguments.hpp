// What the user gave, by the name of the parameter. Numbers go through the one parser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "wythoff/core/integer.hpp"

namespace wythoff::cli {

struct Range {
  std::uint64_t least = 0;
  std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
};

class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>>;

  explicit Arguments(Values values);

  [[nodiscard]] bool has(const std::string& name) const { return values_.contains(name); }

  // Every value of a repeated parameter; none if it is absent.
  [[nodiscard]] std::vector<std::string> all(const std::string& name) const;

  // These throw InputError, with the parameter's name, if it is absent or bad.
  [[nodiscard]] const std::string& text(const std::string& name) const;
  [[nodiscard]] Integer number(const std::string& name) const;
  [[nodiscard]] std::uint64_t word(const std::string& name, Range range = {}) const;

  [[nodiscard]] std::uint64_t word_or(const std::string& name, std::uint64_t fallback,
                                      Range range = {}) const;

  // Throws InputError if both are given.
  void refuse_together(const std::string& one, const std::string& other) const;

  // One of the command's formats.
  [[nodiscard]] const std::string& format() const { return text("--format"); }
  [[nodiscard]] std::size_t max_digits() const { return max_digits_; }

 private:
  Values values_;
  std::size_t max_digits_;
};

}  // namespace wythoff::cli

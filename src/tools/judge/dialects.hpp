// What a program is asked, and how the question and the answer are written.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "tools/text/number.hpp"
#include "wythoff/core/api.hpp"

namespace wythoff::judge {

enum class Task { outcome, lower, move, all_moves };

// How a program knows where its input ends.
enum class Framing { end_of_file, one_pair, count_first, zeros_last };

// Two piles, or for Task::lower one index.
using Question = std::vector<Integer>;

struct Dialect {
  std::string_view name;
  Task task = Task::outcome;
  Framing framing = Framing::end_of_file;
  unsigned least = 0;
  // Piles go up to 10 to this power.
  unsigned max_exponent = 9;
  std::string_view mover_wins = "1";
  std::string_view mover_loses = "0";
  // Whether each of those two is a line, which may have spaces.
  bool whole_lines = false;
  // The most cases in one run. With Framing::count_first, the problem itself allows no more.
  std::size_t batch = 1000;

  [[nodiscard]] Integer max() const { return text::power_of_ten(max_exponent); }
  [[nodiscard]] std::size_t columns() const { return task == Task::lower ? 1 : 2; }
};

// These throw InputError, with the choices, on an unknown name.
const Dialect& find_dialect(std::string_view name);
// The plain form of a task: a question a line, to the end of the file.
const Dialect& find_task(std::string_view name);

// As "poj1067, hdu1527, ...".
std::string dialect_names();

// What goes before and after `count` lines of questions.
std::string opening(const Dialect& dialect, std::uint64_t count);
std::string_view closing(const Dialect& dialect);

// Each with its smaller pile first.
std::vector<Position> each_sorted(std::vector<Position> positions);

// Where the winning moves land, each sorted, and mirror images once.
std::vector<Position> distinct_results(const Position& from);

// A right answer, in lines, without the last line end. For Task::move, the first winning move.
std::string right_answer(const Dialect& dialect, const Question& question);

bool mover_loses(const Question& piles);

}  // namespace wythoff::judge

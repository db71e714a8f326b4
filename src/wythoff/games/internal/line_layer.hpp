// The sieve's work on one board, a row at a time. A game with a pass has two boards.
//
// A cell is P when at most `blocked` of its options are. The lines that cross rows rule out most
// cells, 64 at a time. The few that are left are held to the jumps and to the moves along a row.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "wythoff/games/internal/line_counts.hpp"
#include "wythoff/games/internal/line_sieve.hpp"

namespace wythoff::games {

class LineLayer {
 public:
  // Throws LimitError if the counts would take too much memory.
  LineLayer(const LineRule& rule, Cell corner);

  // The P-positions of the next row. `passes` are its cells at which a pass leads to one.
  const Columns& next_row(const Columns& terminal, const Columns& passes);

  // The words and the cells that were examined so far.
  std::uint64_t steps() const { return steps_; }

 private:
  struct CrossingRay {
    Cell first;
    std::size_t direction;
  };

  void add_ray(Ray ray, std::vector<Cell>& steps);
  void scan(std::uint64_t b, std::uint64_t end, const Columns& passes);
  std::uint64_t too_many_from(std::uint64_t b, std::size_t spent) const;
  bool is_p(std::uint64_t b, const Columns& passes) const;
  std::size_t count_options(Cell from) const;
  std::size_t count_along(const Ray& ray, std::uint64_t b) const;
  std::size_t count_for_rest_of_row(std::uint64_t b) const;

  const LineRule& rule_;
  Cell corner_;
  std::size_t digits_;
  std::vector<LineCounts> directions_;
  std::vector<CrossingRay> crossing_;
  // Those whose options all lie in one row.
  std::vector<Ray> level_;
  // The P-positions of as many rows as a first move spans, as a ring whose size is a power of 2.
  std::vector<Columns> rows_;
  std::uint64_t a_ = UINT64_MAX;
  std::uint64_t steps_ = 0;
};

}  // namespace wythoff::games

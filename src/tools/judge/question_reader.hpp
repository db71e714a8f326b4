// The questions in a file: a dialect's input, or any table.
#pragma once

#include <cstddef>

#include "tools/judge/dialects.hpp"
#include "tools/text/table/record_reader.hpp"

namespace wythoff::judge {

class QuestionReader {
 public:
  QuestionReader(text::Source source, const Dialect& dialect, text::TableOptions options);

  // Valid until the next call; null at the end. Throws InputError on a bad line or a wrong count.
  const Question* next();

  [[nodiscard]] const text::Table& table() const { return records_.table(); }

 private:
  const Question* next_counted();

  const Dialect* dialect_;
  text::RecordReader records_;
  Integer promised_ = -1;
  std::size_t found_ = 0;
};

}  // namespace wythoff::judge

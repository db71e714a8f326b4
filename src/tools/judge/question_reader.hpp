// The questions in a file: a dialect's input, or any table.
#pragma once

#include <cstddef>
#include <utility>

#include "tools/judge/dialects.hpp"
#include "tools/text/table/record_reader.hpp"

namespace wythoff::judge {

class QuestionReader {
 public:
  QuestionReader(text::Source source, const Dialect& dialect, text::TableOptions options)
      : dialect_(&dialect),
        records_(std::move(source),
                 dialect.task == Task::lower ? text::Wanted::index : text::Wanted::position,
                 std::move(options)) {}

  // Valid until the next call; null at the end. Throws InputError on a bad line or a wrong count.
  const Question* next() {
    if (dialect_->framing == Framing::count_first) return next_counted();
    const Question* question = records_.next();
    const bool closes = question != nullptr && dialect_->framing == Framing::zeros_last &&
                        (*question)[0] == 0 && (*question)[1] == 0;
    return closes ? nullptr : question;
  }

  [[nodiscard]] const text::Table& table() const { return records_.table(); }

 private:
  const Question* next_counted() {
    if (promised_ < 0) {
      const std::optional<Integer> count = records_.read_count();
      if (!count) return nullptr;
      promised_ = *count;
    }
    const Question* question = records_.next();
    if (question == nullptr && found_ < promised_) {
      throw text::InputError("{} starts with the count {}, but ends after {} of them",
                             table().name(), text::shorten(promised_), found_);
    }
    if (question != nullptr && ++found_ > promised_) {
      table().refuse(fmt::format("this pair is past the count of {} at the start", promised_));
    }
    return question;
  }

  const Dialect* dialect_;
  text::RecordReader records_;
  Integer promised_ = -1;
  std::size_t found_ = 0;
};

}  // namespace wythoff::judge

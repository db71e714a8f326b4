#include "tools/cli/records.hpp"

#include <algorithm>
#include <utility>

#include "tools/text/errors.hpp"
#include "wythoff/convert.hpp"

namespace wythoff::cli {

Parameter input_parameter(const std::string& row) {
  return {"--input", "FILE", fmt::format("Read {} a line from FILE; - is standard input", row)};
}

Parameter column_parameter() {
  return {"--column", "X", "The column to read, by its heading or from 1; twice for two piles",
          Occurs::any_number};
}

text::Source open_input(const std::string& path, text::Output& output) {
  text::Source source = text::open_source(path);
  source.read = [read = std::move(source.read), &output](std::span<char> buffer) {
    output.flush();
    return read(buffer);
  };
  return source;
}

text::TableOptions table_options(const Arguments& arguments) {
  return {arguments.max_digits(), tell_user, arguments.all("--column")};
}

void for_each_record(const Arguments& arguments, text::Wanted wanted, RecordWriter& records,
                     text::Output& output, const std::function<void(const text::Record&)>& answer,
                     const WordAnswer& answer_words) {
  std::vector<std::string> operands{"A", "B"};
  if (wanted != text::Wanted::position) operands = {wanted == text::Wanted::index ? "N" : "M"};
  arguments.refuse_together(operands.front(), "--input");
  if (!arguments.has("--input")) {
    if (!arguments.has(operands.back())) {
      throw text::InputError("give {}, or --input FILE", fmt::join(operands, " and "));
    }
    arguments.refuse_together(operands.front(), "--column");
    text::Record record;
    for (const std::string& operand : operands) record.push_back(arguments.number(operand));
    records.start();
    answer(record);
    return;
  }
  text::RecordReader reader(open_input(arguments.text("--input"), output), wanted,
                            table_options(arguments));
  const text::Record* record = reader.next();
  if (record == nullptr) tell_user(fmt::format("{} holds no numbers", reader.table().name()));
  records.start();
  for (; record != nullptr; record = reader.next()) {
    answer(*record);
    while (answer_words) {
      const std::span<const std::uint64_t> words = reader.next_words();
      if (words.empty()) break;
      if (answer_words(words)) continue;
      text::Record large(words.size());
      std::transform(words.begin(), words.end(), large.begin(), to_integer);
      answer(large);
    }
  }
}

void for_each_position(const Arguments& arguments, text::Output& output,
                       const std::function<void(const Position&)>& answer) {
  RecordWriter none(arguments, output, {});
  for_each_record(arguments, text::Wanted::position, none, output, [&](const text::Record& row) {
    answer({row[0], row[1]});
  });
}

}  // namespace wythoff::cli

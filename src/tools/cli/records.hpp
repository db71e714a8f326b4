// The numbers that a command works on: its operands, or each row of --input.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "tools/cli/record_writer.hpp"
#include "tools/text/table/record_reader.hpp"

namespace wythoff::cli {

Parameter input_parameter(const std::string& row);
Parameter column_parameter();

// A file, or standard input for "-". The output is flushed before each read, so that a program on
// the other end of two pipes gets each answer before it asks again.
text::Source open_input(const std::string& path, text::Output& output);

// Reports headings on standard error.
text::TableOptions table_options(const Arguments& arguments);

// Answers a record that came in words, or returns false to have it answered in big integers.
using WordAnswer = std::function<bool(std::span<const std::uint64_t>)>;

// The operands are A and B, N, or M. `records` is started even if the file has no rows.
void for_each_record(const Arguments& arguments, text::Wanted wanted, RecordWriter& records,
                     text::Output& output, const std::function<void(const text::Record&)>& answer,
                     const WordAnswer& answer_words = {});

// Each position of --input, for a command that has operands of its own.
void for_each_position(const Arguments& arguments, text::Output& output,
                       const std::function<void(const Position&)>& answer);

}  // namespace wythoff::cli

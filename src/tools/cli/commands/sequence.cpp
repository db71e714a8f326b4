// Prints runs of terms, in memory that does not grow with their number.
#include <array>
#include <charconv>
#include <cstring>
#include <string>
#include <utility>
#include <vector>

#include "tools/cli/chosen_sequence.hpp"
#include "tools/cli/record_writer.hpp"
#include "wythoff/convert.hpp"
#include "wythoff/fast/api.hpp"

namespace wythoff::cli::sequence_command {
namespace {

// What stands around the index and the term on each line. The default is an OEIS b-file.
struct LineLayout {
  std::string_view header = "";
  std::string_view before = "";
  // At most 16 bytes.
  std::string_view between = " ";
  // With the line end, at most four bytes.
  std::string_view after = "\n";
};

constexpr std::size_t chunk_bytes = 1 << 16;

// A number that grows by small steps and is printed after each. Its digits stay in decimal, so a
// print is a copy, where converting from binary would cost more than linear time.
class DecimalCounter {
 public:
  // `label` is printed before the digits. The start is not negative.
  DecimalCounter(std::string_view label, const Integer& start)
      : head_(label),
        label_length_(label.size()),
        low_(static_cast<unsigned>(mpz_fdiv_ui(start.get_mpz_t(), base))) {
    if (start >= base) head_ += Integer(start / base).get_str();
    length_ = head_.size();
    head_.append(block, ' ');
  }

  // For a step below 10,000.
  void add(unsigned step) {
    low_ += step;
    if (low_ >= base) [[unlikely]] {
      carry();
    }
  }

  // The room that write() may need, now or after any 2^64 steps.
  [[nodiscard]] std::size_t room() const { return length_ + 2 * block; }

  // Returns the end of the text, past which it may leave rubbish.
  char* write(char* out) const {
    // A copy of fixed size is two instructions, and one of any size is a call.
    if (length_ <= block) [[likely]] {
      std::memcpy(out, head_.data(), block);
    } else {
      std::memcpy(out, head_.data(), length_);
    }
    const bool padded = length_ > label_length_;
    const std::size_t skipped = padded || low_ >= 1000 ? 0 : low_ >= 100 ? 1 : low_ >= 10 ? 2 : 3;
    std::memcpy(out + length_, four_digits.data() + width * low_ + skipped, width);
    return out + length_ + width - skipped;
  }

 private:
  static constexpr std::size_t width = 4;
  static constexpr unsigned base = 10'000;
  static constexpr std::size_t block = 32;

  // "0000", "0001", ... "9999".
  static constexpr auto four_digits = [] {
    std::array<char, width * base> digits{};
    for (std::size_t number = 0; number < base; ++number) {
      for (std::size_t place = width, rest = number; place-- > 0; rest /= 10) {
        digits[width * number + place] = static_cast<char>('0' + rest % 10);
      }
    }
    return digits;
  }();

  void carry() {
    low_ -= base;
    std::size_t end = length_;
    for (; end > label_length_ && head_[end - 1] == '9'; --end) head_[end - 1] = '0';
    if (end > label_length_) {
      ++head_[end - 1];
    } else {
      head_.insert(label_length_, 1, '1');
      ++length_;
    }
  }

  // The label and all but the last four digits, in `length_` bytes, and then a block of padding.
  std::string head_;
  std::size_t label_length_;
  std::size_t length_;
  unsigned low_;
};

// As fast::Stepper, while ⌊nφ⌋ fits a word.
class WordStepper {
 public:
  explicit WordStepper(std::uint64_t n) : n_(n), lower_(word::lower(n)) {}

  unsigned advance() {
    const std::uint64_t before = std::exchange(lower_, word::lower(++n_));
    return static_cast<unsigned>(lower_ - before);
  }

 private:
  std::uint64_t n_;
  std::uint64_t lower_;
};

// `write_value` takes a place, writes what follows the index there, and returns its end.
template <class WriteValue>
void print_lines(DecimalCounter index, std::uint64_t count, std::size_t value_room,
                 WriteValue write_value, std::string_view after, text::Output& output) {
  std::array<char, 4> ending{};
  const std::size_t ending_length = after.copy(ending.data(), ending.size());
  std::vector<char> chunk(chunk_bytes + index.room() + value_room + ending.size());
  char* const start = chunk.data();
  while (count > 0) {
    char* end = start;
    for (; count > 0 && end < start + chunk_bytes; --count) {
      end = write_value(index.write(end));
      std::memcpy(end, ending.data(), ending.size());
      end += ending_length;
      index.add(1);
    }
    output.write({start, static_cast<std::size_t>(end - start)});
  }
}

template <class Stepper>
auto by_steps(Stepper stepper, int extra, DecimalCounter value) {
  return [stepper = std::move(stepper), extra, value = std::move(value)](char* end) mutable {
    end = value.write(end);
    value.add(stepper.advance() + static_cast<unsigned>(extra));
    return end;
  };
}

constexpr std::size_t word_room = 48;

auto by_words(sequences::WordTerm term, std::uint64_t n, std::string_view between) {
  std::array<char, 16> label{};
  const std::size_t length = between.copy(label.data(), label.size());
  return [term, n, label, length](char* end) mutable {
    std::memcpy(end, label.data(), label.size());
    return std::to_chars(end + length, end + word_room, term(n++)).ptr;
  };
}

// Throws InputError, before it prints, if the first or the last term is out of reach.
void print_terms(const sequences::NamedSequence& sequence, const Integer& from, std::uint64_t count,
                 const LineLayout& layout, text::Output& output) {
  require_start(sequence, from);
  const sequences::Term& term = sequence.term;
  const Integer end = from + to_integer(count);
  // The last term first: that meets a limit early, and sizes a table once.
  if (count > 0 && !sequence.stepping) term(end - 1);
  output.write(layout.header);

  DecimalCounter index(layout.before, from);
  if (!sequence.stepping && sequence.word_term != nullptr && end <= sequences::word_term_end) {
    return print_lines(index, count, word_room,
                       by_words(sequence.word_term, from.get_ui(), layout.between), layout.after,
                       output);
  }
  if (!sequence.stepping) {
    std::vector<char> digits(index.room());
    for (Integer n = from; n < end; ++n, index.add(1)) {
      const Integer value = term(n);
      output.write({digits.data(), index.write(digits.data())});
      output.print("{}{}{}", layout.between, value, layout.after);
    }
    return;
  }
  const auto print_with = [&](auto stepper) {
    const DecimalCounter value(layout.between, term(from));
    print_lines(index, count, value.room(),
                by_steps(std::move(stepper), sequence.stepping->extra, value), layout.after,
                output);
  };
  const Integer first = from + sequence.stepping->shift;
  if (end < to_integer(fast::Shortcuts::small)) return print_with(WordStepper(first.get_ui()));
  print_with(fast::Stepper(first));
}

void list_sequences(const Arguments& arguments, text::Output& output) {
  RecordWriter records(arguments, output, {"name", "oeis", "offset", "description"});
  for (const sequences::NamedSequence& each : sequences::all_sequences()) {
    records.write("{:<21}{}  from {}  {}", each.name, each.oeis, each.offset, each.description);
  }
}

// The terms stream between these pieces, many times faster than records would.
LineLayout layout_of(const std::string& format) {
  if (format == "json") return {"", R"({"n":")", R"(","value":")", "\"}\n"};
  if (format == "csv") return {.header = "n,value\n", .between = ","};
  return {};
}

Status run(const Arguments& arguments, text::Output& output) {
  if (arguments.has("--list")) {
    for (const char* other : {"NAME", "--from", "--count", "--formula", "--bins"}) {
      arguments.refuse_together("--list", other);
    }
    list_sequences(arguments, output);
    return Status::done;
  }
  arguments.refuse_together("NAME", "--formula");
  const sequences::NamedSequence sequence =
      chosen_sequence(arguments, arguments.has("--formula") ? "" : arguments.text("NAME"));
  const Integer from = arguments.has("--from") ? arguments.number("--from") : sequence.offset;
  print_terms(sequence, from, arguments.word("--count"), layout_of(arguments.format()), output);
  return Status::done;
}

Command describe() {
  return {.name = "sequence",
          .summary = "Print terms of a sequence, as an OEIS b-file",
          .parameters = {{"NAME", "", "The sequence's name or A-number"},
                         {"--count", "K", "How many terms"},
                         {"--from", "N", "The first index (default: the sequence's offset)"},
                         formula_parameter(),
                         bins_parameter(),
                         {"--list", "", "List the sequences"}},
          .formats = {"text", "json", "csv"},
          .examples = {"sequence lower --count 10000", "sequence A001950 --from 10^100 --count 5",
                       "sequence --formula 'lower(n) + upper(n)' --count 10",
                       "sequence bins --bins 2,3 --count 15", "sequence --list"},
          .run = run};
}

const Registration registration(Topic::checking, describe);

}  // namespace
}  // namespace wythoff::cli::sequence_command

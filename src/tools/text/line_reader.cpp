#include "tools/text/line_reader.hpp"

#include <unistd.h>
#include <utf8.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iterator>
#include <memory>
#include <utility>

#include "tools/text/errors.hpp"

namespace wythoff::text {
namespace {

constexpr std::size_t chunk_bytes = 1 << 16;

constexpr bool stops_a_line(char c) {
  return static_cast<unsigned char>(c) <= '\r' && (c == '\n' || c == '\r' || c == '\0');
}

constexpr bool parts_cells(char c) { return c == ',' || c == ' ' || c == ';' || c == '\t'; }

[[noreturn]] void fail_to_read(const std::string& name) {
  throw IoError(fmt::format("cannot read {}: {}", name, std::strerror(errno)));
}

}  // namespace

Source open_source(const std::string& path) {
  const std::string name = path == "-" ? "standard input" : quote(path);
  std::shared_ptr<std::FILE> file;
  if (path != "-") {
    std::FILE* const opened = std::fopen(path.c_str(), "rbe");
    if (opened == nullptr) fail_to_read(name);
    file.reset(opened, std::fclose);
  }
  // Not fread, which would wait for a full buffer from a terminal or a pipe.
  return {name, [name, file](std::span<char> buffer) {
            const int descriptor = file ? fileno(file.get()) : STDIN_FILENO;
            while (true) {
              const ssize_t count = ::read(descriptor, buffer.data(), buffer.size());
              if (count >= 0) return static_cast<std::size_t>(count);
              if (errno != EINTR) fail_to_read(name);
            }
          }};
}

Source memory_source(std::string name, std::string bytes) {
  return {std::move(name),
          [bytes = std::move(bytes), offset = std::size_t{0}](std::span<char> buffer) mutable {
            const std::size_t count = bytes.copy(buffer.data(), buffer.size(), offset);
            offset += count;
            return count;
          }};
}

LineReader::LineReader(Source source, std::size_t max_line_bytes)
    : source_(std::move(source)), max_line_bytes_(max_line_bytes) {}

std::optional<std::string_view> LineReader::next(std::size_t piece_bytes) {
  if (std::exchange(after_carriage_return_, false)) {
    if ((start_ < text_.size() || refill()) && text_[start_] == '\n') ++start_;
  }
  const std::uint64_t number = line_number_ + (continues_ ? 0 : 1);
  std::size_t length = 0;
  do {
    const std::string_view rest = std::string_view(text_).substr(start_);
    while (length < rest.size() && !stops_a_line(rest[length])) {
      if (++length > piece_bytes && parts_cells(rest[length - 1])) return take_line(length, true);
    }
    if (length > max_line_bytes_) {
      refuse_at(number,
                fmt::format("the line is longer than the limit of {} bytes", max_line_bytes_));
    }
    if (length < rest.size()) {
      if (rest[length] == '\0') refuse_at(number, "this is binary data, not text");
      after_carriage_return_ = rest[length] == '\r';
      const std::string_view line = take_line(length);
      ++start_;
      return line;
    }
  } while (refill());

  if (!undecoded_.empty()) refuse_at(number, "the UTF-16 text ends in the middle of a character");
  if (length == 0) return std::nullopt;
  return take_line(length);
}

void LineReader::refuse_at(std::uint64_t line, std::string_view cause) const {
  throw InputError("{}, line {}: {}", name(), line, printable(cause));
}

std::string_view LineReader::take_line(std::size_t length, bool continues) {
  if (!std::exchange(continues_, continues)) ++line_number_;
  return {text_.data() + std::exchange(start_, start_ + length), length};
}

// Drops the lines already returned and adds text. False if there is no more.
bool LineReader::refill() {
  text_.erase(0, std::exchange(start_, 0));
  const std::size_t before = text_.size();
  while (text_.size() == before && read_more()) {
    if (encoding_ == Encoding::unknown) detect_encoding();
    decode();
  }
  return text_.size() > before;
}

bool LineReader::read_more() {
  if (ended_) return false;
  std::array<char, chunk_bytes> chunk;
  const std::size_t count = source_.read(chunk);
  undecoded_.append(chunk.data(), count);
  ended_ = count == 0;
  return !ended_;
}

void LineReader::detect_encoding() {
  // A short line typed at a terminal must not wait for more.
  while (undecoded_.size() < 3 && undecoded_.back() != '\n' && read_more()) {
  }
  const std::string_view head = undecoded_;
  const bool one_zero_byte = head.size() >= 2 && (head[0] == '\0') != (head[1] == '\0');
  const bool starts_with_wide_ascii = one_zero_byte && (head[0] | head[1]) >= '\t';
  encoding_ = Encoding::utf8;
  if (head.starts_with("\xef\xbb\xbf")) {
    undecoded_.erase(0, 3);
  } else if (head.starts_with("\xff\xfe") || head.starts_with("\xfe\xff")) {
    encoding_ = head[0] == '\xff' ? Encoding::utf16_little : Encoding::utf16_big;
    undecoded_.erase(0, 2);
  } else if (starts_with_wide_ascii) {
    encoding_ = head[1] == '\0' ? Encoding::utf16_little : Encoding::utf16_big;
  }
}

void LineReader::decode() {
  if (encoding_ == Encoding::utf8) {
    text_ += undecoded_;
    undecoded_.clear();
    return;
  }
  const std::size_t high = encoding_ == Encoding::utf16_big ? 0 : 1;
  std::u16string units(undecoded_.size() / 2, u'\0');
  for (std::size_t i = 0; i < units.size(); ++i) {
    units[i] = static_cast<char16_t>(static_cast<unsigned char>(undecoded_[2 * i + high]) << 8 |
                                     static_cast<unsigned char>(undecoded_[2 * i + 1 - high]));
  }
  const bool awaits_second_half = !units.empty() && (units.back() & 0xfc00) == 0xd800;
  if (awaits_second_half) units.pop_back();
  undecoded_.erase(0, 2 * units.size());
  try {
    utf8::utf16to8(units.begin(), units.end(), std::back_inserter(text_));
  } catch (const utf8::exception&) {
    text_ += '\0';  // Refused once the lines before it are read.
  }
}

}  // namespace wythoff::text

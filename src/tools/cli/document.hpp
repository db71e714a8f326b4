// Where a picture or a page is to go: a file, or standard output for "-".
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "tools/cli/arguments.hpp"
#include "tools/text/output.hpp"

namespace wythoff::cli {

class Document {
 public:
  // `format` is "SVG" or "HTML". Throws InputError if the name's ending promises another format.
  Document(const Arguments& arguments, const std::string& option, std::string_view format);

  // Whether writing one would replace the other, or run on from it.
  [[nodiscard]] bool shares_place_with(const Document& other) const;

  // An old file stays as it was unless `provided` returns.
  void write(
      std::string_view content, text::Output& output,
      const std::function<void()>& provided = [] {}) const;

 private:
  std::string path_;
};

}  // namespace wythoff::cli

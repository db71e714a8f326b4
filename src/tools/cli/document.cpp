#include "tools/cli/document.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <filesystem>
#include <system_error>

#include "tools/text/errors.hpp"

namespace wythoff::cli {
namespace {

// Endings that people choose for a format. Any other, as a temporary file's, promises nothing.
constexpr auto document_formats = std::to_array<std::string_view>(
    {"AVIF", "BMP",  "CSV", "DOC",  "DOCX", "EMF", "EPS",  "EPUB", "GIF",  "GZ",   "HEIC", "HTML",
     "ICO",  "JPEG", "JPG", "JSON", "MD",   "ODP", "ODT",  "PDF",  "PNG",  "PPM",  "PPT",  "PPTX",
     "PS",   "RTF",  "SVG", "SVGZ", "TEX",  "TIF", "TIFF", "TXT",  "WEBP", "XLSX", "ZIP"});

std::string format_named_by(const std::filesystem::path& path) {
  std::string ending = path.extension().string().erase(0, 1);
  for (char& c : ending) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  if (ending == "HTM") return "HTML";
  return std::ranges::count(document_formats, ending) > 0 ? ending : "";
}

}  // namespace

Document::Document(const Arguments& arguments, const std::string& option, std::string_view format)
    : path_(arguments.text(option)) {
  const std::string named = format_named_by(path_);
  if (named.empty() || named == format) return;
  const std::string_view mend = format == "SVG"
                                    ? ".svg, and convert that file if you must"
                                    : ".html; a browser can print that page, or save it as PDF";
  throw text::InputError("{}: {} names the format {}, but this writes {}. End it in {}", option,
                         text::quote(path_), named, format, mend);
}

bool Document::shares_place_with(const Document& other) const {
  std::error_code ignored;  // A path that cannot be followed is reported when it is written.
  const auto resolved = [&ignored](const std::string& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
  };
  return path_ == other.path_ || std::filesystem::equivalent(path_, other.path_, ignored) ||
         (!resolved(path_).empty() && resolved(path_) == resolved(other.path_));
}

void Document::write(std::string_view content, text::Output& output,
                     const std::function<void()>& provided) const {
  if (path_ != "-") return text::write_file(path_, content, provided);
  output.write(content);
  output.flush();
  provided();
}

}  // namespace wythoff::cli

// The lesson's text. Its figures are drawn in the browser, by script/.
#include "tools/teach/lesson.hpp"

#include "harness/faults/faults.hpp"
#include "tools/teach/html/markup.hpp"
#include "tools/teach/html/page.hpp"
#include "tools/teach/html/proof_text.hpp"
#include "tools/text/format.hpp"
#include "wythoff/version.hpp"

namespace wythoff::teach {
namespace {

std::string for_each_step(std::string_view file) {
  std::string html;
  for (const ProofStep step : all_steps) {
    const StepText text = step_text(step);
    html += fill_page(file, {{"number", std::to_string(static_cast<int>(step))},
                             {"name", std::string(name_of(step))},
                             {"title", std::string(title_of(step))},
                             {"claim", text.claim},
                             {"argument", text.proof},
                             {"sources", text.sources}});
  }
  return html;
}

std::string fault_rows() {
  std::string html;
  for (const faults::Fault& fault : faults::known_faults()) {
    const std::string digits = fault.first_wrong.get_str();
    html += fmt::format(
        "<tr><td>{}</td><td>{}</td></tr>\n", escape(fault.description),
        fault.first_wrong.fits_ulong_p() ? digits : fmt::format("has {} digits", digits.size()));
  }
  return html;
}

}  // namespace

std::string lesson_page() {
  return fill_page("lesson.html", {{"version", std::string(version)},
                                   {"menu", for_each_step("step_link.html")},
                                   {"steps", for_each_step("step.html")},
                                   {"exercises", fill_page("exercises.html", {})},
                                   {"faults", fault_rows()}});
}

}  // namespace wythoff::teach

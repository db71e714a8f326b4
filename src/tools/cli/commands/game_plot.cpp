// A picture of the P-positions of a game on two heaps, with Wythoff's two rays for comparison.
//
// Coordinates are integers, so a picture has the same bytes everywhere. Styles are attributes,
// which converters to PDF read more reliably than style sheets.
#include <algorithm>
#include <filesystem>

#include "tools/cli/commands/game.hpp"
#include "tools/cli/document.hpp"
#include "tools/text/errors.hpp"

namespace wythoff::cli::game::plot_command {
namespace {

constexpr std::uint64_t max_plotted_heap = 100'000'000;

// In units of a quarter of a pixel. The origin of the picture is that of the heaps.
constexpr std::size_t side = 2400;
constexpr std::size_t frame_gap = 40;
constexpr std::size_t left_margin = 460;
constexpr std::size_t right_margin = 200;
constexpr std::size_t top_margin = 220;
constexpr std::size_t bottom_margin = 400;

constexpr std::string_view dot_style = R"(stroke="#12305e" stroke-linecap="round")";
constexpr std::string_view ray_style =
    R"(stroke="#d55e00" stroke-width="4" stroke-dasharray="28 20")";

std::string as_xml(std::string_view title) {
  std::string escaped;
  for (const char byte : text::printable(title)) {
    if (byte == '<' || byte == '>' || byte == '&') {
      escaped += fmt::format("&#{};", int{byte});
    } else {
      escaped += byte;
    }
    // The two characters of Unicode that printable() keeps and XML forbids.
    if (escaped.ends_with("\uFFFE") || escaped.ends_with("\uFFFF")) escaped.back() = "\uFFFD"[2];
  }
  return escaped;
}

// 1, 2 or 5 times a power of ten, which gives at most seven ticks.
std::uint64_t tick_step(std::uint64_t max) {
  for (std::uint64_t power = 1;; power *= 10) {
    for (const std::uint64_t step : {power, 2 * power, 5 * power}) {
      if (max / step <= 6) return step;
    }
  }
}

class Plot {
 public:
  explicit Plot(std::uint64_t max) : max_(max), marked_((side + 1) * (side + 1)) {}

  void add(std::uint64_t a, std::uint64_t b) {
    marked_[(side - scaled(b)) * (side + 1) + scaled(a)] = true;
    ++count_;
  }

  // The title may be any text.
  std::string svg(std::string_view title) const {
    constexpr std::size_t width = left_margin + side + right_margin;
    constexpr std::size_t height = top_margin + side + bottom_margin;
    // A letter is about 0.6 of its size wide, so a long title shrinks to fit.
    const std::size_t title_size =
        std::clamp<std::size_t>(side * 5 / (3 * title.size() + 1), 16, 64);
    return fmt::format(
        R"svg(<svg xmlns="http://www.w3.org/2000/svg" role="img" width="{pixels_across}" height="{pixels_down}" viewBox="-{left} -{top} {width} {height}" font-family="Helvetica, Arial, sans-serif" font-size="52" text-anchor="middle">
<title>{title}</title>
<desc>{count} P-positions with heaps up to {max}, and Wythoff's rays of slopes φ and 1/φ.</desc>
<rect x="-{left}" y="-{top}" width="{width}" height="{height}" fill="#fff"/>
<text x="{middle}" y="-100" font-size="{title_size}">{title}</text>
{axes}{dots}{rays}<g transform="translate(0 {key})" text-anchor="start">
<path d="M260 -18h0" {dot_style} stroke-width="28"/><text x="305">{count} P-positions</text>
<path d="M1130 -18h124" {ray_style}/><text x="1285">Wythoff's rays, of slopes φ and 1/φ</text>
</g>
</svg>
)svg",
        fmt::arg("pixels_across", width / 4), fmt::arg("pixels_down", height / 4),
        fmt::arg("left", left_margin), fmt::arg("top", top_margin), fmt::arg("width", width),
        fmt::arg("height", height), fmt::arg("title", as_xml(title)),
        fmt::arg("title_size", title_size), fmt::arg("count", fmt::group_digits(count_)),
        fmt::arg("max", fmt::group_digits(max_)), fmt::arg("middle", side / 2),
        fmt::arg("axes", axes()), fmt::arg("dots", dots()), fmt::arg("rays", rays()),
        fmt::arg("key", side + bottom_margin - 70), fmt::arg("dot_style", dot_style),
        fmt::arg("ray_style", ray_style));
  }

 private:
  std::size_t scaled(std::uint64_t heap) const { return (heap * side + max_ / 2) / max_; }

  // Dots on neighbouring cells do not touch, until they would be too small to see.
  std::size_t dot_width() const { return std::clamp<std::size_t>(scaled(1) * 4 / 5, 7, 48); }

  std::string axes() const {
    std::string ticks;
    std::string labels;
    for (std::uint64_t heap = 0; heap <= max_; heap += tick_step(max_)) {
      const std::size_t x = scaled(heap);
      const std::size_t y = side - x;
      ticks += fmt::format("M{} {}v20M-{} {}h-20", x, side + frame_gap, frame_gap, y);
      labels += fmt::format(R"(<text x="{0}" y="{1}">{3}</text>)"
                            R"(<text x="-76" y="{2}" text-anchor="end">{3}</text>)",
                            x, side + frame_gap + 80, y + 18, fmt::group_digits(heap));
      labels += '\n';
    }
    return fmt::format(
        R"svg(<path d="M-{0} -{0}h{1}v{1}h-{1}z{2}" fill="none" stroke="#000" stroke-width="3"/>
{3}<text x="{4}" y="{5}">first heap</text>
<text x="-{4}" y="-380" transform="rotate(-90)">second heap</text>
)svg",
        frame_gap, side + 2 * frame_gap, ticks, labels, side / 2, side + frame_gap + 170);
  }

  // A path for each band of rows, since XML readers limit the length of an attribute. Dots that
  // overlap in a row become one stroke.
  std::string dots() const {
    constexpr std::size_t band = 100;
    const std::size_t reach = dot_width() / 2;
    std::string paths;
    std::string strokes;
    for (std::size_t y = 0; y <= side; ++y) {
      const std::size_t row = y * (side + 1);
      for (std::size_t x = 0; x <= side; ++x) {
        if (!marked_[row + x]) continue;
        const std::size_t start = x;
        for (std::size_t next = x + 1; next <= std::min(side, x + reach); ++next) {
          if (marked_[row + next]) x = next;
        }
        strokes += fmt::format("M{} {}h{}", start, y, x - start);
      }
      if (strokes.empty() || (y % band != 0 && y != side)) continue;
      paths += fmt::format("<path d=\"{}\"/>\n", strokes);
      strokes.clear();
    }
    return fmt::format("<g id=\"positions\" fill=\"none\" {} stroke-width=\"{}\">\n{}</g>\n",
                       dot_style, dot_width(), paths);
  }

  std::string rays() const {
    // side / φ = side · φ − side.
    const Integer across = lower(Integer(side)) - side;
    return fmt::format(
        "<path id=\"rays\" d=\"M0 {0}l{1} -{0}M0 {0}l{0} -{1}\" fill=\"none\" {2}/>\n", side,
        across, ray_style);
  }

  std::uint64_t max_;
  std::uint64_t count_ = 0;
  // The points of a grid finer than print. Positions that share one are drawn once, so neither the
  // memory nor the file grows with their number.
  std::vector<bool> marked_;
};

Status run(const Arguments& arguments, text::Output& output) {
  const Document picture(arguments, "--output", "SVG");
  spare_rule_file(arguments, "--output");
  const Choice choice = choose(arguments);
  const std::uint64_t max = arguments.word("--max", {1, max_plotted_heap});
  const auto require_two = [&](std::span<const std::uint64_t> heaps, games::Basis /*basis*/) {
    if (heaps.size() == 2) return;
    throw text::InputError(fmt::format("a plot needs a game on two heaps, and {} has {}",
                                       text::quote(choice.name), heaps.size()));
  };
  // A small board tells before the long work does.
  choice.engine->positions(1, {}, require_two);

  Plot plot(max);
  const bool is_mirrored = choice.engine->is_symmetric();
  Progress progress;
  choice.engine->positions(max, request_of(arguments, progress), [&](auto heaps, auto basis) {
    require_two(heaps, basis);
    plot.add(heaps[0], heaps[1]);
    if (is_mirrored && heaps[0] != heaps[1]) plot.add(heaps[1], heaps[0]);
  });
  progress.clear();

  const std::string name = std::filesystem::path(choice.name).filename();
  picture.write(plot.svg(title_of(name, choice.settings)), output);
  return Status::done;
}

Command describe() {
  return {.name = "plot",
          .summary = "Draw the P-positions of a game on two heaps, beside Wythoff's rays",
          .parameters = {name_parameter(),
                         {"--max", "N", "The largest heap", Occurs::once},
                         {"--output", "FILE.svg",
                          "Where to write the picture; - is standard output", Occurs::once},
                         set_parameter(),
                         method_parameter()},
          .examples = {"game plot diagonal --set p=1 --set q=2 --max 10000 --output beams.svg",
                       "game plot maharaja.game --max 200 --output maharaja.svg"},
          .run = run};
}

const Registration registration("game", describe);

}  // namespace
}  // namespace wythoff::cli::game::plot_command

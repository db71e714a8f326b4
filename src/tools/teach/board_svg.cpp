// The board as a picture.
//
// Coordinates are integers, so a picture has the same bytes everywhere. Styles are attributes,
// which slide programs read more reliably than style sheets. No mark differs by colour alone.
#include <algorithm>
#include <array>
#include <string_view>

#include "tools/teach/board.hpp"
#include "tools/text/format.hpp"
#include "wythoff/fast/api.hpp"

namespace wythoff::teach {
namespace {

constexpr int extent = 4200;
constexpr int left = 330;
constexpr int top = 270;
constexpr int bottom = top + extent;
constexpr int side = 4800;
constexpr int key_height = 260;
constexpr int units_per_pixel = 8;
constexpr int largest_ruled_board = 64;

constexpr std::string_view paper = "#fcf9f1";
constexpr std::string_view rule = "#e6dfcc";
constexpr std::string_view grey = "#635d50";
constexpr std::string_view navy = "#1d3557";
constexpr std::string_view gold = "#c98f12";
constexpr std::string_view dark_gold = "#8a5f00";
constexpr std::string_view teal = "#1f7a80";
constexpr std::string_view red = "#b8321f";

struct Point {
  int x;
  int y;
};

std::string disc(Point at, int radius, std::string_view fill) {
  return fmt::format(R"(<circle cx="{}" cy="{}" r="{}" fill="{}"/>)", at.x, at.y, radius, fill);
}

std::string stroke(Point from, Point to, std::string_view colour, int width,
                   std::string_view style = "") {
  return fmt::format(R"(<path d="M{} {}L{} {}" stroke="{}" stroke-width="{}"{}/>)", from.x, from.y,
                     to.x, to.y, colour, width, style);
}

std::string band(Point from, Point to, int unit) {
  return stroke(from, to, teal, unit * 3 / 5, R"( opacity=".24")");
}

// Along the x axis of its own frame, which ends at `tip`.
std::string pointer(Point tip, int degrees, int length, int unit) {
  const int gap = unit / 2;
  const int neck = gap + unit / 2;
  return fmt::format(R"svg(<path transform="translate({0} {1}) rotate({2})" fill="{3}" )svg"
                     R"(d="M-{4} -{5}H-{6}V-{7}L-{8} 0L-{6} {7}V{5}H-{4}Z"/>)",
                     tip.x, tip.y, degrees, red, length, unit / 14, neck, unit * 3 / 10, gap);
}

std::string words(Point at, std::string_view content, std::string_view style = "") {
  return fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", at.x, at.y, style, content);
}

int tick_spacing(int size) {
  for (const int spacing : {1, 2, 5, 10, 20}) {
    if (size <= 13 * spacing) return spacing;
  }
  return 50;
}

class Canvas {
 public:
  explicit Canvas(int size) : size_(size), unit_(std::clamp(extent / size, 90, 400)) {}

  // The <svg> element: an empty board under `marks`, with the key below.
  [[nodiscard]] std::string picture(std::string_view title, std::string_view marks,
                                    std::string_view key) const {
    const int height = side + key_height;
    return fmt::format(
        R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {1}" width="{2}" height="{3}" )"
        R"(role="img" aria-label="{4}" font-family="Helvetica, Arial, sans-serif" font-size="130" )"
        R"(text-anchor="middle" stroke-linecap="round" fill="{5}">)"
        "\n"
        R"(<rect width="{0}" height="{1}" rx="90" fill="{6}"/>)"
        "\n{7}\n{8}\n{9}\n{10}</svg>\n",
        side, height, side / units_per_pixel, height / units_per_pixel, title, grey, paper, grid(),
        axes(), marks, key);
  }

  // What dots and rays mean, and with a queen, what her lines do.
  [[nodiscard]] static std::string key(bool with_queen) {
    constexpr int level = side + 60;
    constexpr int unit = 200;
    const auto entry = [](int at, const std::string& sample, std::string_view meaning) {
      return sample + words({at + 60, level + 45}, meaning, R"( text-anchor="start")");
    };
    std::string entries =
        entry(450, disc({400, level}, unit * 3 / 10, navy), "P-position") +
        entry(1530, stroke({1330, level}, {1530, level}, gold, 22), "golden rays");
    if (with_queen) {
      entries += entry(2760, band({2580, level}, {2700, level}, unit), "moves") +
                 entry(3640, pointer({3740, level}, 0, 330, unit), "winning move");
    }
    return entries + '\n';
  }

  [[nodiscard]] std::string rays() const {
    const Point origin{x(0), y(0)};
    const int run = origin.y - top;
    const int rise = static_cast<int>(lower(run).get_si()) - run;  // run/φ
    const std::string style = fmt::format(R"( fill="{}" font-style="italic")", dark_gold);
    return fmt::format(R"(<g class="rays">{}{}{}{}</g>)",
                       stroke(origin, {origin.x + rise, top}, gold, 16),
                       stroke(origin, {origin.x + run, origin.y - rise}, gold, 16),
                       words({origin.x + rise, top - 70}, "b = φa", style),
                       words({}, "a = φb",
                             fmt::format(R"svg({} transform="translate({} {}) rotate(90)")svg",
                                         style, left + extent + 80, origin.y - rise)));
  }

  [[nodiscard]] std::string p_dots() const {
    std::string dots;
    for (int b = 0; b < size_; ++b) {
      for (int a = 0; a < size_; ++a) {
        if (word::is_p_position(a, b)) dots += disc({x(a), y(b)}, unit_ * 3 / 10, navy);
      }
    }
    return dots;
  }

  [[nodiscard]] std::string queen(Cell cell) const {
    // The crown is drawn in a cell of side 100.
    return fmt::format(
        R"svg(<g class="queen" transform="translate({} {}) scale({}e-2)">{})svg"
        R"(<path d="M-27 16L-37-24-16-6 0-35 16-6 37-24 27 16ZM-27 22H27V31H-27Z" fill="#fff"/></g>)",
        x(cell.a), y(cell.b), std::max(unit_, 140), disc({}, 56, teal));
  }

  // Of a legal move, with a ring where it lands: from the next cell, the queen would hide the rest.
  [[nodiscard]] std::string arrow(Cell from, Cell to) const {
    const int across = x(from.a) - x(to.a);
    const int down = y(to.b) - y(from.b);
    const Point tip{x(to.a), y(to.b)};
    if (from.b == to.b) return ring(to) + pointer(tip, 180, across, unit_);
    if (from.a == to.a) return ring(to) + pointer(tip, 90, down, unit_);
    return ring(to) + pointer(tip, 135, across * 99 / 70, unit_);  // 99/70 is nearly √2.
  }

  // Bands over every cell that a queen there can reach.
  [[nodiscard]] std::string moves(Cell from) const {
    const int most = std::min(from.a, from.b);
    std::string bands;
    for (const Cell end :
         std::array<Cell, 3>{{{0, from.b}, {from.a, 0}, {from.a - most, from.b - most}}}) {
      if (end != from) bands += band({x(from.a), y(from.b)}, {x(end.a), y(end.b)}, unit_);
    }
    return bands;
  }

 private:
  [[nodiscard]] int x(int a) const { return left + (2 * a + 1) * extent / (2 * size_); }

  [[nodiscard]] int y(int b) const { return bottom - (x(b) - left); }

  [[nodiscard]] std::string grid() const {
    std::string path;
    for (int i = 1; i < size_ && size_ <= largest_ruled_board; ++i) {
      const int offset = i * extent / size_;
      path += fmt::format("M{} {}v{}M{} {}h{}", left + offset, top, extent, left, bottom - offset,
                          extent);
    }
    return fmt::format(
        R"(<rect class="cells" x="{0}" y="{1}" width="{2}" height="{2}" fill="#fff" )"
        R"(stroke="{3}" stroke-width="16"/><path d="{4}" stroke="{3}" stroke-width="9"/>)",
        left, top, extent, rule, path);
  }

  [[nodiscard]] std::string axes() const {
    std::string labels;
    for (int i = 0; i < size_; i += tick_spacing(size_)) {
      labels += words({x(i), bottom + 190}, std::to_string(i));
      labels += words({left - 50, y(i) + 45}, std::to_string(i), R"( text-anchor="end")");
    }
    constexpr std::string_view name = R"( font-size="170" font-style="italic")";
    return labels + words({left + extent + 160, bottom + 190}, "a", name) +
           words({left - 110, top - 70}, "b", name);
  }

  [[nodiscard]] std::string ring(Cell cell) const {
    return fmt::format(
        R"(<circle cx="{}" cy="{}" r="{}" fill="none" stroke="{}" stroke-width="{}"/>)", x(cell.a),
        y(cell.b), unit_ / 2, red, unit_ / 9);
  }

  int size_;
  // The scale of marks: the side of a cell, within bounds that keep them visible and in proportion.
  int unit_;
};

}  // namespace

std::string draw_svg(const Diagram& board) {
  const Canvas canvas(board.size);
  std::string title = fmt::format("Wythoff's game on a board of side {}", board.size);
  std::string marks = board.queen ? canvas.moves(*board.queen) : "";
  marks += canvas.rays() + '\n' + canvas.p_dots() + '\n';
  if (board.queen) {
    const Cell from = *board.queen;
    title += fmt::format(", with the moves from {}", from.position());
    for (const Position& to : winning_moves(from.position())) {
      marks += canvas.arrow(from, *cell_within(to, board.size));
    }
    marks += canvas.queen(from);
  }
  return canvas.picture(title, marks, Canvas::key(board.queen.has_value()));
}

}  // namespace wythoff::teach

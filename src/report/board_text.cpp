#include "report/board_text.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include <fmt/format.h>

#include "report/legs.hpp"
#include "report/position_text.hpp"
#include "support/text.hpp"

namespace tilesolve {
namespace {

/// Two boards of this width fit on a line of 80 characters.
constexpr int widest_side_by_side = 17;
constexpr std::string_view too_large_to_draw = "  (the board is too large to draw here)\n";

Tone tone_of(const Tile& tile) {
  if (tile.start || tile.goal || (tile.crate && tile.target)) return Tone::Good;
  if (tile.helper || tile.crate) return Tone::Strong;
  if (tile.deadly || tile.damage > 0 || tile.fire) return Tone::Warning;
  return tile.is_ground() ? Tone::Faint : Tone::Plain;
}

/// The ways in which pieces and crates left a cell, or waited on it.
class Ways {
 public:
  void insert(Offset step) {
    if (std::ranges::count(steps_, step) == 0) steps_.push_back(step);
  }

  [[nodiscard]] Mark mark() const {
    if (std::ranges::any_of(steps_, &Offset::is_wait)) return {Tone::Route, "…", "waits here"};
    if (std::ranges::any_of(steps_, passes_over_cells))
      return {Tone::Route, "○", "jumps from here"};
    constexpr std::array arrows{"↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"};
    const Offset first = steps_.front();
    const int place = 3 * first.down() + first.right() + 4;
    if (steps_.size() == 1) return {Tone::Route, arrows.at(static_cast<std::size_t>(place))};
    if (steps_.size() > 2 || !first.is_straight() || steps_.back() != opposite(first))
      return {Tone::Route, "┼"};
    return {Tone::Route, first.down() == 0 ? "↔" : "↕"};
  }

 private:
  std::vector<Offset> steps_;
};

/// Whether a route may hide the cell's character: it is floor or ice, for the moment at least.
bool is_bare(Tile tile) {
  tile.on_leave = tile.on_tick = std::nullopt;
  tile.cost = 0;
  tile.fireproof = tile.stops_crates = false;
  return tile.is_ground();
}

/// What routes leave on a board. Its memory grows with the cells, and not with the moves.
class Trail {
 public:
  Trail(const Level& level, State from) : level_(level), state_(std::move(from)) {}

  /// Plays the moves a stretch at a time. A stretch ends after a push where it can, since whether a
  /// walk is drawn depends on the push that follows it.
  void follow(std::span<const Move> moves) {
    constexpr std::size_t usual_stretch = 256;
    while (!moves.empty()) {
      const State from = state_;
      std::vector<PlayedMove> stretch;
      for (bool is_over = false; !moves.empty() && !is_over; moves = moves.subspan(1)) {
        stretch.push_back(record_move(level_, state_, moves.front()));
        const bool can_end = level_.crates().empty() || stretch.back().result.cost.pushes > 0;
        is_over = stretch.size() >= (can_end ? 1 : 16) * usual_stretch;
      }
      add(from, stretch);
    }
  }

  [[nodiscard]] const State& state() const { return state_; }

  /// Marks the cells that were left. Only bare ground gives up its character for an arrow.
  [[nodiscard]] Marks arrows(const State& shown) const {
    Marks marks;
    for (const auto& [cell, ways] : left_)
      marks[cell] = is_bare(tile_shown(level_, shown, cell)) ? ways.mark() : Mark{Tone::Route};
    return marks;
  }

  /// The arrows on the first board, with what broke, what hurt, and where the piece ends up.
  [[nodiscard]] Marks marks(const State& shown, const DamageWords& words) const {
    Marks marks = arrows(shown);
    for (const auto& [cell, kind] : harm_) {
      const Tile& tile = level_.tile_at(cell);
      marks[cell] = {Tone::Bad};
      if (kind == Event::Kind::Broke) {
        marks[cell] = {Tone::Bad, "×", "broken"};
      } else if (!words.crossing.empty() && !tile.start && !tile.goal) {
        marks[cell] = {Tone::Bad, "×", fmt::format("what the route {}", words.crossing)};
      }
    }
    if (!level_.tile_at(state_.cell).goal) {
      marks[state_.cell] = {Tone::Strong, "●",
                            state_.has_left ? "where the piece leaves" : "where the piece ends up"};
    }
    return marks;
  }

 private:
  void add(const State& from, const std::vector<PlayedMove>& stretch) {
    for (const Leg& leg : legs_of(level_, from, stretch)) {
      for (const Stride& stride : leg.strides) left_[stride.from].insert(stride.direction);
    }
    for (const PlayedMove& move : stretch) {
      for (const Event& event : move.events) {
        if (event.kind == Event::Kind::Broke || event.kind == Event::Kind::Hurt)
          harm_[event.cell] = event.kind;
      }
    }
  }

  const Level& level_;
  State state_;
  std::map<Cell, Ways> left_;
  /// Whether each cell last broke or hurt.
  std::map<Cell, Event::Kind> harm_;
};

/// Draws boards, and gathers one key for them all.
class BoardWriter {
 public:
  using Lines = std::vector<std::string>;

  BoardWriter(const Level& level, Style style) : level_(level), style_(style) {}

  /// Every line takes `width()` columns, with spaces at its end.
  Lines draw(const State& state, const Marks& marks) {
    const Board& board = level_.board();
    std::string ruler = "      1";
    for (int column = 5; column <= board.width(); column += 5)
      ruler += fmt::format("{:>{}}", column, column == 5 ? 8 : 10);
    Lines lines{padded(Tone::Faint, ruler, width())};
    for (int y = 0; y < board.height(); ++y) {
      std::string& line =
          lines.emplace_back(style_.paint(Tone::Faint, fmt::format("{:>4}  ", y + 1)));
      for (int x = 0; x < board.width(); ++x)
        line += draw_cell(state, marks, board.cell_at({x, y}));
    }
    return lines;
  }

  Lines draw(std::string_view heading, const State& state, const Marks& marks) {
    Lines lines = draw(state, marks);
    lines.insert(lines.begin(), padded(Tone::Strong, fmt::format("      {}", heading), width()));
    return lines;
  }

  /// Joins the lines, and adds the key.
  [[nodiscard]] std::string finish(const Lines& lines) const {
    std::string text;
    for (const std::string& line : lines)
      text += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
    std::string key;
    for (const auto& [sign, meaning] : key_) key += fmt::format("  {} {}", sign, meaning);
    return key.empty() ? text : text + "    " + style_.paint(Tone::Faint, key) + '\n';
  }

 private:
  [[nodiscard]] std::size_t width() const {
    return 6 + 2 * static_cast<std::size_t>(level_.board().width());
  }

  /// The spaces stay outside the colour codes, so that they can be trimmed.
  [[nodiscard]] std::string padded(Tone tone, const std::string& text, std::size_t columns) const {
    return style_.paint(tone, text) + fmt::format("{:<{}}", text, columns).substr(text.size());
  }

  std::string draw_cell(const State& state, const Marks& marks, Cell cell) {
    const auto found = marks.find(cell);
    const bool is_marked = found != marks.end();
    const Sign sign = is_marked && !found->second.text.empty()
                          ? Sign{found->second.text, found->second.meaning}
                          : sign_at(level_, state, cell);
    if (!sign.meaning.empty()) key_.emplace(sign.text, sign.meaning);
    return padded(is_marked ? found->second.tone : tone_of(tile_shown(level_, state, cell)),
                  sign.text, 2);
  }

  const Level& level_;
  Style style_;
  std::map<std::string, std::string> key_;
};

std::string draw_before_and_after(const Level& level, std::span<const Move> route, Style style,
                                  std::span<const Move> played) {
  const State from = state_after(level, played);
  if (route.empty()) return draw_board(level, from, {}, style);

  Trail trail(level, from);
  trail.follow(route);
  BoardWriter writer(level, style);
  // A lone piece's route would hide what became of the cells behind it.
  const bool is_alone = has_one_mover(level);
  BoardWriter::Lines lines = writer.draw(played.empty() ? "start" : "now", from,
                                         is_alone ? trail.marks(from, style.damage) : Marks{});
  const BoardWriter::Lines end =
      writer.draw("end", trail.state(), is_alone ? Marks{} : trail.arrows(trail.state()));
  if (level.board().width() <= widest_side_by_side) {
    std::ranges::transform(lines, end, lines.begin(), std::plus{});
  } else {
    lines.insert(lines.end(), end.begin(), end.end());
  }
  return writer.finish(lines);
}

}  // namespace

std::string Style::paint(Tone tone, std::string_view text) const {
  constexpr std::array codes{"", "2", "1", "1;32", "1;31", "33", "1;36"};
  if (!colour || tone == Tone::Plain) return std::string(text);
  return fmt::format("\x1B[{}m{}\x1B[0m", codes.at(static_cast<std::size_t>(tone)), text);
}

bool is_drawable(const Board& board) { return board.width() <= 100 && board.height() <= 200; }

std::string draw_board(const Level& level, const State& state, const Marks& marks, Style style) {
  if (!is_drawable(level.board())) return std::string(too_large_to_draw);
  BoardWriter writer(level, style);
  return writer.finish(writer.draw(state, marks));
}

std::string draw_board(const Level& level, const Marks& marks, Style style) {
  return draw_board(level, initial_state(level), marks, style);
}

std::string draw_route(const Level& level, std::span<const Move> route, Style style,
                       std::span<const Move> played) {
  if (!is_drawable(level.board())) return std::string(too_large_to_draw);
  if (needs_two_boards(level)) return draw_before_and_after(level, route, style, played);
  Trail trail(level, initial_state(level));
  trail.follow(played);
  trail.follow(route);
  return draw_board(level, trail.marks(initial_state(level), style.damage), style);
}

std::string describe_cell(const Board& board, Cell cell) {
  return fmt::format("row {}, column {}", board.point_of(cell).y + 1, board.point_of(cell).x + 1);
}

}  // namespace tilesolve

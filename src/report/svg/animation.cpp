#include "report/svg/animation.hpp"

#include <optional>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "report/position_text.hpp"
#include "report/svg/occupant_art.hpp"
#include "report/svg/stamps.hpp"
#include "report/svg/tile_art.hpp"

namespace tilesolve::svg {
namespace {

/// Writes the elements that move or show a drawing, in a loop of one length.
class Loop {
 public:
  explicit Loop(double length) : length_(length) {}

  [[nodiscard]] std::string blink(const Blinker& blinker, std::string_view drawing) const {
    if (blinker.times.empty()) return std::string(blinker.is_shown_at_first ? drawing : "");
    std::vector<int> values{blinker.is_shown_at_first ? 1 : 0};
    std::vector<double> shares{0};
    for (const double time : blinker.times) {
      values.push_back(1 - values.back());
      shares.push_back(time / length_);
    }
    return fmt::format(
        R"(<g opacity="{}">{}<animate attributeName="opacity" calcMode="discrete" values="{}" {}/></g>)"
        "\n",
        values.front(), drawing, fmt::join(values, ";"), timing(shares));
  }

  [[nodiscard]] std::string move(Timeline::Track track, std::string_view drawing) const {
    track.push_back({length_, track.back().point});
    std::vector<std::string> spots;
    std::vector<double> shares;
    for (const auto& [time, point] : track) {
      spots.push_back(fmt::format("{} {}", point.x * cell_size, point.y * cell_size));
      shares.push_back(time / length_);
    }
    return fmt::format(
        R"svg(<g transform="translate({})">{})svg"
        R"(<animateTransform attributeName="transform" type="translate" values="{}" {}/></g>)"
        "\n",
        spots.front(), drawing, fmt::join(spots, ";"), timing(shares));
  }

 private:
  [[nodiscard]] std::string timing(const std::vector<double>& shares) const {
    return fmt::format(R"(keyTimes="{:.6f}" dur="{:.2f}s" repeatCount="indefinite")",
                       fmt::join(shares, ";"), length_);
  }

  double length_;
};

std::string draw_changed(const Tile& tile, Event::Kind kind) {
  if (kind == Event::Kind::CrateFilled) return draw_filled(tile);
  if (kind != Event::Kind::Took) return draw_ground(after_change(tile));
  // A piece can reach a pick-up in a hole only once the hole is filled.
  return tile.fills ? draw_filled(after_taking(tile)) : draw_ground(after_taking(tile));
}

/// Draws the cells that change. Each different drawing is defined once.
class GroundAnimator {
 public:
  GroundAnimator(const BoardArt& art, const Timeline& timeline) : art_(art), timeline_(timeline) {}

  std::string draw() {
    for (const auto& [time, event] : timeline_.changes)
      add({.times = {time}}, draw_changed(art_.tile_at(event.cell), event.kind), {event.cell});
    for (const auto& [cells, looks] : timeline_.changing) {
      for (const auto& [look, is_shown] : looks) {
        Tile tile = tile_as(art_.level(), cells.front(), look.first);
        tile.set(Feature::Gem, look.second);
        add(is_shown, draw_ground(tile), cells);
      }
    }
    for (const auto& [time, cells] : timeline_.ignitions)
      add({.times = {time}}, draw_fire(), cells);
    return definitions_ + changes_;
  }

 private:
  void add(const Blinker& is_shown, std::string_view drawing, const std::vector<Cell>& cells) {
    const Definition look(drawing);
    if (defined_.insert(look.id).second) definitions_ += look.text;
    std::string copies;
    for (const Cell cell : cells) copies += look.copy_at(corner_of(art_.level().board(), cell));
    changes_ += Loop(timeline_.length).blink(is_shown, copies);
  }

  const BoardArt& art_;
  const Timeline& timeline_;
  std::set<std::string> defined_;
  std::string definitions_;
  std::string changes_;
};

std::string animate_gates(const BoardArt& art, const Timeline& timeline) {
  const Board& board = art.level().board();
  std::string drawing;
  for (const auto& [first, is_closed] : timeline.gates) {
    const std::string bars = draw_gate_bars(art.tile_at(first));
    Stamps stamps(board);
    for (std::optional cell = first; cell; cell = board.find(board[first], *cell + 1))
      stamps.add(bars, *cell);
    drawing += Loop(timeline.length).blink(is_closed, stamps.draw());
  }
  return drawing;
}

}  // namespace

std::string animate_ground(const BoardArt& board, const Timeline& timeline) {
  return GroundAnimator(board, timeline).draw() + animate_gates(board, timeline);
}

std::string animate_occupants(const Level& level, const Timeline& timeline) {
  const Loop loop(timeline.length);
  Stamps unmoved(level.board());
  std::string moved;
  for (const auto& [track, is_there, is_on_target] : timeline.crates) {
    if (track.size() == 1 && is_there.times.empty()) {
      unmoved.add(draw_crate(is_on_target.is_shown_at_first),
                  level.board().cell_at(track.front().point));
    } else {
      const std::string crate = draw_crate(false) + loop.blink(is_on_target, draw_crate(true));
      moved += loop.move(track, loop.blink(is_there, crate));
    }
  }
  for (std::size_t piece = 0; piece < timeline.pieces.size(); ++piece)
    moved += loop.move(timeline.pieces[piece], piece == 0
                                                   ? loop.blink(timeline.is_hero_there, draw_hero())
                                                   : draw_helper(piece));
  return unmoved.draw() + moved;
}

}  // namespace tilesolve::svg

#include "tilesolve/dot.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/format.h>

namespace tilesolve {
namespace {

/// Graphviz reads backslashes and HTML entities in a label, so both are escaped.
std::string dot_label(std::string_view text) {
  const bool has_lines = text.find('\n') != std::string_view::npos;
  std::string label;
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') label += '\\';
    if (letter == '\n') {
      label += "\\l";
    } else if (letter == '&') {
      label += "&amp;";
    } else if (static_cast<unsigned char>(letter) >= ' ') {
      label += letter;
    }
  }
  if (has_lines && !text.ends_with('\n')) label += "\\l";
  return label;
}

}  // namespace

std::string to_dot(const StateGraph& graph) {
  using Edge = StateGraph::Edge;
  constexpr std::string_view best = R"(, color="#1a7f37", fontcolor="#1a7f37", penwidth=2.5)";
  std::string dot = R"(digraph puzzle {
  graph [fontname=sans, label="green: best routes    double border: won    red: stuck"]
  node [shape=box, style="rounded,filled", fillcolor=white, color="#6e7781", fontname=monospace]
  edge [color="#8c959f", fontcolor="#57606a", fontname=sans]
  start [shape=plaintext, style="", fontname=sans]
  start -> 0
)";
  const auto out = std::back_inserter(dot);
  std::vector<bool> is_on_best(graph.states.size());
  for (const Edge& move : graph.moves) {
    if (move.is_best) is_on_best[move.from] = is_on_best[move.to] = true;
  }
  for (std::size_t id = 0; id < graph.states.size(); ++id) {
    const auto& [label, has_won, is_stuck] = graph.states[id];
    fmt::format_to(
        out, "  {} [label=\"{}\"{}{}{}]\n", id,
        label.empty() ? std::to_string(id) : dot_label(label), is_on_best[id] ? best : "",
        has_won ? R"(, peripheries=2, fillcolor="#dafbe1")" : "",
        is_stuck ? R"(, style="filled,dashed", fillcolor="#ffebe9", color="#cf222e")" : "");
  }
  const bool has_costs =
      std::ranges::any_of(graph.moves, [](const Edge& move) { return move.cost != 1; });
  // Only the first move to a state places it, so each row is one move further from the start.
  std::size_t placed = 0;
  for (const Edge& move : graph.moves) {
    const bool is_first = move.to > std::exchange(placed, std::max(placed, move.to));
    const bool is_fatal = graph.states[move.to].is_stuck && !graph.states[move.from].is_stuck;
    fmt::format_to(out, "  {} -> {} [label=\" {}{}\"{}{}{}]\n", move.from, move.to,
                   dot_label(move.name), has_costs ? fmt::format(" ({})", move.cost) : "",
                   move.is_best ? best : "",
                   is_fatal ? R"(, color="#cf222e", fontcolor="#cf222e")" : "",
                   is_first ? "" : ", constraint=false");
  }
  return dot + "}\n";
}

}  // namespace tilesolve

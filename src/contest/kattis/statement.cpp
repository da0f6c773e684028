#include <fmt/format.h>
#include <fmt/ranges.h>

#include "contest/kattis/package.hpp"
#include "support/text.hpp"

namespace tilesolve::contest {
namespace {

std::string latex(std::string_view text) {
  std::string escaped;
  for (const char byte : printable(text)) {
    if (byte == '\\') {
      escaped += "\\textbackslash{}";
    } else if (byte == '^' || byte == '~') {
      escaped += fmt::format("\\{}{{}}", byte);
    } else {
      escaped += std::string_view("#$%&_{}").find(byte) == std::string_view::npos ? "" : "\\";
      escaped += byte;
    }
  }
  return escaped;
}

std::string typed(std::string_view text) { return fmt::format("\\texttt{{{}}}", latex(text)); }

std::string itemized(const std::vector<std::string>& items) {
  return fmt::format("\\begin{{itemize}}\n\\item {}\n\\end{{itemize}}\n",
                     fmt::join(items, "\n\\item "));
}

std::string_view describe_framing(Framing framing) {
  switch (framing) {
    case Framing::One: return "The input has:";
    case Framing::Counted: return "The first line has the number of data sets. Each has:";
    case Framing::UntilZeros: return "Data sets follow each other up to a line of zeros. Each has:";
    case Framing::UntilEnd: break;
  }
  return "Data sets follow each other up to the end of the input. Each has:";
}

std::string describe_names(const InputFormat& format, NameRange names) {
  std::string text;
  for (std::size_t name = names.first; name < names.end; ++name)
    text += format.parameters[name].before + format.names[name] + format.parameters[name].after;
  return typed(trim(text.substr(0, text.find('\n'))));
}

std::string describe_grid(const InputFormat& format) {
  const std::string size =
      fmt::format("{} {} of {} cells", typed(format.height.write(format.names)),
                  format.is_json ? "rows" : "lines", typed(format.width.write(format.names)));
  if (format.is_json) return "a JSON list of " + size;
  return fmt::format(
      "{}{}{}",
      format.floors ? typed(format.floors->write(format.names)) + " floors, each of " : "", size,
      format.notation.is_spaced() ? ", with spaces between them" : "");
}

std::vector<std::string> describe_lines(const InputFormat& format) {
  std::vector<std::string> lines;
  for (const LayoutItem& item : format.layout) {
    if (item.kind == LayoutItem::Kind::Grid) {
      lines.push_back(describe_grid(format));
    } else if (item.kind == LayoutItem::Kind::Line) {
      lines.push_back("a line with " + describe_names(format, item.names));
    } else {
      const List& list = format.lists[item.list];
      lines.push_back(fmt::format("{} {}, each {}", typed(list.length.write(format.names)),
                                  list.has_queries ? "queries" : "entries",
                                  describe_names(format, item.names)));
    }
  }
  return lines;
}

std::string describe_cells(const Problem& problem) {
  const InputFormat& format = problem.input;
  if (format.values) {
    return fmt::format("Each cell is a number from {} to {}.\n",
                       typed(format.values->least.write(format.names)),
                       typed(format.values->most.write(format.names)));
  }
  std::vector<std::string> cells;
  for (const char symbol : format.notation.symbols()) {
    cells.push_back(typed({&symbol, 1}) +
                    (problem.has_rules ? ": " + latex(name_of(problem.tile_of(symbol))) : ""));
  }
  return "The board has these cells:\n" + itemized(cells);
}

std::string describe_answer(const AnswerTemplate& answer) {
  std::vector<std::string> lines;
  for (std::string_view rest = answer.source(); !rest.empty();)
    lines.push_back(typed(take_line(rest)));
  return lines.empty() ? "an empty line"
                       : fmt::format("{}", fmt::join(lines, ", then on a new line "));
}

std::string describe_output(const Problem& problem) {
  if (!problem.has_rules) return "% Say what to print.";
  return fmt::format(
      "For a board that has a solution, print {}.\n{}", describe_answer(problem.solved),
      problem.unsolvable
          ? fmt::format("For any other, print {}.", describe_answer(*problem.unsolvable))
          : "Every board has one.");
}

}  // namespace

std::string draft_statement(const Problem& problem) {
  const InputFormat& format = problem.input;
  return fmt::format(
      "\\problemname{{{}}}\n\n% Tell the story and the rules here.\n{}\n"
      "\\section*{{Input}}\n\n{}\n{}Limits: {}.\n\n\\section*{{Output}}\n\n{}\n",
      latex(problem.title), describe_cells(problem), describe_framing(format.framing),
      itemized(describe_lines(format)), latex(describe_limits(format)), describe_output(problem));
}

}  // namespace tilesolve::contest

#include <algorithm>
#include <string>
#include <vector>

#include <boost/algorithm/string/replace.hpp>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include "helpers/levels.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;

/// Returns "name=row/row" for each level, and then each error.
std::string collection_of(const std::string& text, const std::string& file = "f.xsb",
                          const ReadOptions& options = {}) try {
  const LevelSet set = read_levels(text, file, options);
  std::string found;
  for (const NamedLevel& entry : set.levels) found += entry.name + '=' + write_map(entry.level);
  std::ranges::replace(found, '\n', '/');
  for (const LevelError& error : set.errors) found += error.what();
  return found;
} catch (const InputError& error) {
  return error.what();
}

/// Returns the names in a file in which "|" is a line end and "B" a board.
std::string titles_in(std::string_view outline) {
  std::string text;
  for (const char symbol : outline)
    text += symbol == 'B' ? "#####\n#@$.#\n#####" : std::string(1, symbol == '|' ? '\n' : symbol);
  std::string names;
  const LevelSet set = read_levels(text, "f.sok");
  for (const NamedLevel& entry : set.levels) names += entry.name + ',';
  for (const LevelError& error : set.errors) names += error.what();
  return names;
}

TEST(SokobanFile, FindsTitlesAboveAndBelowBoards) {
  for (const auto& [outline, names] : std::vector<std::pair<const char*, const char*>>{
           {"B", "f.sok,"},
           {"B||B", "f.sok#1,f.sok#2,"},
           {"; My set|; by me||; 1||B||; 2|'Easy'||B|", "1,2,"},
           {"; 1|B|; 2|B", "1,2,"},
           {"; My set||B|; 1||B|; 2|", "1,2,"},
           {"; My set||B||; 1||B||; 2|", "1,2,"},
           {"; 1||B||; 2||B||; The end", "1,2,"},
           {"Level 1|B||Level 2|Author: me|B", "Level 1,Level 2,"},
           {";1|B|Title: one|Author: me||;2|B|Title: two", "one,two,"},
           {"Title: one|B||Title: two|B", "one,two,"},
           {"Title: one||B||Title: two||B", "one,two,"},
           {"Title: set||B||Title: one||B||Title: two", "one,two,"},
           {"Title: set||; 1|B||; 2|B", "1,2,"},
           {":: notes|Collection: set||one||B||Solution|rR||two||B||Solution|3r2(lU)", "one,two,"},
           {"Comment:|B|Comment-End:||one|B|Comment: fine||two|B", "one,two,"},
           {"########|# My set #|########||*****||-----||one|B", "one,"},
           {"; by M\xFCller||; one|B", "one,"},
           {"; caf\xE9|B||; two|B",
            "two,f.sok:1:6: this is not UTF-8 text: save the file as UTF-8"},
           {"B|Title: @ $||#########|# Title #|#########", "@ $,"},
           {"B|Title: caf\uFFFD", "caf\uFFFD,"},
           {"One: The door||B||Two: The hall|Author: me||B", "One: The door,Two: The hall,"},
           {"; Author: me|; One: The door|B||; 2|; Mood: grim|B", "One: The door,2,"},
           {"B|Author: me||B|Stars: 4", "f.sok#1,f.sok#2,"},
           {"dull|B||Lulu 2|B||Solution|dull||DULL||B", "dull,Lulu 2,DULL,"},
           {"B||R||B||RRR", "f.sok#1,f.sok#2,"},
           {"==========|B||; -----|B||────|B", "f.sok#1,f.sok#2,f.sok#3,"},
           {"=====|one|=====|B||; two|; ~~~~|B", "one,two,"},
           {"*******|* Set *|*******||######||one|B||######", "one,"},
       })
    EXPECT_EQ(titles_in(outline), names) << outline;
}

TEST(SokobanFile, ReadsRowsAsTheCommunityWritesThem) {
  for (const char* text : {"  ###\n### #\n#@$.#\n#####",
                           "  ###\r\n### #\r\n#pb.#  ; here\r\n#####\x1A", "2 3#|3# #|#@$.#|5#|",
                           "2 3#\n3# #\n#@$.#\n2(2(#))#", "\u00A0\u00A0###\n### #\n#@$.#\n#####"})
    EXPECT_EQ(collection_of(text), "f.xsb=  ###/### #/#@$.#/#####/") << text;
  EXPECT_EQ(collection_of("_#_\n-\n#PB$"), "f.xsb=_#_ /-   /#+*$/");
  EXPECT_EQ(collection_of("@$ .", "open.txt", {"sokoban"}), "open.txt=@$ ./");
  EXPECT_EQ(collection_of("Note: lives = 3\n\n@$."), "f.xsb=@$./");
}

TEST(SokobanFile, NamesTheLineOfAFaultAndKeepsTheOtherBoards) {
  for (const auto& [board, error] : std::vector<std::pair<const char*, const char*>>{
           {"#####\n#@$.#\n# x #\n#####", R"(f.xsb:6:3: unknown character "x")"},
           {"#####\n#@$.#\n#\t#", "f.xsb:6:2: a tab"},
           {"#####\n#@$.#\n# @ #", "f.xsb:6:3: a second start"},
           {"#####\n# $.#", "f.xsb:4:1: the board has no start"},
           {"5#|#@$.#\n#2(#", "f.xsb:5:4: a bracket is still open"},
           {"#@$.#|99999(99999#)", "more than 268435456 cells"},
       }) {
    const std::string found = collection_of(std::string("; good\n@$.\n; bad\n") + board);
    EXPECT_THAT(found, testing::StartsWith("good=@$./f.xsb:"));
    EXPECT_THAT(found, HasSubstr(error));
  }
}

/// Returns a text as editors and other systems save it.
std::vector<std::string> saved_forms(const std::string& text) {
  return {text, "\uFEFF" + text, boost::replace_all_copy(text, "\n", "\r\n"),
          boost::replace_all_copy(text, "\n", "\r")};
}

const std::string whole = "  ####\n###  #\n#@$ .#\n#  ###\n####";

TEST(SokobanFile, IsAnErrorWhereverALevelIsCut) {
  for (const std::string& board : {whole, std::string("2-4#|3#2-#|#@$-.#|#2-3#|4#")}) {
    // The last wall is a corner, which no piece can reach.
    for (std::size_t length = board.find('#') + 1; length + 1 < board.size(); ++length) {
      for (const std::string& text :
           saved_forms("; 1\n" + whole + "\n\n; 2\n" + board.substr(0, length))) {
        const LevelSet set = read_levels(text, "f.sok");
        EXPECT_EQ(set.levels.size(), 1) << text;
        EXPECT_EQ(set.errors.size(), 1) << text;
      }
    }
  }
}

TEST(SokobanFile, IsAnErrorWhereverABlankLineStrays) {
  for (const std::string& board : {whole, std::string("@$.\n---\n-#-")}) {
    for (auto at = board.find('\n'); at != board.npos; at = board.find('\n', at + 1)) {
      for (const std::string& text :
           saved_forms(std::string(board).insert(at, "\n") + "\nTitle: it")) {
        const LevelSet set = read_levels(text, "f.sok");
        EXPECT_THAT(set.levels, testing::IsEmpty()) << text;
        EXPECT_THAT(collection_of(text), HasSubstr("stray blank line")) << text;
      }
    }
  }
}

TEST(SokobanFile, NamesTheGapInAWall) {
  EXPECT_THAT(collection_of("; 1\n#####\n#@$.#\n## ##"),
              testing::StartsWith("f.xsb:4:3: the board's wall is open here"));
  EXPECT_EQ(collection_of("@ #\n $."), "f.xsb=@ #/ $./");
}

TEST(SokobanFile, RefusesBoardsInOtherCharacters) {
  for (const char* board :
       {"XXXXXX\nX@ $.X\nXXXXXX", "WWWWW\nWPCGW\nWWWWW", "0111110\n1123411\n0111110",
        "█████\n█☺■○█\n█████", "+-----+\n|@    |\n| $ . |\n+-----+", "BBBBB\nB@$.B\nBBBBB",
        "#####\n#mox#\n#####", "5X|X@$.X|5X"}) {
    const LevelSet set =
        read_levels(fmt::format("{0}\n\n; 2\n{1}\n\n; 3\n{0}", whole, board), "f.sok");
    ASSERT_EQ(set.errors.size(), 1) << board;
    EXPECT_EQ(set.errors[0].name(), "2");
    EXPECT_EQ(set.errors[0].where().line, 8);
    EXPECT_EQ(set.levels.at(1).position, 3);
  }
}

TEST(SokobanFile, TakesWhatIsWalledOffAsDecoration) {
  EXPECT_EQ(collection_of(".#$#*\n#####\n#@$.#\n#####\nTitle: it"), "it= # #*/#####/#@$.#/#####/");
  EXPECT_EQ(collection_of("$####\n#@$.#\n#####"), "f.xsb=$####/#@$.#/#####/");
}

TEST(SokobanFile, RefusesALevelThatStartsSolved) {
  for (const char* text : {"######\n#@*  #\n######\nTitle: it", "#######\n#@* #.#\n#######"})
    EXPECT_THAT(collection_of(text), HasSubstr("f.xsb:2:2: the level starts solved"));
}

TEST(SokobanFile, RefusesOtherGrids) {
  for (const std::string header : {"Game: Hexoban", "; game : TRIOBAN"})
    EXPECT_THAT(collection_of(fmt::format("{}\n\n{}", header, whole)), HasSubstr("is not Sokoban"));
  EXPECT_EQ(titles_in("Game: Sokoban|Comment: not Hexoban||one|B"), "one,");
}

TEST(SokobanFile, IsSuggestedWhereOtherRulesFail) {
  for (const std::string& text :
       {whole, fmt::format("; 1\n{0}\n; 2\n{0}", whole), "Caf\xE9\n\n" + whole}) {
    EXPECT_THAT(collection_of(text, "pack.txt"), HasSubstr("--rules sokoban"));
    EXPECT_THAT(error_of([&] { read_map(text, load_rules("ice")); }), HasSubstr("--rules sokoban"));
  }
  EXPECT_THAT(collection_of("#####\n#S$.#\n#####", "a.txt"), testing::EndsWith("has no goal"));
}

std::string slc(const std::string& id, const std::string& encoding = "utf-8") {
  return "<?xml version='1.0' encoding='" + encoding + "'?>\n<SokobanLevels><Title>Set</Title>\n" +
         "<LevelCollection><Level Id='" + id + "'>\n<L> ###</L><L>#@$.#</L>\n<L>5#</L></Level>\n" +
         "<Level>\n  <L>#####</L><L>#@$.#</L><L/></Level></LevelCollection></SokobanLevels>";
}

TEST(SokobanFile, ReadsXmlCollectionsUnderAnyName) {
  for (const std::string& text : saved_forms(slc("A &amp; &#233;"))) {
    for (const std::string file : {"f.slc", "f.xml"}) {
      EXPECT_FALSE(is_tiled_file(text, file));
      EXPECT_THAT(collection_of(text, file),
                  testing::StartsWith("A & é= ### /#@$.#/#####/" + file + ":7:"));
    }
  }
  const std::string text = slc("A");
  for (std::size_t length = 0; length < text.size(); ++length)
    EXPECT_THROW(read_any_levels(text.substr(0, length), "f.slc"), InputError) << length;
}

TEST(SokobanFile, ReadsXmlInTheEncodingThatItDeclares) {
  for (const std::string& text : {slc("\x93\xE9", "windows-1252"),
                                  slc("&#x201C;\xE9", "ISO-8859-1"), slc("“é", "ISO-8859-1")})
    EXPECT_THAT(collection_of(text), testing::StartsWith("“é="));
  for (const char* encoding : {"utf-8", "windows-1251", "ISO-8859-15"})
    EXPECT_THAT(collection_of(slc("\xE9", encoding)), HasSubstr("3:29: this is not UTF-8"));
}

TEST(SokobanFile, ReadsAnOpenBoardThatItWroteJustAsDrawn) {
  for (const std::string& text : saved_forms("#####\n#@$.\n#####\nTitle: a\n\n@*#.\nTitle: b\n"))
    EXPECT_EQ(collection_of(text), "a=#####/#@$. /#####/b=@*#./");
}

TEST(SokobanFile, IsWrittenSoThatItReadsBack) {
  const std::string rules = "extends = 'sokoban'";
  const std::vector<NamedLevel> levels{{"; one", level_of(" ### /#@$.#/     /#*###", rules)},
                                       {"Author: two", level_of("+$ ", rules)}};
  const std::string text = write_sokoban(levels);
  EXPECT_EQ(text, " ###\n#@$.#\n-----\n#*###\nTitle: ; one\n\n+$-\nTitle: Author: two\n");
  EXPECT_EQ(collection_of(text), "; one= ### /#@$.#/-----/#*###/Author: two=+$-/");
}

TEST(SokobanFile, RefusesToHoldAnotherGame) {
  const auto write = [](std::string_view rows, const std::string& rules) {
    return error_of([&] { write_sokoban(std::array{NamedLevel{"it", level_of(rows, rules)}}); });
  };
  EXPECT_EQ(write("S$:", "win = ['targets']"), "no error");
  EXPECT_THAT(write("S$~:", "win = ['targets']"), HasSubstr(R"(the tile "ice")"));
  EXPECT_THAT(write("S$:", "win = ['targets']\nmax_moves = 4"), HasSubstr("a move limit"));
  const std::string sokoban = "extends = 'sokoban'";
  EXPECT_THAT(write("######/#@$.#./######", sokoban), HasSubstr("a target that is walled off"));
  EXPECT_THAT(write("####/#@*#/####", sokoban), HasSubstr("no empty target in reach"));
  EXPECT_THAT(write("SG", ""), HasSubstr("another way to win"));
}

}  // namespace
}  // namespace tilesolve::test

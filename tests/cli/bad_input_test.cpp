#include <fmt/format.h>
#include <gmock/gmock.h>

#include "helpers/sandbox.hpp"

namespace tilesolve::test {
namespace {

class BadInput : public testing::Test, protected Sandbox {
 protected:
  /// Returns the name on each line of a command's JSON, with "!" after those that are errors.
  [[nodiscard]] std::string json_names(const std::string& command) const {
    const Ran ran =
        run("set -o pipefail; tilesolve " + command +
            R"sh( --json | sed -E 's/^\{"name":"([^"]*)","status":"error","message":".+"\}$/\1!/
                                             s/^\{"name":"([^"]*)".*/\1/' | paste -sd ' ')sh");
    EXPECT_EQ(ran.status, 2) << command;
    EXPECT_NE(ran.err, "") << command;
    return ran.out.substr(0, ran.out.size() - 1);
  }
};

TEST_F(BadInput, GetsAJsonLineInItsPlace) {
  write("pack.toml",
        "level = [{ name = 'a', map = 'SG' }, { name = 'b', map = 'S?' }, {}, "
        "{ name = 'd', map = 'SG' }]");
  write("maps.txt", "; e\nS?\n; f\nSG\n");
  write("in/broken.toml", "map =");
  for (const char* command : {"solve", "solve --threads 1", "check", "analyze", "convert"}) {
    EXPECT_EQ(json_names(command + std::string(" pack.toml in/broken.toml maps.txt gone.txt")),
              "a b! pack.toml#3! d broken.toml! e! f gone.txt!");
  }
  EXPECT_EQ(json_names("check --update in/broken.toml pack.toml"),
            "broken.toml! a b! pack.toml#3! d");
  EXPECT_EQ(json_names("solve pack.toml --level 2"), "b!");
  EXPECT_EQ(
      run("tilesolve solve maps.txt --level e --json").out,
      R"({"name":"e","status":"error","message":")" +
          run(R"(tilesolve solve maps.txt 2>&1 >/dev/null | sed 's/"/\\"/g' | tr -d '\n')").out +
          "\"}\n");
}

TEST_F(BadInput, GetsAJsonLineFromEveryCommand) {
  write("bad.txt", "; b\nS?Q");
  write("good.txt", "SG");
  write("open.toml", "name = 'c'\nmap = 'SG'\nexpect.damage = 0");
  write("sets.in", "2 1\n2 3\n2 1\n2 7\n0 0\n");
  const std::vector<std::pair<const char*, const char*>> cases{
      {"verify bad.txt R", "b!"},
      {"verify good.txt X", "moves!"},
      {"render bad.txt -o out.svg", "b!"},
      {"render gone.txt -o out.svg", "gone.txt!"},
      {"solve good.txt --after U", "good.txt!"},
      {"check open.toml", "c!"},
      {"check open.toml --update", "c!"},
      {"judge curling sets.in", "data set 1 data set 2!"},
      {"judge curling gone.in", "gone.in!"},
      {"validate curling gone.in", "gone.in!"},
      {"convert --problem curling sets.in", "sets.in!"},
      {"generate --template bad.txt", "bad.txt!"},
      {"generate --rules gone.toml", "gone.toml!"},
      {"rules gone.toml", "gone.toml!"}};
  for (const auto& [command, names] : cases) EXPECT_EQ(json_names(command), names) << command;
}

TEST_F(BadInput, ThatIsNotUtf8IsCalledSoByEveryReader) {
  write("good.txt", "SG");
  const std::vector<std::pair<const char*, const char*>> cases{
      {"solve in.txt", "S.G\n"},
      {"solve in.toml", "map = 'SG'\n"},
      {"solve - < in.txt", "map = 'SG'\n"},
      {"check --update in.txt", "map = 'SG'\n"},
      {"solve good.txt --rules in.toml", "lives = 2\n"},
      {"generate --template in.txt", "S?G\n"},
      {"verify good.txt - < in.txt", "R\n"},
      {"judge curling in.txt", "2 1\n2 3\n0 0\n"},
      {"convert --problem forest in.txt", "1\n1 2\npa\n"},
      {"validate curling in.txt", "2 1\n2 3\n0 0\n"}};
  for (const auto& [command, text] : cases) {
    for (const char* encoding : {"UTF-16", "UTF-16LE", "UTF-16BE", "UTF-32"}) {
      const std::string save = std::string("iconv -t ") + encoding + " | tee in.txt > in.toml; ";
      EXPECT_THAT(run(save + "tilesolve " + command, text).err, testing::HasSubstr("not UTF-8"))
          << command << " in " << encoding;
    }
  }
  const std::vector<std::pair<const char*, const char*>> in_latin_1{
      {"solve -", "; caf\xE9\nSG"},
      {"solve -", "# caf\xE9\nmap = 'SG'"},
      {"judge forest", "1\n2\np\xE9\nra\n"},
      {"judge curling", "3 1\n2 \xE9 3\n"}};
  for (const auto& [command, text] : in_latin_1)
    EXPECT_THAT(run(std::string("tilesolve ") + command, text).err,
                testing::HasSubstr("not UTF-8"));
}

TEST_F(BadInput, AFileThatIsOnlyReadIsNotWrittenInAnotherFormat) {
  write("one.xsb", "#####\n#@$.#\n#####\n");
  EXPECT_THAT(run("tilesolve convert one.xsb -o one.slc").err, testing::HasSubstr("write .xsb"));
}

TEST_F(BadInput, MillionsOfMovesAreReplayedInLittleMemory) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
  GTEST_SKIP() << "a sanitizer reserves more address space than the limit";
#endif
  write("walk.txt", "S..G");
  write("shed.txt", "S..G\n.$..\n");
  for (const std::string file : {"walk.txt", "shed.txt"}) {
    const auto limited = [&](const char* command, const char* rest) {
      return run(fmt::format("ulimit -v 65536; tilesolve {} {} {}", command, file, rest)).out;
    };
    EXPECT_THAT(limited("verify", "'1000000(RL)RRR'"), testing::HasSubstr("wins in 2000003 moves"));
    EXPECT_THAT(limited("verify", "'1000000(RL)U' --json"),
                testing::HasSubstr("\"failed_move\":2000001"));
    EXPECT_THAT(limited("solve", "--threads 1 --after '1000000(RL)'"),
                testing::HasSubstr("after 2000000 moves: solved in 3 moves"));
  }
}

}  // namespace
}  // namespace tilesolve::test

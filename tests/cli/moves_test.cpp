#include <gmock/gmock.h>

#include "helpers/sandbox.hpp"

namespace tilesolve::test {
namespace {

using testing::HasSubstr;

constexpr const char* priced_level = R"(minimize = "cost"
movement = [{ steps = "straight", cost = 3 }, { steps = "diagonal" }]
map = "S..\n...\n..G"
)";

TEST(MoveCommands, KeepTheBracketsOfAJump) {
  const Sandbox box;
  box.write("[a]", "SG");
  box.write("a.toml", priced_level);
  for (const std::string moves : {"'[DR]' '[DR]'", "'[DR] [DR]'", "'[dr],[dr]'"})
    EXPECT_THAT(box.run("tilesolve verify a.toml " + moves).out, HasSubstr("wins in 2 moves"));
  EXPECT_THAT(box.run("tilesolve solve a.toml --after '[DR]' --json").out,
              HasSubstr(R"("cost":1,"solution":"[DR]")"));
  EXPECT_EQ(box.run("tilesolve solve '[a]'").status, 0);
}

TEST(MoveCommands, CompareAndReportCost) {
  const Sandbox box;
  box.write("a.toml", priced_level);
  EXPECT_THAT(box.run("tilesolve verify a.toml 'R D [DR]'").out,
              HasSubstr("That is 5 more in cost than needed. The best is 2 moves with cost 2"));
  EXPECT_THAT(box.run("tilesolve analyze a.toml a.toml").out, HasSubstr("moves      cost"));
  EXPECT_EQ(box.run("tilesolve check a.toml --update").status, 0);
  EXPECT_THAT(box.run("cat a.toml").out, HasSubstr("cost = 2"));
}

TEST(MoveCommands, CheckKnowsWhatItCannotCompare) {
  const Sandbox box;
  box.write("lost.toml", "expect = { solution = 'W R' }\nmap = 'SG'");
  EXPECT_EQ(box.run("tilesolve check lost.toml").status, 1);
  box.write("open.toml", "expect = { cost = 1 }\nmap = 'SG'");
  EXPECT_THAT(box.run("tilesolve check open.toml").err, HasSubstr("cannot compare cost"));
}

}  // namespace
}  // namespace tilesolve::test

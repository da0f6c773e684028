#include <fmt/format.h>
#include <gmock/gmock.h>

#include "helpers/sandbox.hpp"

namespace tilesolve::test {
namespace {

class CtrlC : public testing::Test, protected Sandbox {
 protected:
  /// Starts a command with its output going to descriptor 3, runs `ready`, which waits for the
  /// right moment, and presses Ctrl-C. Then it runs `after`, and returns the command's status.
  [[nodiscard]] Ran interrupt(const std::string& command, const std::string& ready,
                              const std::string& after = "cat <&3") const {
    return run(fmt::format(R"(rm -f ../pipe slow.toml; mkfifo ../pipe slow.toml
                              tilesolve {} > ../pipe & exec 3< ../pipe
                              {}; kill -INT $!; {}; wait $!)",
                           command, ready, after));
  }

  /// Opening a pipe waits for its reader, so this returns once the command is reading slow.toml.
  static constexpr auto while_reading = "exec 4> slow.toml";

  /// Returns a moment after the command has begun to catch SIGINT, which is the mask's second bit.
  static constexpr auto while_running =
      R"(until grep -qPz 'Name:\ttilesolve(?s).*SigCgt:\t\w+[2367abef]\n' /proc/$!/status
         do sleep 0.02; done; sleep 0.3)";

  /// Its reports overfill a pipe, so that the command cannot finish before the test lets it.
  void write_pack() const {
    std::string pack;
    for (int level = 0; level < 20'000; ++level) pack += "; level\nS.G\n";
    write("pack.txt", pack);
  }
};

TEST_F(CtrlC, StopsAPackOfSmallLevels) {
  write_pack();
  for (const char* command :
       {"solve pack.txt --json", "check pack.txt --threads 1", "analyze pack.txt --threads 2",
        "analyze pack.txt --suggest --json"}) {
    const Ran ran = interrupt(command, "read -r _ <&3; read -r _ <&3", "wc -l <&3");
    EXPECT_EQ(ran.status, 3) << command;
    EXPECT_LT(std::stoi(ran.out), 10'000) << command;
  }
}

TEST_F(CtrlC, StopsACommandWhoseOutputNobodyReads) {
  write_pack();
  EXPECT_EQ(interrupt("solve pack.txt", "read -r _ <&3; sleep 0.2", ":").status, 3);
}

TEST_F(CtrlC, StopsEveryCommandWhileItReads) {
  for (const char* command :
       {"solve slow.toml", "verify slow.toml R", "check slow.toml", "analyze slow.toml",
        "render slow.toml -o out", "convert slow.toml -o out", "judge curling slow.toml",
        "generate --template slow.toml -o out", "validate curling slow.toml"}) {
    const Ran ran = interrupt(command, while_reading);
    EXPECT_EQ(ran.status, 3) << command;
    EXPECT_EQ(ran.err, "tilesolve: interrupted\n") << command;
    EXPECT_FALSE(std::filesystem::exists(path("out"))) << command;
  }
}

TEST_F(CtrlC, UpdatesNoFileNotEvenOneThatWasAlreadyChecked) {
  write("first.toml", "map = 'SG'");
  const Ran ran = interrupt("check --update first.toml slow.toml", while_reading,
                            "trap : PIPE; echo \"map = 'SG'\" >&4; exec 4>&-; cat <&3");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, testing::Not(testing::HasSubstr("updated")));
  EXPECT_EQ(run("cat first.toml; ls -A").out, "map = 'SG'first.toml\nslow.toml\n");
}

TEST_F(CtrlC, LeavesTheOutputOfGenerateAsItWas) {
  write("out.toml", "old");
  for (const char* order :
       {"--hardest -o out.toml", "--count 1000000 -o out.toml", "--count 1000000 -o out.tmx"}) {
    EXPECT_EQ(interrupt(std::string("generate ") + order, while_running).status, 3) << order;
    EXPECT_EQ(run("cat out.toml; ls -A").out, "oldout.toml\nslow.toml\n") << order;
  }
}

TEST_F(CtrlC, SaysThatAFileWasWrittenIfItComesAfterThat) {
  std::string pack;
  for (int level = 0; level < 4000; ++level) pack += "[[level]]\nmap = 'S.G'\n";
  // With its output read, the command ends by itself. Without, the timer ends it.
  for (const char* after : {"cat <&3", ":"}) {
    write("pack.toml", pack);
    const Ran ran = interrupt("check --update pack.toml", "read -r _ <&3", after);
    EXPECT_EQ(ran.status, 3);
    EXPECT_EQ(ran.err, "tilesolve: interrupted, but pack.toml was already written\n");
    EXPECT_EQ(run("grep -c expect pack.toml").out, "4000\n");
  }
}

}  // namespace
}  // namespace tilesolve::test

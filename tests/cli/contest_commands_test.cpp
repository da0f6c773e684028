#include <gmock/gmock.h>

#include "helpers/sandbox.hpp"

namespace tilesolve::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

class ContestCommands : public testing::Test {
 protected:
  [[nodiscard]] Ran run(const std::string& script, std::string_view input = "") const {
    return box.run(script, input);
  }

  /// Whether any process that noted its number in the file `pids` still exists.
  [[nodiscard]] bool has_survivors() const {
    EXPECT_NE(box.read("pids"), "");
    return run("for id in $(cat pids); do kill -0 $id && exit 0; done; exit 1").status == 0;
  }

  Sandbox box;
};

TEST_F(ContestCommands, JudgeListsTheProblems) {
  EXPECT_THAT(run("tilesolve judge --list").out, AllOf(HasSubstr("poj3009"), HasSubstr("K 1..10"),
                                                       HasSubstr("the statement is lost")));
  EXPECT_EQ(run("tilesolve judge").status, 2);
}

TEST_F(ContestCommands, StressGivesTheSameReportForASeedOnAnyThreads) {
  const Ran one = run("tilesolve stress curling --seed 9 --threads 1 -- wrong_curling");
  EXPECT_THAT(one.out, AllOf(StartsWith("wrong answer"), HasSubstr("× broken"),
                             HasSubstr("Diagnosis: the start"), HasSubstr("Seed: 9\n")));
  EXPECT_EQ(run("tilesolve stress curling --seed 9 --threads 3 -- wrong_curling").out, one.out);
}

TEST_F(ContestCommands, StressIgnoresWhiteSpaceAndStandardError) {
  box.write("program", R"(head -c 3000000 /dev/zero >&2; contestant forest | sed 's/$/ \r\n/')");
  EXPECT_EQ(run("tilesolve stress forest --inputs 5 -- sh program").status, 0);
}

TEST_F(ContestCommands, StressGivesTheInputAsAFileAndTheWordsAsTheyAre) {
  box.write("program", R"(test -f /dev/stdin && printf '%s|' "$@" >words; contestant forest)");
  EXPECT_EQ(
      run("tilesolve stress forest --inputs 1 -- sh program '[a,b]' '' --json -- 'x; $y' judge")
          .status,
      0);
  EXPECT_EQ(box.read("words"), "[a,b]||--json|--|x; $y|judge|");
}

TEST_F(ContestCommands, StressRefusesWhatItCannotStart) {
  box.write("a.out", "");
  for (const std::string command : {"", "-- ./missing", "-- ./a.out", "-- a.out", "-- ''"})
    EXPECT_EQ(run("tilesolve stress forest " + command).status, 2) << command;
  EXPECT_THAT(run("tilesolve stress forest -- a.out").err, HasSubstr("write ./a.out"));
}

TEST_F(ContestCommands, StressNeverSavesOverTheProgram) {
  box.write("program", "echo");
  EXPECT_EQ(run("tilesolve stress forest --save ./program -- sh program").status, 2);
  EXPECT_EQ(box.read("program"), "echo");
}

TEST_F(ContestCommands, StressNamesEachKindOfFault) {
  const auto report = [&](const std::string& rest) {
    return run("tilesolve stress boj2206 --seed 1 " + rest).out;
  };
  EXPECT_THAT(report("-- yes"), StartsWith("too much output"));
  EXPECT_THAT(report("-- echo 1"), HasSubstr("Diagnosis: the input is ignored"));
  EXPECT_THAT(report("-- sh -c 'kill -SEGV $$'"),
              StartsWith("crash: the program died of signal 11"));
  EXPECT_THAT(report(R"(-- sh -c 'printf "oops\033" >&2; exit 7')"),
              AllOf(HasSubstr("status 7"), HasSubstr("  oops"), Not(HasSubstr("\x1B"))));
  EXPECT_THAT(report("--memory-limit 1 --timeout 100 -- bash -c 'x=$(seq 300000); sleep 100; :'"),
              StartsWith("out of memory"));
  EXPECT_THAT(report("--timeout 1 -- contestant boj2206 hangs-on-walls"),
              AllOf(StartsWith("time-out"), HasSubstr("  2 2\n  01\n  10\n")));
}

TEST_F(ContestCommands, StressSaysNoMoreThanItsEvidenceShows) {
  const auto report = [&](const std::string& script) {
    box.write("program", script);
    return run("tilesolve stress forest --seed 1 -- sh program").out;
  };
  EXPECT_THAT(report("read count; yes No | head -n $count"),
              AllOf(StartsWith("wrong answer"), Not(HasSubstr("Diagnosis"))));
  EXPECT_THAT(
      report("read count; [ $count -lt 9 ] || exit 1; (echo $count; cat) | contestant forest"),
      HasSubstr("Diagnosis: a buffer is too small"));
}

TEST_F(ContestCommands, StressTellsOfALongRunThatItCutOff) {
  box.write("program", "[ -e ran ] && exec sleep 100; touch ran; contestant forest");
  EXPECT_THAT(run("tilesolve stress forest --time-limit 3 --timeout 100 --json -- sh program").out,
              HasSubstr("unfinished_after"));
}

TEST_F(ContestCommands, StressStopsTheChildrenOfAProgram) {
  box.write("program",
            "sleep 100 & echo $! >>pids; setsid sleep 100 & echo $! >>pids; contestant forest");
  const Ran ran = run("tilesolve stress forest --inputs 3 -- sh program");
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("left child processes behind in 3 runs"));
  EXPECT_FALSE(has_survivors());
}

TEST_F(ContestCommands, StressSparesChildrenThatItInherits) {
  EXPECT_EQ(run("(sleep 100 & echo $! >pids; exec tilesolve stress forest --inputs 2 -- contestant "
                "forest)\n"
                "kill $(cat pids)")
                .status,
            0);
}

TEST_F(ContestCommands, StressCleansUpWhenInterrupted) {
  for (const std::string signal : {"INT", "TERM"}) {
    box.write("program", "echo $$ >>pids; kill -" + signal + " $PPID; exec sleep 100");
    const Ran ran = run("tilesolve stress forest -- sh program");
    EXPECT_EQ(ran.status, 3);
    EXPECT_THAT(ran.out, StartsWith("interrupted"));
    EXPECT_FALSE(has_survivors());
  }
}

TEST_F(ContestCommands, StressKeepsAFailureHoweverLateItEndsAfterCtrlC) {
  // The second run presses Ctrl-C, and a full pipe then holds the report past the grace period.
  box.write("program", "[ -e ran ] && touch pressed && kill -INT $PPID; touch ran; echo wrong");
  const Ran ran = run(R"(mkfifo pipe
      (timeout 0.2 cat /dev/zero; exec tilesolve stress forest --save saved -- sh program) >pipe &
      exec 3<pipe
      while [ ! -e pressed ] && kill -0 $!; do sleep 0.02; done
      sleep 1; tr -d '\0' <&3; wait $!)");
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, StartsWith("wrong answer"));
  EXPECT_THAT(box.read("saved"), StartsWith("1\n"));
}

TEST_F(ContestCommands, StressClaimsNothingIfNoRunFinished) {
  const Ran ran = run("tilesolve stress forest --time-limit 0.1 --timeout 100 --json -- sleep 100");
  EXPECT_EQ(ran.status, 3);
  EXPECT_THAT(ran.out, HasSubstr(R"("status":"unknown")"));
}

TEST_F(ContestCommands, TestsFollowTheSeed) {
  ASSERT_EQ(run("tilesolve tests forest -o a && tilesolve tests forest -o b && tilesolve tests "
                "forest -o c --seed 2")
                .status,
            0);
  EXPECT_EQ(run("diff -rq a b").status, 0);
  EXPECT_EQ(run("diff -rq a c").status, 1);
}

TEST_F(ContestCommands, TestsDifferAndReachTheLargestAllowance) {
  EXPECT_EQ(
      run("tilesolve tests boj2206 -o a >/dev/null; md5sum a/*.in | sort | uniq -d -w 32").out, "");
  EXPECT_EQ(run("tilesolve tests uva1600 -o b >/dev/null; cat b/*-allowance.out").out, "21\n-1\n");
}

TEST_F(ContestCommands, TestsOverwriteNothingUnasked) {
  box.write("set/02-smallest.out", "mine");
  EXPECT_EQ(run("tilesolve tests forest -o set").status, 2);
  EXPECT_EQ(run("ls set; cat set/*").out, "02-smallest.out\nmine");
  EXPECT_EQ(run("tilesolve tests forest -o set --force").status, 0);
  EXPECT_EQ(box.read("set/02-smallest.out"), "Yes\n");
}

TEST_F(ContestCommands, TestsAndValidateSuitKattis) {
  ASSERT_EQ(run("tilesolve tests curling -o p --kattis").status, 0);
  EXPECT_EQ(run("ls p/data/sample").out, "01-sample.ans\n01-sample.desc\n01-sample.in\n");
  EXPECT_EQ(box.read("p/data/secret/02-smallest.ans"), "1\n");
  EXPECT_EQ(run("tilesolve validate curling --kattis p/data/*/*.in").status, 42);
  EXPECT_EQ(run("tilesolve validate curling --kattis", "2 1\n2 3\n").status, 43);
  EXPECT_EQ(run("tilesolve validate curling --kattis missing").status, 2);
}

TEST_F(ContestCommands, KattisPackageNeedsNoTilesolveAndKeepsItsAuthorsFiles) {
  box.write("p/problem.yaml", "mine");
  ASSERT_EQ(run(R"(set -e; tilesolve judge cses1193 --show | sed 's|1000|5|g' >maze.toml
      tilesolve tests maze.toml -o p --kattis --force
      for file in p/*/*.cpp p/*/*/*.cpp; do c++ -std=c++17 -o $(basename $file .cpp) $file; done)")
                .status,
            0);
  EXPECT_EQ(box.read("p/problem.yaml"), "mine");
  EXPECT_THAT(box.read("p/problem_statement/problem.en.tex"), HasSubstr(R"(\texttt{\#}: wall)"));
  const std::string input = " p/data/sample/01-sample.in";
  EXPECT_EQ(run("./validate some flags <" + input).status, 42);
  for (const std::string bad :
       {"1 6\nA....B\n", "1 2\nAB", "1 3\nABB\n", "01 2\nAB\n", "1 2\nAB\n\n", "2 2\nAB\n.\n"})
    EXPECT_EQ(run("./validate", bad).status, 43) << bad;
  EXPECT_EQ(
      run(R"(for file in p/data/*/*.in; do ./plain_search <$file | tilesolve judge maze.toml $file --check -; done | uniq)")
          .out,
      "right\n");
  const std::string check = "./check_route" + input + " answer .";
  EXPECT_EQ(run(check, "YES 5 DDRRR").status, 42);
  EXPECT_EQ(run(check, "YES 5 RRDDR").status, 42);
  for (const std::string wrong :
       {"YES 5 RDDRR", "YES 7 RLRRDDR", "YES 4 DDRRR", "NO", "YES 5 DDRRR x", ""})
    EXPECT_EQ(run(check, wrong).status, 43) << wrong;
}

const std::string largest_file = R"([input]
layout = ["n m", "grid"]
height = "n"
width = "m"
cells = "numbers"
values = [0, 1000]
limits = { n = [1, 20], m = [1, 20] }
)";
constexpr auto find_largest =
    "NR > 1 { for (i = 1; i <= NF; i++) if ($i > most) most = $i } END { print most + 0 }";

TEST_F(ContestCommands, AReferenceGivesTheAnswersOfAProblemWithNoRules) {
  box.write("p.toml", largest_file);
  box.write("right.awk", find_largest);
  box.write("wrong.awk", "NR > 1 && $1 > most { most = $1 } END { print most + 0 }");
  const std::string stress =
      "tilesolve stress p.toml --seed 1 --inputs 64 --time-limit 200 --reference 'awk -f "
      "right.awk' -- awk -f ";
  EXPECT_THAT(run(stress + "right.awk").out, StartsWith("no fault found: 64 inputs"));
  EXPECT_THAT(run(stress + "wrong.awk").out, HasSubstr("Input:\n  1 2\n  0 1\nExpected:\n  1\n"));
  EXPECT_EQ(
      run(R"(set -e; tilesolve tests p.toml -o t --reference 'awk -f right.awk' >&2; tilesolve validate p.toml t/*.in >&2
      for file in t/*.in; do awk -f right.awk $file | cmp - ${file%.in}.out; done; cat t/*varied.out | sort -u | wc -l)")
          .out,
      "16\n");
  for (const std::string command : {"stress p.toml -- true", "tests p.toml -o u", "judge p.toml"})
    EXPECT_THAT(run("tilesolve " + command).err, HasSubstr("--reference")) << command;
}

TEST_F(ContestCommands, AFailureOfTheReferenceIsNeverTheProgramsFault) {
  box.write("p.toml", largest_file);
  box.write("right.awk", find_largest);
  const auto with = [&](const std::string& reference, const std::string& more = "") {
    box.write("reference", reference);
    return run(
        "tilesolve stress p.toml --seed 1 --inputs 40 --time-limit 200 --reference 'sh "
        "reference' " +
        more + " -- awk -f right.awk");
  };
  const Ran crash = with("read n m; [ $m -lt 3 ] || exit 7; (echo; cat) | awk -f right.awk");
  EXPECT_EQ(crash.status, 2);
  EXPECT_THAT(crash.out,
              AllOf(StartsWith("the reference failed (crash)"), HasSubstr("  1 3\n  0 0 0\n")));
  EXPECT_THAT(with("true").err, HasSubstr("the reference prints nothing"));
  EXPECT_THAT(with("sleep 100", "--timeout 0.2 --json").out,
              HasSubstr(R"("reason":"reference","reference":{"fault":"time-out")"));
  const Ran slow =
      with("read n m; [ $((n * m)) -lt 300 ] || sleep 100; (echo; cat) | awk -f right.awk",
           "--timeout 2");
  EXPECT_EQ(slow.status, 0);
  EXPECT_THAT(slow.out, HasSubstr("The reference ran out of time"));
  EXPECT_THAT(with("read n m; [ $n = $m ] || exit 43; (echo; cat) | awk -f right.awk").out,
              AllOf(StartsWith("no fault found"), HasSubstr("The reference rejected")));
  EXPECT_EQ(run("tilesolve tests p.toml -o t --reference false").status, 2);
  EXPECT_FALSE(std::filesystem::exists(box.path("t")));
}

TEST_F(ContestCommands, JudgeCountsTheEndsAndReadsAnOutputAsItIsSaved) {
  for (const char* input : {"3 1\nC..\n", "3 1\nCCC\n"})
    EXPECT_THAT(run("tilesolve judge boj6087", input).err, HasSubstr(R"(needs "C" twice)"));
  box.write("output", "\uFEFF0\r\n");
  EXPECT_EQ(run("tilesolve judge boj6087 --check output", "3 1\nC.C\n").out, "right\n");
  EXPECT_THAT(run("tilesolve judge --list").out, HasSubstr("\naoc2023-17 "));
}

TEST_F(ContestCommands, AReferenceIsCheckedAgainstTheRules) {
  const std::string stress =
      "tilesolve stress forest --seed 1 --inputs 8 --reference 'contestant forest";
  EXPECT_EQ(run(stress + "' -- contestant forest").status, 0);
  const Ran ran = run(stress + " extra-life' -- contestant forest");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.out, StartsWith("the reference disagrees with the rules"));
}

TEST_F(ContestCommands, RulesTakeAProblemFileThatHasNoSums) {
  ASSERT_EQ(
      run("for name in arc005c boj14442; do tilesolve judge $name --show >$name.toml; done").status,
      0);
  EXPECT_EQ(run("tilesolve solve - --rules arc005c.toml", "s##g").status, 0);
  EXPECT_EQ(run("tilesolve solve - --rules arc005c.toml", "s###g").status, 1);
  EXPECT_THAT(run("tilesolve solve - --rules boj14442.toml", "00").err, HasSubstr("K + 1"));
}

TEST_F(ContestCommands, ValidateReportsEachFile) {
  box.write("good", "1 1\n0\n");
  box.write("bad", "1 1\n0");
  const Ran ran = run("tilesolve validate BOJ2206 bad good");
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "good: valid, 1 data set\n");
  EXPECT_THAT(ran.err, StartsWith("bad:2:2: "));
  EXPECT_THAT(run("tilesolve validate boj2206 bad --json").out,
              HasSubstr(R"("valid":false,"line":2)"));
}

const std::string corners_file = R"(extends = "none"
place = { start = [[1, 1]], goal = [["N", "M"]] }
tiles = { 0 = {}, 1 = { solid = true }, x = { deadly = true } }
[input]
cases = "until end"
layout = ["N M", "grid"]
height = "N"
width = "M"
limits = { N = [1, 6], M = [1, 6] }
[output]
solved = "{moves}"
unsolvable = "-1"
)";
constexpr auto blocked_boards = "1 2\n00\n1 2\n10\n1 2\nx0\n1 1\n1\n1 1\n0\n";

TEST_F(ContestCommands, ABlockedStartIsAnErrorThatNamesTheKey) {
  box.write("p.toml", corners_file + "[[sample]]\ninput = '2 2 11 10'\noutput = '-1'\n");
  EXPECT_EQ(run("tilesolve judge p.toml", "1 2\n00\n").out, "1\n");
  for (const char* command :
       {"judge p.toml", "validate p.toml", "convert --problem p.toml -", "tests p.toml -o t"}) {
    const Ran ran = run(std::string("tilesolve ") + command, blocked_boards);
    EXPECT_NE(ran.status, 0) << command;
    EXPECT_THAT(ran.out + ran.err, HasSubstr("put blocked_start = \"unsolvable\" in")) << command;
  }
  EXPECT_THAT(run("tilesolve judge p.toml", blocked_boards).err,
              StartsWith("stdin:4:1: data set 2"));
}

TEST_F(ContestCommands, ABlockedStartCanMeanNoSolution) {
  box.write("p.toml", corners_file + "blocked_start = 'unsolvable'\n");
  box.write("in", blocked_boards);
  EXPECT_EQ(run("tilesolve judge p.toml in").out, "1\n-1\n-1\n-1\n0\n");
  EXPECT_EQ(
      run("for _ in {1..20000}; do echo \"$(<in)\"; done | tilesolve judge p.toml --threads 2 | "
          "paste - - - - - | uniq")
          .out,
      "1\t-1\t-1\t-1\t0\n");
  EXPECT_THAT(run("tilesolve judge p.toml in --explain").out,
              HasSubstr("-1, unsolvable\n  The start, at row 1, column 1, is on a solid"));
  EXPECT_EQ(run("tilesolve validate p.toml in").status, 0);
  EXPECT_EQ(run("tilesolve convert --problem p.toml in | tilesolve solve - --json").out,
            run("tilesolve judge p.toml in --json").out);
  EXPECT_EQ(run("set -e; tilesolve tests p.toml -o t >&2; tilesolve validate p.toml t/*.in >&2\n"
                "sort -u t/*blocked-start.out")
                .out,
            "-1\n");
  // This program walks out of a wall.
  box.write("careless",
            R"(awk 'NF == 2 { print; top = 1; next } top { sub(/^./, "0"); top = 0 } 1' |
                           tilesolve judge p.toml)");
  EXPECT_THAT(run("tilesolve stress p.toml --seed 1 -- bash careless").out,
              HasSubstr("Diagnosis: the start's own cell is never tested"));
}

TEST_F(ContestCommands, TestsKeepsASampleOrNamesThePromiseThatItBreaks) {
  box.write("p.toml",
            corners_file + "[[sample]]\ninput = \"\\n2  2 \\r\\n0X\\n00\"\noutput = '2'\n");
  EXPECT_EQ(run("tilesolve tests p.toml -o t >&2; cat t/01-sample.in").out, "2 2\n0x\n00\n");
  box.write("p.toml", corners_file + "[[sample]]\ninput = '1 7 0000000'\noutput = '6'\n");
  const Ran ran = run("tilesolve tests p.toml -o u");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, AllOf(StartsWith("p.toml:13:1: sample 1 breaks a promise"),
                             HasSubstr("M must be from 1 to 6")));
  EXPECT_FALSE(std::filesystem::exists(box.path("u")));
  EXPECT_EQ(run("tilesolve judge p.toml", "1 1 0").out, "0\n");
}

}  // namespace
}  // namespace tilesolve::test

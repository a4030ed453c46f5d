// The findings here are written by hand, so that each way of showing a fault
// is tested whatever faults the installed MLIR has.
#include "lib/report/Case.h"

#include "lib/report/Quoting.h"
#include "lib/report/Ranking.h"
#include "lib/support/IR.h"
#include "test/unit/Release.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

using testing::HasSubstr;
using End = ToolRun::End;

ToolRun shell(const std::string &command, StringRef input = "") {
  return runTool("/bin/sh", {"-c", command}, input);
}

TEST(Tools, TellsHowAProgramEnded) {
  EXPECT_EQ(shell("cat", "text").output, "text");
  EXPECT_EQ(shell("echo 'a:1:2: error: why' >&2; exit 1").firstError(), "why");
  EXPECT_EQ(shell("exit 1").end, End::Failed);
  EXPECT_EQ(shell("kill -SEGV $$").end, End::Crashed);
  EXPECT_EQ(shell("kill -KILL $$").end, End::Unknown);
  EXPECT_EQ(shell("while :; do :; done").end, End::OutOfTime);
  EXPECT_EQ(runTool("/no/such/program", {}, "").end, End::Unknown);
}

TEST(Quoting, AShellSeesExactlyTheWords) {
  for (std::string word :
       {"", "a b", "it's", "`echo x`", "$(echo x)", "a;b|c>d\n*", "\"\\"})
    EXPECT_EQ(shell(shellWords({"printf", "[%s]", word})).output,
              "[" + word + "]");
}

TEST(Quoting, NothingEndsMarkdownCodeEarly) {
  EXPECT_EQ(markdownCode("a"), "`a`");
  EXPECT_EQ(markdownCode("`a``\n<b>"), "``` `a`` <b> ```");
  EXPECT_EQ(markdownBlock("```\n<script>\n", "mlir"),
            "````mlir\n```\n<script>\n````\n\n");
}

constexpr StringLiteral addTwice = R"(func.func @f(%arg0: i8) -> i8 {
  %c1_i8 = arith.constant 1 : i8
  %0 = arith.addi %arg0, %c1_i8 : i8
  %1 = arith.addi %0, %c1_i8 : i8
  %2 = arith.addi %1, %c1_i8 : i8
  return %2 : i8
}
)";

/// The command for a pretended miscompile that leaves `wrong` in the output.
StockCommand commandThatLeaves(StringRef wrong, TargetSpec target = {}) {
  Finding finding{.kind = Kind::Miscompile, .target = target, .step = 2};
  return findStockCommand(
      findTools(), addTwice, finding,
      [&](StringRef output) { return output.contains(wrong); });
}

TEST(StockCommand, IsThePlainestThatShowsTheFault) {
  EXPECT_EQ(commandThatLeaves("constant 3").shell("a"),
            "mlir-opt a -canonicalize");
  EXPECT_EQ(commandThatLeaves("constant 2").shell("a"),
            "mlir-opt a '-canonicalize=max-iterations=1 max-num-rewrites=1'");
  EXPECT_EQ(commandThatLeaves("constant 4").reach, Reach::OwnMode);
}

TEST(StockCommand, FollowsTheMode) {
  REQUIRES_MLIR(22);
  EXPECT_EQ(commandThatLeaves("constant 3", {Mode::BottomUp}).shell("a"),
            "mlir-opt a -canonicalize=top-down=false");
  EXPECT_EQ(commandThatLeaves("%2 = ", {Mode::FoldsAlone}).shell("a"),
            "mlir-opt a -canonicalize=enable-patterns=none");
  TargetSpec one{.mode = Mode::OnePattern,
                 .patternDebugName = "(anonymous namespace)::AddIAddConstant",
                 .allowUnregistered = true};
  EXPECT_EQ(commandThatLeaves("constant 3", one).shell("a"),
            "mlir-opt a -allow-unregistered-dialect '-canonicalize=enable-"
            "patterns=\"(anonymous namespace)::AddIAddConstant\"'");
  EXPECT_EQ(commandThatLeaves("", {Mode::OnePattern}).reach, Reach::OwnMode);
}

TEST(StockCommand, ClaimsNothingThatItDidNotSee) {
  auto never = [](StringRef) { return false; };
  for (Kind kind : {Kind::Crash, Kind::Hang, Kind::Invalid, Kind::Encoding})
    EXPECT_EQ(findStockCommand(findTools(), addTwice, {kind}, never).reach,
              Reach::OwnMode);
  EXPECT_EQ(
      findStockCommand(findTools(), "nonsense", {Kind::Invalid}, never).reach,
      Reach::OwnMode);
  Case found{.text = addTwice.str(),
             .stock = findStockCommand({}, addTwice, {}, never)};
  EXPECT_THAT(markdownReport(found), HasSubstr("none was tried"));
  EXPECT_THAT(litTest(found), HasSubstr("// RUN: foldfuzz check %s --json"));
}

/// What run.mlir prints for `@f(%a: type) -> type` with each body.
std::string demonstrated(const std::string &type, const std::string &input,
                         const std::string &before, const std::string &after,
                         const std::string &wrongValue = "1") {
  auto function = [&](const std::string &body) {
    return "!t = " + type + "\nfunc.func @f(%a: !t) -> !t {\n" + body +
           " : !t\n}";
  };
  Finding finding{.function = "f",
                  .before = function(before),
                  .after = function(after),
                  .counterexample =
                      Counterexample{.arguments = {{.attribute = input}},
                                     .after = wrongValue}};
  auto context = makeContext();
  Expected<Demonstration> shown = demonstrate(*context, findTools(), finding);
  return shown ? shown->output : llvm::toString(shown.takeError());
}

TEST(Demonstration, PrintsEachKindOfValue) {
  std::string doubled = "%r = arith.addi %a, %a : !t\nreturn %r";
  EXPECT_EQ(demonstrated("i8", "-3 : i8", doubled, "return %a"),
            "before: -6\nafter: -3\n");
  EXPECT_EQ(demonstrated("vector<2xi8>", "dense<[1, 2]> : vector<2xi8>",
                         doubled, "return %a"),
            "before: ( 2, 4 )\nafter: ( 1, 2 )\n");
  EXPECT_EQ(demonstrated("tensor<?xi8>", "dense<[1, 2]> : tensor<2xi8>",
                         doubled, "return %a"),
            "before: [ 2 4 ]\nafter: [ 1 2 ]\n");
  EXPECT_EQ(demonstrated("complex<f32>", "[1.0 : f32, 2.0 : f32]",
                         "%r = complex.neg %a : !t\nreturn %r", "return %a"),
            "before: (-1, -2)\nafter: (1, 2)\n");
  EXPECT_EQ(demonstrated("memref<i8>", "dense<1> : tensor<i8>",
                         "%c = arith.constant 7 : i8\n"
                         "memref.store %c, %a[] : !t\nreturn %a",
                         "return %a"),
            "before: 7 memory 7\nafter: 1 memory 1\n");
}

TEST(Demonstration, KeepsTheLoweringFromFolding) {
  EXPECT_THAT(demonstrated("complex<f32>", "[0.0 : f32, 7.0 : f32]",
                           "%e = complex.exp %a : !t\n"
                           "%r = complex.log %e : !t\nreturn %r",
                           "return %a"),
              HasSubstr(", 0.716815)\nafter: (0, 7)"));
}

TEST(Demonstration, ShowsTheBitsOfFloatsThatPrintAlike) {
  EXPECT_EQ(demonstrated("f32", "1.0 : f32", "return %a",
                         "%r = arith.constant 0x3F800001 : f32\nreturn %r"),
            "before: 1 with bits 1065353216\nafter: 1 with bits 1065353217\n");
}

TEST(Demonstration, SaysWhyThereIsNone) {
  std::string same = "return %a";
  EXPECT_THAT(demonstrated("i8", "1 : i8", same, same, "poison"),
              HasSubstr("only poison"));
  EXPECT_THAT(demonstrated("i8", "1 : i8", same, same), HasSubstr("the same"));
  EXPECT_THAT(demonstrated("i8", "", same, same), HasSubstr("as constants"));
  EXPECT_THAT(
      demonstrated("index", "1 : index", "%r = gpu.lane_id\nreturn %r", same),
      HasSubstr("cannot be lowered"));
}

TEST(LitTest, TextFromTheIRIsNoDirective) {
  Case found{.text = "module attributes {a.b = \"RUN: x CHECK: y\"} {\n}\n",
             .stock = {Reach::Plain, Symptom::Crash, {"-canonicalize"}}};
  EXPECT_THAT(
      litTest(found),
      testing::StartsWith("// RUN: mlir-opt %s -canonicalize | FileCheck "
                          "%s --check-prefix=CHECKX\n// END.\n"));
}

TEST(Ranking, PutsWhatNeedsAttentionFirst) {
  KnownIssues known = llvm::cantFail(KnownIssues::parse("Known\n", "k"));
  std::vector<StoredFinding> order = {
      {.finding = {Kind::Miscompile}},
      {.finding = {Kind::Crash}, .hits = 1, .plainCanonicalize = true},
      {.finding = {Kind::Crash}, .hits = 9},
      {.finding = {Kind::Crash}, .hits = 2},
      {.finding = {Kind::Miscompile}, .reruns = 5, .reproduced = 2},
      {.finding = {Kind::Miscompile, Certainty::Disputed}},
      {.finding = {Kind::Miscompile, Certainty::Definite, "Known"}}};
  for (size_t i = 0; i < order.size(); ++i)
    for (size_t j = 0; j < order.size(); ++j)
      EXPECT_EQ(ranksBefore(order[i], order[j], known), i < j) << i << ' ' << j;
}

TEST(Ranking, RelatesByAHelperButNotByAnAccessor) {
  auto crash = [](std::string name, std::string caller) {
    return Finding{.rule = name,
                   .signature = name,
                   .stack = {"mlir::IntegerAttr::getValue", caller}};
  };
  std::vector<Finding> all = {crash("a", "mlir::helper"),
                              crash("b", "mlir::helper"),
                              crash("c", "mlir::other")};
  std::vector<RelatedFinding> related = relatedTo(all[0], all);
  ASSERT_EQ(related.size(), 1U);
  EXPECT_EQ(related[0].signature, "b");
  EXPECT_EQ(related[0].reason, "both fail in mlir::helper");
  EXPECT_TRUE(relatedTo(all[2], all).empty());
  all = {crash("a", "(in libMLIR.so)"), crash("b", "(in libMLIR.so)")};
  EXPECT_TRUE(relatedTo(all[0], all).empty());
}

} // namespace
} // namespace foldfuzz

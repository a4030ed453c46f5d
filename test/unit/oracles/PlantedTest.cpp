// Each oracle catches its planted faults, and is quiet on their correct twins.
#include "test/unit/oracles/CheckerFixture.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string sized(StringRef rule, StringRef op, StringRef type, int size) {
  return ("func.func @f() -> " + type + " {\n  %n = arith.constant " +
          Twine(size) + " : index\n  %r = " + op + "(%n) {planted = \"" + rule +
          "\"} : " + type + "\n  return %r : " + type + "\n}\n")
      .str();
}

constexpr const char *toggleTwice = R"(
func.func @f(%a: tensor<?xi8>, %mask: tensor<5xi8>) -> tensor<5xi8> {
  %loose = tensor.cast %mask : tensor<5xi8> to tensor<?xi8>
  %once = arith.xori %a, %loose : tensor<?xi8>
  %tight = tensor.cast %once : tensor<?xi8> to tensor<5xi8>
  %twice = arith.xori %tight, %mask : tensor<5xi8>
  return %twice : tensor<5xi8>
})";

constexpr const char *dimOfScalar = R"(
func.func @f(%m: memref<i8>, %i: index) -> index {
  %any = builtin.unrealized_conversion_cast %m : memref<i8> to memref<*xi8>
  %d = memref.dim %any, %i : memref<*xi8>
  return %d : index
})";

struct Planting {
  std::string name;
  std::string text;
  std::string blame;
  std::string message;
};

void PrintTo(const Planting &planting, std::ostream *os) {
  *os << planting.name;
}

std::vector<Planting> plantings() {
  auto onAdd = [](const char *rule, const std::string &kind,
                  const char *message) {
    return Planting{rule, doubling(rule), kind + " " + rule, message};
  };
  return {
      onAdd("Segfault", "crash definite", "segmentation fault"),
      onAdd("GiveUp", "crash definite", "planted fatal error"),
      onAdd("Hoard", "crash definite", "out of memory"),
      onAdd("Overflow", "crash definite", "segmentation fault"),
      onAdd("Spin", "hang definite", "does not return"),
      onAdd("Ping", "hang definite", "these repeat: Ping, Pong"),
      onAdd("Restless", "hang definite", "no fixed point after 100"),
      onAdd("BreakType", "invalid definite", "no longer verifies"),
      onAdd("Sink", "invalid definite", "does not dominate"),
      onAdd("Halfway", "invalid definite", "reported failure"),
      onAdd("WrongValue", "miscompile definite", "value"),
      onAdd("AddFlag", "miscompile definite", "poison"),
      onAdd("Hidden", "miscompile disputed", "value"),
      {"NegativeSize", sized("AnySize", "memref.alloc", "memref<?xi8>", -5),
       "invalid definite AnySize", "does not parse"},
      {"DropsEncoding", sized("DropTag", "tensor.empty", "tensor<?xi8, 1>", 4),
       "encoding definite DropTag", "loses its encoding"},
      {"GainsEncoding", sized("GainTag", "tensor.empty", "tensor<?xi8>", 4),
       "encoding definite GainTag", "gains a foreign encoding"},
      {"SwapsEncoding", sized("GainTag", "tensor.empty", "tensor<?xi8, 1>", 4),
       "encoding definite GainTag", "swaps its encoding"},
      {"DropsMemorySpace",
       sized("DropTag", "memref.alloc", "memref<?xi8, 1>", 4),
       "encoding definite DropTag", "loses its memory space"},
      {"FoldOfWrongType", toggleTwice, "invalid definite arith.xori::fold",
       "a value of type tensor<?xi8> for a result of type tensor<5xi8>"},
      {"DimOfRankZero", dimOfScalar, "invalid definite memref.dim::fold",
       "no longer verifies"},
  };
}

class Planted : public testing::TestWithParam<Planting> {};

TEST_P(Planted, FaultIsBlamedOnItsRule) {
  CheckReport report = checkPlanted(GetParam().text, /*faulty=*/true,
                                    {.target = {.ruleSeconds = 0.1}});
  // MLIR's own rules may then trip over what the planted one left.
  ASSERT_THAT(report.findings, testing::Not(IsEmpty()));
  EXPECT_EQ(blameOf(report).front(), GetParam().blame);
  EXPECT_THAT(report.findings[0].message, HasSubstr(GetParam().message));
  EXPECT_EQ(report.findings[0].function, "f");
}

TEST_P(Planted, TwinIsQuiet) {
  EXPECT_THAT(blameOf(checkPlanted(GetParam().text, /*faulty=*/false)),
              IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Oracles, Planted, testing::ValuesIn(plantings()),
                         [](const auto &info) { return info.param.name; });

TEST(Crash, HasAStackAndTheIRBeforeIt) {
  CheckReport report = checkPlanted(doubling("Overflow"), /*faulty=*/true);
  ASSERT_EQ(report.findings.size(), 1u);
  EXPECT_THAT(report.findings[0].stack,
              testing::Contains(HasSubstr("overflow")));
  EXPECT_THAT(report.findings[0].before, HasSubstr("planted = \"Overflow\""));
  EXPECT_EQ(report.findings[0].op, "arith.addi");
}

TEST(Crash, HidesNothingInOtherFunctions) {
  CheckReport report =
      checkPlanted(doubling("Segfault", "a") + doubling("WrongValue", "b") +
                       doubling("Repair", "c") + doubling("Nothing", "d"),
                   /*faulty=*/true);
  EXPECT_THAT(blameOf(report), ElementsAre("crash definite Segfault",
                                           "miscompile definite WrongValue"));
  std::vector<Verdict> verdicts;
  verdicts.reserve(report.functions.size());
  for (const FunctionVerdict &function : report.functions)
    verdicts.push_back(function.verdict);
  EXPECT_THAT(verdicts, ElementsAre(Verdict::Failed, Verdict::Refuted,
                                    Verdict::Proved, Verdict::Unchanged));
}

TEST(Refinement, AWrongStepThatTheFunctionMasksIsNoFinding) {
  CheckReport report = checkPlanted(R"(
    func.func @f(%y: i1) -> i8 {
      %two = arith.constant 2 : i8
      %zero = arith.constant 0 : i8
      %r = scf.if %y -> i8 {
        scf.yield %two : i8
      } else {
        func.call @g() : () -> ()
        scf.yield %zero : i8
      }
      %a = arith.addi %r, %r {planted = "WrongValue"} : i8
      return %a : i8
    }
    func.func @g() { return })",
                                    /*faulty=*/true);
  // For 0 and 2, x + x is x * x.
  EXPECT_THAT(blameOf(report), IsEmpty());
  EXPECT_EQ(report.functions[0].verdict, Verdict::Proved);
}

TEST(Refinement, AWrongStepIsFoundInAFunctionThatIsNeverDefined) {
  std::string text =
      "func.func @f(%v0: i8, %m: memref<0xi8>, %i: index) -> i8 {\n"
      "  memref.store %v0, %m[%i] : memref<0xi8>\n";
  for (int i = 1; i <= 100; ++i)
    text += llvm::formatv("  %v{0} = arith.addi %v{1}, %v{1} {2} : i8\n", i,
                          i - 1, i == 2 ? "{planted = \"WrongValue\"}" : "");
  text += "  return %v100 : i8\n}\n";
  CheckReport report = checkPlanted(text, /*faulty=*/true);
  ASSERT_THAT(blameOf(report), ElementsAre("miscompile definite WrongValue"));
  EXPECT_THAT(report.findings[0].message, HasSubstr("the step alone"));
  EXPECT_THAT(report.findings[0].before, HasSubstr("@step"));
  EXPECT_THAT(blameOf(checkPlanted(text, /*faulty=*/false)), IsEmpty());
}

TEST(Validity, ALargeFunctionIsBlamedAsASmallOneIs) {
  std::string text = "func.func @f(%v0: i8) -> i8 {\n";
  for (int i = 1; i <= 500; ++i)
    text += llvm::formatv("  %v{0} = arith.muli %v{1}, %v0 {2} : i8\n", i,
                          i - 1, i == 250 ? "{planted = \"Sink\"}" : "");
  text += "  return %v500 : i8\n}\n";
  EXPECT_THAT(blameOf(checkPlanted(text, /*faulty=*/true)),
              ElementsAre("invalid definite Sink"));
}

TEST(Checker, ADialectThatOneInputLoadedDoesNotReachTheNext) {
  std::unique_ptr<MLIRContext> context = makeContext();
  Checker checker(*context, {});
  // The gpu dialect adds a pattern to memref.dim.
  StringRef plain = R"(
    func.func @f(%m: memref<?xi8>) -> index {
      %i = arith.constant -100000000000 : index
      %d = memref.dim %m, %i : memref<?xi8>
      return %d : index
    })";
  EXPECT_EQ(checker.check({"gpu.module @m {}"}).error, "");
  EXPECT_THAT(blameOf(checker.check({plain})), IsEmpty());
}

std::string signatureOf(const std::string &text) {
  CheckReport report = checkPlanted(text, /*faulty=*/true);
  return report.findings.empty() ? "" : report.findings[0].signature;
}

TEST(Signature, TwoFaultsOfOneRuleStayApart) {
  std::string negative = sized("TwoFaults", "tensor.empty", "tensor<?xi8>", -1);
  std::string poison = negative;
  StringRef constant = "arith.constant -1";
  poison.replace(poison.find(constant), constant.size(), "ub.poison");
  EXPECT_THAT(signatureOf(negative), HasSubstr("tensor.empty-TwoFaults-"));
  EXPECT_THAT(signatureOf(poison), HasSubstr("tensor.empty-TwoFaults-"));
  EXPECT_NE(signatureOf(negative), signatureOf(poison));
  EXPECT_EQ(
      signatureOf(negative),
      signatureOf(sized("TwoFaults", "tensor.empty", "tensor<?x2xf32>", -9)));
}

TEST(Signature, AnOperandThatDoesNotMatterIsNotInIt) {
  EXPECT_EQ(signatureOf(sized("Segfault", "tensor.empty", "tensor<?xi8>", -1)),
            signatureOf(sized("Segfault", "tensor.empty", "tensor<?xi8>", 4)));
}

TEST(Signature, IsFixedAndSafeAsAFileName) {
  BugKey key{.cause = "crash", .op = "../a b", .rule = "pattern#1"};
  EXPECT_THAT(key.signature(), testing::MatchesRegex("_._a_b-pattern_1-...."));
  // Users keep signatures in their known-issue files.
  key = {.cause = "reparse", .op = "arith.xori", .rule = "arith.xori::fold"};
  EXPECT_EQ(key.signature(), "arith.xori-fold-d8f6");
  EXPECT_EQ(BugKey::shared("builtin.sparse_elements", "reader").signature(),
            "builtin.sparse_elements-reader-b198");
}

} // namespace
} // namespace foldfuzz

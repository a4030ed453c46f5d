#include "lib/pipeline/Pipeline.h"
#include "lib/reduce/Cuts.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"

#include "gmock/gmock.h"

namespace foldfuzz {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

std::vector<std::string> passesOf(StringRef text) {
  Expected<Pipeline> pipeline = Pipeline::parse(text);
  if (!pipeline)
    return {"error: " + llvm::toString(pipeline.takeError())};
  std::vector<std::string> passes;
  for (const Pass &pass : pipeline->passes)
    passes.push_back(pass.name + " = " + pass.pipeline);
  return passes;
}

TEST(Pipeline, EachPassKeepsItsNestingAndOptions) {
  EXPECT_THAT(
      passesOf(" builtin.module( cse , func.func(a{x={1,2} y=\"}\"},b), c)"),
      ElementsAre("cse = builtin.module(cse)",
                  "a = builtin.module(func.func(a{x={1,2} y=\"}\"}))",
                  "b = builtin.module(func.func(b))", "c = builtin.module(c)"));
  EXPECT_THAT(passesOf("func.func(cse)"),
              ElementsAre("cse = builtin.module(func.func(cse))"));
}

TEST(Pipeline, BadTextIsRefused) {
  for (StringRef text : {"", "builtin.module()", "a,,b", "a{", "a}", "f(a",
                         "builtin.module(a))", "a{b}c", "a),b(c"})
    EXPECT_THAT(passesOf(text), ElementsAre(HasSubstr("error: ")))
        << text.str();
  std::string deep;
  for (int i = 0; i < 200000; ++i)
    deep += "a(";
  EXPECT_THAT(passesOf(deep), ElementsAre(HasSubstr("nested too deeply")));
}

TEST(Pipeline, WhatParsesComesApartIntoPipelinesOfOnePass) {
  Random random(1);
  unsigned parsed = 0;
  for (int i = 0; i < 20000; ++i) {
    std::string text;
    while (random.chance(85))
      text += random.pick({"a", "b", "(", ")", "{", "}", ",", " ", "\"", "'"});
    std::optional<Pipeline> pipeline =
        llvm::expectedToOptional(Pipeline::parse(text));
    parsed += pipeline.has_value();
    for (const Pass &pass : pipeline.value_or(Pipeline()).passes)
      ASSERT_THAT(passesOf(pass.pipeline),
                  ElementsAre(pass.name + " = " + pass.pipeline));
  }
  EXPECT_GT(parsed, 100U);
}

TEST(Pipeline, AnOptionIsOnUnlessItIsFalse) {
  Pass pass{"p", "builtin.module(p{a b=true c=false d=0})"};
  EXPECT_TRUE(pass.has("a") && pass.has("b"));
  EXPECT_FALSE(pass.has("c") || pass.has("d") || pass.has("p"));
}

TEST(Cuts, GrowFromOneOpAndTakeAlongWhatItNames) {
  std::unique_ptr<MLIRContext> context = makeContext();
  OwningOpRef<ModuleOp> module = llvm::cantFail(parseModule(*context, R"(
    func.func private @outside(i8) -> i8
    func.func @f(%x: i8, %c: i1) -> i8 {
      %one = arith.constant 1 : i8
      %a = arith.addi %x, %one : i8
      %r = scf.if %c -> i8 {
        %b = func.call @outside(%a) : (i8) -> i8
        scf.yield %b : i8
      } else {
        scf.yield %x : i8
      }
      return %r : i8
    })"));
  std::vector<std::string> cuts = cutsOf(*module);
  EXPECT_THAT(cuts, Contains(AllOf(HasSubstr("call @outside(%arg0)"),
                                   HasSubstr("private @outside"),
                                   Not(HasSubstr("scf.if")))));
  EXPECT_THAT(cuts, Contains(AllOf(HasSubstr("arith.constant 1"),
                                   HasSubstr("arith.addi"),
                                   Not(HasSubstr("outside")))));
  EXPECT_THAT(cuts.back(), AllOf(HasSubstr("scf.if"), HasSubstr("addi")));
}

} // namespace
} // namespace foldfuzz

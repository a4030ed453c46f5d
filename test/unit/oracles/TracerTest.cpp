// The tracer does what -canonicalize does, and its shadow never drifts.
#include "lib/tracing/Tracer.h"
#include "generators/Generator.h"
#include "lib/isolation/Executor.h"
#include "lib/support/IR.h"
#include "lib/target/Optimizers.h"

#include "mlir/Pass/Pass.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

/// Compares the shadow with a print of the live IR before each rule.
class Auditor : public TraceObserver {
public:
  explicit Auditor(ModuleOp module) : module(module) {}

  Attempt onAttempt(const Rule &rule, Operation *, bool) override {
    if (rule.sort == Rule::Sort::Fold)
      live = printAnyIR(module);
    return Attempt::Run;
  }
  bool onStep(const Step &step) override {
    drifted |= step.root && printAnyIR(step.before) != live;
    live = printAnyIR(module);
    return !verifierError(module) && ++steps < 200;
  }

  ModuleOp module;
  std::string live;
  bool drifted = false;
  unsigned steps = 0;
};

/// What came of each of `count` generated programs that MLIR survives.
std::map<std::string, unsigned> audit(bool topDown, unsigned count) {
  std::unique_ptr<MLIRContext> context = makeContext();
  std::unique_ptr<Optimizer> optimizer = makeOptimizer(*context);
  Generator generator(*context, {});
  auto handle = [&](StringRef seed, Progress &, Executor::Send) -> std::string {
    Random random(std::stoull(seed.str()));
    Contributors contributors;
    OwningOpRef<ModuleOp> program = generator.generate(random, contributors);
    std::string text = printIR(*program);
    OwningOpRef<ModuleOp> traced = program->clone(), stock = program->clone();
    // With a poison operand, some of MLIR's rules read garbage.
    if (StringRef(text).contains("ub.poison"))
      return "left out";
    Auditor auditor(*traced);
    if (llvm::cantFail(trace(*traced, *optimizer, {{.topDown = topDown}},
                             auditor)) != TraceEnd::Converged)
      return "left out";
    if (auditor.drifted)
      return "drifted: " + text;

    PassManager passes(context.get());
    passes.addPass(createCanonicalizerPass(
        GreedyRewriteConfig()
            .setUseTopDownTraversal(topDown)
            .setRegionSimplificationLevel(GreedySimplifyRegionLevel::Normal)));
    if (failed(passes.run(*stock)) || printIR(*stock) != printIR(*traced))
      return "differs: " + printIR(*stock) + printIR(*traced);
    return "same";
  };
  Executor executor(handle, 1024);
  std::map<std::string, unsigned> outcomes;
  for (unsigned seed = 0; seed < count; ++seed)
    llvm::cantFail(
        executor.call(std::to_string(seed), {},
                      [&](StringRef reply) { ++outcomes[reply.str()]; }));
  outcomes.erase("left out");
  return outcomes;
}

TEST(Tracer, AgreesWithCanonicalize) {
  EXPECT_THAT(audit(/*topDown=*/true, 300),
              testing::ElementsAre(testing::Pair("same", testing::Gt(150u))));
}

TEST(Tracer, AgreesBottomUp) {
  EXPECT_THAT(audit(/*topDown=*/false, 100),
              testing::ElementsAre(testing::Pair("same", testing::Gt(50u))));
}

TEST(RuleSet, NamesLoseNamespacesAndTemplateArguments) {
  EXPECT_EQ(shortPatternName("(anonymous namespace)::Foo<mlir::a::B<int>>"),
            "Foo");
  EXPECT_EQ(shortPatternName("mlir::Bar"), "Bar");
  EXPECT_EQ(shortPatternName(""), "");
}

} // namespace
} // namespace foldfuzz

// Checks the checker on generated programs.
#include "generators/Generator.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/Solver.h"
#include "oracles/refinement/Comparison.h"
#include "oracles/refinement/Samples.h"
#include "test/unit/refinement/Pairs.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/Verifier.h"

#include <set>

namespace foldfuzz {
namespace {

using namespace refinement;

class SelfCheck : public Pairs {
protected:
  OwningOpRef<ModuleOp> generate(uint64_t seed) {
    Random random(seed);
    Contributors contributors;
    return generator.generate(random, contributors);
  }

  static RefinementQuery pairOf(ModuleOp before, ModuleOp after) {
    return {before.lookupSymbol<FunctionOpInterface>("f"),
            after.lookupSymbol<FunctionOpInterface>("f")};
  }

  /// A copy with one likely mistake, or null if there is no place for one.
  static OwningOpRef<ModuleOp> spoil(ModuleOp module, uint64_t seed) {
    OwningOpRef<ModuleOp> copy = module.clone();
    SmallVector<std::function<void()>> mistakes;
    copy->walk([&](Operation *op) {
      if (isa<arith::SubIOp, arith::SubFOp, arith::ShRUIOp, arith::DivSIOp>(op))
        mistakes.push_back(
            [op] { op->setOperands({op->getOperand(1), op->getOperand(0)}); });
      if (auto add = dyn_cast<arith::AddIOp>(op))
        mistakes.push_back([add]() mutable {
          add.setOverflowFlags(add.getOverflowFlags() |
                               arith::IntegerOverflowFlags::nuw);
        });
      if (isa<memref::StoreOp>(op))
        mistakes.push_back([op] { op->erase(); });
      auto constant = dyn_cast<arith::ConstantOp>(op);
      if (auto value =
              constant ? dyn_cast<IntegerAttr>(constant.getValue()) : nullptr)
        mistakes.push_back([constant, value]() mutable {
          constant.setValueAttr(
              IntegerAttr::get(value.getType(), value.getValue() + 1));
        });
    });
    if (mistakes.empty())
      return nullptr;
    Random(seed).pick(mistakes)();
    return succeeded(verify(*copy)) ? std::move(copy) : nullptr;
  }

  Generator generator{*context,
                      {{"arith", "index", "math", "tensor", "memref", "scf",
                        "cf", "affine", "func"}}};
};

TEST_F(SelfCheck, EveryGeneratedOpOfTheCoreDialectsHasSemantics) {
  std::set<std::string> missing;
  for (uint64_t seed = 0; seed < 2000; ++seed)
    generate(seed)->walk([&](Operation *op) {
      if (!isa<ModuleOp, FunctionOpInterface>(op) && op->isRegistered() &&
          !hasSemantics(op->getName()))
        missing.insert(op->getName().getStringRef().str());
    });
  EXPECT_THAT(missing, testing::IsEmpty());
}

TEST_F(SelfCheck, EveryProgramRefinesItself) {
  RefinementChecker quick({.solverSteps = 10000});
  unsigned decided = 0, programs = 200;
  for (uint64_t seed = 0; seed < programs; ++seed) {
    OwningOpRef<ModuleOp> module = generate(seed);
    RefinementResult result = quick.check(pairOf(*module, *module));
    ASSERT_NE(result.verdict, Verdict::Refuted)
        << result.note << printIR(*module);
    decided += result.verdict <= Verdict::Vacuous;
  }
  EXPECT_GT(decided, programs * 2 / 3);
}

TEST_F(SelfCheck, LLVMProgramsHaveSemanticsAndRefineThemselves) {
  Generator own(*context, {{"llvm"}});
  RefinementChecker quick({.solverSteps = 10000});
  unsigned decided = 0, programs = 300;
  for (uint64_t seed = 0; seed < programs; ++seed) {
    Random random(seed);
    Contributors contributors;
    OwningOpRef<ModuleOp> module = own.generate(random, contributors);
    module->walk([&](Operation *op) {
      if (!isa<ModuleOp, FunctionOpInterface>(op))
        EXPECT_TRUE(hasSemantics(op->getName())) << printIR(op);
    });
    RefinementResult result = quick.check(pairOf(*module, *module));
    ASSERT_NE(result.verdict, Verdict::Refuted)
        << result.note << printIR(*module);
    decided += result.verdict <= Verdict::Vacuous;
  }
  EXPECT_GT(decided, programs * 2 / 3);
}

/// Variables of the solver, with the condition that pins each to a sample.
class PinnedInputs : public Inputs {
public:
  PinnedInputs(Solver &z3, Sample &sample) : z3(z3), sample(sample) {}

  Term get(const Unknown &unknown, Indices at) override {
    if (unknown.role == Unknown::Role::Rank ||
        unknown.role == Unknown::Role::Vscale ||
        unknown.owner == Unknown::caseOwner)
      return sample.get(unknown, at);
    return z3.apply(unknown.name(), at, unknown.width);
  }
  Solver *solver() override { return &z3; }

  Solver &z3;
  Sample &sample;
};

/// Answers as the sample does, and pins each variable to that answer.
class Recorder : public Inputs {
public:
  explicit Recorder(PinnedInputs &variables) : variables(variables) {}

  Term get(const Unknown &unknown, Indices at) override {
    Term value = variables.sample.get(unknown, at);
    pins &= variables.get(unknown, at) == value;
    return value;
  }

  PinnedInputs &variables;
  Term pins = Term::boolean(true);
};

/// Where the symbolic value is not the concrete one.
Term differs(State &state, const Val &known, const Val &formula, Type type) {
  Term result;
  if (known.isScalar()) {
    const Scalar &a = known.scalar(), &b = formula.scalar();
    auto real = dyn_cast<FloatType>(type);
    Term same = real ? isSame({a.bits, &real.getFloatSemantics()},
                              {b.bits, &real.getFloatSemantics()})
                     : a.bits == b.bits;
    return (a.poison != b.poison) | !(a.poison | same);
  }
  if (known.isArray() && known.array().shapeIsPoison().isFalse()) {
    const Array &a = known.array(), &b = formula.array();
    result = !allEqual(a.sizes(), b.sizes());
    forSomeIndices(state, a.sizes(), 8, [&](Indices at) {
      result |= differs(state, a.at(at), b.at(at), a.elementType());
    });
  }
  return result;
}

/// Expects that concrete and symbolic runs agree. Returns how many did.
unsigned compareRuns(Generator &generator, unsigned programs) {
  Solver z3;
  unsigned compared = 0;
  for (uint64_t seed = 0; seed < programs; ++seed, z3.clear()) {
    Random random(seed);
    Contributors contributors;
    OwningOpRef<ModuleOp> module = generator.generate(random, contributors);
    auto function = module->lookupSymbol<FunctionOpInterface>("f");
    RefinementQuery pair{function, function};
    Mentions mentions(pair);
    Sample sample(mentions, seed, Sample::Style(seed % 3));
    PinnedInputs variables(z3, sample);
    Recorder recorder(variables);
    State concrete(recorder, {}), symbolic(variables, {});
    TypeRange types = pair.before.getArgumentTypes();
    Yield known = concrete.call(pair.before, makeArguments(concrete, types));
    Yield formulas = symbolic.call(pair.before, makeArguments(symbolic, types));

    auto ends = [](const Behaviour &run) {
      return run.undefined.holds | run.unspecified.holds | run.ignored.holds |
             run.halted | run.diverges.holds;
    };
    Term disagree;
    if (known && formulas)
      for (auto [a, b, type] :
           llvm::zip(*known, *formulas, pair.before.getResultTypes()))
        disagree |= differs(concrete, a, b, type);
    const Behaviour &a = concrete.outcome(), &b = symbolic.outcome();
    if (a.abandoned || b.abandoned || a.chose.isTrue() || a.sampled ||
        a.cut.holds.isTrue() || a.ignored.holds.isTrue())
      continue;
    // A function that the solver leaves open may be anything, so the concrete
    // run need only be one that the formulas allow.
    Term agree = ends(a).isTrue() ? ends(b) : !(ends(b) | disagree);
    Answer answer = z3.check(recorder.pins & (agree | b.cut.holds), 50000);
    EXPECT_NE(answer, Answer::Unsatisfiable) << "seed " << seed << '\n'
                                             << printIR(*module);
    compared += answer == Answer::Satisfiable;
  }
  return compared;
}

TEST_F(SelfCheck, ConcreteAndSymbolicRunsAgree) {
  EXPECT_GT(compareRuns(generator, 400), 250U);
}

TEST_F(SelfCheck, ConcreteAndSymbolicRunsOfTosaAgree) {
  Generator tosa(*context, {{"tosa"}});
  EXPECT_GT(compareRuns(tosa, 100), 40U);
}

TEST_F(SelfCheck, NoMistakeIsProvedThatManyInputsRefute) {
  RefinementChecker quick({.solverSteps = 20000});
  unsigned spoiled = 0, refuted = 0;
  for (uint64_t seed = 0; seed < 250; ++seed) {
    OwningOpRef<ModuleOp> right = generate(seed), wrong = spoil(*right, seed);
    if (!wrong)
      continue;
    ++spoiled;
    RefinementQuery pair = pairOf(*right, *wrong);
    pair.explain = false;
    pair.concreteInputs = 0;
    Verdict bySolver = quick.check(pair).verdict;
    pair.concreteInputs = 100;
    pair.useSolver = false;
    Verdict byInputs = quick.check(pair).verdict;
    pair.concreteInputs = 1;
    pair.economy = 25;
    bool isPlain = quick.check(pair).verdict == Verdict::Proved;
    EXPECT_FALSE(isPlain && bySolver == Verdict::Refuted) << "seed " << seed;
    EXPECT_FALSE(byInputs == Verdict::Refuted &&
                 (isPlain || bySolver == Verdict::Proved ||
                  bySolver == Verdict::Vacuous))
        << "seed " << seed << '\n'
        << printIR(*right) << printIR(*wrong);
    refuted += bySolver == Verdict::Refuted || byInputs == Verdict::Refuted;
  }
  // The rest are in dead or undefined code, or change nothing.
  EXPECT_GT(refuted, spoiled / 3);
}

} // namespace
} // namespace foldfuzz

// Wherever -generate-runtime-verification asserts, the semantics say undefined.
#include "lib/semantics/Execute.h"
#include "lib/support/IR.h"
#include "test/unit/Release.h"
#include "test/unit/jit/Harness.h"
#include "test/unit/jit/Runner.h"

#include "mlir/Dialect/ControlFlow/IR/ControlFlowOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/Interfaces/RuntimeVerifiableOpInterface.h"
#include "llvm/ADT/StringExtras.h"

#include <gmock/gmock.h>

#include <set>

namespace foldfuzz::jit {
namespace {

using semantics::Execution;

/// The checks that the pass makes for the op, each printing whether it holds.
/// The op itself stays only if they use its result.
Case checksOf(const Case &subject) {
  Case checks{subject.module.get().clone()};
  func::FuncOp function = checks.function();
  Operation *op = &checks.op();
  function.front().getTerminator()->setOperands({});
  OpBuilder builder(op);
  function.setType(builder.getFunctionType(function.getArgumentTypes(), {}));
  auto word = [](Operation *, StringRef message) { return message.str(); };
  // Not every release lets the caller word the messages.
  [&](auto checked, Location loc) {
    if constexpr (requires {
                    checked.generateRuntimeVerification(builder, loc);
                  })
      checked.generateRuntimeVerification(builder, loc);
    else
      checked.generateRuntimeVerification(builder, loc, word);
  }(cast<RuntimeVerifiableOpInterface>(op), op->getLoc());
  if (op->use_empty())
    op->erase();
  function.walk([&](cf::AssertOp check) {
    builder.setInsertionPoint(check);
    vector::PrintOp::create(builder, check.getLoc(), check.getArg());
    check.erase();
  });
  return checks;
}

struct Call {
  SmallVector<Attribute> arguments;
  Execution execution;
};

struct Trial {
  Case subject;
  std::vector<Call> calls;
};

struct Expectation {
  StringRef dialect;
  unsigned programs, quota;
  /// Ops on which a check must fail for some input, so that the test bites.
  std::vector<StringRef> asserting;
  /// Why a run that passes every check may still be undefined.
  /// docs/semantics-checks.md lists the cases.
  std::vector<std::string> missed;
};

std::ostream &operator<<(std::ostream &os, const Expectation &expectation) {
  return os << expectation.dialect.str();
}

/// A few calls with each outcome.
std::vector<Call> drawCalls(const Case &subject, Random &random,
                            Harness &harness, FunctionType type) {
  std::vector<Call> calls;
  for (unsigned attempt = 0; attempt < 30; ++attempt) {
    Call call{drawArguments(subject, random)};
    call.execution = semantics::execute(subject.function(), call.arguments);
    auto alike = llvm::count_if(calls, [&](const Call &other) {
      return other.execution.reason == call.execution.reason;
    });
    if (call.execution.status == Execution::Status::Unknown || alike >= 3)
      continue;
    harness.call(type, call.arguments, {}, {});
    calls.push_back(std::move(call));
  }
  return calls;
}

class RuntimeVerification : public testing::TestWithParam<Expectation> {};

TEST_P(RuntimeVerification, AssertsOnlyWhereWeSayUndefined) {
  // MLIR 21 asserts on empty subviews, and on loops without trips.
  REQUIRES_MLIR(22);
  const Expectation &expected = GetParam();
  auto context = makeContext();
  Random random(1);
  std::vector<Trial> trials;
  std::vector<std::string> programs;
  forEachCase(*context,
              {.dialect = expected.dialect,
               .programs = expected.programs,
               .quota = expected.quota},
              [&](Case subject) {
                if (!isa<RuntimeVerifiableOpInterface>(subject.op()))
                  return false;
                Case checks = checksOf(subject);
                Harness harness;
                std::vector<Call> calls =
                    drawCalls(subject, random, harness,
                              checks.function().getFunctionType());
                // An op that is defined on every input has nothing to check.
                if (llvm::all_of(calls,
                                 [](const Call &call) {
                                   return call.execution.status ==
                                          Execution::Status::Defined;
                                 }) &&
                    random.chance(75))
                  return false;
                programs.push_back(harness.programFor(checks));
                trials.push_back({std::move(subject), std::move(calls)});
                return true;
              });

  std::set<StringRef> asserting;
  std::set<std::string> missed;
  std::vector<jit::Run> runs = runAll(*context, programs);
  for (auto [trial, run] : llvm::zip(trials, runs)) {
    EXPECT_NE(run.end, jit::Run::End::Failed) << printIR(*trial.subject.module);
    StringRef name = trial.subject.op().getName().stripDialect();
    for (auto [call, checks] : llvm::zip(trial.calls, run.calls)) {
      bool asserts = llvm::is_contained(checks, 0);
      bool isDefined = call.execution.status == Execution::Status::Defined;
      EXPECT_FALSE(asserts && isDefined)
          << printIR(*trial.subject.module) << "on "
          << llvm::join(llvm::map_range(call.arguments, textOf<Attribute>),
                        ", ");
      if (asserts)
        asserting.insert(name);
      else if (!isDefined)
        missed.insert(call.execution.reason);
    }
  }
  EXPECT_THAT(asserting, testing::Not(testing::IsEmpty()));
  EXPECT_THAT(asserting, testing::IsSupersetOf(expected.asserting));
  EXPECT_THAT(missed, testing::IsSubsetOf(expected.missed));
}

const Expectation expectations[] = {
    {"linalg",
     120,
     1,
     {},
     {"the operands disagree on the size of a loop",
      "an output overlaps another operand", "the divisor is zero"}},
    {"memref",
     500,
     6,
     {"cast", "dim", "load", "store", "subview"},
     {"a size is negative", "the number of elements overflows",
      "a view that is written whole overlaps itself",
      "the sizes of a group do not multiply to the source's"}},
    {"tensor",
     500,
     8,
     {"cast", "dim", "extract", "extract_slice", "insert"},
     {"a size is negative"}},
};

INSTANTIATE_TEST_SUITE_P(Jit, RuntimeVerification,
                         testing::ValuesIn(expectations),
                         testing::PrintToStringParamName());

} // namespace
} // namespace foldfuzz::jit

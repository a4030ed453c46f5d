// Each op gives what MLIR's lowering and JIT give, on inputs that are defined.
#include "lib/compat/Attributes.h"
#include "lib/semantics/Execute.h"
#include "lib/semantics/Registry.h"
#include "lib/support/IR.h"
#include "test/unit/Release.h"
#include "test/unit/jit/Expectations.h"
#include "test/unit/jit/Harness.h"
#include "test/unit/jit/Runner.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tosa/IR/TosaOps.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Regex.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace foldfuzz::jit {
namespace {

using semantics::Execution;

struct Call {
  SmallVector<Attribute> arguments;
  SmallVector<TypedAttr> expected;
  bool approximated;
};

struct Trial {
  Case subject;
  std::vector<Call> calls;
};

bool isPrintable(Attribute value) {
  auto elements = dyn_cast_or_null<ElementsAttr>(value);
  return value && (!elements || elements.size() <= 200);
}

/// The lowering of `index.ceildivs` overflows on these.
bool isExtreme(Attribute argument) {
  APInt value = cast<IntegerAttr>(argument).getValue();
  return value.isMinSignedValue() || value.isMaxSignedValue();
}

/// The lowering of tosa starts a search for an extreme from a finite float.
bool startsTooNear(Operation &op, ArrayRef<Attribute> arguments) {
  auto pool = dyn_cast<tosa::MaxPool2dOp>(op);
  bool losesNaN = pool && compat::nameOfCase(pool.getNanMode()) == "IGNORE";
  auto mayLose = [&](Attribute argument) {
    auto floats = dyn_cast<DenseFPElementsAttr>(argument);
    return floats && llvm::any_of(floats, [&](const APFloat &number) {
             return number.isInfinity() || (losesNaN && number.isNaN());
           });
  };
  return llvm::is_contained<StringRef>({"tosa.argmax", "tosa.max_pool2d",
                                        "tosa.reduce_max", "tosa.reduce_min"},
                                       op.getName().getStringRef()) &&
         llvm::any_of(arguments, mayLose);
}

/// Calls on which the semantics allow one result only.
std::vector<Call> drawCalls(const Case &subject, Random &random,
                            Harness &harness) {
  FunctionType type = subject.function().getFunctionType();
  size_t wanted = type.getInputs().empty() ? 1
                  : llvm::any_of(type.getInputs(), llvm::IsaPred<ShapedType>)
                      ? 2
                      : 8;
  bool frees =
      isa<memref::DeallocOp, memref::ReallocOp, bufferization::DeallocOp>(
          subject.op());
  std::vector<Call> calls;
  for (unsigned attempt = 0; attempt < 30 && calls.size() < wanted; ++attempt) {
    SmallVector<Attribute> arguments = drawArguments(subject, random);
    if (isa<index::CeilDivSOp>(subject.op()) &&
        llvm::any_of(arguments, isExtreme))
      continue;
    if (startsTooNear(subject.op(), arguments))
      continue;
    Execution run = semantics::execute(subject.function(), arguments);
    if (frees)
      run.arguments.clear();
    // What tosa leaves free is a zero's sign or a last bit, so it is compared.
    if (run.chose && StringRef(printIR(*subject.module)).contains("tosa."))
      run.approximated = std::exchange(run.chose, false);
    if (run.status == Execution::Status::Defined &&
        (!run.chose || subject.hidesChoices) &&
        llvm::all_of(run.results, isPrintable) &&
        llvm::all_of(run.arguments, isPrintable))
      calls.push_back(
          {arguments, harness.call(type, arguments, run.results, run.arguments),
           run.approximated});
  }
  return calls;
}

bool agrees(TypedAttr expected, const APInt &printed, bool approximated) {
  if (auto integer = dyn_cast<IntegerAttr>(expected))
    return integer.getValue() ==
           printed.trunc(integer.getValue().getBitWidth());
  APFloat ours = cast<FloatAttr>(expected).getValue();
  APFloat theirs(ours.getSemantics(),
                 printed.trunc(expected.getType().getIntOrFloatBitWidth()));
  if (ours.bitwiseIsEqual(theirs) || (ours.isNaN() && theirs.isNaN()))
    return true;
  double a = ours.convertToDouble(), b = theirs.convertToDouble();
  return approximated && ours.isFinite() &&
         std::abs(a - b) <= 1e-5 * std::max(std::abs(a), 0.1);
}

/// How the run differs from the semantics, or nothing.
std::string disagreement(const Trial &trial, const Run &run) {
  if (run.calls.size() != trial.calls.size())
    return "the lowered program does not run";
  for (auto [call, printed] : llvm::zip(trial.calls, run.calls)) {
    if (printed.size() != call.expected.size())
      return "the lowered program prints too much or too little";
    for (auto [i, expected] : llvm::enumerate(call.expected))
      if (!agrees(expected, printed[i], call.approximated))
        return "on " +
               llvm::join(llvm::map_range(call.arguments, textOf<Attribute>),
                          ", ") +
               ", scalar " + std::to_string(i) + " is " + textOf(expected) +
               " and the JIT gives the bits " +
               llvm::toString(printed[i].trunc(64), 16, false);
  }
  return "";
}

/// docs/semantics-checks.md describes each.
bool isLoweredWrongly(Operation *op) {
  if (auto truncation = dyn_cast<arith::TruncFOp>(op))
    return truncation.getRoundingmode().has_value();
  if (auto choice = dyn_cast<scf::IndexSwitchOp>(op))
    return !llvm::all_of(choice.getCases(), llvm::isInt<32>);
  if (auto reduction = dyn_cast<vector::MultiDimReductionOp>(op))
    return reduction.getReductionDims().empty();
  if (auto clamp = dyn_cast<tosa::ClampOp>(op))
    return getElementTypeOrSelf(clamp.getType()).isInteger(1);
  if (auto resize = dyn_cast<tosa::ResizeOp>(op)) {
    DenseIntElementsAttr offsets;
    return compat::nameOfCase(resize.getMode()) == "BILINEAR" &&
           matchPattern(resize.getOffset(), m_Constant(&offsets)) &&
           llvm::any_of(offsets, std::mem_fn(&APInt::isNegative));
  }
  // Its map may divide by zero, which the semantics leave unjudged in a hint.
  if (op->getName().getStringRef() == "affine.prefetch")
    return true;
  // A constant count stands for one on which the lowering is right.
  if (llvm::is_contained({"spirv.BitFieldInsert", "spirv.BitFieldSExtract"},
                         op->getName().getStringRef()))
    return isa<BlockArgument>(op->getOperands().back());
  auto holdsBits = [](Type type) {
    return isa<TensorType, MemRefType>(type) &&
           cast<ShapedType>(type).getElementType().isInteger(1);
  };
  return isa<vector::VectorScaleOp>(op) ||
         (isa<vector::VectorDialect>(op->getDialect()) &&
          llvm::any_of(op->getOperandTypes(), holdsBits));
}

class Agreement : public testing::TestWithParam<Expectation> {
protected:
  bool take(Case subject) {
    bool isWrong = false;
    subject.module->walk(
        [&](Operation *op) { isWrong |= isLoweredWrongly(op); });
    if (isWrong)
      return false;
    Harness harness;
    std::vector<Call> calls = drawCalls(subject, random, harness);
    if (calls.empty())
      return false;
    programs.push_back(harness.programFor(subject));
    trials.push_back({std::move(subject), std::move(calls)});
    return true;
  }

  /// Runs what has been taken, and strikes its ops from `uncompared`.
  void compare() {
    std::vector<jit::Run> runs = runAll(*context, programs);
    for (auto [trial, run] : llvm::zip(trials, runs)) {
      if (run.end == jit::Run::End::NotLowered)
        continue;
      EXPECT_EQ(disagreement(trial, run), "") << printIR(*trial.subject.module);
      trial.subject.module->walk([&](Operation *op) {
        uncompared.erase(op->getName().getStringRef());
      });
    }
    trials.clear();
    programs.clear();
  }

  std::unique_ptr<MLIRContext> context = makeContext();
  Random random{1};
  std::vector<Trial> trials;
  std::vector<std::string> programs;
  std::set<StringRef> uncompared;
};

TEST_P(Agreement, EachOpGivesWhatTheJitGives) {
  const Expectation &expected = GetParam();
  // Other releases have other ops in these, or spell them otherwise.
  if (llvm::is_contained({"complex", "linalg", "llvm", "math", "spirv", "tosa"},
                         expected.dialect)) {
    REQUIRES_MLIR(22);
  }
  context->getOrLoadDialect(expected.dialect);
  llvm::Regex leftOut(("^(" + expected.leftOut + ")$").str());
  for (OperationName op : context->getRegisteredOperations())
    if (op.getDialectNamespace() == expected.dialect &&
        semantics::hasSemantics(op) && !leftOut.match(op.stripDialect()))
      uncompared.insert(op.getStringRef());
  ASSERT_THAT(uncompared, testing::Not(testing::IsEmpty()));

  for (StringRef text : expected.written) {
    auto module = parseModule(*context, text);
    ASSERT_TRUE(bool(module)) << llvm::toString(module.takeError());
    EXPECT_TRUE(take({std::move(*module), {}, expected.dialect == "llvm"}))
        << text.str();
  }
  auto accept = [&](Case subject) { return take(std::move(subject)); };
  Search search{.dialect = expected.dialect,
                .programs = expected.programs,
                .quota = expected.quota};
  forEachCase(*context, search, accept);
  compare();

  // Rare ops get further programs, so that a change of recipes loses none.
  auto isWanted = [&](OperationName op) {
    return uncompared.contains(op.getStringRef());
  };
  search = {expected.dialect, 0, 1000, 3, 100, isWanted};
  for (unsigned round = 0; round < 16 && !uncompared.empty(); ++round) {
    search.firstSeed += search.programs;
    forEachCase(*context, search, accept);
    compare();
  }
  EXPECT_EQ(llvm::join(uncompared, " "), "");
}

TEST(JitComparison, NoticesAWrongLowering) {
  auto context = makeContext();
  Trial trial{{llvm::cantFail(parseModule(*context, R"(
    func.func @f(%a: i32, %b: i32) -> i32 {
      %wide = arith.index_cast %a : i32 to index
      %c32 = arith.constant 32 : index
      %high = arith.shli %wide, %c32 : index
      %r = scf.index_switch %high -> i32
      case 0 { scf.yield %a : i32 }
      default { scf.yield %b : i32 }
      return %r : i32
    })"))}};
  Random random(1);
  Harness harness;
  trial.calls = drawCalls(trial.subject, random, harness);
  EXPECT_THAT(
      disagreement(trial,
                   runAll(*context, harness.programFor(trial.subject)).front()),
      testing::HasSubstr("the JIT gives"));
}

INSTANTIATE_TEST_SUITE_P(Jit, Agreement, testing::ValuesIn(expectations()),
                         testing::PrintToStringParamName());

} // namespace
} // namespace foldfuzz::jit

// Code that has nothing to do with a fault neither hides it nor makes one up.
#include "generators/Generator.h"
#include "lib/edit/Ops.h"
#include "lib/edit/Symbols.h"
#include "lib/edit/WellFormed.h"
#include "lib/isolation/Executor.h"
#include "lib/support/Random.h"
#include "oracles/refinement/Excerpts.h"
#include "test/unit/refinement/Pairs.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Pass/PassManager.h"
#include "mlir/Transforms/Passes.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/MemoryBuffer.h"

namespace foldfuzz {
namespace {

/// Each public function is one kind of unrelated code.
constexpr StringLiteral bystanders = R"(
!small = tensor<32x32xf32>
!large = tensor<1024x1024xf32>
!buffer = memref<1024x1024xi32>
func.func @small(%a: !small, %c: !small) -> !small {
  %r = linalg.matmul ins(%a, %a : !small, !small) outs(%c : !small) -> !small
  return %r : !small
}
func.func @chain(%a: !large, %c: !large) -> !large {
  %p = linalg.matmul ins(%a, %a : !large, !large) outs(%c : !large) -> !large
  %r = linalg.matmul ins(%p, %a : !large, !large) outs(%c : !large) -> !large
  return %r : !large
}
func.func @in_memory(%a: !buffer, %c: !buffer) {
  linalg.matmul ins(%a, %a : !buffer, !buffer) outs(%c : !buffer)
  return
}
func.func @convolution(%a: tensor<514x514xf16>, %w: tensor<3x3xf16>, %c: tensor<512x512xf16>) -> tensor<512x512xf16> {
  %r = linalg.conv_2d ins(%a, %w : tensor<514x514xf16>, tensor<3x3xf16>) outs(%c : tensor<512x512xf16>) -> tensor<512x512xf16>
  return %r : tensor<512x512xf16>
}
func.func @long_loop(%x: i32) -> i32 {
  %r = affine.for %i = 0 to 1000000000 iter_args(%s = %x) -> i32 {
    %t = arith.muli %s, %x : i32
    affine.yield %t : i32
  }
  return %r : i32
}
func.func @dividing_loop(%x: i32) -> i32 {
  %r = affine.for %i = 0 to 10000 iter_args(%s = %x) -> i32 {
    %t = arith.divui %x, %s : i32
    affine.yield %t : i32
  }
  return %r : i32
}
func.func @traffic(%a: !buffer, %c: !buffer) {
  affine.for %i = 0 to 1024 {
    affine.for %j = 0 to 1024 {
      %v = affine.load %a[%j, %i] : !buffer
      affine.store %v, %c[%i, %j] : !buffer
    }
  }
  return
}
func.func @fast(%x: f32, %y: f32) -> f32 {
  %p = arith.mulf %x, %y fastmath<fast> : f32
  %r = arith.addf %p, %y fastmath<contract> : f32
  %s = math.exp %r fastmath<afn> : f32
  return %s : f32
}
func.func @unknown(%x: tensor<1x2x2xf32>, %p: i64) -> tensor<1x2x2xf32> {
  %r, %i = tosa.rfft2d %x : (tensor<1x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>)
  emitc.call_opaque "touch"(%p) : (i64) -> ()
  return %r : tensor<1x2x2xf32>
}
func.func @quotients(%a: tensor<4096xi32>, %b: tensor<4096xi32>) -> tensor<4096xi32> {
  %r = arith.divsi %a, %b : tensor<4096xi32>
  return %r : tensor<4096xi32>
}
func.func @seldom_defined(%t: tensor<?x?xi8>, %i: index, %j: index, %n: index, %s: index) -> tensor<?x?xi8> {
  %r = tensor.extract_slice %t[%i, %j] [%n, %n] [%s, %s] : tensor<?x?xi8> to tensor<?x?xi8>
  return %r : tensor<?x?xi8>
}
func.func private @outside(i32) -> i32
func.func private @callee(%a: !small) -> !small {
  %r = linalg.matmul ins(%a, %a : !small, !small) outs(%a : !small) -> !small
  return %r : !small
}
func.func @calls(%a: !small, %x: i32) -> (!small, i32) {
  %r = call @callee(%a) : (!small) -> !small
  %y = call @outside(%x) : (i32) -> i32
  return %r, %y : !small, i32
})";

/// Gives `function` the arguments, the ops and the results of `other` too.
void splice(func::FuncOp function, func::FuncOp other, bool atStart) {
  IRMapping mapping;
  for (Value argument : other.getArguments()) {
    (void)function.insertArgument(function.getNumArguments(),
                                  argument.getType(), {}, other.getLoc());
    mapping.map(argument, function.getArguments().back());
  }
  OpBuilder builder(atStart ? &function.front().front()
                            : &function.front().back());
  for (Operation &op : other.front().without_terminator())
    builder.clone(op, mapping);
  SmallVector<Operation *> returns = refinement::returnOps(function);
  for (Value result : other.front().back().getOperands()) {
    for (Operation *op : returns)
      op->insertOperands(op->getNumOperands(), mapping.lookup(result));
    (void)function.insertResult(function.getNumResults(), result.getType(), {});
  }
}

std::vector<std::string> knownMiscompiles() {
  std::vector<std::string> paths;
  for (StringRef folder : {"/test/lit/real-faults", "/corpus/bugs"}) {
    std::error_code error;
    for (llvm::sys::fs::recursive_directory_iterator
             entry(FOLDFUZZ_ROOT + folder, error),
         end;
         entry != end && !error; entry.increment(error))
      if (auto text = llvm::MemoryBuffer::getFile(entry->path());
          text && (*text)->getBuffer().contains("// kind: miscompile"))
        paths.push_back(entry->path());
  }
  llvm::sort(paths);
  return paths;
}

using Unrelated = Pairs;

TEST_F(Unrelated, CodeHidesNoKnownMiscompile) {
  OwningOpRef<ModuleOp> others = cantFail(parseModule(*context, bystanders));
  SmallVector<func::FuncOp> kinds, helpers;
  for (auto function : others->getOps<func::FuncOp>())
    (function.isPublic() ? kinds : helpers).push_back(function);
  PassManager canonicalize(context.get());
  canonicalize.addPass(createCanonicalizerPass());
  // Some of the faults are wild reads, which may crash.
  IsolatedFunction canonicalized([&](StringRef text) -> Expected<std::string> {
    OwningOpRef<ModuleOp> module = TRY(parseModule(*context, text));
    return succeeded(canonicalize.run(*module)) ? printIR(*module) : "?";
  });

  Random random(0);
  unsigned faults = 0;
  for (const std::string &path : knownMiscompiles()) {
    // Another release of MLIR may not read it, or may have mended it.
    auto before = llvm::expectedToOptional(parseModule(
        *context, (*llvm::MemoryBuffer::getFile(path))->getBuffer()));
    if (!before)
      continue;
    OwningOpRef<ModuleOp> after = tryParse(
        *context, llvm::expectedToOptional(canonicalized(printIR(**before)))
                      .value_or("?"));
    if (!after)
      continue;
    auto last = [](ModuleOp module) {
      return llvm::to_vector(module.getOps<func::FuncOp>()).back();
    };
    func::FuncOp was = last(**before), is = last(*after);
    RefinementResult alone = checker.check({was, is});
    if (alone.verdict != Verdict::Refuted)
      continue;

    for (func::FuncOp helper : helpers)
      for (ModuleOp module : {**before, *after})
        module.push_back(helper.clone());
    // Each kind comes first in turn, and the code piles up.
    std::string added;
    for (unsigned round = 0; round < 2; ++round) {
      func::FuncOp kind =
          round ? random.pick(kinds) : kinds[faults++ % kinds.size()];
      bool atStart = random.chance(50);
      splice(was, kind, atStart);
      splice(is, kind, atStart);
      added += " " + kind.getName().str();
      RefinementResult result = checker.check({was, is});
      EXPECT_EQ(result.verdict, Verdict::Refuted)
          << path << " with" << added << ": " << result.note;
      EXPECT_LE(result.certainty, alone.certainty) << path << " with" << added;
    }
  }
  EXPECT_GT(faults, 30U);
}

/// Gives one operand another value of its type.
void miswire(Operation *function, Random &random) {
  SmallVector<std::pair<OpOperand *, Value>> edits;
  for (Operation *op : opsUnder(function))
    for (OpOperand &operand : op->getOpOperands())
      for (Value other : valuesBefore(op))
        if (other != operand.get() &&
            other.getType() == operand.get().getType())
          edits.emplace_back(&operand, other);
  if (edits.empty())
    return;
  auto [operand, other] = random.pick(edits);
  operand->set(other);
}

TEST_F(Unrelated, CodeChangesNoVerdictOnGeneratedPrograms) {
  OwningOpRef<ModuleOp> others = cantFail(parseModule(*context, bystanders));
  auto matmul = others->lookupSymbol<func::FuncOp>("small");
  Generator generator(*context, {});
  RefinementChecker quick({.solverSteps = 20000});
  auto isRight = [](Verdict verdict) {
    return verdict == Verdict::Proved || verdict == Verdict::Vacuous;
  };
  unsigned refuted = 0, hidden = 0;
  for (uint64_t seed = 0; seed < 36; ++seed) {
    Random random(seed);
    Contributors contributors;
    OwningOpRef<ModuleOp> before = generator.generate(random, contributors);
    OwningOpRef<ModuleOp> after = before->clone();
    auto was = before->lookupSymbol<func::FuncOp>("f");
    auto is = after->lookupSymbol<func::FuncOp>("f");
    RefinementQuery pair{.before = was, .after = is, .explain = false};
    ASSERT_NE(quick.check(pair).verdict, Verdict::Refuted) << printIR(was);
    miswire(is, random);
    if (!isWellFormed(*after) || !symbolsReachedBy({was}).empty())
      continue;
    Verdict alone = quick.check(pair).verdict;
    splice(was, matmul, /*atStart=*/true);
    splice(is, matmul, /*atStart=*/true);
    RefinementResult beside = quick.check(pair);
    EXPECT_FALSE(isRight(alone) && beside.verdict == Verdict::Refuted)
        << beside.note << printIR(was) << printIR(is);
    if (alone != Verdict::Refuted)
      continue;
    EXPECT_FALSE(isRight(beside.verdict)) << printIR(was) << printIR(is);
    ++refuted;
    hidden += beside.verdict != Verdict::Refuted;
  }
  EXPECT_GT(refuted, 5 * hidden);
}

constexpr StringLiteral withMatmul =
    "(%a: i32, %b: i32, %t: !T, %m: memref<4xi32>, %n: memref<4xi32>) -> (i32, "
    "!T)";

class BesideAMatmul : public Pairs {
protected:
  BesideAMatmul() { prelude = "!T = tensor<256x256xf32>"; }

  /// `shared` comes first on both sides, and each side defines %r.
  RefinementResult compare(const std::string &shared, const std::string &before,
                           const std::string &after) {
    auto body = [&](const std::string &own) {
      return "%zero = arith.constant 0 : i32\n%one = arith.constant 1 : i32\n"
             "%c0 = arith.constant 0 : index\n"
             "%p = linalg.matmul ins(%t, %t : !T, !T) outs(%t : !T) -> !T\n" +
             shared + "\n" + own + "\nreturn %r, %p : i32, !T";
    };
    return judge(withMatmul, body(before), body(after));
  }

  /// They differ only where %a is 0.
  const std::string atLeastOne = "%r = arith.maxui %a, %one : i32",
                    itself = "%r = arith.addi %a, %zero : i32";
};

TEST_F(BesideAMatmul, ARightRewriteIsProved) {
  EXPECT_EQ(compare("", "%r = arith.addi %a, %a : i32",
                    "%r = arith.shli %a, %one : i32")
                .verdict,
            Verdict::Proved);
}

TEST_F(BesideAMatmul, TheCounterexampleHasEveryArgument) {
  RefinementResult result = compare("", atLeastOne, itself);
  ASSERT_EQ(result.verdict, Verdict::Refuted);
  EXPECT_EQ(result.counterexample->arguments[0].value, "0");
  EXPECT_EQ(result.counterexample->arguments[2].value,
            "sizes [256, 256], all 1");
}

TEST_F(BesideAMatmul, AGuardIsRespected) {
  for (const char *guard :
       {"%q = arith.divui %b, %a : i32",
        "%c = arith.cmpi ne, %a, %zero : i32\ncf.assert %c, \"\"",
        "%c = arith.cmpi ne, %a, %zero : i32\n"
        "emitc.call_opaque \"assume\"(%c) : (i1) -> ()",
        "affine.for %i = 0 to 1000000 {\n%k = arith.index_cast %i : index to "
        "i32\n%late = arith.constant 999999 : i32\n"
        "%d = arith.subi %late, %k : i32\n%e = arith.ori %d, %a : i32\n"
        "%q = arith.divui %b, %e : i32\n}"})
    EXPECT_NE(compare(guard, atLeastOne, itself).verdict, Verdict::Refuted)
        << guard;
}

TEST_F(BesideAMatmul, AFaultBeyondAGuardIsFound) {
  EXPECT_EQ(compare("%q = arith.divui %b, %a : i32",
                    "%r = arith.maxsi %a, %one : i32", itself)
                .verdict,
            Verdict::Refuted);
}

TEST_F(BesideAMatmul, ASourceThatIsUndefinedLateIsNotRefuted) {
  EXPECT_NE(compare("%s = memref.alloc() : memref<1000000xi32>\n"
                    "affine.for %i = 0 to 1000001 {\n"
                    "memref.store %b, %s[%i] : memref<1000000xi32>\n}",
                    atLeastOne, itself)
                .verdict,
            Verdict::Refuted);
}

TEST_F(BesideAMatmul, NewUndefinedBehaviourIsFound) {
  EXPECT_EQ(
      compare("", itself, "%q = arith.divui %b, %a : i32\n" + itself).mismatch,
      Mismatch::Undefined);
  std::string check =
      "%c = arith.cmpi ne, %a, %zero : i32\ncf.assert %c, \"\"\n";
  std::string divide = "%r = arith.divui %b, %a : i32\n";
  EXPECT_EQ(compare("", check + divide, divide + check).verdict,
            Verdict::Refuted);
}

TEST_F(BesideAMatmul, MemoryIsCompared) {
  EXPECT_EQ(
      compare(itself, "memref.store %a, %m[%c0] : memref<4xi32>", "").mismatch,
      Mismatch::Memory);
  // Only an overlap of the two arguments shows this.
  EXPECT_EQ(compare("memref.store %a, %m[%c0] : memref<4xi32>\n"
                    "memref.store %b, %n[%c0] : memref<4xi32>",
                    "%r = memref.load %m[%c0] : memref<4xi32>", itself)
                .verdict,
            Verdict::Refuted);
}

TEST_F(Unrelated, ValuesInOneLoopAreToldApart) {
  auto body = [](const std::string &step) {
    return "%r:2 = affine.for %i = 0 to 3 iter_args(%s = %a, %u = %t) -> (i8, "
           "tensor<1x2x2xf32>) {\n%v, %w = tosa.rfft2d %u : "
           "(tensor<1x2x2xf32>) -> "
           "(tensor<1x2x2xf32>, tensor<1x2x2xf32>)\n%n = " +
           step +
           " %s, %a : i8\naffine.yield %n, %v : i8, tensor<1x2x2xf32>\n}\n"
           "return %r#0, %r#1 : i8, tensor<1x2x2xf32>";
  };
  EXPECT_EQ(
      verdict("(%a: i8, %t: tensor<1x2x2xf32>) -> (i8, tensor<1x2x2xf32>)",
              body("arith.addi"), body("arith.muli")),
      Verdict::Refuted);
}

} // namespace
} // namespace foldfuzz

// One pair of functions for each rule of refinement, and for each false alarm
// that a simpler rule would raise.
#include "test/unit/Release.h"
#include "test/unit/refinement/Pairs.h"

namespace foldfuzz {
namespace {

using Rules = Pairs;
using enum Verdict;

TEST_F(Rules, PoisonAndUndefinedBehaviourMayGoButNotCome) {
  REQUIRES_MLIR(22);
  StringRef type = "(%a: i8, %b: i8) -> i8";
  StringRef plain = "%r = arith.addi %a, %b : i8 return %r : i8";
  StringRef flagged =
      "%r = arith.addi %a, %b overflow<nsw> : i8 return %r : i8";
  StringRef dividing = "%q = arith.divui %a, %b : i8 "
                       "%r = arith.addi %a, %b : i8 return %r : i8";
  EXPECT_EQ(verdict(type, flagged, plain), Proved);
  EXPECT_EQ(refutation(type, plain, flagged), Mismatch::Poison);
  EXPECT_EQ(verdict(type, dividing, plain), Proved);
  EXPECT_EQ(refutation(type, plain, dividing), Mismatch::Undefined);
  EXPECT_EQ(verdict(type, "ub.unreachable", plain), Vacuous);
}

TEST_F(Rules, ACaseLeftOpenIsDisputed) {
  RefinementResult result =
      judge("(%a: i8) -> i8", "%z = arith.constant 0 : i8 return %z : i8",
            "%m = arith.constant -1 : i8 %r = arith.remsi %a, %m : i8 "
            "return %r : i8");
  EXPECT_EQ(result.verdict, Refuted);
  EXPECT_EQ(result.certainty, Certainty::Disputed);
}

TEST_F(Rules, FindsTheOneInputThatDiffers) {
  RefinementResult result = judge("(%x: i64) -> i1", R"(
    %k = arith.constant 0x5bd1e9955bd1e995 : i64
    %c = arith.constant 77 : i64
    %y = arith.xori %x, %k : i64
    %z = arith.addi %y, %k : i64
    %r = arith.cmpi eq, %z, %c : i64
    return %r : i1)",
                                  "%r = arith.constant false return %r : i1");
  ASSERT_TRUE(result.counterexample);
  EXPECT_TRUE(result.usedSolver);
  int64_t k = 0x5bd1e9955bd1e995;
  EXPECT_EQ(result.counterexample->arguments[0].attribute,
            std::to_string((77 - k) ^ k) + " : i64");
}

TEST_F(Rules, FindsADifferenceAtASizeTooLargeToTry) {
  RefinementResult result = judge("(%t: tensor<?xi8>, %v: i8) -> tensor<?xi8>",
                                  "return %t : tensor<?xi8>", R"(
    %c0 = arith.constant 0 : index
    %far = arith.constant 5000000000 : index
    %n = tensor.dim %t, %c0 : tensor<?xi8>
    %long = arith.cmpi sgt, %n, %far : index
    %r = scf.if %long -> tensor<?xi8> {
      %w = tensor.insert %v into %t[%far] : tensor<?xi8>
      scf.yield %w : tensor<?xi8>
    } else {
      scf.yield %t : tensor<?xi8>
    }
    return %r : tensor<?xi8>)");
  ASSERT_TRUE(result.counterexample);
  EXPECT_EQ(result.counterexample->place, "result 0, element [5000000000]");
}

TEST_F(Rules, ACounterexampleIsSmallAndAvoidsPoison) {
  RefinementResult result =
      judge("(%a: i32, %b: i32) -> i32", "return %a : i32", "return %b : i32");
  ASSERT_TRUE(result.counterexample);
  EXPECT_EQ(result.counterexample->arguments[0].value, "0");
  EXPECT_EQ(result.counterexample->arguments[1].value, "1");
}

TEST_F(Rules, ZerosHaveSignsUnlessTheSourceSaysOtherwise) {
  StringRef type = "(%x: f32) -> f32", same = "return %x : f32";
  auto plusZero = [](StringRef flags) {
    return ("%z = arith.constant 0.0 : f32 %r = arith.addf %x, %z " + flags +
            " : f32 return %r : f32")
        .str();
  };
  EXPECT_EQ(refutation(type, plusZero(""), same), Mismatch::Value);
  EXPECT_NE(verdict(type, plusZero("fastmath<nsz>"), same), Refuted);
  EXPECT_EQ(verdict(type, plusZero(""), plusZero("fastmath<nsz>")), Refuted);
  EXPECT_EQ(refutation(type, plusZero(""), plusZero("fastmath<nnan>")),
            Mismatch::Poison);
}

TEST_F(Rules, TheBitsOfANaNAreFree) {
  EXPECT_LE(verdict("(%x: f32) -> i32", R"(
    %one = arith.constant 1.0 : f32
    %y = arith.mulf %x, %one : f32
    %r = arith.bitcast %y : f32 to i32
    return %r : i32)",
                    "%r = arith.bitcast %x : f32 to i32 return %r : i32"),
            Bounded);
}

TEST_F(Rules, AnApproximateFunctionHasATolerance) {
  auto sineIs = [&](StringRef value) {
    return verdict(
        "() -> f32",
        "%x = arith.constant 1.0 : f32 %r = math.sin %x : f32 return %r : f32",
        ("%r = arith.constant " + value + " : f32 return %r : f32").str());
  };
  EXPECT_EQ(sineIs("0.8414712"), Bounded);
  EXPECT_EQ(sineIs("0.8415"), Refuted);
}

TEST_F(Rules, IndexOpsHoldAtBothWidths) {
  StringRef size = "%r = index.sizeof return %r : index";
  StringRef folded = "%r = index.constant 64 return %r : index";
  EXPECT_EQ(verdict("() -> index", size, folded), Proved);
  query.bothIndexWidths = true;
  EXPECT_EQ(verdict("() -> index", size, folded), Refuted);
}

TEST_F(Rules, ACastIsAClaim) {
  auto load = [](StringRef stride) {
    std::string type = ("memref<7xi32, strided<[" + stride + "]>>").str();
    return "%c = memref.cast %m : memref<*xi32> to " + type +
           " %v = memref.load %c[%i] : " + type + " return %v : i32";
  };
  StringRef type = "(%m: memref<*xi32>, %i: index) -> i32";
  EXPECT_EQ(refutation(type, load("3"), load("4")), Mismatch::Undefined);
  EXPECT_EQ(verdict(type, load("3"), load("?")), Bounded);
}

TEST_F(Rules, TheStrideOfAUnitDimensionIsNoClaim) {
  EXPECT_NE(verdict("(%m: memref<1xi8, strided<[?]>>)", "return", R"(
    %c = memref.cast %m : memref<1xi8, strided<[?]>> to memref<1xi8>
    return)"),
            Refuted);
}

TEST_F(Rules, ArgumentsMayOverlap) {
  StringRef store = "memref.store %v, %a[] : memref<i8> ";
  StringRef load = "%r = memref.load %b[] : memref<i8> ";
  RefinementResult result =
      judge("(%a: memref<i8>, %b: memref<i8>, %v: i8) -> i8",
            (store + load + "return %r : i8").str(),
            (load + store + "return %r : i8").str());
  ASSERT_TRUE(result.counterexample);
  EXPECT_THAT(result.counterexample->note, testing::HasSubstr("same memory"));
}

TEST_F(Rules, OnlyMemoryThatTheCallerSeesCounts) {
  prelude = "memref.global @g : memref<i8>";
  auto storeTo = [](StringRef op) {
    return ("%m = " + op +
            " : memref<i8> memref.store %v, %m[] : memref<i8> "
            "return")
        .str();
  };
  EXPECT_EQ(verdict("(%v: i8)", storeTo("memref.alloc()"), "return"), Proved);
  EXPECT_EQ(refutation("(%v: i8)", storeTo("memref.get_global @g"), "return"),
            Mismatch::Memory);
  EXPECT_EQ(
      refutation("(%a: memref<?xi8>, %b: memref<?xi8>)",
                 "memref.copy %a, %b : memref<?xi8> to memref<?xi8> return",
                 "return"),
      Mismatch::Memory);
}

TEST_F(Rules, AReturnedAllocationIsItsContents) {
  StringRef type = "(%v: i8) -> memref<i8>";
  StringRef blank = "%m = memref.alloc() : memref<i8> return %m : memref<i8>";
  StringRef filled =
      "%unused = memref.alloc() : memref<i8> "
      "%m = memref.alloc() : memref<i8> "
      "memref.store %v, %m[] : memref<i8> return %m : memref<i8>";
  EXPECT_EQ(verdict(type, blank, filled), Proved);
  EXPECT_EQ(refutation(type, filled, blank), Mismatch::Poison);
}

TEST_F(Rules, LoopsAreBounded) {
  auto sum = [](StringRef operands) {
    return ("%c0 = arith.constant 0 : i8 %c1 = arith.constant 1 : i8 "
            "%r = scf.for %i = %c0 to %n step %c1 iter_args(%s = %n) -> i8 : "
            "i8 "
            "{ %t = arith.addi " +
            operands + " : i8 scf.yield %t : i8 } return %r : i8")
        .str();
  };
  StringRef type = "(%n: i8) -> i8";
  EXPECT_EQ(verdict(type, sum("%s, %i"), sum("%i, %s")), Bounded);
  EXPECT_EQ(refutation(type, sum("%s, %i"), sum("%i, %i")), Mismatch::Value);
  EXPECT_EQ(verdict("()", "cf.br ^spin ^spin: cf.br ^spin", "return"), Vacuous);
}

TEST_F(Rules, AnEmptyParallelLoopNeverLooksAtItsInnerStep) {
  EXPECT_NE(verdict("(%n: index, %s: index)", R"(
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%i) = (%c0) to (%n) step (%c1) {
      scf.parallel (%j) = (%c0) to (%c1) step (%s) {}
    }
    return)",
                    R"(
    %c0 = arith.constant 0 : index
    %c1 = arith.constant 1 : index
    scf.parallel (%i, %j) = (%c0, %c0) to (%n, %c1) step (%c1, %s) {}
    return)"),
            Refuted);
}

TEST_F(Rules, TheFirstSamplesShowDoubleRounding) {
  query.useSolver = false;
  query.concreteInputs = 4;
  EXPECT_EQ(verdict("(%x: i64) -> f32",
                    "%w = arith.uitofp %x : i64 to f64 "
                    "%r = arith.truncf %w : f64 to f32 return %r : f32",
                    "%r = arith.uitofp %x : i64 to f32 return %r : f32"),
            Refuted);
  EXPECT_EQ(verdict("(%x: f64) -> f16",
                    "%w = arith.truncf %x : f64 to f32 "
                    "%r = arith.truncf %w : f32 to f16 return %r : f16",
                    "%r = arith.truncf %x : f64 to f16 return %r : f16"),
            Refuted);
}

TEST_F(Rules, AQuickQueryProvesWhatNeedsNoSearch) {
  query.useSolver = query.explain = false;
  query.concreteInputs = 4;
  query.economy = 25;
  EXPECT_EQ(verdict("(%t: tensor<?x4xf32>, %i: index) -> f32",
                    "%c = tensor.cast %t : tensor<?x4xf32> to tensor<?x?xf32> "
                    "%r = tensor.extract %c[%i, %i] : tensor<?x?xf32> "
                    "return %r : f32",
                    "%r = tensor.extract %t[%i, %i] : tensor<?x4xf32> "
                    "return %r : f32"),
            Proved);
  // It is wrong for one value of %x, which no sample has.
  EXPECT_EQ(verdict("(%x: i64) -> i1", R"(
    %k = arith.constant 0x5bd1e9955bd1e995 : i64
    %c = arith.constant 77 : i64
    %y = arith.muli %x, %k : i64
    %r = arith.cmpi eq, %y, %c : i64
    return %r : i1)",
                    "%r = arith.constant false return %r : i1"),
            Tested);
}

TEST_F(Rules, ADelinearizationWithoutResultsDoesNothing) {
  EXPECT_EQ(verdict("(%i: index)", R"(
    "affine.delinearize_index"(%i) <{static_basis = array<i64>}> : (index) -> ()
    return)",
                    "return"),
            Proved);
}

TEST_F(Rules, OpaqueOpsKeepTheirOperandsAndOrder) {
  StringRef type = "(%a: i8, %b: i8)";
  auto use = [](StringRef first, StringRef second) {
    return ("%s = arith.addi %a, %b : i8 %t = arith.addi %b, %a : i8 "
            "\"x.use\"(" +
            first + ") : (i8) -> () \"x.use\"(" + second +
            ") : (i8) -> () return")
        .str();
  };
  EXPECT_EQ(verdict(type, use("%s", "%a"), use("%t", "%a")), Proved);
  EXPECT_EQ(verdict(type, use("%s", "%a"), use("%a", "%s")), Refuted);
  EXPECT_EQ(refutation(type, use("%s", "%a"), "return"), Mismatch::Memory);
}

TEST_F(Rules, NothingRestsOnAnUnregisteredOpThatTheCompilerMayKnow) {
  query.mayKnowUnregistered = true;
  StringRef type = "(%a: i8, %b: i8) -> i8", same = "return %a : i8";
  StringRef converted = "%r = \"x.convert\"(%a) : (i8) -> i8 return %r : i8";
  StringRef useA = "\"x.use\"(%a) : (i8) -> () return %a : i8";
  StringRef useB = "\"x.use\"(%b) : (i8) -> () return %a : i8";
  EXPECT_EQ(verdict(type, converted, converted), Proved);
  EXPECT_EQ(verdict(type, converted, same), Unsupported);
  EXPECT_EQ(verdict(type, useA, same), Unsupported);
  EXPECT_EQ(verdict(type, same, useA), Unsupported);
  EXPECT_EQ(refutation(type, useA, useB), Mismatch::Value);
}

TEST_F(Rules, AnOpOfUnknownMeaningRefutesNothing) {
  StringRef type = "(%a: i8) -> i8";
  StringRef reverse = "%r = emitc.bitwise_not %a : (i8) -> i8 return %r : i8";
  EXPECT_EQ(verdict(type, reverse, reverse), Proved);
  RefinementResult result = judge(type, reverse, "return %a : i8");
  EXPECT_EQ(result.verdict, Unsupported);
  EXPECT_EQ(result.note, "emitc.bitwise_not");
}

} // namespace
} // namespace foldfuzz

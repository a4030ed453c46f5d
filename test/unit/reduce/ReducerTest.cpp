#include "lib/reduce/Reducer.h"
#include "lib/support/IR.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Regex.h"

#include <gmock/gmock.h>

#include <set>

namespace foldfuzz {
namespace {

class ReducerTest : public testing::Test {
protected:
  Reducer start(StringRef text, Reducer::Predicate predicate,
                const ReduceLimits &limits = {}) {
    return llvm::cantFail(
        Reducer::create(*context, text, std::move(predicate), limits));
  }

  /// The result of keeping a match of `pattern`, after an empty line.
  std::string reduce(StringRef text, StringRef pattern) {
    llvm::Regex regex(pattern);
    Reducer reducer = start(
        text, [&](StringRef candidate) { return regex.match(candidate); });
    reducer.run();
    return '\n' + reducer.best();
  }

  /// A chain of multiplications, with one subtraction in the middle.
  static std::string chain(int length) {
    std::string text = "func.func @chain(%v0: i64) -> i64 {\n";
    for (int i = 0; i < length; ++i)
      text += llvm::formatv("%v{1} = arith.{2} %v{0}, %v0 : i64\n", i, i + 1,
                            i == length / 2 ? "subi" : "muli");
    return text + llvm::formatv("return %v{0} : i64\n}", length).str();
  }

  std::unique_ptr<MLIRContext> context = makeContext();
};

TEST_F(ReducerTest, CutsALongChainInFewSteps) {
  std::set<std::string> asked;
  Reducer reducer = start(chain(200), [&](StringRef text) {
    EXPECT_TRUE(asked.insert(text.str()).second) << text.str();
    EXPECT_TRUE(llvm::expectedToOptional(parseModule(*context, text)));
    return text.contains("subi") && text.contains("return %");
  });
  reducer.run();
  EXPECT_EQ(reducer.best(), R"(func.func @f(%arg0: i8) -> i8 {
  %0 = arith.subi %arg0, %arg0 : i8
  return %0 : i8
}
)");
  EXPECT_LT(asked.size(), 60u);
}

TEST_F(ReducerTest, AHintCutsInOneStep) {
  unsigned tests = 0;
  Reducer reducer = start(chain(200), [&](StringRef text) {
    ++tests;
    return text.contains("subi");
  });
  reducer.focusOn("arith.subi");
  EXPECT_EQ(tests, 1u);
  // The function, its return, the subtraction and two ops before it.
  EXPECT_EQ(reducer.complexity().ops, 5u);
}

TEST_F(ReducerTest, KeepsDivisorsAndStepsPositive) {
  EXPECT_THAT(reduce(R"(
    func.func @f(%x: i8) -> i8 {
      %k = arith.constant 12 : i8
      %r = arith.divui %x, %k : i8
      return %r : i8
    })",
                     "divui %arg0, %c"),
              testing::HasSubstr("arith.constant 1 : i8"));
}

TEST_F(ReducerTest, KeepsTheStepsOfAffineLoopsPositive) {
  std::string reduced = reduce(R"(
    func.func @f() {
      affine.for %i = 0 to 8 step 4 {
        affine.parallel (%j) = (0) to (8) step (2) {
        }
      }
      return
    })",
                               "affine.for.*affine.parallel");
  EXPECT_THAT(reduced, testing::HasSubstr("affine.parallel"));
  EXPECT_THAT(reduced, testing::Not(testing::HasSubstr("step")));
}

TEST_F(ReducerTest, EachAcceptedTextIsSimpler) {
  std::vector<Complexity> accepted;
  Reducer reducer = start(chain(30), [&](StringRef text) {
    if (text.contains("subi"))
      accepted.push_back(
          complexityOf(*llvm::cantFail(parseModule(*context, text))));
    return text.contains("subi");
  });
  reducer.run();
  ASSERT_GT(accepted.size(), 3u);
  EXPECT_EQ(std::ranges::adjacent_find(accepted, std::less_equal()),
            accepted.end());
  EXPECT_EQ(accepted.back(), reducer.complexity());
}

TEST_F(ReducerTest, StopsWithTheBestSoFar) {
  std::atomic<bool> stop = false;
  std::string last;
  Reducer reducer = start(chain(30),
                          [&](StringRef text) {
                            EXPECT_FALSE(stop);
                            stop = text.count("arith") < 30;
                            last = text;
                            return true;
                          },
                          {.stop = &stop});
  reducer.run();
  EXPECT_TRUE(stop);
  EXPECT_EQ(reducer.best(), last);
}

TEST_F(ReducerTest, DoesNothingAfterItsDeadline) {
  Reducer reducer = start(chain(3), [](StringRef) { return true; },
                          {.deadline = ReduceLimits::Clock::now()});
  reducer.run();
  EXPECT_EQ(reducer.best(), chain(3));
}

TEST_F(ReducerTest, RefusesWhatDoesNotParse) {
  Expected<Reducer> reducer =
      Reducer::create(*context, "nonsense", [](StringRef) { return true; });
  ASSERT_FALSE(reducer);
  EXPECT_THAT(llvm::toString(reducer.takeError()), testing::HasSubstr("error"));
}

TEST_F(ReducerTest, DropsOtherFunctionsAndGlobals) {
  EXPECT_EQ(reduce(R"(
    memref.global @g : memref<2xi8> = dense<[1, 2]>
    func.func private @callee(%x: f64) -> f64 {
      %r = math.absf %x : f64
      return %r : f64
    }
    func.func @caller(%x: f64) -> (f64, memref<2xi8>) {
      %g = memref.get_global @g : memref<2xi8>
      %r = call @callee(%x) : (f64) -> f64
      return %r, %g : f64, memref<2xi8>
    })",
                   "absf"),
            R"(
func.func @f(%arg0: f32) {
  %0 = math.absf %arg0 : f32
  return
}
)");
}

TEST_F(ReducerTest, HoistsOutOfRegions) {
  EXPECT_EQ(reduce(R"(
    func.func @nest(%c: i1, %n: index, %x: i32) -> i32 {
      %r = scf.for %i = %n to %n step %n iter_args(%a = %x) -> i32 {
        %s = scf.if %c -> i32 {
          scf.yield %a : i32
        } else {
          %p = math.ctpop %a : i32
          scf.yield %p : i32
        }
        scf.yield %s : i32
      }
      return %r : i32
    })",
                   "ctpop.*return %"),
            R"(
func.func @f(%arg0: i8) -> i8 {
  %0 = math.ctpop %arg0 : i8
  return %0 : i8
}
)");
}

TEST_F(ReducerTest, DropsCarriedValues) {
  EXPECT_EQ(reduce(R"(
    func.func @loops(%c: i1, %x: i32, %y: f32) -> (i32, f32) {
      %r:2 = scf.while (%a = %x, %b = %y) : (i32, f32) -> (f32, i32) {
        scf.condition(%c) %b, %a : f32, i32
      } do {
      ^bb0(%p: f32, %q: i32):
        scf.yield %q, %p : i32, f32
      }
      return %r#1, %r#0 : i32, f32
    })",
                   "scf.while \\(.*f32"),
            R"(
func.func @f(%arg0: i1, %arg1: f32) {
  scf.while (%arg2 = %arg1) : (f32) -> () {
    scf.condition(%arg0)
  } do {
    scf.yield %arg1 : f32
  }
  return
}
)");
}

TEST_F(ReducerTest, StraightensControlFlow) {
  EXPECT_EQ(reduce(R"(
    func.func @cfg(%c: i1, %x: i32) -> i32 {
      cf.cond_br %c, ^loop(%x, %x : i32, i32), ^exit(%x : i32)
    ^loop(%a: i32, %b: i32):
      %p = math.ctpop %a : i32
      cf.cond_br %c, ^loop(%p, %b : i32, i32), ^exit(%p : i32)
    ^exit(%r: i32):
      return %r : i32
    })",
                   "ctpop"),
            R"(
func.func @f(%arg0: i8) {
  %0 = math.ctpop %arg0 : i8
  return
}
)");
}

TEST_F(ReducerTest, ReplacesAValueByAConstant) {
  EXPECT_EQ(reduce(R"(
    func.func @f(%x: i8) -> i8 {
      %a = arith.muli %x, %x : i8
      %b = math.ctpop %a : i8
      return %b : i8
    })",
                   "arith.*ctpop %[^a]"),
            R"(
func.func @f() {
  %c0_i8 = arith.constant 0 : i8
  %0 = math.ctpop %c0_i8 : i8
  return
}
)");
}

TEST_F(ReducerTest, ShrinksRanksSizesAndElementsAlongAChain) {
  EXPECT_EQ(reduce(R"(
    func.func @f(%t: tensor<6x8x9xf64, "sparse">, %v: f64, %i: index) -> f64 {
      %s = tensor.extract_slice %t[1, 2, %i] [4, 3, 2] [1, 2, 1]
          : tensor<6x8x9xf64, "sparse"> to tensor<4x3x2xf64, "sparse">
      %p = tensor.pad %s low[1, 0, 2] high[0, 3, 1] {
      ^bb0(%a: index, %b: index, %c: index):
        tensor.yield %v : f64
      } : tensor<4x3x2xf64, "sparse"> to tensor<5x6x5xf64, "sparse">
      %e = tensor.extract %p[%i, %i, %i] : tensor<5x6x5xf64, "sparse">
      return %e : f64
    })",
                   "pad %extracted_slice.*extract %padded\\[%"),
            R"(
func.func @f(%arg0: tensor<1xi8>, %arg1: i8, %arg2: index) {
  %extracted_slice = tensor.extract_slice %arg0[0] [1] [1] : tensor<1xi8> to tensor<1xi8>
  %padded = tensor.pad %extracted_slice low[0] high[0] {
  ^bb0(%arg3: index):
    tensor.yield %arg1 : i8
  } : tensor<1xi8> to tensor<1xi8>
  %extracted = tensor.extract %padded[%arg2] : tensor<1xi8>
  return
}
)");
}

TEST_F(ReducerTest, ShrinksViewsAndReshapes) {
  EXPECT_EQ(reduce(R"(
    func.func @f(%m: memref<4x6x8xi32, 3>) -> memref<2x48xi32, strided<[48, 1], offset: 48>, 3> {
      %s = memref.subview %m[1, 0, 0] [2, 6, 8] [1, 1, 1]
          : memref<4x6x8xi32, 3> to memref<2x6x8xi32, strided<[48, 8, 1], offset: 48>, 3>
      %c = memref.collapse_shape %s [[0], [1, 2]]
          : memref<2x6x8xi32, strided<[48, 8, 1], offset: 48>, 3>
          into memref<2x48xi32, strided<[48, 1], offset: 48>, 3>
      return %c : memref<2x48xi32, strided<[48, 1], offset: 48>, 3>
    })",
                   "collapse_shape %subview \\[\\[0, 1"),
            R"(
func.func @f(%arg0: memref<1x1xi8>) {
  %subview = memref.subview %arg0[0, 0] [1, 1] [1, 1] : memref<1x1xi8> to memref<1x1xi8, strided<[1, 1]>>
  %collapse_shape = memref.collapse_shape %subview [[0, 1]] : memref<1x1xi8, strided<[1, 1]>> into memref<1xi8, strided<[1]>>
  return
}
)");
}

TEST_F(ReducerTest, TurnsElementwiseOpsIntoScalarOnes) {
  EXPECT_EQ(reduce(R"(
    func.func @f(%v: vector<2x2xi64>) -> vector<2x2xi64> {
      %k = arith.constant dense<[[-900, 5], [6, 7]]> : vector<2x2xi64>
      %r = arith.addi %v, %k overflow<nsw, nuw> {note = "x"} : vector<2x2xi64>
      return %r : vector<2x2xi64>
    })",
                   "constant (dense<\\[*)?-.*addi .*%c.*nuw"),
            R"(
func.func @f(%arg0: i8) {
  %c-1_i8 = arith.constant -1 : i8
  %0 = arith.addi %arg0, %c-1_i8 overflow<nuw> : i8
  return
}
)");
}

TEST_F(ReducerTest, SimplifiesAffineMaps) {
  EXPECT_EQ(reduce(R"(
    func.func @f(%a: index, %b: index, %c: index) -> index {
      %r = affine.min affine_map<(d0, d1)[s0] ->
          (d0 * 3, (d0 + d1 * 7) mod 12 + s0 floordiv 4)>(%a, %b)[%c]
      return %r : index
    })",
                   " mod "),
            R"(
#map = affine_map<(d0) -> (d0 mod 2)>
func.func @f(%arg0: index) {
  %0 = affine.min #map(%arg0)
  return
}
)");
}

TEST_F(ReducerTest, WorksOnUnknownDialects) {
  context->allowUnregisteredDialects();
  EXPECT_EQ(reduce(R"(
    func.func @f(%x: !my.thing, %y: i64) -> !my.thing {
      %a = "my.first"(%x) : (!my.thing) -> !my.thing
      %b = "my.loop"(%a) ({
      ^bb0(%z: !my.thing):
        %c = "my.bad"(%z, %y) {count = 30 : i32, other} : (!my.thing, i64) -> !my.thing
        "my.yield"(%c) : (!my.thing) -> ()
      }) : (!my.thing) -> !my.thing
      return %b : !my.thing
    })",
                   "my.bad.*count = [1-9].*\\(!my.thing"),
            R"(
func.func @f(%arg0: !my.thing) {
  %0 = "my.bad"(%arg0) {count = 1 : i32} : (!my.thing) -> i8
  return
}
)");
}

} // namespace
} // namespace foldfuzz

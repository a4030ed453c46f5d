// Faults at the sizes of real programs, and at sizes that are dynamic.
#include "test/unit/refinement/Pairs.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {
namespace {

using llvm::formatv;
using testing::HasSubstr;

struct Shape {
  int size;
  const char *container, *element;
};

void PrintTo(const Shape &shape, std::ostream *os) {
  *os << shape.container << shape.size << shape.element;
}

class RealSizes : public Pairs, public testing::WithParamInterface<Shape> {
protected:
  std::string typeOf(const std::string &sizes) const {
    return formatv("{0}<{1}x{2}>", GetParam().container, sizes, element);
  }

  /// The bodies compute into %c, from %a and %b.
  Verdict compare(const std::string &before, const std::string &after) {
    auto whole = [&](const std::string &body) -> std::string {
      if (!onTensors)
        return body + "\nreturn";
      return body.empty() ? "return %c : !C"
                          : "%r = " + body + " -> !C\nreturn %r : !C";
    };
    return verdict(std::string("(%a: !A, %b: !B, %c: !C)") +
                       (onTensors ? " -> !C" : ""),
                   whole(before), whole(after));
  }

  std::string multiplyAdd() const {
    return formatv("%p = arith.mul{0} %x, %y : {1}\n"
                   "%s = arith.add{0} %z, %p : {1}\n",
                   element[0] == 'i' ? "i" : "f", element);
  }

  std::string generic(const char *loops, const char *kinds, const char *a,
                      const char *b) const {
    return formatv("linalg.generic {{indexing_maps = [affine_map<({0}) -> "
                   "({2})>, affine_map<({0}) -> ({3})>, affine_map<({0}) -> "
                   "(i, j)>], iterator_types = [\"parallel\", \"parallel\", "
                   "{1}]} ins(%a, %b : !A, !B) outs(%c : !C) {{\n"
                   "^bb0(%x: {4}, %y: {4}, %z: {4}):\n{5}linalg.yield %s : "
                   "{4}\n}",
                   loops, kinds, a, b, element, multiplyAdd());
  }

  void useSquares() {
    std::string square = typeOf(formatv("{0}x{0}", size));
    prelude = formatv("!A = {0}\n!B = {0}\n!C = {0}", square);
  }

  int size = GetParam().size;
  std::string element = GetParam().element;
  bool onTensors = StringRef(GetParam().container) == "tensor";
  std::string operands = " ins(%a, %b : !A, !B) outs(%c : !C)";
};

TEST_P(RealSizes, Matmul) {
  useSquares();
  auto product = [&](const char *a, const char *b) {
    return generic("i, j, k", "\"reduction\"", a, b);
  };
  std::string named = "linalg.matmul" + operands;
  EXPECT_EQ(compare(named, ""), Verdict::Refuted);
  EXPECT_EQ(compare(named, product("k, i", "k, j")), Verdict::Refuted);
  EXPECT_EQ(compare(product("i, k", "j, k"), named), Verdict::Refuted);
  query.useSolver = false;
  EXPECT_NE(compare(named, product("i, k", "k, j")), Verdict::Refuted);
}

TEST_P(RealSizes, Convolution) {
  prelude = formatv("!A = {0}\n!B = {1}\n!C = {2}",
                    typeOf(formatv("{0}x{0}", size + 3)), typeOf("3x3"),
                    typeOf(formatv("{0}x{0}", size)));
  auto window = [&](const char *a, const char *b) {
    return generic("i, j, k, l", "\"reduction\", \"reduction\"", a, b);
  };
  std::string named = "linalg.conv_2d" + operands;
  EXPECT_EQ(compare(named, ""), Verdict::Refuted);
  EXPECT_EQ(compare(named, window("i + k, j + l", "l, k")), Verdict::Refuted);
  EXPECT_EQ(compare(named, window("i + k, j + l + 1", "k, l")),
            Verdict::Refuted);
  query.useSolver = false;
  EXPECT_NE(compare(named, window("i + k, j + l", "k, l")), Verdict::Refuted);
}

TEST_P(RealSizes, Loops) {
  useSquares();
  onTensors = false;
  prelude =
      formatv("!A = memref<{0}x{0}x{1}>\n!B = !A\n!C = !A", size, element);
  auto loops = [&](int rows, int terms, const char *a) -> std::string {
    return formatv("affine.for %i = 0 to {0} {{ affine.for %k = 0 to {1} {{ "
                   "affine.for %j = 0 to {2} {{\n"
                   "%x = affine.load %a[{3}] : !A\n"
                   "%y = affine.load %b[%k, %j] : !B\n"
                   "%z = affine.load %c[%i, %j] : !C\n"
                   "{4}affine.store %s, %c[%i, %j] : !C\n}}}",
                   rows, terms, size, a, multiplyAdd());
  };
  std::string named = "linalg.matmul" + operands;
  std::string right = loops(size, size, "%i, %k");
  EXPECT_EQ(compare(right, ""), Verdict::Refuted);
  EXPECT_EQ(compare(right, loops(size, size, "%k, %i")), Verdict::Refuted);
  EXPECT_EQ(compare(right, loops(size, size - 1, "%i, %k")), Verdict::Refuted);
  EXPECT_EQ(compare(named, loops(size - 1, size, "%i, %k")), Verdict::Refuted);
  EXPECT_EQ(compare(named, loops(size + 1, size, "%i, %k")), Verdict::Refuted);
  // The source runs off its arrays, though far from the first element.
  EXPECT_NE(compare(loops(size + 2, size, "%i, %k"), ""), Verdict::Refuted);
  EXPECT_NE(compare(named, right), Verdict::Refuted);
}

INSTANTIATE_TEST_SUITE_P(UpTo1024, RealSizes,
                         testing::Values(Shape{13, "memref", "f64"},
                                         Shape{32, "tensor", "f32"},
                                         Shape{100, "tensor", "i8"},
                                         Shape{1000, "memref", "i32"},
                                         Shape{1024, "memref", "bf16"},
                                         Shape{1024, "tensor", "f32"}));

using Runs = Pairs;

TEST_F(Runs, FindStridedSlicesThatAreInBounds) {
  prelude = "!T = tensor<?x?x?xi32>";
  const char *signature =
      "(%t: !T, %a: index, %b: index, %c: index, %d: index, %e: index, "
      "%f: index, %m: index, %n: index, %s: index, %u: index) -> !T";
  const char *nested =
      "%x = tensor.extract_slice %t[%a, %b, %c] [%m, %m, %m] [%s, %u, %s] : "
      "!T to !T\n"
      "%r = tensor.extract_slice %x[%d, %e, %f] [%n, %n, %n] [%u, %s, %u] : "
      "!T to !T\nreturn %r : !T";
  auto merged = [](const char *lastStride) -> std::string {
    return formatv(
        "%ds = arith.muli %d, %s : index\n%i = arith.addi %a, %ds : index\n"
        "%eu = arith.muli %e, %u : index\n%j = arith.addi %b, %eu : index\n"
        "%fs = arith.muli %f, %s : index\n%k = arith.addi %c, %fs : index\n"
        "%su = arith.muli %s, %u : index\n"
        "%r = tensor.extract_slice %t[%i, %j, %k] [%n, %n, %n] [%su, %su, {0}] "
        ": !T to !T\nreturn %r : !T",
        lastStride);
  };
  query.useSolver = false;
  EXPECT_EQ(verdict(signature, nested, merged("%s")), Verdict::Refuted);
  RefinementResult right = judge(signature, nested, merged("%su"));
  EXPECT_EQ(right.verdict, Verdict::Tested);
  EXPECT_THAT(right.note,
              testing::ContainsRegex("[0-9]{3} concrete runs finished"));
}

TEST_F(Runs, GetMoreStepsWithEffort) {
  RefinementChecker hasty({.solverSteps = 10});
  auto before = cantFail(parseModule(*context, R"(
    func.func @f(%x: i16) -> i1 {
      %k = arith.constant 12345 : i16
      %p = arith.muli %x, %k : i16
      %n = arith.constant 23456 : i16
      %r = arith.cmpi eq, %p, %n : i16
      return %r : i1
    }
    func.func @g(%x: i16) -> i1 {
      %r = arith.constant false
      return %r : i1
    })"));
  RefinementQuery pair{before->lookupSymbol<FunctionOpInterface>("f"),
                       before->lookupSymbol<FunctionOpInterface>("g")};
  pair.concreteInputs = 1;
  EXPECT_EQ(hasty.check(pair).verdict, Verdict::Tested);
  pair.effort = 100;
  EXPECT_EQ(hasty.check(pair).verdict, Verdict::Refuted);
}

TEST_F(Runs, ThatAllFailToFinishTestNothing) {
  auto power = [](const char *trips) -> std::string {
    return formatv(
        "%r = affine.for %i = 0 to {0} iter_args(%s = %x) -> i32 {{\n"
        "%t = arith.muli %s, %x : i32\naffine.yield %t : i32\n}\n"
        "return %r : i32",
        trips);
  };
  RefinementResult result =
      judge("(%x: i32) -> i32", power("1000000000"), power("1000000001"));
  EXPECT_EQ(result.verdict, Verdict::Unsupported);
  EXPECT_THAT(result.note, HasSubstr("too long; no concrete run finished"));
  EXPECT_EQ(verdict("(%x: i32) -> i32", power("10000"), power("10001")),
            Verdict::Refuted);
}

} // namespace
} // namespace foldfuzz

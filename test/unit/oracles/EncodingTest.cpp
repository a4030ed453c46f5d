// Which changes of encoding are findings, on MLIR's own rules.
#include "test/unit/oracles/CheckerFixture.h"

namespace foldfuzz {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;

constexpr const char *collapse = R"(
func.func @f(%t: tensor<3x5xf32, "e">) -> tensor<?xf32, "e"> {
  %w = tensor.cast %t : tensor<3x5xf32, "e"> to tensor<?x?xf32, "e">
  %r = tensor.collapse_shape %w [[0, 1]] : tensor<?x?xf32, "e"> into tensor<?xf32, "e">
  return %r : tensor<?xf32, "e">
})";

TEST(Encoding, ADropByCollapseIsDisputedUnlessStrict) {
  EXPECT_THAT(blameOf(checkStock(collapse)),
              ElementsAre("encoding disputed FoldCollapseOfCastOp"));
  EXPECT_THAT(blameOf(checkStock(collapse, {.strictEncodings = true})),
              ElementsAre("encoding definite FoldCollapseOfCastOp"));
}

TEST(Encoding, APlainSourceMustNotGainTheDestinations) {
  CheckReport report = checkStock(R"(
    func.func @f(%s: tensor<?xi8>, %d: tensor<9xi8, "e">) -> tensor<9xi8, "e"> {
      %n = arith.constant 4 : index
      %r = tensor.insert_slice %s into %d[1] [%n] [1] : tensor<?xi8> into tensor<9xi8, "e">
      return %r : tensor<9xi8, "e">
    })");
  EXPECT_THAT(
      blameOf(report),
      Contains("encoding definite InsertSliceOpConstantArgumentFolder"));
}

TEST(Encoding, AResultThatTakesItsSourcesIsDisputed) {
  CheckReport report = checkStock(R"(
    func.func @f(%s: tensor<6xi8>, %v: i8) -> tensor<?xi8, "e"> {
      %n = arith.constant 3 : index
      %r = tensor.pad %s low[%n] high[1] {
      ^bb0(%i: index):
        tensor.yield %v : i8
      } : tensor<6xi8> to tensor<?xi8, "e">
      return %r : tensor<?xi8, "e">
    })");
  EXPECT_THAT(blameOf(report),
              ElementsAre("encoding disputed FoldStaticPadding"));
}

TEST(Encoding, ThatOfAnExtentTensorIsDisputed) {
  CheckReport report = checkStock(R"(
    func.func @f(%t: tensor<6xi8>) -> tensor<?xindex, "e"> {
      %r = shape.shape_of %t : tensor<6xi8> -> tensor<?xindex, "e">
      return %r : tensor<?xindex, "e">
    })");
  EXPECT_THAT(blameOf(report),
              ElementsAre("encoding disputed ShapeOfOpToConstShapeOp"));
}

TEST(Encoding, AChangeThatAnInputCastMadeIsNoFinding) {
  CheckReport report = checkStock(R"(
    func.func @f(%t: tensor<4xi8, "e">) -> tensor<?xi8> {
      %a = tensor.cast %t : tensor<4xi8, "e"> to tensor<?xi8, "e">
      %b = tensor.cast %a : tensor<?xi8, "e"> to tensor<?xi8>
      return %b : tensor<?xi8>
    })");
  EXPECT_THAT(report.fired,
              Contains(testing::Key("tensor.cast/ChainedTensorCast")));
  EXPECT_THAT(blameOf(report), IsEmpty());
}

TEST(Encoding, ACastMayStandInForOpsThatMadeTheChange) {
  CheckReport report = checkStock(R"(
    func.func @pad(%t: tensor<4xi8, "e">, %v: i8) -> tensor<4xi8> {
      %r = tensor.pad %t low[0] high[0] {
      ^bb0(%i: index):
        tensor.yield %v : i8
      } : tensor<4xi8, "e"> to tensor<4xi8>
      return %r : tensor<4xi8>
    }
    func.func @broadcast(%t: tensor<i8, "e">, %o: tensor<i8>) -> tensor<i8> {
      %r = linalg.broadcast ins(%t : tensor<i8, "e">) outs(%o : tensor<i8>) dimensions = []
      return %r : tensor<i8>
    }
    func.func @regroup(%t: tensor<4xi8, "e">) -> tensor<4xi8, "f"> {
      %a = tensor.expand_shape %t [[0, 1]] output_shape [2, 2] : tensor<4xi8, "e"> into tensor<2x2xi8, "e">
      %b = tensor.collapse_shape %a [[0, 1]] : tensor<2x2xi8, "e"> into tensor<4xi8, "f">
      return %b : tensor<4xi8, "f">
    })");
  EXPECT_THAT(report.fired,
              Contains(testing::Key("tensor.pad/FoldStaticZeroPadding")));
  EXPECT_THAT(blameOf(report), IsEmpty());
}

TEST(Encoding, ARebuiltOpKeepsItsMemorySpaceAttribute) {
  auto allocation = [](const std::string &attributes) {
    return blameOf(checkStock(R"(
      func.func @f() -> tensor<?xi8> {
        %n = arith.constant 4 : index
        %r = bufferization.alloc_tensor(%n) )" +
                              attributes + R"( : tensor<?xi8>
        return %r : tensor<?xi8>
      })"));
  };
  EXPECT_THAT(allocation("{memory_space = 3}"),
              ElementsAre("encoding definite ReplaceStaticShapeDims"));
  EXPECT_THAT(allocation(""), IsEmpty());
}

TEST(Encoding, OneThatRejectsTheNewShapeMayGo) {
  CheckReport report = checkStock(R"(
    #csr = #sparse_tensor.encoding<{map = (i, j) -> (i : dense, j : compressed)}>
    func.func @f(%t: tensor<1x?xf32, #csr>, %d: tensor<8xf32>) -> tensor<8xf32> {
      %r = tensor.collapse_shape %t [[0, 1]] : tensor<1x?xf32, #csr> into tensor<?xf32>
      %c = tensor.cast %r : tensor<?xf32> to tensor<8xf32>
      return %c : tensor<8xf32>
    })");
  EXPECT_THAT(blameOf(report), IsEmpty());
}

} // namespace
} // namespace foldfuzz

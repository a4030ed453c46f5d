#include "generators/core/Attributes.h"

#include "lib/support/IR.h"

#include "mlir/AsmParser/AsmParser.h"

#include <gmock/gmock.h>

#include <set>

namespace foldfuzz {
namespace {

using testing::IsSupersetOf;

std::set<std::string> constantsOf(StringRef typeText) {
  auto context = makeContext();
  Type type = parseType(typeText, context.get());
  std::set<std::string> texts;
  Random random(1);
  for (int i = 0; i < 500; ++i) {
    TypedAttr value = edgeConstant(random, type);
    texts.insert(value ? StringRef(textOf(value)).split(" :").first.str()
                       : "none");
  }
  return texts;
}

TEST(GeneratorAttributes, IntegersReachTheirBoundaries) {
  EXPECT_THAT(constantsOf("i8"), IsSupersetOf({"0", "1", "-1", "127", "-128"}));
  EXPECT_THAT(constantsOf("index"),
              IsSupersetOf({"-9223372036854775808", "9223372036854775807",
                            "4294967296"}));
}

TEST(GeneratorAttributes, FloatsReachTheirSpecialValues) {
  EXPECT_THAT(constantsOf("f32"),
              IsSupersetOf({"0.000000e+00", "-0.000000e+00", "1.000000e+00",
                            "0x7F800000", "0xFF800000", "0x7FC00000"}));
}

TEST(GeneratorAttributes, SomeTypesHaveNoConstants) {
  for (StringRef type :
       {"tensor<?xi8>", "tensor<*xf32>", "memref<2xi8>", "i0", "ui8",
        "tensor<2xvector<2xi8>>", "tensor<4294967296x4294967296xi8>"})
    EXPECT_THAT(constantsOf(type), testing::ElementsAre("none")) << type.str();
}

TEST(GeneratorAttributes, AnEncodingIsLeftOutWhereItRejectsTheShape) {
  auto context = makeContext();
  Attribute sparse = parseAttribute(
      "#sparse_tensor.encoding<{map = (d0) -> (d0 : compressed)}>",
      context.get());
  Type element = Float32Type::get(context.get());
  EXPECT_EQ(tensorType({4}, element, sparse).getEncoding(), sparse);
  EXPECT_FALSE(tensorType({2, 2}, element, sparse).getEncoding());
}

} // namespace
} // namespace foldfuzz

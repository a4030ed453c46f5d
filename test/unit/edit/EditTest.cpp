#include "lib/edit/Affine.h"
#include "lib/edit/Dimensions.h"

#include "mlir/AsmParser/AsmParser.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"

#include <gtest/gtest.h>

namespace foldfuzz {
namespace {

TEST(AffineParts, BuildTheSetThatTheyCameFrom) {
  MLIRContext context;
  for (StringRef text :
       {"affine_set<(d0) : (d0 >= 0)>",
        "affine_set<(d0) : (d0 >= 0, d0 - 4 == 0)>",
        "affine_set<(d0)[s0] : (d0 == 0, s0 >= 0, d0 - s0 >= 0)>"}) {
    Attribute set = parseAttribute(text, &context);
    std::optional<AffineParts> parts = AffineParts::of(set);
    EXPECT_EQ(parts ? parts->build(&context) : nullptr, set) << text.str();
  }
}

TEST(Dimensions, AnAddedOneLeavesTheOthersAsScalableAsTheyWere) {
  MLIRContext context;
  context.allowUnregisteredDialects();
  for (auto [before, after] :
       {std::pair("vector<f32>", "vector<3xf32>"),
        std::pair("vector<2xf32>", "vector<3x2xf32>"),
        std::pair("vector<2x[4]xf32>", "vector<3x2x[4]xf32>"),
        std::pair("vector<[2]x4x5xf32>", "vector<3x[2]x4x5xf32>")}) {
    auto module = parseSourceString<ModuleOp>(
        std::string(R"(%0 = "test.source"() : () -> )") + before, &context);
    Chain chain;
    chain.insert(module->getBody()->front().getResult(0));
    addDimension(chain, 0, 3);
    EXPECT_EQ(chain[0].getType(), parseType(after, &context)) << before;
  }
}

} // namespace
} // namespace foldfuzz

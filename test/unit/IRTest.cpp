#include "lib/support/IR.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

TEST(IR, PrintsAPlainModuleAsItsContents) {
  auto context = makeContext();
  StringRef text = "#map = affine_map<(d0) -> (d0 * 2)>\n"
                   "func.func @f(%arg0: index) -> index {\n"
                   "  %0 = affine.apply #map(%arg0)\n"
                   "  return %0 : index\n"
                   "}\n";
  EXPECT_EQ(printIR(*llvm::cantFail(parseModule(*context, text))), text);
}

TEST(IR, KeepsAModuleThatCarriesSomething) {
  auto context = makeContext();
  for (StringRef text :
       {"module @named {\n}\n", "module {\n  module {\n  }\n}\n"})
    EXPECT_EQ(printIR(*llvm::cantFail(parseModule(*context, text))), text);
}

TEST(IR, AnErrorNamesItsPlaceInTheFile) {
  auto context = makeContext();
  auto module = parseModule(*context, "\n  nonsense", "a.mlir", 10);
  ASSERT_FALSE(module);
  EXPECT_THAT(llvm::toString(module.takeError()),
              testing::StartsWith("a.mlir:11:3: error: "));
}

} // namespace
} // namespace foldfuzz

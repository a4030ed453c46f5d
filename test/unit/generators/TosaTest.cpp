// The recipes of tosa, and the mutators on their programs.
#include "generators/Generator.h"
#include "generators/Mutator.h"
#include "lib/semantics/Registry.h"
#include "lib/support/IR.h"
#include "test/unit/Release.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

class TosaPrograms : public testing::Test {
protected:
  OwningOpRef<ModuleOp> generate(uint64_t seed) {
    Random random(seed);
    return generator.generate(random, contributors);
  }

  std::unique_ptr<MLIRContext> context = makeContext();
  GeneratorOptions options{.dialects = {"tosa"}};
  Generator generator{*context, options};
  Contributors contributors;
};

TEST_F(TosaPrograms, AreValidAndHaveSemanticsAndRareTypes) {
  REQUIRES_MLIR(22);
  std::string all;
  for (uint64_t seed = 0; seed < 2000; ++seed) {
    OwningOpRef<ModuleOp> module = generate(seed);
    ASSERT_EQ(verifierError(*module), std::nullopt) << printAnyIR(*module);
    module->walk([](Operation *op) {
      EXPECT_TRUE((isa<ModuleOp, func::FuncOp>(op) ||
                   semantics::hasSemantics(op->getName())))
          << textOf(op->getName());
    });
    all += printIR(*module);
  }
  for (StringRef text :
       {"tensor<*x", "tensor<?x", "xui8", "!quant.uniform<i8",
        "!quant.uniform<u8", "nan_mode = IGNORE", "arith.constant dense",
        "ub.poison", "dense_resource", "tensor.cast", "\"packed\""})
    EXPECT_TRUE(StringRef(all).contains(text)) << text.str();
}

TEST_F(TosaPrograms, MutatorsChangeTheirShapes) {
  Mutator mutator(*context, generator, options);
  unsigned changed = 0;
  for (uint64_t seed = 0; seed < 300; ++seed) {
    auto module = llvm::cantFail(parseModule(*context, R"(
      func.func @f(%x: tensor<?xui8>) -> tensor<?xui8> {
        %twice = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
        %r = tosa.tile %x, %twice : (tensor<?xui8>, !tosa.shape<1>) -> tensor<?xui8>
        return %r : tensor<?xui8>
      })"));
    Random random(seed);
    Contributors used;
    if (failed(mutator.mutate(*module, random, used)))
      continue;
    ASSERT_EQ(verifierError(*module), std::nullopt) << printAnyIR(*module);
    changed += used.back() == "change-constant" &&
               !StringRef(printIR(*module)).contains("dense<2>");
  }
  EXPECT_GT(changed, 5U);
}

} // namespace
} // namespace foldfuzz

// The recipes of spirv, and the mutators on their programs.
#include "generators/Generator.h"
#include "generators/Mutator.h"
#include "lib/semantics/Registry.h"
#include "lib/support/IR.h"
#include "test/unit/Release.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

#include <gmock/gmock.h>

#include <set>

namespace foldfuzz {
namespace {

class SPIRVRecipes : public testing::Test {
protected:
  OwningOpRef<ModuleOp> generate(uint64_t seed) {
    Random random(seed);
    Contributors contributors;
    return generator.generate(random, contributors);
  }

  std::unique_ptr<MLIRContext> context = makeContext();
  GeneratorOptions options{.dialects = {"spirv"}};
  Generator generator{*context, options};
};

TEST_F(SPIRVRecipes, BuildValidOpsThatHaveSemantics) {
  std::set<std::string> missing;
  std::string all;
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    OwningOpRef<ModuleOp> module = generate(seed);
    std::string text = printAnyIR(*module);
    ASSERT_TRUE(tryParse(*context, text)) << text;
    all += text;
    module->walk([&](Operation *op) {
      if (!isa<ModuleOp, FunctionOpInterface>(op) &&
          !semantics::hasSemantics(op->getName()))
        missing.insert(op->getName().getStringRef().str());
    });
  }
  EXPECT_THAT(missing, testing::IsEmpty());
  for (StringRef text :
       {"arith.constant", "ub.poison", "spirv.Undef", "spirv.Constant sparse<",
        "spirv.Constant [[", "> : !spirv.array<", "dense_resource<", " si32",
        "xui8>", "!spirv.matrix<", "!spirv.coopmatrix<", "selection -> "})
    EXPECT_TRUE(StringRef(all).contains(text)) << text.str();
}

TEST_F(SPIRVRecipes, MixWithThoseOfOtherDialects) {
  REQUIRES_MLIR(22);
  GeneratorOptions all;
  for (StringRef dialect : Generator::dialects(*context))
    all.dialects.push_back(dialect.str());
  Generator mixed(*context, all);
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    Contributors contributors;
    std::string text = printAnyIR(*mixed.generate(random, contributors));
    ASSERT_TRUE(tryParse(*context, text)) << text;
  }
}

TEST_F(SPIRVRecipes, GiveProgramsThatMutateToValidOnes) {
  Mutator mutator(*context, generator, options);
  constexpr unsigned programs = 2000;
  unsigned made = 0, valid = 0;
  for (uint64_t seed = 0; seed < programs; ++seed) {
    OwningOpRef<ModuleOp> module = generate(seed);
    Random random(~seed);
    Contributors contributors;
    if (failed(mutator.mutate(*module, random, contributors)))
      continue;
    ++made;
    valid += bool(tryParse(*context, printAnyIR(*module)));
  }
  EXPECT_GT(made, programs * 9 / 10);
  EXPECT_GT(valid, made * 98 / 100);
}

} // namespace
} // namespace foldfuzz

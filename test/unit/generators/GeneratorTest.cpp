#include "generators/Generator.h"

#include "generators/core/Regions.h"
#include "lib/support/IR.h"
#include "test/unit/Release.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "llvm/ADT/StringSet.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

OwningOpRef<ModuleOp> generate(Generator &generator, uint64_t seed) {
  Random random(seed);
  Contributors contributors;
  return generator.generate(random, contributors);
}

testing::AssertionResult isValidAndParses(ModuleOp module) {
  if (std::optional<std::string> error = verifierError(module))
    return testing::AssertionFailure() << *error << '\n' << printAnyIR(module);
  std::string text = printIR(module);
  // Only an MLIR with assertions would notice, and printing hides it.
  if (module
          .walk([](Operation *op) {
            return WalkResult(
                success(llvm::all_of(op->getOperandTypes(), [](Type type) {
                  auto memref = dyn_cast<MemRefType>(type);
                  return !memref ||
                         memref.getLayout().getAffineMap().getNumDims() ==
                             memref.getRank();
                })));
          })
          .wasInterrupted())
    return testing::AssertionFailure() << "a layout of another rank\n" << text;
  auto again = parseModule(*module.getContext(), text);
  if (!again)
    return testing::AssertionFailure()
           << llvm::toString(again.takeError()) << '\n'
           << text;
  return testing::AssertionSuccess();
}

TEST(Generator, ProgramsVerifyAndParseAgain) {
  auto context = makeContext();
  Generator generator(*context, {});
  for (uint64_t seed = 0; seed < 6000; ++seed)
    ASSERT_TRUE(isValidAndParses(*generate(generator, seed))) << seed;
}

TEST(Generator, EachDialectAloneGivesValidPrograms) {
  REQUIRES_MLIR(22);
  auto context = makeContext();
  for (StringRef dialect : Generator::dialects(*context)) {
    Generator generator(*context, {.dialects = {dialect.str()}});
    for (uint64_t seed = 0; seed < 300; ++seed)
      ASSERT_TRUE(isValidAndParses(*generate(generator, seed)))
          << dialect.str() << ' ' << seed;
  }
}

TEST(Generator, ASeedGivesOneProgramWhateverCameBefore) {
  auto first = makeContext(), second = makeContext();
  Generator forwards(*first, {}), backwards(*second, {});
  std::vector<std::string> texts;
  for (uint64_t seed = 0; seed < 1000; ++seed)
    texts.push_back(printIR(*generate(forwards, seed)));
  for (uint64_t seed = texts.size(); seed--;)
    ASSERT_EQ(printIR(*generate(backwards, seed)), texts[seed]);
}

TEST(Generator, EveryRecipeIsDrawnAndProgramsAreSmall) {
  constexpr unsigned programs = 5000;
  auto context = makeContext();
  Generator generator(*context, {});
  llvm::StringSet<> drawn;
  unsigned ops = 0;
  for (uint64_t seed = 0; seed < programs; ++seed) {
    Random random(seed);
    Contributors contributors;
    ops += countOps(*generator.generate(random, contributors));
    drawn.insert_range(contributors);
  }
  for (const DialectRecipes &dialect : allRecipes())
    for (const Recipe &recipe : dialect.table.rows())
      EXPECT_EQ(drawn.contains(recipe.name), recipe.weight && !dialect.isOptIn)
          << recipe.name.str();
  EXPECT_GE(ops, 12 * programs);
  EXPECT_LE(ops, 25 * programs);
}

TEST(Generator, AProgramFromAnyRecipeIsValidAndRepeatable) {
  auto context = makeContext();
  Generator generator(*context, {});
  for (const Recipe *recipe : generator.recipes())
    for (uint64_t seed = 0; seed < (recipe->weight ? 20 : 1000); ++seed) {
      Contributors contributors;
      auto make = [&] {
        Random random(seed);
        return generator.generateFrom(*recipe, random, contributors);
      };
      OwningOpRef<ModuleOp> module = make();
      ASSERT_TRUE(isValidAndParses(*module)) << recipe->name.str() << seed;
      ASSERT_EQ(contributors.front(), recipe->name);
      ASSERT_EQ(printIR(*module), printIR(*make()));
    }
}

TEST(Generator, EachRecipeAloneBuildsValidOps) {
  REQUIRES_MLIR(22);
  auto context = makeContext();
  auto dialects = llvm::to_vector(llvm::make_pointer_range(allRecipes()));
  for (const DialectRecipes *dialect : dialects)
    context->getOrLoadDialect(dialect->name);
  for (const DialectRecipes &dialect : allRecipes()) {
    for (const Recipe &recipe : dialect.table.rows()) {
      for (uint64_t seed = 0; seed < 30; ++seed) {
        auto module =
            llvm::cantFail(parseModule(*context, "func.func @f() { return }"));
        Block *entry = &module->lookupSymbol<func::FuncOp>("f").front();
        entry->clear();
        Random random(seed);
        Contributors contributors;
        Policy policy = Policy::draw(*context, random, dialects, {});
        BuildContext ctx(*module, entry, random, policy, contributors);
        ctx.builder.setInsertionPointToEnd(entry);
        recipe.build(ctx);
        EXPECT_GT(countOps(*module), 1U) << recipe.name.str();
        returnResults(ctx);
        ASSERT_TRUE(isValidAndParses(*module)) << recipe.name.str();
      }
    }
  }
}

TEST(Generator, RareShapesAppear) {
  REQUIRES_MLIR(22);
  auto context = makeContext();
  Generator generator(*context, {});
  std::string all;
  for (uint64_t seed = 0; seed < 8000; ++seed)
    all += printIR(*generate(generator, seed));
  for (StringRef text : {"ub.poison : index",
                         "dense_resource<",
                         "sparse<",
                         "dense<>",
                         "arith.constant -9223372036854775808 : index",
                         "tensor<*x",
                         "memref<*x",
                         "tensor<f32>",
                         "tensor<0x",
                         "xvector<",
                         "xcomplex<",
                         "{bounds = ",
                         "\"packed\">",
                         "\"scratch\">",
                         "strided<[?, ?], offset: ?>",
                         "xi13",
                         "f8E4M3FN",
                         "vector<[",
                         "overflow<nsw, nuw>",
                         " exact ",
                         "fastmath<nnan",
                         "toward_zero",
                         "scf.for unsigned",
                         "no_inline",
                         "!shape.value_shape",

                         "// no predecessors",
                         "memref.global",
                         "call @callee"})
    EXPECT_TRUE(StringRef(all).contains(text)) << text.str();
  EXPECT_FALSE(StringRef(all).contains(" i0"));
}

TEST(Generator, AnyRecipeMeetsConditionsAndWrites) {
  auto context = makeContext();
  Generator generator(*context, {.dialects = {"memref", "scf", "tensor"}});
  llvm::StringSet<> guarded, reading;
  for (uint64_t seed = 0; seed < 4000; ++seed) {
    generate(generator, seed)->walk([&](Operation *op) {
      StringRef name = op->getName().getStringRef();
      Operation *parent = op->getParentOp();
      if (parent && parent->getName().getStringRef() == "scf.if")
        guarded.insert(name);
      if (name == "memref.load")
        reading.insert(parent->getName().getStringRef());
    });
  }
  for (StringRef name :
       {"tensor.cast", "tensor.dim", "memref.dim", "memref.cast"})
    EXPECT_TRUE(guarded.contains(name)) << name.str();
  for (StringRef name : {"tensor.generate", "tensor.pad"})
    EXPECT_TRUE(reading.contains(name)) << name.str();
}

TEST(Generator, UsesTheEncodingsItIsGiven) {
  auto context = makeContext();
  Generator generator(*context,
                      {.dialects = {"tensor"},
                       .encodings = {StringAttr::get(context.get(), "ours")}});
  std::string all;
  for (uint64_t seed = 0; seed < 100; ++seed)
    all += printIR(*generate(generator, seed));
  EXPECT_TRUE(StringRef(all).contains("\"ours\">"));
}

TEST(Generator, ExtendsAtAnyPoint) {
  auto context = makeContext();
  Generator generator(*context, {});
  unsigned grown = 0;
  constexpr unsigned programs = 3000;
  for (uint64_t seed = 0; seed < programs; ++seed) {
    OwningOpRef<ModuleOp> module = generate(generator, seed);
    SmallVector<Operation *> points;
    module->walk([&](Operation *op) {
      if (op->getParentOfType<func::FuncOp>())
        points.push_back(op);
    });
    Random random(~seed);
    Contributors contributors;
    unsigned before = countOps(*module);
    generator.extend(random.pick(points), random, contributors);
    ASSERT_TRUE(isValidAndParses(*module)) << seed;
    grown += countOps(*module) > before;
  }
  EXPECT_GT(grown, programs * 8 / 10);
}

TEST(Generator, ExtendingKeepsTheSignatureOfACalledFunction) {
  auto context = makeContext();
  Generator generator(*context, {});
  for (uint64_t seed = 0; seed < 300; ++seed) {
    auto module = llvm::cantFail(parseModule(*context, R"(
      func.func @called(%t: tensor<?x4xf32>, %m: memref<2xi8, affine_map<(d0) -> (d0 mod 2)>>) {
        return
      }
      func.func @caller(%t: tensor<?x4xf32> {llvm.noundef}, %m: memref<2xi8, affine_map<(d0) -> (d0 mod 2)>>) {
        call @called(%t, %m) : (tensor<?x4xf32>, memref<2xi8, affine_map<(d0) -> (d0 mod 2)>>) -> ()
        return
      })"));
    Random random(seed);
    Contributors contributors;
    for (StringRef name : {"called", "caller"})
      generator.extend(
          module->lookupSymbol<func::FuncOp>(name).front().getTerminator(),
          random, contributors);
    ASSERT_TRUE(isValidAndParses(*module)) << seed;
    EXPECT_EQ(module->lookupSymbol<func::FuncOp>("called").getNumArguments(),
              2u);
  }
}

} // namespace
} // namespace foldfuzz

#include "generators/UserRecipes.h"

#include "generators/core/Attributes.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Types.h"
#include "lib/extension/Extensions.h"
#include "lib/support/IR.h"

#include "mlir/Dialect/Func/IR/FuncOps.h"

namespace foldfuzz {

namespace {

class RecipeBuilderImpl final : public RecipeBuilder {
public:
  explicit RecipeBuilderImpl(BuildContext &ctx)
      : ctx(ctx), home(ctx.builder.getInsertionBlock()) {}

  OpBuilder &builder() override { return ctx.builder; }
  void offer(Operation *op) override {
    ++ctx.opCount;
    // What is built inside a region is out of scope after the recipe.
    if (op->getBlock() == home)
      ctx.offer(op->getResults());
  }

  uint64_t below(uint64_t bound) override { return ctx.random.below(bound); }
  bool chance(unsigned percent) override { return ctx.chance(percent); }

  IntegerType integerType() override {
    return cast<IntegerType>(drawScalarType(ctx, Integers));
  }
  FloatType floatType() override {
    return cast<FloatType>(drawScalarType(ctx, Floats));
  }
  RankedTensorType tensorType(Type element) override {
    return drawTensorType(ctx, drawSizes(ctx), element);
  }

  Value valueOfType(Type type) override {
    return foldfuzz::valueOfType(ctx, type);
  }
  Value valueLike(Value model) override {
    return foldfuzz::valueLike(ctx, model);
  }
  Value findValue(ValueFilter fits) override { return reuse(ctx, fits); }
  TypedAttr edgeConstant(Type type) override {
    return foldfuzz::edgeConstant(ctx.random, type);
  }

private:
  BuildContext &ctx;
  Block *home;
};

} // namespace

static Recipe rowOf(const Extensions::NamedRecipe &recipe) {
  return {recipe.name, recipe.weight, [&recipe](BuildContext &ctx) {
            OpBuilder::InsertionGuard guard(ctx.builder);
            RecipeBuilderImpl builder(ctx);
            recipe.build(builder);
          }};
}

std::vector<DialectRecipes> recipesOf(MLIRContext &context) {
  // Whoever adds a dialect wants it in most programs.
  constexpr unsigned addedWeight = 150;
  std::vector<DialectRecipes> dialects = allRecipes();
  for (const Extensions::NamedRecipe &recipe : extensionsOf(context).recipes) {
    auto home = llvm::find_if(dialects, [&](const DialectRecipes &dialect) {
      return dialect.name == recipe.dialect();
    });
    if (home == dialects.end())
      home = dialects.insert(home, {recipe.dialect(), addedWeight, {}});
    home->table.add({rowOf(recipe)});
  }
  return dialects;
}

static Error tryOnce(MLIRContext &context, const Recipe &recipe,
                     uint64_t seed) {
  Random random(seed);
  Location loc = UnknownLoc::get(&context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  auto function =
      func::FuncOp::create(loc, "f", FunctionType::get(&context, {}, {}));
  module->push_back(function);
  auto dialects = llvm::to_vector(llvm::make_pointer_range(allRecipes()));
  llvm::erase_if(dialects, [](auto *dialect) { return dialect->isOptIn; });
  Policy policy = Policy::draw(context, random, dialects, {});
  SmallVector<StringRef> contributors;
  BuildContext ctx(*module, function.addEntryBlock(), random, policy,
                   contributors);
  ctx.builder.setInsertionPointToEnd(ctx.entry);
  // The second time, it has earlier values to choose from.
  recipe.build(ctx);
  recipe.build(ctx);
  returnResults(ctx);
  if (std::optional<std::string> error = verifierError(*module))
    return makeError("the recipe '" + recipe.name + "' builds invalid IR: " +
                     *error + "\n" + StringRef(printAnyIR(*module)).rtrim());
  return Error::success();
}

Error tryUserRecipes(MLIRContext &context) {
  constexpr uint64_t tries = 100;
  for (const Extensions::NamedRecipe &recipe : extensionsOf(context).recipes)
    for (uint64_t seed = 0; seed < tries; ++seed)
      if (Error error = tryOnce(context, rowOf(recipe), seed))
        return error;
  return Error::success();
}

} // namespace foldfuzz

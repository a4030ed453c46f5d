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

class SiteBuilder final : public RecipeBuilder {
public:
  explicit SiteBuilder(Site &site)
      : site(site), home(site.builder.getInsertionBlock()) {}

  OpBuilder &builder() override { return site.builder; }
  void offer(Operation *op) override {
    ++site.opCount;
    // What is built inside a region is out of scope after the recipe.
    if (op->getBlock() == home)
      site.offer(op->getResults());
  }

  uint64_t below(uint64_t bound) override { return site.random.below(bound); }
  bool chance(unsigned percent) override { return site.chance(percent); }

  IntegerType integerType() override {
    return cast<IntegerType>(drawScalarType(site, Integers));
  }
  FloatType floatType() override {
    return cast<FloatType>(drawScalarType(site, Floats));
  }
  RankedTensorType tensorType(Type element) override {
    return drawTensorType(site, drawSizes(site), element);
  }

  Value valueOfType(Type type) override {
    return foldfuzz::valueOfType(site, type);
  }
  Value valueLike(Value model) override {
    return foldfuzz::valueLike(site, model);
  }
  Value findValue(ValueFilter fits) override { return reuse(site, fits); }
  TypedAttr edgeConstant(Type type) override {
    return foldfuzz::edgeConstant(site.random, type);
  }

private:
  Site &site;
  Block *home;
};

} // namespace

static Recipe rowOf(const Extensions::NamedRecipe &recipe) {
  return {recipe.name, recipe.weight, [&recipe](Site &site) {
            OpBuilder::InsertionGuard guard(site.builder);
            SiteBuilder builder(site);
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
  Policy policy = Policy::draw(context, random, dialects, {});
  SmallVector<StringRef> contributors;
  Site site(*module, function.addEntryBlock(), random, policy, contributors);
  site.builder.setInsertionPointToEnd(site.entry);
  // The second time, it has earlier values to choose from.
  recipe.build(site);
  recipe.build(site);
  returnLooseEnds(site);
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

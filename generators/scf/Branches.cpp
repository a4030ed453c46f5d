// Recipes for the ops that run one of their regions once.
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/scf/Scf.h"
#include "lib/compat/Attributes.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace foldfuzz {

static void fillRegion(BuildContext &ctx, Region &region, ValueRange models) {
  fillBlock<scf::YieldOp>(ctx, addBlock(ctx, region), models);
}

/// Fills the region of a branch on `test`, which may use `test` again.
static void fillBranch(BuildContext &ctx, Region &region, Value test,
                       ValueRange models) {
  BlockScope scope(ctx, addBlock(ctx, region));
  if (ctx.chance(25))
    ctx.offer(test);
  ctx.create<scf::YieldOp>(growResults(ctx, models));
}

static scf::IfOp createIf(BuildContext &ctx, Value test, ValueRange models) {
  auto op = ctx.create<scf::IfOp>(models.getTypes(), test,
                                  /*addThenBlock=*/false,
                                  /*addElseBlock=*/false);
  copyConcreteValues(ctx, models, op.getResults());
  return op;
}

/// Ends a region by yielding values from outside it.
static void yieldOnly(BuildContext &ctx, Region &region, ValueRange values) {
  BlockScope scope(ctx, addBlock(ctx, region));
  ctx.create<scf::YieldOp>(values);
}

ValueRange emitIf(BuildContext &ctx, Value test, ValueRange models) {
  scf::IfOp op = createIf(ctx, test, models);
  fillBranch(ctx, op.getThenRegion(), test, models);
  if (ctx.chance(models.empty() ? 20 : 35))
    yieldOnly(ctx, op.getElseRegion(), models);
  else if (!models.empty() || ctx.chance(40))
    fillBranch(ctx, op.getElseRegion(), test, models);
  ctx.offer(op.getResults());
  return op.getResults();
}

static void buildIf(BuildContext &ctx) {
  SmallVector<Value> models = pickSeveral(ctx, 0, 3);
  Value test = condition(ctx);
  if (ctx.chance(12))
    models.push_back(test);
  emitIf(ctx, test, models);
}

/// Two branches in a row, or one inside the other, with nothing between them.
static void buildIfPair(BuildContext &ctx) {
  SmallVector<Value> models = pickSeveral(ctx, 0, 2);
  Value first = condition(ctx), second = first;
  if (ctx.chance(50))
    second = ctx.chance(50) ? condition(ctx)
                            : newValue(ctx, ctx.builder.getI1Type());
  if (ctx.chance(50)) {
    ValueRange results = emitIf(ctx, first, models);
    emitIf(ctx, second, ctx.chance(50) ? results : ValueRange(models));
    return;
  }
  scf::IfOp outer = createIf(ctx, first, models);
  {
    BlockScope scope(ctx, addBlock(ctx, outer.getThenRegion()));
    SmallVector<Value> results = emitIf(ctx, second, models);
    for (auto [result, model] : llvm::zip(results, models))
      result = ctx.chance(15) ? model : result;
    ctx.create<scf::YieldOp>(results);
  }
  if (!models.empty())
    yieldOnly(ctx, outer.getElseRegion(), models);
  ctx.offer(outer.getResults());
}

static void buildIndexSwitch(BuildContext &ctx) {
  SmallVector<Value> models = pickSeveral(ctx, 0, 2);
  Sizes cases{0, 1, 2, -1, int64_t(1) << 32};
  ctx.random.shuffle(cases);
  Value selector = indexOperand(ctx, cases[ctx.random.below(3)]);
  cases.truncate(ctx.random.between(0, 3));
  auto op = ctx.create<scf::IndexSwitchOp>(ValueRange(models).getTypes(),
                                           selector, cases, cases.size());
  for (Region &region : op->getRegions())
    fillRegion(ctx, region, models);
  copyConcreteValues(ctx, models, op.getResults());
  ctx.offer(op.getResults());
}

static void buildExecuteRegion(BuildContext &ctx) {
  SmallVector<Value> models = pickSeveral(ctx, 0, 3);
  auto op = ctx.create<scf::ExecuteRegionOp>(ValueRange(models).getTypes(),
                                             ValueRange());
  if (ctx.chance(35))
    compat::setIfDeclared(op, "no_inline", ctx.builder.getUnitAttr());
  fillRegion(ctx, op.getRegion(), models);
  copyConcreteValues(ctx, models, op.getResults());
  ctx.offer(op.getResults());
}

void registerScfBranchRecipes(RecipeTable &table) {
  table.add({
      {"scf.if", 16, buildIf, Recipe::Nests},
      {"scf.if-pair", 7, buildIfPair, Recipe::Nests},
      {"scf.index_switch", 4, buildIndexSwitch, Recipe::Nests},
      {"scf.execute_region", 4, buildExecuteRegion, Recipe::Nests},
  });
}

} // namespace foldfuzz

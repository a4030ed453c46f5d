// Recipes for the ops that run one of their regions once.
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/scf/Scf.h"

#include "mlir/Dialect/SCF/IR/SCF.h"

namespace foldfuzz {

static void fillRegion(Site &site, Region &region, ValueRange models) {
  fillBlock<scf::YieldOp>(site, addBlock(site, region), models);
}

/// Fills the region of a branch on `test`, which may use `test` again.
static void fillBranch(Site &site, Region &region, Value test,
                       ValueRange models) {
  BlockScope scope(site, addBlock(site, region));
  if (site.chance(25))
    site.offer(test);
  site.create<scf::YieldOp>(growResults(site, models));
}

static scf::IfOp createIf(Site &site, Value test, ValueRange models) {
  auto op = site.create<scf::IfOp>(models.getTypes(), test,
                                   /*addThenBlock=*/false,
                                   /*addElseBlock=*/false);
  copyWitnesses(site, models, op.getResults());
  return op;
}

/// Ends a region by yielding values from outside it.
static void yieldOnly(Site &site, Region &region, ValueRange values) {
  BlockScope scope(site, addBlock(site, region));
  site.create<scf::YieldOp>(values);
}

ValueRange emitIf(Site &site, Value test, ValueRange models) {
  scf::IfOp op = createIf(site, test, models);
  fillBranch(site, op.getThenRegion(), test, models);
  if (site.chance(models.empty() ? 20 : 35))
    yieldOnly(site, op.getElseRegion(), models);
  else if (!models.empty() || site.chance(40))
    fillBranch(site, op.getElseRegion(), test, models);
  site.offer(op.getResults());
  return op.getResults();
}

static void buildIf(Site &site) {
  SmallVector<Value> models = pickSeveral(site, 0, 3);
  Value test = condition(site);
  if (site.chance(12))
    models.push_back(test);
  emitIf(site, test, models);
}

/// Two branches in a row, or one inside the other, with nothing between them.
static void buildIfPair(Site &site) {
  SmallVector<Value> models = pickSeveral(site, 0, 2);
  Value first = condition(site), second = first;
  if (site.chance(50))
    second = site.chance(50) ? condition(site)
                             : newValue(site, site.builder.getI1Type());
  if (site.chance(50)) {
    ValueRange results = emitIf(site, first, models);
    emitIf(site, second, site.chance(50) ? results : ValueRange(models));
    return;
  }
  scf::IfOp outer = createIf(site, first, models);
  {
    BlockScope scope(site, addBlock(site, outer.getThenRegion()));
    SmallVector<Value> results = emitIf(site, second, models);
    for (auto [result, model] : llvm::zip(results, models))
      result = site.chance(15) ? model : result;
    site.create<scf::YieldOp>(results);
  }
  if (!models.empty())
    yieldOnly(site, outer.getElseRegion(), models);
  site.offer(outer.getResults());
}

static void buildIndexSwitch(Site &site) {
  SmallVector<Value> models = pickSeveral(site, 0, 2);
  Sizes cases{0, 1, 2, -1, int64_t(1) << 32};
  site.random.shuffle(cases);
  Value selector = indexOperand(site, cases[site.random.below(3)]);
  cases.truncate(site.random.between(0, 3));
  auto op = site.create<scf::IndexSwitchOp>(ValueRange(models).getTypes(),
                                            selector, cases, cases.size());
  for (Region &region : op->getRegions())
    fillRegion(site, region, models);
  copyWitnesses(site, models, op.getResults());
  site.offer(op.getResults());
}

static void buildExecuteRegion(Site &site) {
  SmallVector<Value> models = pickSeveral(site, 0, 3);
  auto op = site.create<scf::ExecuteRegionOp>(ValueRange(models).getTypes(),
                                              /*no_inline=*/site.chance(35));
  fillRegion(site, op.getRegion(), models);
  copyWitnesses(site, models, op.getResults());
  site.offer(op.getResults());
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

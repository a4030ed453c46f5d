// Recipes for affine loops, branches and accesses to memory.
#include "generators/affine/Affine.h"
#include "generators/affine/Maps.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// The map of a lower or an upper bound, which is `value` in the witness run.
static AffineMap boundMap(Site &site, MapBuilder &maps, int64_t value,
                          bool isUpper) {
  SmallVector<AffineExpr> bounds{maps.equalTo(value)};
  if (site.chance(20))
    bounds.push_back(site.chance(30)
                         ? maps.expression(1)
                         : maps.equalTo(value + (isUpper ? 2 : -1)));
  site.random.shuffle(bounds);
  return maps.map(bounds);
}

static void buildFor(Site &site) {
  bool wide = site.chance(10), constant = wide || site.chance(35);
  LoopBounds bounds =
      wide ? drawWideBounds(site.random, 64, false) : drawLoopBounds(site);
  // The parser rejects this number in a map.
  bounds.lower = std::max(bounds.lower, -INT64_MAX);
  bounds.upper = std::max(bounds.upper, -INT64_MAX);
  MapBuilder from(site), to(site);
  AffineMap lower = constant ? site.builder.getConstantAffineMap(bounds.lower)
                             : boundMap(site, from, bounds.lower, false);
  AffineMap upper = constant ? site.builder.getConstantAffineMap(bounds.upper)
                             : boundMap(site, to, bounds.upper, true);
  SmallVector<Value> carried = pickSeveral(site, site.chance(80), 3);
  auto loop = site.create<affine::AffineForOp>(
      from.operands(), lower, to.operands(), upper, bounds.step, carried,
      [](OpBuilder &, Location, Value, ValueRange) {});
  fillLoop<affine::AffineYieldOp>(site, loop, bounds.lower);
}

/// The sum of an expression over the counter of a loop. Rules know the range
/// and the step of a counter, and it is the one operand that stays a dimension.
static void buildSeries(Site &site) {
  int64_t lower = site.random.between(-3, 7),
          step = site.random.pick({1, 1, 1, 2, 3, 4});
  int64_t upper = lower + step * site.random.between(1, 4);
  Value zero = constantInt(site, site.builder.getIndexType(), 0);
  auto loop = site.create<affine::AffineForOp>(
      lower, upper, step, zero,
      [](OpBuilder &, Location, Value, ValueRange) {});
  site.witness.setNumber(loop.getInductionVar(), lower);
  {
    BlockScope scope(site, loop.getBody());
    MapBuilder maps(site);
    AffineExpr term = maps.formula(maps.bind(loop.getInductionVar()));
    Value value =
        site.create<affine::AffineApplyOp>(maps.map(term), maps.operands());
    value = site.create<arith::AddIOp>(loop.getRegionIterArgs()[0], value);
    site.create<affine::AffineYieldOp>(value);
  }
  site.offer(loop.getResults());
}

static void buildParallel(Site &site) {
  LoopBounds bounds = drawLoopBounds(site);
  MapBuilder from(site, MapBuilder::Inline), to(site, MapBuilder::Inline);
  AffineMap lower = boundMap(site, from, bounds.lower, false);
  AffineMap upper = boundMap(site, to, bounds.upper, true);
  Type type = drawScalarType(site, Integers);
  auto loop = site.create<affine::AffineParallelOp>(
      type, arith::AtomicRMWKind::addi, lower, from.operands(), upper,
      to.operands(), bounds.step);
  site.witness.setNumber(loop.getIVs()[0], bounds.lower);
  {
    BlockScope scope(site, loop.getBody(), BlockScope::Scalar);
    growBody(site);
    offerAs(site, valueOfType(site, site.builder.getIndexType()), type);
    site.create<affine::AffineYieldOp>(valueOfType(site, type));
  }
  site.offer(loop.getResults());
}

static void buildIf(Site &site) {
  SmallVector<Value> models = pickSeveral(site, 0, 2);
  MapBuilder maps(site);
  SmallVector<AffineExpr> constraints;
  SmallVector<bool> areEqualities;
  for (int count = site.random.pick({1, 1, 2}); count; --count) {
    constraints.push_back(site.chance(25)
                              ? maps.number(site.random.between(-1, 1))
                              : maps.expression(site.random.between(0, 2)));
    areEqualities.push_back(site.chance(35));
  }
  auto op = site.create<affine::AffineIfOp>(
      ValueRange(models).getTypes(), maps.set(constraints, areEqualities),
      maps.operands(), /*withElseRegion=*/!models.empty() || site.chance(50));
  for (Region &region : op->getRegions()) {
    if (region.empty())
      continue;
    // Without results the builder has ended the block, which may stay empty.
    BlockScope scope(site, &region.front());
    if (!models.empty())
      site.create<affine::AffineYieldOp>(growResults(site, models));
    else if (region.getRegionNumber() == 0 || site.chance(50))
      growResults(site, {});
  }
  copyWitnesses(site, models, op.getResults());
  site.offer(op.getResults());
}

/// The map of one element of `memref`.
static AffineMap accessMap(Site &site, MapBuilder &maps, Value memref) {
  SmallVector<AffineExpr> subscripts;
  for (int64_t size : site.witness.sizes(memref))
    subscripts.push_back(
        size && site.chance(20)
            ? maps.expression(1) % size
            : maps.equalTo(size ? site.random.below(size) : 0));
  return maps.map(subscripts);
}

static void buildAccess(Site &site) {
  bool writes = site.chance(45);
  Value memref = someMemRef(site, {.nonEmpty = true, .writable = writes});
  MapBuilder maps(site, MapBuilder::Inline);
  AffineMap map = accessMap(site, maps, memref);
  if (writes)
    site.create<affine::AffineStoreOp>(
        valueOfType(site, getElementTypeOrSelf(memref)), memref, map,
        maps.operands());
  else
    site.emit<affine::AffineLoadOp>(memref, map, maps.operands());
}

static void buildRareAccess(Site &site) {
  Value memref =
      someMemRef(site, {.minRank = 1, .nonEmpty = true, .writable = true});
  MapBuilder maps(site, MapBuilder::Inline);
  AffineMap map = accessMap(site, maps, memref);
  Type element = getElementTypeOrSelf(memref);
  if (!isAmong(element, anyScalar) || site.chance(30)) {
    site.create<affine::AffinePrefetchOp>(memref, map, maps.operands(),
                                          /*isWrite=*/false, /*localityHint=*/3,
                                          /*isDataCache=*/true);
    return;
  }
  auto vector = VectorType::get({1}, element);
  if (site.chance(50))
    site.emit<affine::AffineVectorLoadOp>(vector, memref, map, maps.operands());
  else
    site.create<affine::AffineVectorStoreOp>(valueOfType(site, vector), memref,
                                             map, maps.operands());
}

static void buildDma(Site &site) {
  Value source = someMemRef(site, {.nonEmpty = true});
  Value target = memRefOfSizes(site, getElementTypeOrSelf(source),
                               site.witness.sizes(source));
  Value tag = memRefOfSizes(site, site.builder.getI32Type(), {1});
  MapBuilder maps(site, MapBuilder::Inline);
  AffineMap at = accessMap(site, maps, source),
            slot = site.builder.getConstantAffineMap(0);
  Value count = constantInt(site, site.builder.getIndexType(), 1);
  site.create<affine::AffineDmaStartOp>(source, at, maps.operands(), target, at,
                                        maps.operands(), tag, slot,
                                        ValueRange(), count);
  site.create<affine::AffineDmaWaitOp>(tag, slot, ValueRange(), count);
}

void registerAffineStatementRecipes(RecipeTable &table) {
  table.add({
      {"affine.for", 14, buildFor, Recipe::Nests},
      {"affine.series", 10, buildSeries, Recipe::Nests},
      {"affine.parallel", 2, buildParallel, Recipe::Nests},
      {"affine.if", 8, buildIf, Recipe::Nests},
      {"affine.access", 9, buildAccess},
      {"affine.rare-access", 3, buildRareAccess},
      {"affine.dma", 1, buildDma},
  });
}

} // namespace foldfuzz

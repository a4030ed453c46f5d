// Recipes for affine loops, branches and accesses to memory.
#include "generators/affine/Affine.h"
#include "generators/affine/Maps.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"
#include "generators/kernels/Kernels.h"
#include "lib/compat/Create.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

/// The map of a lower or an upper bound, which is `value` in the concrete run.
static AffineMap boundMap(BuildContext &ctx, MapBuilder &maps, int64_t value,
                          bool isUpper) {
  SmallVector<AffineExpr> bounds{maps.equalTo(value)};
  if (ctx.chance(20))
    bounds.push_back(ctx.chance(30) ? maps.expression(1)
                                    : maps.equalTo(value + (isUpper ? 2 : -1)));
  ctx.random.shuffle(bounds);
  return maps.map(bounds);
}

static void buildFor(BuildContext &ctx) {
  bool wide = ctx.chance(10), constant = wide || ctx.chance(35);
  LoopBounds bounds =
      wide ? drawWideBounds(ctx.random, 64, false) : drawLoopBounds(ctx);
  // The parser rejects this number in a map.
  bounds.lower = std::max(bounds.lower, -INT64_MAX);
  bounds.upper = std::max(bounds.upper, -INT64_MAX);
  MapBuilder from(ctx), to(ctx);
  AffineMap lower = constant ? ctx.builder.getConstantAffineMap(bounds.lower)
                             : boundMap(ctx, from, bounds.lower, false);
  AffineMap upper = constant ? ctx.builder.getConstantAffineMap(bounds.upper)
                             : boundMap(ctx, to, bounds.upper, true);
  SmallVector<Value> carried = pickSeveral(ctx, ctx.chance(80), 3);
  auto loop = ctx.create<affine::AffineForOp>(
      from.operands(), lower, to.operands(), upper, bounds.step, carried,
      [](OpBuilder &, Location, Value, ValueRange) {});
  fillLoop<affine::AffineYieldOp>(ctx, loop, bounds.lower);
}

/// The sum of an expression over the counter of a loop. Rules know the range
/// and the step of a counter, and it is the one operand that stays a dimension.
static void buildSeries(BuildContext &ctx) {
  int64_t lower = ctx.random.between(-3, 7),
          step = ctx.random.pick({1, 1, 1, 2, 3, 4});
  int64_t upper = lower + step * ctx.random.between(1, 4);
  Value zero = constantInt(ctx, ctx.builder.getIndexType(), 0);
  auto loop = ctx.create<affine::AffineForOp>(
      lower, upper, step, zero,
      [](OpBuilder &, Location, Value, ValueRange) {});
  ctx.concrete.setNumber(loop.getInductionVar(), lower);
  {
    BlockScope scope(ctx, loop.getBody());
    MapBuilder maps(ctx);
    AffineExpr term = maps.formula(maps.bind(loop.getInductionVar()));
    Value value =
        ctx.create<affine::AffineApplyOp>(maps.map(term), maps.operands());
    value = ctx.create<arith::AddIOp>(loop.getRegionIterArgs()[0], value);
    ctx.create<affine::AffineYieldOp>(value);
  }
  ctx.offer(loop.getResults());
}

static void buildParallel(BuildContext &ctx) {
  LoopBounds bounds = drawLoopBounds(ctx);
  MapBuilder from(ctx, MapBuilder::Inline), to(ctx, MapBuilder::Inline);
  AffineMap lower = boundMap(ctx, from, bounds.lower, false);
  AffineMap upper = boundMap(ctx, to, bounds.upper, true);
  Type type = drawScalarType(ctx, Integers);
  auto loop = ctx.create<affine::AffineParallelOp>(
      type, arith::AtomicRMWKind::addi, lower, from.operands(), upper,
      to.operands(), bounds.step);
  ctx.concrete.setNumber(loop.getIVs()[0], bounds.lower);
  {
    BlockScope scope(ctx, loop.getBody(), BlockScope::Scalar);
    growBody(ctx);
    offerAs(ctx, valueOfType(ctx, ctx.builder.getIndexType()), type);
    ctx.create<affine::AffineYieldOp>(valueOfType(ctx, type));
  }
  ctx.offer(loop.getResults());
}

static void buildIf(BuildContext &ctx) {
  SmallVector<Value> models = pickSeveral(ctx, 0, 2);
  MapBuilder maps(ctx);
  SmallVector<AffineExpr> constraints;
  SmallVector<bool> areEqualities;
  for (int count = ctx.random.pick({1, 1, 2}); count; --count) {
    constraints.push_back(ctx.chance(25)
                              ? maps.number(ctx.random.between(-1, 1))
                              : maps.expression(ctx.random.between(0, 2)));
    areEqualities.push_back(ctx.chance(35));
  }
  auto op = ctx.create<affine::AffineIfOp>(
      ValueRange(models).getTypes(), maps.set(constraints, areEqualities),
      maps.operands(), /*withElseRegion=*/!models.empty() || ctx.chance(50));
  for (Region &region : op->getRegions()) {
    if (region.empty())
      continue;
    // Without results the builder has ended the block, which may stay empty.
    BlockScope scope(ctx, &region.front());
    if (!models.empty())
      ctx.create<affine::AffineYieldOp>(growResults(ctx, models));
    else if (region.getRegionNumber() == 0 || ctx.chance(50))
      growResults(ctx, {});
  }
  copyConcreteValues(ctx, models, op.getResults());
  ctx.offer(op.getResults());
}

/// The map of one element of `memref`.
static AffineMap accessMap(BuildContext &ctx, MapBuilder &maps, Value memref) {
  SmallVector<AffineExpr> subscripts;
  for (int64_t size : ctx.concrete.sizes(memref))
    subscripts.push_back(size && ctx.chance(20)
                             ? maps.expression(1) % size
                             : maps.equalTo(size ? ctx.random.below(size) : 0));
  return maps.map(subscripts);
}

static void buildAccess(BuildContext &ctx) {
  bool writes = ctx.chance(45);
  Value memref = someMemRef(ctx, {.nonEmpty = true, .writable = writes});
  MapBuilder maps(ctx, MapBuilder::Inline);
  AffineMap map = accessMap(ctx, maps, memref);
  if (writes)
    ctx.create<affine::AffineStoreOp>(
        valueOfType(ctx, getElementTypeOrSelf(memref)), memref, map,
        maps.operands());
  else
    ctx.emit<affine::AffineLoadOp>(memref, map, maps.operands());
}

static void buildRareAccess(BuildContext &ctx) {
  Value memref =
      someMemRef(ctx, {.minRank = 1, .nonEmpty = true, .writable = true});
  MapBuilder maps(ctx, MapBuilder::Inline);
  AffineMap map = accessMap(ctx, maps, memref);
  Type element = getElementTypeOrSelf(memref);
  if (!isAmong(element, anyScalar) || ctx.chance(30)) {
    ctx.create<affine::AffinePrefetchOp>(memref, map, maps.operands(),
                                         /*isWrite=*/false, /*localityHint=*/3,
                                         /*isDataCache=*/true);
    return;
  }
  auto vector = VectorType::get({1}, element);
  if (ctx.chance(50))
    ctx.emit<affine::AffineVectorLoadOp>(vector, memref, map, maps.operands());
  else
    ctx.create<affine::AffineVectorStoreOp>(valueOfType(ctx, vector), memref,
                                            map, maps.operands());
}

static void buildDma(BuildContext &ctx) {
  Value source = someMemRef(ctx, {.nonEmpty = true});
  Value target = memRefOfSizes(ctx, getElementTypeOrSelf(source),
                               ctx.concrete.sizes(source));
  Value tag = memRefOfSizes(ctx, ctx.builder.getI32Type(), {1});
  MapBuilder maps(ctx, MapBuilder::Inline);
  AffineMap at = accessMap(ctx, maps, source),
            slot = ctx.builder.getConstantAffineMap(0);
  Value count = constantInt(ctx, ctx.builder.getIndexType(), 1);
  ctx.opCount += 2;
  compat::create<affine::AffineDmaStartOp>(
      ctx.builder, ctx.loc, source, at, maps.operands(), target, at,
      maps.operands(), tag, slot, ValueRange(), count);
  compat::create<affine::AffineDmaWaitOp>(ctx.builder, ctx.loc, tag, slot,
                                          ValueRange(), count);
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
      {"affine.nest", 0, buildAffineNest},
      {"affine.kernel", 0, buildAffineKernel},
      {"affine.statements", 0, buildStraightKernel},
  });
}

} // namespace foldfuzz

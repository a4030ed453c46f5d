// Recipes for loops whose every trip shows in their result, as loop transforms
// and analyses of counters need.
#include "generators/arith/Conversions.h"
#include "generators/arith/Ranges.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Slices.h"
#include "generators/kernels/Accesses.h"
#include "generators/scf/Scf.h"
#include "lib/compat/Attributes.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Arith/Utils/Utils.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz {

static Value minimum(BuildContext &ctx, AffineExpr one, AffineExpr other,
                     ValueRange dimensions) {
  return ctx.create<affine::AffineMinOp>(
      AffineMap::get(dimensions.size(), 0, {one, other}, ctx.context()),
      dimensions);
}

/// A loop with an empty body. Its bounds are constants, unknown, or capped.
static scf::ForOp createLoop(BuildContext &ctx, Type type, Value init) {
  bool isUnsigned = compat::declares<scf::ForOp>("unsignedCmp") &&
                    ctx.chance(type.isIndex() ? 8 : 40);
  LoopBounds bounds = drawLoopBounds(ctx);
  if (!type.isIndex() && ctx.chance(60))
    bounds =
        drawWideBounds(ctx.random, type.getIntOrFloatBitWidth(), isUnsigned);
  else if (ctx.chance(50))
    bounds.upper += ctx.random.between(1, 4);
  unsigned unknown = ctx.random.pick({0, 0, 60});
  auto operand = [&](int64_t number, unsigned chance) {
    return ctx.chance(chance) ? newArgument(ctx, type)
                              : constantInt(ctx, type, number);
  };
  Value lower = operand(bounds.lower, unknown / 3);
  Value upper = operand(bounds.upper, unknown * 3 / 2);
  if (type.isIndex() && ctx.chance(20))
    upper = minimum(ctx, ctx.builder.getAffineConstantExpr(bounds.upper),
                    ctx.builder.getAffineDimExpr(0), newArgument(ctx, type));
  Value step = operand(bounds.step, unknown / 4);
  auto loop =
      ctx.create<scf::ForOp>(lower, upper, step, init,
                             [](OpBuilder &, Location, Value, ValueRange) {});
  compat::setIfDeclared(loop, "unsignedCmp",
                        isUnsigned ? ctx.builder.getUnitAttr() : Attribute());
  ctx.concrete.setNumber(loop.getInductionVar(), bounds.lower);
  ctx.concrete.copy(init, loop.getRegionIterArg(0));
  ctx.concrete.copy(init, loop.getResult(0));
  return loop;
}

/// A value that no loop changes.
static Value invariant(BuildContext &ctx, scf::ForOp loop, Type type) {
  OpBuilder::InsertionGuard guard(ctx.builder);
  ctx.builder.setInsertionPoint(loop);
  return ctx.chance(50) ? newArgument(ctx, type)
                        : constantInt(ctx, type, ctx.random.between(-2, 4));
}

/// What one trip adds: an integer or an index.
static Value drawTerm(BuildContext &ctx, scf::ForOp loop) {
  Value counter = loop.getInductionVar();
  Type type = counter.getType();
  unsigned kind = ctx.random.below(100);
  if (kind < 18) {
    do {
      StringRef name = ctx.random.pick({"arith.addi", "arith.muli"});
      counter = emitElementwise(ctx, name,
                                {counter, invariant(ctx, loop, type)}, type)
                    ->getResult(0);
    } while (ctx.chance(30));
    return counter;
  }
  if (kind < 36 && type.isIndex()) {
    // The size of a tile, or nearly.
    int64_t step = getConstantIntValue(loop.getStep()).value_or(2);
    AffineExpr size = ctx.builder.getAffineConstantExpr(
        step + ctx.random.pick({0, 0, 0, 1, -1}));
    return minimum(ctx, size,
                   ctx.builder.getAffineDimExpr(1) -
                       ctx.builder.getAffineDimExpr(0),
                   {counter, loop.getUpperBound()});
  }
  if (kind < 62)
    return computeInRange(ctx, counter);
  if (kind < 78)
    return computeInRange(ctx, invariant(ctx, loop, type));
  if (kind < 90)
    growBody(ctx);
  return valueOfType(ctx, type);
}

static Value emitSum(BuildContext &ctx, Value init, unsigned depth) {
  Type type = init.getType();
  scf::ForOp loop = createLoop(ctx, type, init);
  BlockScope scope(ctx, loop.getBody());
  Value total = loop.getRegionIterArg(0);
  if (depth > 1) {
    total = emitSum(ctx, total, depth - 1);
  } else {
    Value term = drawTerm(ctx, loop);
    total = combine(ctx, total,
                    term.getType() == type ? term : convert(ctx, term, type));
  }
  ctx.create<scf::YieldOp>(total);
  return loop.getResult(0);
}

static void buildSum(BuildContext &ctx) {
  Type type = ctx.chance(65) ? Type(ctx.builder.getIndexType())
                             : ctx.builder.getIntegerType(
                                   ctx.random.pick({4, 8, 8, 8, 16, 32, 64}));
  Value init =
      ctx.chance(50) ? constantInt(ctx, type, 0) : valueOfType(ctx, type);
  ctx.offer(emitSum(ctx, init, ctx.random.pick({1, 1, 1, 2})));
}

/// Reads a part of `from`, changes it, and writes it to `to`.
static Value update(BuildContext &ctx, const Slice &slice, Value from,
                    Value to) {
  auto type = cast<RankedTensorType>(from.getType());
  if (slice.extents.empty() || llvm::is_contained(slice.extents, 0) ||
      ctx.chance(65)) {
    Value part = ctx.create<tensor::ExtractSliceOp>(type.clone(slice.shape()),
                                                    from, slice.offsets,
                                                    slice.sizes, slice.strides);
    return ctx.create<tensor::InsertSliceOp>(combine(ctx, part, part), to,
                                             slice.offsets, slice.sizes,
                                             slice.strides);
  }
  SmallVector<Value> at;
  {
    OpBuilder::InsertionGuard guard(ctx.builder);
    ctx.builder.setInsertionPoint(ctx.builder.getBlock()->getParentOp());
    at = getValueOrCreateConstantIndexOp(ctx.builder, ctx.loc, slice.offsets);
  }
  Value lanes = ctx.create<vector::TransferReadOp>(
      VectorType::get(slice.extents.back(), type.getElementType()), from, at,
      newArgument(ctx, type.getElementType()));
  return ctx.create<vector::TransferWriteOp>(combine(ctx, lanes, lanes), to, at)
      .getResult();
}

/// A loop that updates the same parts of a tensor on every trip.
static void buildUpdate(BuildContext &ctx) {
  Sizes sizes = drawSizes(ctx, 1);
  sizes.truncate(std::min<size_t>(sizes.size(), 2));
  Value init = newArgument(ctx,
                           RankedTensorType::get(drawShape(ctx, sizes),
                                                 drawScalarType(ctx, Integers)),
                           sizes);
  SmallVector<Slice, 2> slices(ctx.random.pick({1, 1, 2}));
  for (Slice &slice : slices)
    slice = drawSlice(ctx, init);
  scf::ForOp loop = createLoop(ctx, ctx.builder.getIndexType(), init);
  {
    BlockScope scope(ctx, loop.getBody());
    Value carried = loop.getRegionIterArg(0), latest = carried;
    for (const Slice &slice : slices) {
      latest = update(ctx, slice, ctx.chance(50) ? carried : latest, latest);
      ctx.concrete.copy(init, latest);
      if (ctx.chance(25)) {
        ctx.offer(latest);
        growOneOf(ctx, {"tensor.dim", "tensor.dim", "tensor.extract"});
        storeLatestScalar(ctx);
      }
    }
    ctx.create<scf::YieldOp>(latest);
  }
  ctx.offer(loop.getResults());
}

void registerScfReductionRecipes(RecipeTable &table) {
  table.add({
      {"scf.sum", 0, buildSum, Recipe::Nests},
      {"scf.update", 0, buildUpdate, Recipe::Nests},
  });
}

} // namespace foldfuzz

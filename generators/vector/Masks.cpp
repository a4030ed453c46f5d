// Recipes for masks, and `vector.mask` around the ops of other recipes.
#include "generators/core/Elementwise.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/vector/Vectors.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz {

static VectorType maskType(BuildContext &ctx, VectorType shape) {
  return shape.clone(ctx.builder.getI1Type());
}

/// The dimensions that a mask has bounds for: a 0-D one has one too.
static Dims boundedDims(VectorType type) {
  return type.getRank() ? dimsOf(type) : Dims{{1, false}};
}

static Value constantMask(BuildContext &ctx, VectorType type) {
  bool full = ctx.chance(25), empty = !full && ctx.chance(15);
  Sizes bounds;
  for (auto [size, scalable] : boundedDims(type))
    bounds.push_back(empty              ? 0
                     : full || scalable ? size
                                        : ctx.random.between(1, size));
  return ctx.emit<vector::ConstantMaskOp>(type, bounds);
}

static Value timesVscale(BuildContext &ctx, int64_t factor) {
  Value vscale = ctx.create<vector::VectorScaleOp>();
  if (factor == 1)
    return vscale;
  Value number = indexOperand(ctx, factor);
  return ctx.create<arith::MulIOp>(vscale, number);
}

static Value computedMask(BuildContext &ctx, VectorType type) {
  // One bound that folding cannot see keeps the op from becoming a constant.
  Dims dims = boundedDims(type);
  size_t opaque = ctx.random.below(dims.size() * 2);
  SmallVector<Value> bounds;
  for (auto [size, scalable] : dims) {
    int64_t bound = ctx.chance(40) ? size : ctx.random.between(-1, size + 1);
    if (bounds.size() == opaque)
      bounds.push_back(newArgument(ctx, ctx.builder.getIndexType()));
    else if (ctx.chance(scalable ? 60 : ctx.policy.scalable / 2))
      bounds.push_back(timesVscale(ctx, bound));
    else
      bounds.push_back(indexOperand(ctx, bound));
  }
  return ctx.emit<vector::CreateMaskOp>(type, bounds);
}

Value newMask(BuildContext &ctx, VectorType shape) {
  VectorType type = maskType(ctx, shape);
  switch (ctx.random.below(10)) {
  case 0:
  case 1:
  case 2:
    return constantMask(ctx, type);
  case 3:
  case 4:
  case 5:
    return computedMask(ctx, type);
  case 6:
    return newConstant(ctx, type);
  default:
    return newValue(ctx, type);
  }
}

Value someMask(BuildContext &ctx, VectorType shape) {
  VectorType type = maskType(ctx, shape);
  Value old = reuse(ctx, [&](Value value) { return value.getType() == type; });
  return old && ctx.chance(70) ? old : newMask(ctx, shape);
}

Operation *offerMaybeMasked(BuildContext &ctx, Operation *op, bool mayMask) {
  auto maskable = cast<vector::MaskableOpInterface>(op);
  if (mayMask && ctx.chance(ctx.policy.masked)) {
    auto type = cast<VectorType>(maskable.getExpectedMaskType());
    if (type.getRank()) {
      Value mask = someMask(ctx, type);
      Value passthru;
      if (maskable.supportsPassthru() && ctx.chance(50))
        passthru = lanesOfType(ctx, op->getResult(0).getType());
      ++ctx.opCount;
      op = vector::maskOperation(ctx.builder, op, mask, passthru);
    }
  }
  ctx.offer(op->getResults());
  return op;
}

static void buildMask(BuildContext &ctx) {
  auto build = ctx.chance(40) ? constantMask : computedMask;
  build(ctx, maskType(ctx, drawVector(ctx)));
}

/// A `vector.mask` that holds no op, and yields what was made before it.
static void buildEmptyMask(BuildContext &ctx) {
  Vector value = someVector(ctx, {.minRank = 1});
  Value mask = someMask(ctx, value.getType());
  SmallVector<Value> yielded{value};
  Value passthru;
  if (ctx.chance(50))
    passthru = lanesBeside(ctx, value.getType(), value);
  else if (ctx.chance(30))
    yielded = pickSeveral(ctx, 0, 1); // The parser takes no more.
  ctx.emit<vector::MaskOp>(ValueRange(yielded).getTypes(), mask, passthru,
                           nullptr, [&](OpBuilder &builder, Operation *) {
                             vector::YieldOp::create(builder, ctx.loc, yielded);
                           });
}

/// The mask of the lanes whose number compares in some way with a bound.
static void buildLaneComparison(BuildContext &ctx) {
  vector::VectorDim dim = drawDim(ctx, 1);
  VectorType type = vectorOf(dim, ctx.builder.getIndexType());
  Value lhs = ctx.emit<vector::StepOp>(type);
  Value rhs = ctx.chance(70)
                  ? constantInt(ctx, type, ctx.random.between(-1, dim.dim + 1))
                  : partner(ctx, lhs);
  if (ctx.chance(25))
    std::swap(lhs, rhs);
  auto predicate = static_cast<arith::CmpIPredicate>(
      ctx.random.below(arith::getMaxEnumValForCmpIPredicate() + 1));
  ctx.emit<arith::CmpIOp>(predicate, lhs, rhs);
}

static void buildBlend(BuildContext &ctx) {
  Vector first = someVector(ctx);
  Value second = lanesBeside(ctx, first.getType(), first);
  ctx.emit<arith::SelectOp>(someMask(ctx, first.getType()), first, second);
}

void addMaskRecipes(RecipeTable &table) {
  table.add({
      {"vector.create_mask", 6, buildMask},
      {"vector.empty-mask", 3, buildEmptyMask},
      {"vector.step", 3, buildLaneComparison},
      {"vector.blend", 2, buildBlend},
  });
}

} // namespace foldfuzz

// Recipes for masks, and `vector.mask` around the ops of other recipes.
#include "generators/core/Elementwise.h"
#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/vector/Vectors.h"

#include "mlir/Dialect/Arith/IR/Arith.h"

namespace foldfuzz {

static VectorType maskType(Site &site, VectorType shape) {
  return shape.clone(site.builder.getI1Type());
}

/// The dimensions that a mask has bounds for: a 0-D one has one too.
static Dims boundedDims(VectorType type) {
  return type.getRank() ? dimsOf(type) : Dims{{1, false}};
}

static Value constantMask(Site &site, VectorType type) {
  bool full = site.chance(25), empty = !full && site.chance(15);
  Sizes bounds;
  for (auto [size, scalable] : boundedDims(type))
    bounds.push_back(empty              ? 0
                     : full || scalable ? size
                                        : site.random.between(1, size));
  return site.emit<vector::ConstantMaskOp>(type, bounds);
}

static Value timesVscale(Site &site, int64_t factor) {
  Value vscale = site.create<vector::VectorScaleOp>();
  if (factor == 1)
    return vscale;
  Value number = indexOperand(site, factor);
  return site.create<arith::MulIOp>(vscale, number);
}

static Value computedMask(Site &site, VectorType type) {
  // One bound that folding cannot see keeps the op from becoming a constant.
  Dims dims = boundedDims(type);
  size_t opaque = site.random.below(dims.size() * 2);
  SmallVector<Value> bounds;
  for (auto [size, scalable] : dims) {
    int64_t bound = site.chance(40) ? size : site.random.between(-1, size + 1);
    if (bounds.size() == opaque)
      bounds.push_back(newArgument(site, site.builder.getIndexType()));
    else if (site.chance(scalable ? 60 : site.policy.scalable / 2))
      bounds.push_back(timesVscale(site, bound));
    else
      bounds.push_back(indexOperand(site, bound));
  }
  return site.emit<vector::CreateMaskOp>(type, bounds);
}

Value newMask(Site &site, VectorType shape) {
  VectorType type = maskType(site, shape);
  switch (site.random.below(10)) {
  case 0:
  case 1:
  case 2:
    return constantMask(site, type);
  case 3:
  case 4:
  case 5:
    return computedMask(site, type);
  case 6:
    return newConstant(site, type);
  default:
    return newValue(site, type);
  }
}

Value someMask(Site &site, VectorType shape) {
  VectorType type = maskType(site, shape);
  Value old = reuse(site, [&](Value value) { return value.getType() == type; });
  return old && site.chance(70) ? old : newMask(site, shape);
}

Operation *offerMaybeMasked(Site &site, Operation *op, bool mayMask) {
  auto maskable = cast<vector::MaskableOpInterface>(op);
  if (mayMask && site.chance(site.policy.masked)) {
    auto type = cast<VectorType>(maskable.getExpectedMaskType());
    if (type.getRank()) {
      Value mask = someMask(site, type);
      Value passthru;
      if (maskable.supportsPassthru() && site.chance(50))
        passthru = lanesOfType(site, op->getResult(0).getType());
      ++site.opCount;
      op = vector::maskOperation(site.builder, op, mask, passthru);
    }
  }
  site.offer(op->getResults());
  return op;
}

static void buildMask(Site &site) {
  auto build = site.chance(40) ? constantMask : computedMask;
  build(site, maskType(site, drawVector(site)));
}

/// A `vector.mask` that holds no op, and yields what was made before it.
static void buildEmptyMask(Site &site) {
  Vector value = someVector(site, {.minRank = 1});
  Value mask = someMask(site, value.getType());
  SmallVector<Value> yielded{value};
  Value passthru;
  if (site.chance(50))
    passthru = lanesBeside(site, value.getType(), value);
  else if (site.chance(30))
    yielded = pickSeveral(site, 0, 1); // The parser takes no more.
  site.emit<vector::MaskOp>(ValueRange(yielded).getTypes(), mask, passthru,
                            nullptr, [&](OpBuilder &builder, Operation *) {
                              vector::YieldOp::create(builder, site.loc,
                                                      yielded);
                            });
}

/// The mask of the lanes whose number compares in some way with a bound.
static void buildLaneComparison(Site &site) {
  vector::VectorDim dim = drawDim(site, 1);
  VectorType type = vectorOf(dim, site.builder.getIndexType());
  Value lhs = site.emit<vector::StepOp>(type);
  Value rhs =
      site.chance(70)
          ? constantInt(site, type, site.random.between(-1, dim.dim + 1))
          : partner(site, lhs);
  if (site.chance(25))
    std::swap(lhs, rhs);
  auto predicate = static_cast<arith::CmpIPredicate>(
      site.random.below(arith::getMaxEnumValForCmpIPredicate() + 1));
  site.emit<arith::CmpIOp>(predicate, lhs, rhs);
}

static void buildBlend(Site &site) {
  Vector first = someVector(site);
  Value second = lanesBeside(site, first.getType(), first);
  site.emit<arith::SelectOp>(someMask(site, first.getType()), first, second);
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

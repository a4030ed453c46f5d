#include "generators/kernels/Accesses.h"

#include "generators/core/Operands.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Affine/Utils.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"

namespace foldfuzz {

namespace {

/// The place of one access.
class Subscripts {
public:
  Subscripts(BuildContext &ctx, const KernelStyle &style, Value buffer,
             ArrayRef<Counter> counters);

  /// For an op that takes no map.
  SmallVector<Value> indices() const;

  /// Null for a scalar access.
  VectorType vector;
  bool isAffine;
  AffineMap map;
  SmallVector<Value> operands;

private:
  AffineExpr drawTerm(unsigned dimension) const;
  AffineExpr fit(AffineExpr term, int64_t places) const;

  BuildContext &ctx;
  const KernelStyle &style;
  ArrayRef<Counter> counters;
};

} // namespace

AffineExpr Subscripts::drawTerm(unsigned dimension) const {
  AffineExpr zero = ctx.builder.getAffineConstantExpr(0);
  if (counters.empty() || !ctx.chance(style.irregular))
    return dimension < counters.size() ? ctx.builder.getAffineDimExpr(dimension)
                                       : zero;
  auto any = [&] {
    return ctx.builder.getAffineDimExpr(ctx.random.below(counters.size()));
  };
  AffineExpr i = any(), j = any();
  return ctx.random.pick(
      {zero, zero, i, i, -i, -i, i + j, i - j, i.floorDiv(2), i % 2});
}

/// Moves `term` into [0, places).
AffineExpr Subscripts::fit(AffineExpr term, int64_t places) const {
  SmallVector<std::optional<int64_t>> firsts, lasts;
  for (const Counter &counter : counters) {
    firsts.push_back(counter.first);
    lasts.push_back(counter.last);
  }
  auto bound = [&](bool isUpper) {
    return getBoundForAffineExpr(term, counters.size(), 0, firsts, lasts,
                                 isUpper)
        .value_or(0);
  };
  int64_t least = bound(false), room = places - 1 - (bound(true) - least);
  if (room < 0)
    return term % places;
  int64_t offset = ctx.chance(style.shifted) ? ctx.random.between(0, room) : 0;
  if (!offset || !ctx.chance(style.symbolic))
    return term + (offset - least);
  AffineExpr one = ctx.builder.getAffineSymbolExpr(0);
  return term + (offset - least - 1) + (ctx.chance(50) ? one : one * one);
}

Subscripts::Subscripts(BuildContext &ctx, const KernelStyle &style,
                       Value buffer, ArrayRef<Counter> counters)
    : ctx(ctx), style(style), counters(counters) {
  auto type = cast<MemRefType>(buffer.getType());
  Sizes places = ctx.concrete.sizes(buffer);
  if (!places.empty() && type.isLastDimUnitStride() &&
      ctx.chance(style.vectors)) {
    int64_t lanes =
        std::min(places.back(), ctx.random.between(1, style.isOwned ? 1 : 2));
    vector = VectorType::get(lanes, type.getElementType());
    places.back() -= lanes - 1;
  }
  SmallVector<AffineExpr> results;
  for (auto [dimension, size] : llvm::enumerate(places))
    results.push_back(fit(drawTerm(dimension), size));
  for (const Counter &counter : counters)
    operands.push_back(counter.value);
  if (style.symbol)
    operands.push_back(style.symbol);
  map = AffineMap::get(counters.size(), operands.size() - counters.size(),
                       results, ctx.context());
  affine::canonicalizeMapAndOperands(&map, &operands);
  isAffine =
      ctx.chance(style.affine) && llvm::all_of(operands, [](Value operand) {
        return affine::isValidDim(operand);
      });
}

SmallVector<Value> Subscripts::indices() const {
  ValueRange dimensions = ValueRange(operands).take_front(map.getNumDims()),
             symbols = ValueRange(operands).drop_front(map.getNumDims());
  return llvm::map_to_vector(map.getResults(), [&](AffineExpr index) -> Value {
    if (!isa<AffineBinaryOpExpr>(index) || ctx.chance(50))
      return affine::expandAffineExpr(ctx.builder, ctx.loc, index, dimensions,
                                      symbols);
    return ctx.create<affine::AffineApplyOp>(
        AffineMap::get(dimensions.size(), symbols.size(), index), operands);
  });
}

Value emitLoad(BuildContext &ctx, const KernelStyle &style, Value buffer,
               ArrayRef<Counter> counters) {
  Subscripts at(ctx, style, buffer, counters);
  if (!at.vector && at.isAffine)
    return ctx.emit<affine::AffineLoadOp>(buffer, at.map, at.operands);
  if (!at.vector)
    return ctx.emit<memref::LoadOp>(buffer, at.indices());
  Value lanes =
      at.isAffine ? Value(ctx.create<affine::AffineVectorLoadOp>(
                        at.vector, buffer, at.map, at.operands))
                  : ctx.create<vector::LoadOp>(at.vector, buffer, at.indices());
  return ctx.emit<vector::ExtractOp>(
      lanes, ctx.random.between(0, at.vector.getNumElements() - 1));
}

void emitStore(BuildContext &ctx, const KernelStyle &style, Value scalar,
               Value buffer, ArrayRef<Counter> counters) {
  Subscripts at(ctx, style, buffer, counters);
  if (!at.vector && at.isAffine) {
    ctx.create<affine::AffineStoreOp>(scalar, buffer, at.map, at.operands);
    return;
  }
  if (!at.vector) {
    ctx.create<memref::StoreOp>(scalar, buffer, at.indices());
    return;
  }
  Value lanes = ctx.chance(50)
                    ? ctx.create<vector::BroadcastOp>(at.vector, scalar)
                    : valueOfType(ctx, at.vector);
  if (at.isAffine)
    ctx.create<affine::AffineVectorStoreOp>(lanes, buffer, at.map, at.operands);
  else
    ctx.create<vector::StoreOp>(lanes, buffer, at.indices());
}

Value combine(BuildContext &ctx, Value lhs, Value rhs) {
  if (isa<FloatType>(lhs.getType()))
    return ctx.create<arith::SubFOp>(lhs, rhs);
  if (lhs == rhs || ctx.chance(60))
    return ctx.create<arith::AddIOp>(lhs, rhs);
  if (ctx.chance(50))
    return ctx.create<arith::SubIOp>(lhs, rhs);
  return ctx.create<arith::XOrIOp>(lhs, rhs);
}

} // namespace foldfuzz

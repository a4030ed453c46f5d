// Recipes that combine the elements of vectors.
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"
#include "generators/vector/Vectors.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

static vector::CombiningKind drawKind(BuildContext &ctx, Type element) {
  using enum vector::CombiningKind;
  if (ctx.chance(35))
    return ADD;
  if (isa<FloatType>(element))
    return ctx.random.pick({MUL, MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF});
  return ctx.random.pick({MUL, MINUI, MINSI, MAXUI, MAXSI, AND, OR, XOR});
}

/// Reductions also take integers with a sign, which `arith` does not.
static Vector maybeSigned(BuildContext &ctx, Vector source) {
  auto integer = dyn_cast<IntegerType>(source.getType().getElementType());
  if (!integer || ctx.chance(95))
    return source;
  auto sign = ctx.random.pick({IntegerType::Signed, IntegerType::Unsigned});
  return cast<Vector>(
      newArgument(ctx, source.getType().clone(IntegerType::get(
                           ctx.context(), integer.getWidth(), sign))));
}

static void buildReduction(BuildContext &ctx) {
  int64_t most = ctx.random.pick<int64_t>({1, maxLanes});
  Vector source =
      maybeSigned(ctx, someVector(ctx, {.maxRank = 1, .maxElements = most}));
  Type element = source.getType().getElementType();
  Value start = ctx.chance(60) ? valueOfType(ctx, element) : Value();
  Operation *op =
      ctx.create<vector::ReductionOp>(drawKind(ctx, element), source, start);
  if (isa<FloatType>(element) && ctx.chance(ctx.policy.flags))
    drawFlags(ctx.random, op);
  offerMaybeMasked(ctx, op);
}

static void buildMultiReduction(BuildContext &ctx) {
  Vector source = maybeSigned(ctx, someVector(ctx, {.minRank = 1}));
  Type element = source.getType().getElementType();
  bool onlyUnits =
      ctx.chance(50) && llvm::is_contained(source.getType().getShape(), 1);
  SmallVector<bool> reduced;
  Dims kept;
  for (vector::VectorDim dim : dimsOf(source.getType())) {
    reduced.push_back(onlyUnits ? dim.dim == 1 && ctx.chance(85)
                                : ctx.chance(70));
    if (!reduced.back())
      kept.push_back(dim);
  }
  Value start = lanesOfType(ctx, vectorOrScalar(kept, element));
  offerMaybeMasked(ctx, ctx.create<vector::MultiDimReductionOp>(
                            source, start, reduced, drawKind(ctx, element)));
}

/// An accumulator: often zero, since rules look for that.
static Value accumulator(BuildContext &ctx, Type type) {
  auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  bool hasZero = !real || APFloat::semanticsHasZero(real.getFloatSemantics());
  return hasZero && ctx.chance(55)
             ? constant(ctx, ctx.builder.getZeroAttr(type))
             : lanesOfType(ctx, type);
}

static void buildContraction(BuildContext &ctx) {
  enum Operand : uint8_t { Lhs = 1, Rhs = 2, Result = 4 };
  // For each loop, the operands that it indexes.
  SmallVector<unsigned> loops{Lhs | Rhs};
  for (int count = ctx.random.pick({0, 1, 2, 2}); count; --count)
    loops.push_back(ctx.random.pick<unsigned>({Lhs | Result, Rhs | Result,
                                               Lhs | Result, Rhs | Result,
                                               Lhs | Rhs | Result, Lhs | Rhs}));
  ctx.random.shuffle(loops);
  Dims bounds;
  SmallVector<Attribute> iterators;
  for (unsigned loop : loops) {
    bounds.push_back(drawDim(ctx, maxLanes / 3));
    iterators.push_back(vector::IteratorTypeAttr::get(
        ctx.context(), loop & Result ? vector::IteratorType::parallel
                                     : vector::IteratorType::reduction));
  }

  Type element = drawScalarType(ctx, Integers | Floats);
  SmallVector<AffineMap> maps;
  SmallVector<Value> operands;
  for (Operand operand : {Lhs, Rhs, Result}) {
    SmallVector<unsigned> order;
    for (auto [i, loop] : llvm::enumerate(loops))
      if (loop & operand)
        order.push_back(i);
    ctx.random.shuffle(order);
    maps.push_back(AffineMap::getMultiDimMapWithTargets(loops.size(), order,
                                                        ctx.context()));
    Type type = vectorOrScalar(
        llvm::map_to_vector(order, [&](unsigned i) { return bounds[i]; }),
        element);
    operands.push_back(operand == Result ? accumulator(ctx, type)
                                         : lanesOfType(ctx, type));
  }
  Operation *op = ctx.create<vector::ContractionOp>(
      operands[0], operands[1], operands[2],
      ctx.builder.getAffineMapArrayAttr(maps),
      ctx.builder.getArrayAttr(iterators), drawKind(ctx, element));
  Value result = offerMaybeMasked(ctx, op)->getResult(0);
  if (ctx.chance(65)) {
    auto [lhs, rhs] = withPartner(ctx, result);
    emitElementwise(ctx, isa<FloatType>(element) ? "arith.addf" : "arith.addi",
                    {lhs, rhs}, lhs.getType());
  }
}

static void buildOuterProduct(BuildContext &ctx) {
  Vector lhs = someVector(ctx, {.minRank = 1, .maxRank = 1});
  Type element = lhs.getType().getElementType();
  Dims dims = dimsOf(lhs.getType());
  if (ctx.chance(70)) {
    dims.push_back(drawDim(ctx, dims[0].dim));
    dims[1].isScalable |= dims[0].isScalable;
  }
  Value rhs =
      lanesOfType(ctx, vectorOrScalar(ArrayRef(dims).drop_front(), element));
  VectorType type = vectorOf(dims, element);
  Value start = ctx.chance(60) ? accumulator(ctx, type) : Value();
  offerMaybeMasked(ctx, ctx.create<vector::OuterProductOp>(
                            type, lhs, rhs, start, drawKind(ctx, element)));
}

/// Arithmetic on each lane, which constants and broadcasts pass through.
static void buildLanewise(BuildContext &ctx) {
  auto [lhs, rhs] = withPartner(ctx, someVector(ctx));
  bool real = isa<FloatType>(getElementTypeOrSelf(lhs));
  if (real && ctx.chance(40))
    ctx.emit<vector::FMAOp>(lhs, rhs, accumulator(ctx, lhs.getType()));
  else
    emitElementwise(ctx,
                    real ? ctx.random.pick({"arith.addf", "arith.mulf"})
                         : ctx.random.pick({"arith.addi", "arith.andi"}),
                    {lhs, rhs}, lhs.getType());
}

void addReductionRecipes(RecipeTable &table) {
  table.add({
      {"vector.reduction", 5, buildReduction},
      {"vector.multi_reduction", 6, buildMultiReduction},
      {"vector.contract", 5, buildContraction},
      {"vector.outerproduct", 1, buildOuterProduct},
      {"vector.lanewise", 2, buildLanewise},
  });
}

} // namespace foldfuzz

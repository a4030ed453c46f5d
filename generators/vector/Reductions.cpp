// Recipes that combine the elements of vectors.
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"
#include "generators/vector/Vectors.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

static vector::CombiningKind drawKind(Site &site, Type element) {
  using enum vector::CombiningKind;
  if (site.chance(35))
    return ADD;
  if (isa<FloatType>(element))
    return site.random.pick({MUL, MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF});
  return site.random.pick({MUL, MINUI, MINSI, MAXUI, MAXSI, AND, OR, XOR});
}

/// Reductions also take integers with a sign, which `arith` does not.
static Vector maybeSigned(Site &site, Vector source) {
  auto integer = dyn_cast<IntegerType>(source.getType().getElementType());
  if (!integer || site.chance(95))
    return source;
  auto sign = site.random.pick({IntegerType::Signed, IntegerType::Unsigned});
  return cast<Vector>(
      newArgument(site, source.getType().clone(IntegerType::get(
                            site.context(), integer.getWidth(), sign))));
}

static void buildReduction(Site &site) {
  int64_t most = site.random.pick<int64_t>({1, maxLanes});
  Vector source =
      maybeSigned(site, someVector(site, {.maxRank = 1, .maxElements = most}));
  Type element = source.getType().getElementType();
  Value start = site.chance(60) ? valueOfType(site, element) : Value();
  Operation *op =
      site.create<vector::ReductionOp>(drawKind(site, element), source, start);
  if (isa<FloatType>(element) && site.chance(site.policy.flags))
    drawFlags(site.random, op);
  offerMaybeMasked(site, op);
}

static void buildMultiReduction(Site &site) {
  Vector source = maybeSigned(site, someVector(site, {.minRank = 1}));
  Type element = source.getType().getElementType();
  bool onlyUnits =
      site.chance(50) && llvm::is_contained(source.getType().getShape(), 1);
  SmallVector<bool> reduced;
  Dims kept;
  for (vector::VectorDim dim : dimsOf(source.getType())) {
    reduced.push_back(onlyUnits ? dim.dim == 1 && site.chance(85)
                                : site.chance(70));
    if (!reduced.back())
      kept.push_back(dim);
  }
  Value start = lanesOfType(site, vectorOrScalar(kept, element));
  offerMaybeMasked(site, site.create<vector::MultiDimReductionOp>(
                             source, start, reduced, drawKind(site, element)));
}

/// An accumulator: often zero, since rules look for that.
static Value accumulator(Site &site, Type type) {
  auto real = dyn_cast<FloatType>(getElementTypeOrSelf(type));
  bool hasZero = !real || APFloat::semanticsHasZero(real.getFloatSemantics());
  return hasZero && site.chance(55)
             ? constant(site, site.builder.getZeroAttr(type))
             : lanesOfType(site, type);
}

static void buildContraction(Site &site) {
  enum Operand : uint8_t { Lhs = 1, Rhs = 2, Result = 4 };
  // For each loop, the operands that it indexes.
  SmallVector<unsigned> loops{Lhs | Rhs};
  for (int count = site.random.pick({0, 1, 2, 2}); count; --count)
    loops.push_back(site.random.pick<unsigned>(
        {Lhs | Result, Rhs | Result, Lhs | Result, Rhs | Result,
         Lhs | Rhs | Result, Lhs | Rhs}));
  site.random.shuffle(loops);
  Dims bounds;
  SmallVector<Attribute> iterators;
  for (unsigned loop : loops) {
    bounds.push_back(drawDim(site, maxLanes / 3));
    iterators.push_back(vector::IteratorTypeAttr::get(
        site.context(), loop & Result ? vector::IteratorType::parallel
                                      : vector::IteratorType::reduction));
  }

  Type element = drawScalarType(site, Integers | Floats);
  SmallVector<AffineMap> maps;
  SmallVector<Value> operands;
  for (Operand operand : {Lhs, Rhs, Result}) {
    SmallVector<unsigned> order;
    for (auto [i, loop] : llvm::enumerate(loops))
      if (loop & operand)
        order.push_back(i);
    site.random.shuffle(order);
    maps.push_back(AffineMap::getMultiDimMapWithTargets(loops.size(), order,
                                                        site.context()));
    Type type = vectorOrScalar(
        llvm::map_to_vector(order, [&](unsigned i) { return bounds[i]; }),
        element);
    operands.push_back(operand == Result ? accumulator(site, type)
                                         : lanesOfType(site, type));
  }
  Operation *op = site.create<vector::ContractionOp>(
      operands[0], operands[1], operands[2],
      site.builder.getAffineMapArrayAttr(maps),
      site.builder.getArrayAttr(iterators), drawKind(site, element));
  Value result = offerMaybeMasked(site, op)->getResult(0);
  if (site.chance(65)) {
    auto [lhs, rhs] = withPartner(site, result);
    emitElementwise(site, isa<FloatType>(element) ? "arith.addf" : "arith.addi",
                    {lhs, rhs}, lhs.getType());
  }
}

static void buildOuterProduct(Site &site) {
  Vector lhs = someVector(site, {.minRank = 1, .maxRank = 1});
  Type element = lhs.getType().getElementType();
  Dims dims = dimsOf(lhs.getType());
  if (site.chance(70)) {
    dims.push_back(drawDim(site, dims[0].dim));
    dims[1].isScalable |= dims[0].isScalable;
  }
  Value rhs =
      lanesOfType(site, vectorOrScalar(ArrayRef(dims).drop_front(), element));
  VectorType type = vectorOf(dims, element);
  Value start = site.chance(60) ? accumulator(site, type) : Value();
  offerMaybeMasked(site, site.create<vector::OuterProductOp>(
                             type, lhs, rhs, start, drawKind(site, element)));
}

/// Arithmetic on each lane, which constants and broadcasts pass through.
static void buildLanewise(Site &site) {
  auto [lhs, rhs] = withPartner(site, someVector(site));
  bool real = isa<FloatType>(getElementTypeOrSelf(lhs));
  if (real && site.chance(40))
    site.emit<vector::FMAOp>(lhs, rhs, accumulator(site, lhs.getType()));
  else
    emitElementwise(site,
                    real ? site.random.pick({"arith.addf", "arith.mulf"})
                         : site.random.pick({"arith.addi", "arith.andi"}),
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

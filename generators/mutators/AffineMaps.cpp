// Changes the expressions of affine maps and sets.
#include "generators/mutators/Mutation.h"
#include "lib/edit/Affine.h"
#include "lib/edit/Ops.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace foldfuzz {

static AffineExpr drawLeaf(MutationContext &ctx, const AffineParts &parts) {
  Random &random = ctx.random;
  if (parts.numSymbols && random.chance(30))
    return getAffineSymbolExpr(random.below(parts.numSymbols), ctx.context());
  if (parts.numDims && random.chance(25))
    return getAffineDimExpr(random.below(parts.numDims), ctx.context());
  // Constants and terms that are there already are the ones that cancel.
  if (random.chance(35))
    return random.pick(parts.subexpressions());
  return getAffineConstantExpr(
      random.pick<int64_t>({-4, -2, -1, 0, 1, 2, 2, 3, 4, 6, 8, 16, 1 << 30}),
      ctx.context());
}

static AffineExpr combine(Random &random, AffineExpr lhs, AffineExpr rhs) {
  using enum AffineExprKind;
  AffineExprKind kind = random.pick({Add, Add, Mul, Mod, FloorDiv, CeilDiv});
  if (kind != Add && !rhs.isSymbolicOrConstant())
    kind = Add;
  return getAffineBinaryOpExpr(kind, lhs, rhs);
}

static AffineExpr vary(MutationContext &ctx, const AffineParts &parts,
                       AffineExpr expr) {
  Random &random = ctx.random;
  constexpr size_t maxTerms = 24;
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (binary && random.chance(20))
    return combine(random, binary.getLHS(), binary.getRHS());
  if (binary && random.chance(15))
    return random.pick({binary.getLHS(), binary.getRHS()});
  if (isa<AffineConstantExpr>(expr) || random.chance(20) ||
      parts.subexpressions().size() > maxTerms)
    return drawLeaf(ctx, parts);
  AffineExpr leaf = drawLeaf(ctx, parts);
  return random.chance(15) ? expr - leaf : combine(random, expr, leaf);
}

static SmallVector<NamedAttribute> mapsOf(Operation *op) {
  if (op->getName().getDialect() && op->getName().getAttributeNames().empty())
    return {};
  return llvm::filter_to_vector(attributesOf(op), [](NamedAttribute attribute) {
    std::optional<AffineParts> parts = AffineParts::of(attribute.getValue());
    return parts && !parts->exprs.empty();
  });
}

bool ChangeAffine::appliesTo(Operation *op) { return !mapsOf(op).empty(); }

LogicalResult ChangeAffine::apply(MutationContext &ctx, Operation *op) {
  Random &random = ctx.random;
  NamedAttribute old = random.pick(mapsOf(op));
  AffineParts parts = *AffineParts::of(old.getValue());
  size_t index = random.below(parts.exprs.size());
  // Other dialects mostly want permutations, and some do not check for them.
  bool takesAnyMap =
      !op->isRegistered() || isa<affine::AffineDialect>(op->getDialect());
  if (!takesAnyMap || random.chance(10)) {
    std::swap(parts.exprs[index],
              parts.exprs[random.below(parts.exprs.size())]);
  } else if (parts.equalities && random.chance(15)) {
    (*parts.equalities)[index] ^= true;
  } else if (parts.exprs.size() < 4 && random.chance(10)) {
    parts.exprs.push_back(vary(ctx, parts, parts.exprs[index]));
    if (parts.equalities)
      parts.equalities->push_back(random.chance(30));
  } else {
    AffineExpr expr = random.pick(parts.subexpressions());
    parts.replace(expr, vary(ctx, parts, expr));
  }
  return success(parts.parses() && succeeded(changeAttribute(
                                       op, old, parts.build(ctx.context()))));
}

} // namespace foldfuzz

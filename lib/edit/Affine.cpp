// One view of the attributes that hold affine expressions: maps and sets.
#include "lib/edit/Affine.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/IntegerSet.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

std::optional<AffineParts> AffineParts::of(Attribute attribute) {
  if (auto holder = dyn_cast<AffineMapAttr>(attribute)) {
    AffineMap map = holder.getValue();
    return AffineParts{map.getNumDims(), map.getNumSymbols(),
                       llvm::to_vector(map.getResults())};
  }
  if (auto holder = dyn_cast<IntegerSetAttr>(attribute)) {
    IntegerSet set = holder.getValue();
    return AffineParts{set.getNumDims(), set.getNumSymbols(),
                       llvm::to_vector(set.getConstraints()),
                       SmallVector<bool>(set.getEqFlags())};
  }
  return std::nullopt;
}

Attribute AffineParts::build(MLIRContext *context) const {
  if (equalities)
    return IntegerSetAttr::get(
        IntegerSet::get(numDims, numSymbols, exprs, *equalities));
  return AffineMapAttr::get(
      AffineMap::get(numDims, numSymbols, exprs, context));
}

SmallVector<AffineExpr> AffineParts::subexpressions() const {
  llvm::SmallSetVector<AffineExpr, 8> found;
  for (AffineExpr root : exprs)
    root.walk([&](AffineExpr expr) { found.insert(expr); });
  return llvm::to_vector(llvm::reverse(found));
}

static bool isReadable(AffineExpr expr) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expr))
    return constant.getValue() != INT64_MIN;
  auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
  if (!binary)
    return true;
  bool isAffine = expr.getKind() == AffineExprKind::Add ||
                  binary.getRHS().isSymbolicOrConstant() ||
                  (expr.getKind() == AffineExprKind::Mul &&
                   binary.getLHS().isSymbolicOrConstant());
  return isAffine && isReadable(binary.getLHS()) && isReadable(binary.getRHS());
}

bool AffineParts::parses() const { return llvm::all_of(exprs, isReadable); }

void AffineParts::replace(AffineExpr old, AffineExpr replacement) {
  for (AffineExpr &expr : exprs)
    expr = expr.replace(old, replacement);
}

} // namespace foldfuzz

// Simplifies affine maps and sets, and drops the inputs that they do not use.
#include "lib/edit/Affine.h"
#include "lib/edit/Ops.h"
#include "lib/reduce/Reduction.h"
#include "lib/reduce/Smaller.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace foldfuzz {

static SmallVector<AffineExpr> simplerThan(AffineExpr expr) {
  SmallVector<AffineExpr> simpler;
  if (auto binary = dyn_cast<AffineBinaryOpExpr>(expr))
    simpler = {binary.getLHS(), binary.getRHS()};
  auto constant = dyn_cast<AffineConstantExpr>(expr);
  for (int64_t number :
       constant ? smallerThan(constant.getValue()) : SmallVector<int64_t>{0, 1})
    simpler.push_back(getAffineConstantExpr(number, expr.getContext()));
  return simpler;
}

/// Where the inputs of the map `name` start among the operands of `op`.
static std::optional<unsigned> firstInput(Operation *op, StringAttr name,
                                          unsigned numInputs) {
  if (auto loop = dyn_cast<affine::AffineForOp>(op))
    return name == loop.getLowerBoundMapAttrName()
               ? 0
               : loop.getLowerBoundOperands().size();
  if (isa<affine::AffineParallelOp>(op) ||
      !isa_and_present<affine::AffineDialect>(op->getDialect()) ||
      op->getNumOperands() < numInputs)
    return std::nullopt;
  return op->getNumOperands() - numInputs;
}

static void dropUnusedInputs(Operation *op, StringAttr name,
                             AffineParts &parts) {
  unsigned numInputs = parts.numDims + parts.numSymbols;
  std::optional<unsigned> first = firstInput(op, name, numInputs);
  if (!first)
    return;
  auto map = AffineMap::get(parts.numDims, parts.numSymbols, parts.exprs,
                            op->getContext());
  llvm::SmallBitVector dims = getUnusedDimsBitVector(map),
                       symbols = getUnusedSymbolsBitVector(map);
  for (unsigned i = numInputs; i--;)
    if (i < dims.size() ? dims[i] : symbols[i - dims.size()])
      eraseOperand(op, *first + i);
  map = compressSymbols(compressDims(map, dims), symbols);
  parts = {map.getNumDims(), map.getNumSymbols(),
           llvm::to_vector(map.getResults()), parts.equalities};
}

/// A divisor below one would make a reader doubt the case, to no purpose.
static bool isDefined(const AffineParts &parts) {
  return llvm::none_of(parts.subexpressions(), [](AffineExpr expr) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(expr);
    if (!binary || expr.getKind() == AffineExprKind::Add ||
        expr.getKind() == AffineExprKind::Mul)
      return false;
    auto divisor = dyn_cast<AffineConstantExpr>(binary.getRHS());
    return divisor && divisor.getValue() < 1;
  });
}

/// Returns whether to put `parts` in. The first edit changes no expression.
static bool simplify(AffineParts &parts, Chooser &chooser) {
  if (chooser.take())
    return true;
  for (unsigned i = 0; parts.exprs.size() > 1 && i < parts.exprs.size(); ++i)
    if (chooser.take()) {
      parts.exprs.erase(parts.exprs.begin() + i);
      if (parts.equalities)
        parts.equalities->erase(parts.equalities->begin() + i);
      return true;
    }
  for (AffineExpr expr : parts.subexpressions())
    if (auto simpler = chooser.takeOneOf(simplerThan(expr))) {
      bool wasDefined = isDefined(parts);
      parts.replace(expr, *simpler);
      return isDefined(parts) || !wasDefined;
    }
  return false;
}

void simplifyAffineMaps(ModuleOp module, Chooser &chooser) {
  for (Operation *op : opsUnder(module))
    for (NamedAttribute attribute : attributesOf(op))
      if (auto parts = AffineParts::of(attribute.getValue());
          parts && simplify(*parts, chooser)) {
        dropUnusedInputs(op, attribute.getName(), *parts);
        return op->setAttr(attribute.getName(),
                           parts->build(module.getContext()));
      }
}

} // namespace foldfuzz

#include "oracles/refinement/numbering/Indices.h"

#include "mlir/IR/BuiltinTypeInterfaces.h"

namespace foldfuzz::refinement::numbering {

std::optional<int64_t> evaluate(AffineExpr expression, ArrayRef<int64_t> inputs,
                                unsigned numDims) {
  std::optional<int64_t> a, b;
  AffineExprKind kind = expression.getKind();
  if (kind == AffineExprKind::DimId)
    return inputs[cast<AffineDimExpr>(expression).getPosition()];
  if (kind == AffineExprKind::SymbolId)
    return inputs[numDims + cast<AffineSymbolExpr>(expression).getPosition()];
  int64_t result = 0;
  if (kind == AffineExprKind::Constant) {
    result = cast<AffineConstantExpr>(expression).getValue();
  } else {
    auto binary = cast<AffineBinaryOpExpr>(expression);
    a = evaluate(binary.getLHS(), inputs, numDims);
    b = evaluate(binary.getRHS(), inputs, numDims);
    if (!a || !b)
      return std::nullopt;
    if (kind == AffineExprKind::Add)
      result = *a + *b;
    else if (kind == AffineExprKind::Mul)
      result = *a * *b;
    else if (*b <= 0)
      return std::nullopt;
    else if (kind == AffineExprKind::Mod)
      result = llvm::mod(*a, *b);
    else if (kind == AffineExprKind::FloorDiv)
      result = llvm::divideFloorSigned(*a, *b);
    else
      result = llvm::divideCeilSigned(*a, *b);
  }
  return isSmall(result) ? std::optional(result) : std::nullopt;
}

Integers mixed(ArrayRef<int64_t> sizes, ArrayRef<int64_t> dynamic) {
  Integers all(sizes);
  for (int64_t &size : all)
    if (ShapedType::isDynamic(size))
      size = dynamic.consume_front();
  return all;
}

static bool isPlain(ArrayRef<int64_t> basis) {
  int64_t product = 1;
  return llvm::all_of(basis, [&](int64_t size) {
    return size > 0 && isSmall(size) && isSmall(product *= size);
  });
}

std::optional<Integers> delinearize(int64_t linear, ArrayRef<int64_t> basis,
                                    size_t numIndices) {
  if (linear < 0 || numIndices == 0 || !isPlain(basis))
    return std::nullopt;
  Integers indices(numIndices);
  for (size_t i = numIndices - 1; i > 0; --i) {
    int64_t size = basis.consume_back();
    indices[i] = linear % size;
    linear /= size;
  }
  indices[0] = linear;
  if (!basis.empty() && linear >= basis.front())
    return std::nullopt;
  return indices;
}

std::optional<int64_t> linearize(ArrayRef<int64_t> indices,
                                 ArrayRef<int64_t> basis) {
  if (!isPlain(basis))
    return std::nullopt;
  int64_t linear = indices.size() > basis.size() ? indices.consume_front() : 0;
  for (auto [index, size] : llvm::zip(indices, basis)) {
    if (linear < 0 || index < 0 || index >= size)
      return std::nullopt;
    linear = linear * size + index;
  }
  return linear;
}

} // namespace foldfuzz::refinement::numbering

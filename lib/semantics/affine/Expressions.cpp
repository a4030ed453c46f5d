// affine: expressions, and the ops that compute an index.
#include "lib/semantics/affine/Expressions.h"

#include "lib/semantics/Registry.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace foldfuzz::semantics {

using namespace affine;

static void overflowIf(State &state, const Term &condition) {
  if (state.options().affineMayNotOverflow)
    state.undefinedIf(condition, affineOverflow);
  else
    state.ignoreIf(condition, affineOverflow);
}

Term affineAdd(State &state, const Term &a, const Term &b) {
  overflowIf(state, addOverflows(a, b, Sign::Signed));
  return a + b;
}

Term affineMul(State &state, const Term &a, const Term &b) {
  overflowIf(state, mulOverflows(a, b, Sign::Signed));
  return a * b;
}

Term evaluate(State &state, AffineExpr expression, ArrayRef<Term> dimensions,
              ArrayRef<Term> symbols) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return state.index(constant.getValue());
  if (auto dimension = dyn_cast<AffineDimExpr>(expression))
    return dimensions[dimension.getPosition()];
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expression))
    return symbols[symbol.getPosition()];
  // Shared subexpressions can make a short map exponentially long.
  if (!state.spend())
    return state.index(0);

  auto binary = cast<AffineBinaryOpExpr>(expression);
  Term a = evaluate(state, binary.getLHS(), dimensions, symbols);
  Term b = evaluate(state, binary.getRHS(), dimensions, symbols);
  AffineExprKind kind = expression.getKind();
  if (kind == AffineExprKind::Add)
    return affineAdd(state, a, b);
  if (kind == AffineExprKind::Mul)
    return affineMul(state, a, b);
  state.unspecifiedIf(sle(b, 0), "an affine divisor is not positive");
  if (kind == AffineExprKind::Mod)
    return floorMod(a, b);
  return kind == AffineExprKind::FloorDiv ? floorDiv(a, b) : ceilDiv(a, b);
}

Terms evaluate(State &state, AffineMap map, ArrayRef<Term> operands) {
  // Not every verifier counts them.
  if (operands.size() < map.getNumInputs()) {
    state.abandon("an affine map with too few operands");
    return Terms(map.getNumResults(), state.index(0));
  }
  return llvm::map_to_vector<4>(map.getResults(), [&](AffineExpr result) {
    return evaluate(state, result, operands.take_front(map.getNumDims()),
                    operands.drop_front(map.getNumDims()));
  });
}

namespace {

/// Binds the results of `op` to `compute` of `operands`, or to poison if one of
/// those is.
void bindIndices(State &state, Operation *op, ValueRange operands,
                 function_ref<Terms(ArrayRef<Term>)> compute) {
  Terms bits;
  Term poison;
  for (Value operand : operands) {
    Scalar scalar = state.scalar(operand);
    bits.push_back(scalar.bits);
    poison |= scalar.poison;
  }
  Terms results(op->getNumResults(), state.index(0));
  state.when(!poison, [&] { results = compute(bits); });
  for (auto [result, value] : llvm::zip(op->getResults(), results))
    state.bind(result, Scalar{value, poison});
}

/// Whether `map` divides by anything but a positive constant.
bool mayDivideBadly(AffineMap map) {
  auto visit = [](AffineExpr part) {
    auto binary = dyn_cast<AffineBinaryOpExpr>(part);
    if (!binary || part.getKind() == AffineExprKind::Add ||
        part.getKind() == AffineExprKind::Mul)
      return WalkResult::advance();
    auto divisor = dyn_cast<AffineConstantExpr>(binary.getRHS());
    return divisor && divisor.getValue() > 0 ? WalkResult::advance()
                                             : WalkResult::interrupt();
  };
  return llvm::any_of(map.getResults(), [&](AffineExpr result) {
    return result.walk(visit).wasInterrupted();
  });
}

/// `apply` is the case of one result.
template <typename Op, Term (*Pick)(const Term &, const Term &)>
void extremum(State &state, Op op) {
  AffineMap map = op.getMap();
  if (map.getNumResults() == 0)
    return state.runOpaque(op);
  // A poison operand could stand for a value that makes the op unspecified.
  Term poison;
  for (Value operand : op->getOperands())
    poison |= state.scalar(operand).poison;
  if (!poison.isFalse() && mayDivideBadly(map))
    state.ignoreIf(poison, "an affine divisor may be poison");
  bindIndices(state, op, op->getOperands(), [&](ArrayRef<Term> operands) {
    Terms values = evaluate(state, map, operands);
    return Terms{llvm::accumulate(values, values.front(), Pick)};
  });
}

void delinearizeIndex(State &state, AffineDelinearizeIndexOp op) {
  // The verifier takes an empty basis for one with an outer bound.
  if (op->getNumResults() == 0)
    return;
  Terms basis = state.defined(op.getMixedBasis());
  Term total = state.index(1);
  for (const Term &size : basis) {
    state.undefinedIf(sle(size, 0), "a basis is not positive");
    total = affineMul(state, total, size);
  }
  Scalar linear = state.scalar(op.getLinearIndex());
  if (op.hasOuterBound()) {
    state.unspecifiedIf(linear.poison | uge(linear.bits, total),
                        "the index is beyond the outer bound");
    basis.erase(basis.begin());
  }
  bindIndices(state, op, op.getLinearIndex(), [&](ArrayRef<Term> operands) {
    Terms indices(basis.size() + 1, operands[0]);
    for (size_t i = basis.size(); i > 0; --i) {
      indices[i - 1] = floorDiv(indices[i], basis[i - 1]);
      indices[i] = floorMod(indices[i], basis[i - 1]);
    }
    return indices;
  });
}

void linearizeIndex(State &state, AffineLinearizeIndexOp op) {
  Terms basis = state.defined(op.getMixedBasis());
  unsigned unbounded = op.hasOuterBound() ? 0 : 1;
  if (op.getDisjoint()) {
    Terms indices = state.defined(op.getMultiIndex().drop_front(unbounded));
    for (auto [i, index, size] : llvm::enumerate(indices, basis)) {
      bool mayBeNegative = i == 0 && op.hasOuterBound();
      state.undefinedIf(slt(size, 0), "a basis is negative");
      state.undefinedIf(mayBeNegative ? sge(index, size) : uge(index, size),
                        "the indices are not disjoint");
    }
  }
  bindIndices(state, op, op.getMultiIndex(), [&](ArrayRef<Term> indices) {
    // The order of the computation is not promised. If no term is negative and
    // every stride fits, an overflow is one in any order.
    Term sum = state.index(0), stride = state.index(1), overflows, mayCancel;
    for (size_t i = indices.size(); i-- > 0;) {
      Term term = indices[i] * stride;
      overflows |= mulOverflows(indices[i], stride, Sign::Signed) |
                   addOverflows(sum, term, Sign::Signed);
      mayCancel |= slt(indices[i], 0) | slt(stride, 0);
      sum = sum + term;
      if (i >= unbounded) {
        const Term &size = basis[i - unbounded];
        state.ignoreIf(mulOverflows(stride, size, Sign::Signed),
                       affineOverflow);
        stride = stride * size;
      }
    }
    overflowIf(state, overflows & mayCancel);
    state.undefinedIf(overflows & !mayCancel, affineOverflow);
    return Terms{sum};
  });
}

} // namespace

void addAffineIndices(Registry &r) {
  r.add<AffineApplyOp>(extremum<AffineApplyOp, smin>);
  r.add<AffineMinOp>(extremum<AffineMinOp, smin>);
  r.add<AffineMaxOp>(extremum<AffineMaxOp, smax>);
  r.add<AffineDelinearizeIndexOp>(delinearizeIndex);
  r.add<AffineLinearizeIndexOp>(linearizeIndex);
}

} // namespace foldfuzz::semantics

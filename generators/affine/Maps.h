// Random affine expressions, together with the operands that they refer to.
#pragma once

#include "generators/core/BuildContext.h"

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/IntegerSet.h"

namespace foldfuzz {

/// Collects the dimensions and symbols of one map or set. Every operand is
/// valid for its role at the insertion point.
class MapBuilder {
public:
  /// How the op prints its map: apart from the operands, or with them in it.
  enum Spelling : uint8_t { Apart, Inline };

  explicit MapBuilder(BuildContext &ctx, Spelling spelling = Apart)
      : ctx(ctx), spelling(spelling) {}

  /// A literal, or a symbol that has this value in the concrete run.
  AffineExpr number(int64_t value);
  /// Makes `value` a new dimension or symbol.
  AffineExpr bind(Value value);
  /// A dimension or a symbol, of this map or new to it.
  AffineExpr variable();
  /// Sums, products, divisions and remainders, which share their terms and
  /// divisors and are often an identity or one operator away from one.
  AffineExpr expression(unsigned depth);
  /// An expression in nothing but `x`, one symbol and small numbers, so that
  /// its terms meet again in every relation.
  AffineExpr formula(AffineExpr x);
  /// An expression that has this value in the concrete run, if its operands'
  /// values are known.
  AffineExpr equalTo(int64_t value);

  AffineMap map(ArrayRef<AffineExpr> results) const;
  IntegerSet set(ArrayRef<AffineExpr> constraints,
                 ArrayRef<bool> areEqualities) const;
  SmallVector<Value> operands() const;

private:
  bool canSpell(Value value) const;
  Value pickOperand(ValueFilter fits);
  AffineExpr newSymbol();
  AffineExpr divisor();
  AffineExpr combine(AffineExprKind kind, AffineExpr lhs, AffineExpr rhs);
  AffineExpr nearIdentity(AffineExpr term);
  AffineExpr formula(AffineExpr x, AffineExpr symbol, unsigned depth);

  BuildContext &ctx;
  Spelling spelling;
  SmallVector<Value> dimensions, symbols;
  SmallVector<AffineExpr> variables, terms, divisors;
};

} // namespace foldfuzz

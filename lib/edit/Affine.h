// One view of the attributes that hold affine expressions: maps and sets.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/AffineExpr.h"
#include "mlir/IR/Attributes.h"

namespace foldfuzz {

struct AffineParts {
  /// Nothing for an attribute that is neither a map nor a set.
  static std::optional<AffineParts> of(Attribute attribute);
  Attribute build(MLIRContext *context) const;

  /// Each distinct expression and subexpression, outermost first.
  SmallVector<AffineExpr> subexpressions() const;
  void replace(AffineExpr old, AffineExpr replacement);
  /// Whether the printed form would be read back. No verifier checks that.
  bool parses() const;

  unsigned numDims = 0;
  unsigned numSymbols = 0;
  /// The results of a map, or the constraints of a set.
  SmallVector<AffineExpr> exprs;
  /// For a set: which constraints are equalities.
  std::optional<SmallVector<bool>> equalities;
};

} // namespace foldfuzz

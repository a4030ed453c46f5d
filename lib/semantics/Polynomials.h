// Value numbering of sums and products, up to the laws of a ring.
#pragma once

#include "lib/semantics/Term.h"

#include "llvm/ADT/DenseMap.h"

#include <map>

namespace foldfuzz::semantics {

/// Gives one term to all expressions that multiply out to one polynomial, such
/// as `o + (p + i * t) * s` and `(o + p * s) + i * (s * t)`. A SAT solver
/// cannot show such a pair equal beyond a few bits.
class Polynomials {
public:
  enum class Operation : uint8_t { Add, Subtract, Multiply };

  /// An earlier term that equals the operation's result, or else `build()`.
  Term get(Operation operation, const Term &a, const Term &b,
           function_ref<Term()> build);

private:
  /// The sorted ids of the factors, which are neither sums nor products.
  using Monomial = SmallVector<unsigned, 4>;
  /// Coefficients are not zero, and wrap round as the terms do.
  using Polynomial = std::map<Monomial, APInt>;
  struct Less {
    bool operator()(const Polynomial &a, const Polynomial &b) const;
  };

  Polynomial expand(const Term &term);
  void record(Polynomial polynomial, const Term &term);

  std::map<Polynomial, Term, Less> terms;
  llvm::DenseMap<unsigned, const Polynomial *> byId;
};

} // namespace foldfuzz::semantics

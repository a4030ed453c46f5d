// What a refuted rewrite amounts to: a candidate, a disputed one, or no fault.
#pragma once

#include "oracles/Oracle.h"
#include "oracles/refinement/Refinement.h"

namespace foldfuzz {

/// It has a candidate if `result` is a refutation.
OracleResult resultOf(const Rewrite &rewrite, const RefinementResult &result);

/// Why the difference that `rewrite` makes to its function is no fault.
std::string excuseFor(const Rewrite &rewrite);

/// A rule may go by a length in a type, and the lowering by how the value was
/// made. Only the dialect's authors know which ops keep the two in step.
StringRef doubtAboutTypes(Operation *root);

/// `root`, and the ops that its operands are computed from.
SetVector<Operation *> feedersOf(Operation *root);

/// For a rewrite of `root` that changes only the sign of a zero.
StringRef doubtAboutZero(Operation *root, const Counterexample &example);

} // namespace foldfuzz

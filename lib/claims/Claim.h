// What an op says about itself, as a rewrite that is right exactly if it is
// true. docs/claims.md lists the families.
#pragma once

#include "lib/claims/Standalone.h"
#include "lib/findings/Finding.h"
#include "lib/support/Random.h"

#include "mlir/Interfaces/InferIntRangeInterface.h"

namespace foldfuzz {

struct Claim {
  /// What follows "the op claims that".
  std::string statement;
  /// A program with the op, and what trusting the claim makes of it.
  Standalone before, after;
  /// A stock pass that may rewrite `before` in that way.
  StringRef pass;
  /// What tells this from the op's other claims through one interface.
  StringRef cause = cause::wrong;
  /// It is one of many that the program does not make, so it is worth only a
  /// quick look, and counts only if it is false.
  bool isSample = false;
  /// The op has built a part of `after`, and is to blame if that is invalid.
  bool isBuiltByOp = false;
  /// May lower the certainty of a refutation, or give it a shared key.
  void (*qualify)(Operation *op, Finding &refutation) = nullptr;
};

/// Takes the claims of the ops of one program.
class ClaimJudge {
public:
  virtual ~ClaimJudge() = default;

  /// Runs code of the op, which is to blame if that crashes or hangs.
  virtual void ask(function_ref<void()> question) = 0;
  /// Returns false if the claim is refuted.
  virtual bool judge(Claim claim) = 0;

  /// For a family that makes up cases: from what, and how many for this op.
  uint64_t seed = 0;
  unsigned numSamples = 64;
  /// What has been inferred for the values of the program so far.
  DenseMap<Value, ConstantIntRanges> ranges;
};

/// Gives `judge` the claims of one family. `alone` is `op` with its constants.
using ClaimsOf = void(Operation *op, const Standalone &alone,
                      ClaimJudge &judge);

ClaimsOf commutativeClaims, idempotentClaims, involutionClaims;
ClaimsOf effectClaims;
ClaimsOf speculationClaims;
ClaimsOf reifiedShapeClaims, inferredShapeClaims, inferredTypeClaims;
ClaimsOf boundClaims;
ClaimsOf rangeClaims, counterRangeClaims;

} // namespace foldfuzz

#include "oracles/identity/CommonCause.h"

#include "lib/edit/Ops.h"
#include "lib/support/IR.h"
#include "lib/target/Doubt.h"
#include "oracles/identity/SharedRule.h"
#include "oracles/identity/StepBlame.h"
#include "oracles/refinement/Refinement.h"

#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"

namespace foldfuzz {

constexpr const char *falseRange = "a false range";

std::string withoutUncalledFunctions(ModuleOp core) {
  OwningOpRef<ModuleOp> copy = core.clone();
  bool hasAny = false;
  for (FunctionOpInterface function : functionsOf(*copy))
    if (function.isPrivate() && !function.isExternal() &&
        SymbolTable::symbolKnownUseEmpty(function, *copy)) {
      function.setPublic();
      hasAny = true;
    }
  return hasAny ? printIR(*copy) : "";
}

static bool mayNotRun(LoopLikeOpInterface loop) {
  auto numberOf = [](std::optional<OpFoldResult> bound) {
    return bound ? getConstantIntValue(*bound) : std::nullopt;
  };
  auto low = numberOf(loop.getSingleLowerBound());
  auto high = numberOf(loop.getSingleUpperBound());
  return !low || !high || *low >= *high;
}

/// Over all ops that are not speculatable: the loops around that may not run.
static unsigned countGuards(ArrayRef<Operation *> ops) {
  unsigned count = 0;
  for (Operation *op : ops)
    if (!isSpeculatable(op) && !op->hasTrait<OpTrait::IsTerminator>())
      for (auto loop = op->getParentOfType<LoopLikeOpInterface>(); loop;
           loop = loop->getParentOfType<LoopLikeOpInterface>())
        count += mayNotRun(loop);
  return count;
}

bool speculatesUnsafely(ModuleOp core, ModuleOp output) {
  SmallVector<Operation *> before = opsUnder(core), after = opsUnder(output);
  return std::ranges::is_permutation(before, after, {}, &Operation::getName,
                                     &Operation::getName) &&
         countGuards(after) < countGuards(before);
}

bool trustsClaim(const Candidate &candidate) {
  return candidate.helper && candidate.kind == Kind::Miscompile &&
         !candidate.isDefinite() && !isFold(candidate.pattern);
}

void nameAfterClaim(Finding &finding, const BugKey &claim) {
  if (finding.counterexample)
    finding.op = finding.counterexample->place;
  finding.setKey(claim);
}

/// Every op of a core is needed, so one whose range is false is the cause. But
/// narrowing has faults of its own on such an op, where its range is true.
static void blameRange(Finding &finding, ClaimCheck check) {
  StringRef pass = finding.rule;
  if (finding.core.empty() || finding.pattern.starts_with("Narrow") ||
      !(pass.contains("int-range") || pass == "arith-unsigned-when-equivalent"))
    return;
  for (const Finding &claim : check(finding.core, "InferIntRangeInterface")) {
    if (claim.kind != Kind::Miscompile)
      continue;
    finding.op = claim.op;
    return finding.setKey(
        {.cause = falseRange, .op = claim.op, .rule = finding.rule});
  }
}

/// A cast is judged more finely in a step than in the result of a pass. What is
/// asked about here has no faulty step of canonicalization.
static void excuseCanonicalization(Finding &finding, TargetExecutor &executor) {
  if (finding.rule != "canonicalize" && finding.pattern.empty() &&
      !finding.core.empty() && canonicalizationFailsAlike(finding, executor))
    dispute(finding,
            "canonicalization does the same, in steps that are allowed");
}

void nameAfterCommonCause(Finding &finding, const Candidate &candidate,
                          TargetExecutor &executor, ClaimCheck check) {
  if (candidate.key.isShared)
    return;
  if (candidate.key.cause == cause::overlap) {
    finding.setKey({.cause = cause::overlap, .rule = finding.rule});
    if (StringRef(finding.rule).starts_with("affine-"))
      dispute(finding,
              "the analysis of affine dependences takes arguments to be apart");
  } else if (candidate.key.cause == cause::guarantee &&
             finding.pattern.empty()) {
    finding.setKey({.cause = cause::guarantee,
                    .conditions = candidate.key.conditions,
                    .rule = finding.rule});
  } else if (finding.kind == Kind::Miscompile) {
    blameRange(finding, check);
  } else if (finding.kind == Kind::Encoding) {
    excuseCanonicalization(finding, executor);
  }
}

bool hasCommonCause(const Finding &finding) {
  return llvm::is_contained(
      {cause::overlap, cause::uncalled, cause::speculation, falseRange},
      finding.key.cause);
}

} // namespace foldfuzz

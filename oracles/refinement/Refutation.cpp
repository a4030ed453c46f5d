#include "oracles/refinement/Refutation.h"

#include "lib/pipeline/ForeignDialects.h"
#include "lib/semantics/FastMath.h"
#include "lib/support/IR.h"
#include "lib/target/Doubt.h"

#include "mlir/Dialect/Bufferization/IR/Bufferization.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

static std::string elementsOf(Value value) {
  Type element = getElementTypeOrSelf(value);
  return isa<FloatType>(element) ? "floats"
         : element.isInteger(1)  ? "booleans"
                                 : "integers";
}

/// One op of `tosa` serves integers and floats, and broadcasts them too, so its
/// rules hold what in `arith` would be several. This tells their faults apart.
static std::string branchOf(Operation *root, Mismatch mismatch) {
  if (!root || root->getName().getDialectNamespace() != "tosa" ||
      root->getNumOperands() == 0)
    return {};
  if (mismatch == Mismatch::Shape || mismatch == Mismatch::Undefined)
    return "for shapes";
  if (root->getName().getStringRef() == "tosa.cast")
    return "for " + elementsOf(root->getOperand(0)) + " to " +
           elementsOf(root->getResult(0));
  if (!isa<FloatType>(getElementTypeOrSelf(root->getOperand(0))))
    return "for integers";
  Attribute mode = root->getAttr("nan_mode");
  return mode && StringRef(textOf(mode)).contains("IGNORE")
             ? "for floats, ignoring NaN"
             : "for floats";
}

SetVector<Operation *> feedersOf(Operation *root) {
  SetVector<Operation *> feeders;
  feeders.insert(root);
  for (size_t i = 0; i < feeders.size(); ++i)
    for (Value operand : feeders[i]->getOperands())
      if (Operation *producer = operand.getDefiningOp())
        feeders.insert(producer);
  return feeders;
}

StringRef doubtAboutZero(Operation *root, const Counterexample &example) {
  auto isZero = [](StringRef text) { return text.ltrim('-') == "0.0"; };
  if (!root || !isZero(example.before) || !isZero(example.after))
    return "";
  // Its pseudocode gives a sum's zero a sign all the same.
  if (llvm::is_contained({"tosa.add", "tosa.sub"},
                         root->getName().getStringRef()))
    return "TOSA's test of accuracy ignores the sign of a zero";
  // We read such an op as picking one sign for all of its uses.
  if (llvm::any_of(feedersOf(root), [](Operation *op) {
        return bitEnumContainsAny(semantics::flagsOf(op),
                                  arith::FastMathFlags::nsz);
      }))
    return "an op with nsz has called the sign of that zero insignificant";
  return "";
}

StringRef doubtAboutTypes(Operation *root) {
  return root && isForeign(root) &&
                 llvm::any_of(root->getOperandTypes(),
                              llvm::IsaPred<OpaqueType>)
             ? "the type of an operand may promise what no verifier checks"
             : "";
}

std::string excuseFor(const Rewrite &rewrite) {
  FunctionOpInterface was = rewrite.oldFunction;
  if (rewrite.may.relyOnCallers && !isExported(was))
    return onlyThroughCallers.str();

  SetVector<StringRef> newExternals;
  int newClones = 0;
  rewrite.after->walk([&](Operation *op) {
    if (auto function = dyn_cast<FunctionOpInterface>(op);
        function && function.isExternal())
      newExternals.insert(function.getName());
    newClones += isa<bufferization::CloneOp>(op);
  });
  rewrite.before->walk([&](Operation *op) {
    if (auto function = dyn_cast<FunctionOpInterface>(op))
      newExternals.remove(function.getName());
    newClones -= isa<bufferization::CloneOp>(op);
  });
  if (rewrite.may.callLibraries && !newExternals.empty())
    return "the pass adds calls of @" + newExternals.front().str() +
           ", which has no body";
  // A deallocation pass that we do not know by name shows in its clones.
  if ((rewrite.may.changeOwnership ||
       (rewrite.may.callLibraries && newClones > 0)) &&
      llvm::any_of(was.getResultTypes(), llvm::IsaPred<BaseMemRefType>))
    return "the pass changes who owns a returned buffer";
  return "";
}

OracleResult resultOf(const Rewrite &rewrite, const RefinementResult &result) {
  OracleResult answer{.verdict = result.verdict, .note = result.note};
  if (result.verdict != Verdict::Refuted)
    return answer;
  // A stale flag is another fault than a wrong formula.
  Operation *root = rewrite.step ? rewrite.step->root : nullptr;
  bool staleFlag = result.mismatch == Mismatch::Poison && root &&
                   root->hasTrait<OpTrait::Elementwise>();
  answer.candidate = {Kind::Miscompile,
                      result.note,
                      {staleFlag ? "poison" : cause::wrong},
                      result.certainty};
  if (std::string branch = branchOf(root, result.mismatch); !branch.empty())
    answer.candidate->key.conditions.push_back(std::move(branch));
  if (result.mismatch == Mismatch::IndexWidth)
    answer.candidate->key = BugKey::shared("index", "width");
  if (result.mismatch == Mismatch::Overlap)
    answer.candidate->key = {cause::overlap};
  answer.candidate->helper = result.trustedClaim;
  if (result.trustedClaim)
    answer.candidate->message += "; but the op claims to be safe to "
                                 "speculate, and only our reading denies it";
  answer.candidate->counterexample = result.counterexample;
  if (result.counterexample)
    dispute(*answer.candidate, doubtAboutZero(root, *result.counterexample));
  dispute(*answer.candidate, doubtAboutTypes(root));
  return answer;
}

} // namespace foldfuzz

#include "oracles/identity/Evidence.h"

#include "lib/target/Trigger.h"
#include "lib/tracing/Traits.h"

#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"

namespace foldfuzz {

/// The live value that took the place of the root's first used result.
static Value replacementOf(const Step &step) {
  for (Value result : step.root->getResults())
    for (auto [was, now] : step.change.uses)
      if (was->get() == result)
        return now->get();
  return nullptr;
}

static bool hasNegativeNumber(Operation *op) {
  auto isNegative = [](int64_t number) {
    return number < 0 && !ShapedType::isDynamic(number);
  };
  return triggersOf(op) & unsigned(Trigger::NegativeIndex) ||
         llvm::any_of(op->getAttrDictionary(), [&](NamedAttribute named) {
           auto numbers = dyn_cast<DenseI64ArrayAttr>(named.getValue());
           return numbers && llvm::any_of(numbers.asArrayRef(), isNegative);
         });
}

static bool buildsNegativeSize(const Step &step) {
  auto isNegative = [](Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped && shaped.hasRank() &&
           llvm::any_of(shaped.getShape(), [](int64_t size) {
             return size < 0 && !ShapedType::isDynamic(size);
           });
  };
  return llvm::any_of(step.change.after, [&](Operation *op) {
    return llvm::any_of(op->getResultTypes(), isNegative);
  });
}

Operation *misfitConstantOf(const Step &step) {
  if (step.rule.sort != Rule::Sort::Fold)
    return nullptr;
  for (Operation *op : step.change.after)
    if (op->hasTrait<OpTrait::ConstantLike>() && op->getNumResults() == 1)
      for (NamedAttribute named : op->getAttrDictionary())
        if (auto elements = dyn_cast<ElementsAttr>(named.getValue());
            elements && elements.getType() != op->getResultTypes()[0] &&
            succeeded(verifyCompatibleShape(elements.getType(),
                                            op->getResultTypes()[0])))
          return op;
  return nullptr;
}

/// One mistake may leave an encoding behind, a size, or both, and may be seen
/// by the verifier or only by the parser.
static StringRef causeOf(const Candidate &candidate, const Step &step) {
  if (candidate.kind != Kind::Invalid || step.declined)
    return {};
  // A type that does not parse cannot be looked into if another program built
  // it.
  if ((candidate.key.cause == cause::reparse || buildsNegativeSize(step)) &&
      hasNegativeNumber(step.root))
    return causeOf(Trigger::NegativeIndex);
  if (!step.foldedTypes.empty() &&
      !llvm::equal(step.foldedTypes, step.root->getResultTypes()) &&
      candidate.key.cause != cause::reparse &&
      candidate.key.cause != cause::wrong)
    return "fold type";
  if (candidate.key.cause == cause::wrong && misfitConstantOf(step))
    return "fold type";
  return {};
}

/// The attribute that the step set, if that is all that it did.
static StringRef attributeSetBy(const Step &step) {
  if (step.change.before.size() != 1 || step.change.after.size() != 1)
    return {};
  Operation *op = step.change.after.front();
  if (step.shadow.twin(op) != step.root || op->getNumRegions() > 0 ||
      !llvm::equal(
          op->getOperands(), step.root->getOperands(),
          [&](Value now, Value was) { return step.shadow.twin(now) == was; }))
    return {};
  for (NamedAttribute named : op->getAttrDictionary())
    if (step.root->getAttr(named.getName()) != named.getValue() &&
        !isa<AffineMapAttr>(named.getValue()))
      return named.getName();
  return {};
}

static std::string mannerOf(const Candidate &candidate, const Step &step) {
  // Any other complaint of the verifier may be a wrong value at other sizes.
  if (candidate.kind == Kind::Invalid) {
    StringRef said = candidate.message;
    if (said.contains("does not dominate"))
      return "in dominance";
    if (said.contains("'vector.mask' op") &&
        step.root->getParentOp()->getName().getStringRef() == "vector.mask")
      return "under a mask";
    return said.contains("out-of-bounds") ? "out of bounds" : "";
  }
  if (std::string terms = describeTerms(step.root); !terms.empty())
    return "at " + terms;
  StringRef attribute = attributeSetBy(step);
  return attribute.empty() ? "" : "setting " + attribute.str();
}

/// The branches of a rule mostly build different things. The usual product has
/// no name: a constant for a fold, and an op like the old one for a pattern.
static std::string productOf(const Step &step) {
  // What comes out of a region is the input's choice, and not the rule's.
  auto hasRegions = [](Operation *op) { return op && op->getNumRegions() > 0; };
  Value value = replacementOf(step);
  if (!value || hasRegions(step.root))
    return "";
  if (!llvm::is_contained(step.root->getOperands(), step.shadow.twin(value)) &&
      llvm::any_of(step.root->getOperands(), [&](Value operand) {
        return hasRegions(operand.getDefiningOp());
      }))
    return "";
  // Whether a cast is needed depends on the types.
  while (!step.shadow.twin(value) &&
         isa_and_present<CastOpInterface>(value.getDefiningOp()) &&
         value.getDefiningOp()->getNumOperands() == 1 &&
         value.getDefiningOp()->getName().stripDialect() == "cast")
    value = value.getDefiningOp()->getOperand(0);
  Value old = step.shadow.twin(value);
  if (old && !llvm::is_contained(step.root->getOperands(), old))
    return "";
  bool isConstant = matchPattern(value, m_Constant());
  if (isConstant && step.rule.sort != Rule::Sort::Fold)
    return "into a constant";
  if (old)
    return "into its operand";
  Operation *op = value.getDefiningOp();
  if (isConstant || !op ||
      llvm::any_of(step.change.after, [&](Operation *built) {
        return built->getName() == step.root->getName();
      }))
    return "";
  return "into " + op->getName().getStringRef().str();
}

bool mayNeed(const Candidate &candidate, StringRef trait) {
  const BugKey &key = candidate.key;
  if (trait == trait::misfit)
    return candidate.kind != Kind::Hang && key.cause != cause::declined;
  // Any fault but a crash needs its result to be used.
  if (trait == trait::usedResult)
    return candidate.kind == Kind::Crash && key.cause == cause::crash;
  if (key.cause != cause::wrong)
    return false;
  return trait == trait::scalable ||
         (candidate.kind == Kind::Miscompile && !hasBranch(key));
}

bool hasBranch(const BugKey &key) {
  return llvm::any_of(key.conditions, isBranch);
}

StepEvidence evidenceOf(const Candidate &candidate, const Step &step) {
  const BugKey &key = candidate.key;
  if (!step.root || key.isShared || candidate.helper)
    return {};
  StepEvidence evidence{.cause = causeOf(candidate, step).str()};
  if (evidence.cause == key.cause)
    evidence.cause.clear();
  if (key.cause == cause::wrong && evidence.cause.empty())
    evidence.manner = mannerOf(candidate, step);
  if (key.cause == cause::wrong && candidate.kind == Kind::Miscompile &&
      key.through.empty() && key.conditions.empty() && evidence.manner.empty())
    evidence.product = productOf(step);
  evidence.traits = traitsOf(step.root);
  llvm::erase_if(evidence.traits,
                 [&](StringRef trait) { return !mayNeed(candidate, trait); });
  if (StringRef(evidence.manner).starts_with("at "))
    llvm::append_range(evidence.traits, termsOf(step.root));
  return evidence;
}

} // namespace foldfuzz

#include "fuzzers/campaign/MatchFeatures.h"

#include "lib/edit/Affine.h"
#include "lib/edit/Dimensions.h"
#include "lib/edit/Ops.h"
#include "lib/support/IR.h"
#include "lib/support/Random.h"

#include "mlir/IR/Matchers.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz {

static uint64_t hashOf(Operation *op) {
  return llvm::xxh3_64bits(op->getName().getStringRef());
}

/// The traits of a type, each as a small number.
static std::array<uint64_t, 4> traitsOf(Type type, StableHashes &hashes) {
  uint64_t sizes = 0;
  for (int64_t size : rankedShapeOf(type))
    sizes |=
        1 << (ShapedType::isDynamic(size) ? 3 : std::min<int64_t>(size, 2));
  auto vector = dyn_cast<VectorType>(type);
  if (vector)
    for (auto [size, isScalable] :
         llvm::zip(vector.getShape(), vector.getScalableDims()))
      sizes |= 16 * (isScalable && size == 1);
  auto memref = dyn_cast<MemRefType>(type);
  uint64_t kind = isa<ShapedType>(type) + 2 * isRankedShape(type) +
                  4 * bool(vector) + 8 * bool(memref) +
                  16 * bool(encodingOrSpaceOf(type)) +
                  32 * (vector && vector.isScalable()) +
                  64 * (memref && !memref.getLayout().isIdentity());
  return {kind, rankOf(type), sizes, hashes.of(scalarOf(type)) % 32};
}

/// Which kind of number `value` is, if it is a constant.
static uint64_t classOf(Value value) {
  APInt integer;
  APFloat real(0.0);
  if (matchPattern(value, m_ConstantInt(&integer)) && integer.getBitWidth())
    return integer.isAllOnes()          ? 1
           : integer.isMinSignedValue() ? 2
           : integer.isMaxSignedValue() ? 3
           : integer.isNegative()       ? 4
           : integer.ugt(UINT16_MAX)    ? 5
                                        : 6 + integer.getLimitedValue(2);
  if (matchPattern(value, m_ConstantFloat(&real)))
    return 9 + 2 * real.getCategory() + real.isNegative();
  return matchPattern(value, m_Constant()) ? 17 : 0;
}

void MatchFeatures::noteAttempt(const Rule &rule, Operation *op) {
  // A rule that gives no sign may still want an op of some kind before it.
  uint64_t tried = mix(rule.id, hashOf(op));
  add(tried);
  for (auto [index, operand] : llvm::enumerate(op->getOperands().take_front(3)))
    if (Operation *producer = operand.getDefiningOp())
      add(mix(mix(tried, index), hashOf(producer)));
}

void MatchFeatures::describe(Attribute attribute, uint64_t place) {
  add(mix(place, hashes.of(attribute) % 24));
  if (std::optional<AffineParts> parts = AffineParts::of(attribute))
    for (AffineExpr expr : parts->subexpressions())
      if (auto binary = dyn_cast<AffineBinaryOpExpr>(expr))
        add(mix(~place, 64 * unsigned(expr.getKind()) +
                            8 * unsigned(binary.getLHS().getKind()) +
                            unsigned(binary.getRHS().getKind())));
}

/// It goes on to the producers that the rule has looked through or dropped.
/// Others would be novel in every program.
void MatchFeatures::describe(Operation *op, uint64_t place, unsigned depth) {
  if (!op->hasTrait<OpTrait::ConstantLike>())
    names += (names.empty() ? "" : " ") + op->getName().getStringRef().str();
  place = mix(place, hashOf(op));
  add(mix(place, std::min(op->getNumOperands(), 6U)));
  for (NamedAttribute attribute : op->getAttrDictionary())
    describe(attribute.getValue(),
             mix(place, llvm::xxh3_64bits(attribute.getName().strref())));
  SmallVector<Value> values(op->getOperands().take_front(4));
  llvm::append_range(values, op->getResults().take_front(1));
  uint64_t previousClass = 0;
  for (auto [index, value] : llvm::enumerate(values)) {
    uint64_t slot = mix(place, ~index);
    for (auto [trait, number] :
         llvm::enumerate(traitsOf(value.getType(), hashes)))
      add(mix(mix(slot, trait), number));
    uint64_t ownClass = classOf(value);
    add(mix(slot + 1, 32 * std::exchange(previousClass, ownClass) + ownClass));
    if (ownClass)
      add(mix(slot + 2, 2 * (hashes.of(scalarOf(value.getType())) % 32) +
                            isa<ShapedType>(value.getType())));
    Operation *producer = value.getDefiningOp();
    add(mix(~slot, std::min(value.getNumUses(), 3U) + 4 * bool(producer) +
                       8 * (value.getParentBlock() != op->getBlock())));
    if (producer && producer != op && depth > 0 && !kept.contains(value))
      describe(producer, slot, depth - 1);
  }
}

MatchFeatures::Match MatchFeatures::noteStep(const Step &step,
                                             Verdict verdict) {
  kept.clear();
  names.clear();
  uint64_t made = 0;
  // What is invalid may not be walked.
  if (verdict != Verdict::Failed) {
    for (Operation *op : step.change.after) {
      made |= uint64_t(1) << hashOf(op) % 64;
      for (Value input : inputsOf(op))
        kept.insert(step.shadow.twin(input));
    }
    for (OpOperand *use : llvm::make_second_range(step.change.uses))
      kept.insert(step.shadow.twin(use->get()));
  }
  // A trait that only an undefined program has shown is still to be seen.
  bool isVacuous = verdict == Verdict::Vacuous;
  uint64_t branch = mix(mix(step.rule.id, made), step.change.before.size() > 1);
  describe(step.root, branch + isVacuous, /*depth=*/isVacuous ? 1 : 2);
  add(mix(branch, std::min(countOps(step.before), 24U) / 2));
  add(mix(~step.rule.id, hashOf(step.root->getParentOp())));
  return {names, branch};
}

} // namespace foldfuzz

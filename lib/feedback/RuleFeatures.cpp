#include "lib/feedback/RuleFeatures.h"

#include "lib/edit/Retype.h"
#include "lib/support/Random.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz {

// Each sort has a range of its own, so that the many pairs cannot crowd out
// the first firing of a rare rule.
constexpr uint32_t firingRange = numRuleFeatures / 2;
constexpr uint32_t operandRange = numRuleFeatures / 4;
constexpr uint32_t otherRange = numRuleFeatures / 8;

uint32_t firingOf(uint64_t rule) { return rule % firingRange; }
bool isFiring(uint32_t feature) { return feature < firingRange; }

/// The traits of a type that rewrites tend to get wrong.
static uint64_t kindOf(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return type.isIndex()      ? 1
           : type.isInteger(1) ? 2
           : type.isInteger()  ? 3
                               : 4;
  uint64_t kind = isa<VectorType>(type) ? 5 : isa<TensorType>(type) ? 6 : 7;
  if (encodingOrSpaceOf(type))
    return kind | 8;
  if (!shaped.hasRank())
    return kind | 16;
  if (shaped.getRank() == 0)
    return kind | 24;
  return shaped.hasStaticShape() ? kind : kind | 32;
}

static uint64_t idOf(Operation *op) {
  return llvm::xxh3_64bits(op->getName().getStringRef());
}

SmallVector<uint64_t> operandFeatures(Operation *root) {
  SmallVector<uint64_t> features;
  root->walk([&](Operation *op) {
    if (op->hasTrait<OpTrait::IsTerminator>())
      return;
    for (auto [index, operand] : llvm::enumerate(op->getOperands())) {
      Operation *producer = operand.getDefiningOp();
      features.push_back(mix(mix(idOf(op), producer ? idOf(producer) : 0),
                             2 * kindOf(operand.getType()) + (index > 0)));
    }
  });
  return features;
}

void RuleFeatures::noteStep(const Step &step) {
  Operation *root = step.root;
  uint64_t rule = step.rule.id;
  // What a pass does by itself counts as one rule for each op that it starts
  // at.
  if (step.rule.sort == Rule::Sort::Pass)
    root = step.shadow.firstChanged(step.change);
  if (!root)
    return;
  if (root != step.root) {
    rule = mix(rule, idOf(root));
    for (Operation *unit : step.change.before)
      features.add(firingRange + operandRange +
                   mix(step.rule.id, idOf(unit)) % otherRange);
  }
  features.add(firingOf(rule));
  for (Value operand : root->getOperands()) {
    Operation *producer = operand.getDefiningOp();
    bool isConstant = producer && producer->hasTrait<OpTrait::ConstantLike>();
    features.add(firingRange +
                 mix(rule, kindOf(operand.getType()) * 2 + isConstant) %
                     operandRange);
  }

  // One rule follows another if it works on what the other made.
  if (llvm::is_contained(previousOps, step.liveRoot))
    features.add(firingRange + operandRange +
                 mix(previousRule, rule) % otherRange);
  previousRule = rule;
  previousOps.assign(step.change.after.begin(), step.change.after.end());
}

void RuleFeatures::noteMatchFailure(const Rule &rule,
                                    function_ref<void(Diagnostic &)> reason,
                                    MLIRContext *context) {
  Diagnostic diagnostic(UnknownLoc::get(context), DiagnosticSeverity::Remark);
  reason(diagnostic);
  // The first words name the reason; the rest are types and numbers.
  uint64_t words = 0;
  if (!diagnostic.getArguments().empty()) {
    const DiagnosticArgument &first = diagnostic.getArguments().front();
    if (first.getKind() == DiagnosticArgument::DiagnosticArgumentKind::String)
      words = llvm::xxh3_64bits(first.getAsString().take_front(32));
  }
  features.add(firingRange + operandRange + otherRange +
               mix(rule.id, words) % otherRange);
}

} // namespace foldfuzz

#include "oracles/identity/PassKey.h"

#include "lib/target/Doubt.h"
#include "lib/target/Trigger.h"

#include "mlir/IR/IntegerSet.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace foldfuzz {

static bool isConstant(Operation *op) {
  return op && op->hasTrait<OpTrait::ConstantLike>();
}

/// Whether `op` computes a scalar from constants, whichever way.
static bool isComputedConstant(Operation *op) {
  return op->getNumOperands() > 0 &&
         llvm::all_of(op->getResultTypes(),
                      [](Type type) { return type.isIntOrIndexOrFloat(); }) &&
         llvm::all_of(op->getOperands(), [](Value operand) {
           return isConstant(operand.getDefiningOp());
         });
}

/// Of the ops that tell most, the last; an op comes after what it holds.
static Operation *rootOf(ModuleOp core) {
  auto weightOf = [](Operation *op) {
    if (isa<ModuleOp, FunctionOpInterface>(op))
      return 0;
    if (op->hasTrait<OpTrait::IsTerminator>())
      return op->getNumSuccessors() > 0 ? 3 : 1;
    return isConstant(op) || isa<SymbolOpInterface>(op) ? 2 : 4;
  };
  Operation *root = core;
  core.walk([&](Operation *op) {
    if (op != core && weightOf(op) >= weightOf(root))
      root = op;
  });
  return root;
}

/// The outermost two divisions in the affine expressions of `op`, such as
/// "mod of floordiv". One op has many simplifications of those.
static std::string divisionsOf(Operation *op) {
  SmallVector<StringRef> names;
  auto visit = [&](AffineExpr expression) {
    if (expression.getKind() == AffineExprKind::Mod)
      names.push_back("mod");
    else if (expression.getKind() == AffineExprKind::FloorDiv)
      names.push_back("floordiv");
    else if (expression.getKind() == AffineExprKind::CeilDiv)
      names.push_back("ceildiv");
  };
  op->getAttrDictionary().walk(
      [&](AffineMapAttr map) { map.getValue().walkExprs(visit); },
      [&](IntegerSetAttr set) { set.getValue().walkExprs(visit); });
  std::reverse(names.begin(), names.end());
  return llvm::join(ArrayRef(names).take_front(2), " of ");
}

void nameAfterCore(Finding &finding, ModuleOp core) {
  Operation *root = rootOf(core);
  BugKey key = finding.key;
  key.op = finding.op = root->getName().getStringRef();
  unsigned triggers = finding.kind <= Kind::Invalid ? triggersOf(root) : 0;
  const Trigger *trigger = llvm::find_if(
      allTriggers, [&](Trigger each) { return triggers & unsigned(each); });
  // A wild access may crash, hang or leave invalid IR from run to run.
  if (trigger != std::end(allTriggers))
    key.cause = causeOf(*trigger);

  std::set<std::string> producers;
  bool ofConstants = root->getNumOperands() > 0;
  for (Value operand : root->getOperands()) {
    Operation *producer = operand.getDefiningOp();
    ofConstants &= isConstant(producer);
    if (producer && !isConstant(producer))
      producers.insert(isComputedConstant(producer)
                           ? "a computed constant"
                           : producer->getName().getStringRef().str());
  }
  key.through = {producers.begin(), producers.end()};
  if (ofConstants && finding.kind == Kind::Miscompile)
    key.conditions.emplace_back("of constants");
  if (std::string divisions = divisionsOf(root); !divisions.empty())
    key.conditions.push_back("with " + divisions);
  finding.setKey(std::move(key));
  dispute(finding, doubtAbout(root));
}

bool hasOpsOf(const Finding &finding, StringRef text) {
  auto has = [&](StringRef op) {
    // These two dialects print their ops without a prefix.
    return !op.contains('.') || op.starts_with("func.") ||
           op.starts_with("builtin.") || text.contains(op);
  };
  return has(finding.op) && llvm::all_of(finding.key.through, has);
}

/// The plain words of MLIR's error, which do not vary with types and names.
static SmallVector<StringRef> gistOf(StringRef diagnostic) {
  SmallVector<StringRef> words;
  for (StringRef word : llvm::split(diagnostic, ' '))
    if (words.size() < 4 && !word.empty() && llvm::all_of(word, llvm::isAlpha))
      words.push_back(word);
  return words;
}

bool failsAlike(const Finding &found, const Finding &wanted) {
  return found.kind == wanted.kind && found.certainty <= wanted.certainty &&
         (wanted.diagnostic.empty() ||
          gistOf(found.diagnostic) == gistOf(wanted.diagnostic));
}

} // namespace foldfuzz

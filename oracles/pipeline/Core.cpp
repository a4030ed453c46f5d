#include "oracles/pipeline/Core.h"

#include "oracles/Trigger.h"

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
/// " with mod of floordiv". One op has many simplifications of those.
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
  return names.empty()
             ? ""
             : " with " + llvm::join(ArrayRef(names).take_front(2), " of ");
}

void nameAfterCore(Finding &finding, ModuleOp core) {
  Operation *root = rootOf(core);
  finding.op = root->getName().getStringRef();
  uint8_t triggers = finding.kind <= Kind::Invalid ? triggersOf(root) : 0;
  const Trigger *trigger = llvm::find_if(
      allTriggers, [&](Trigger each) { return triggers & uint8_t(each); });
  // A wild access may crash, hang or leave invalid IR from run to run.
  if (trigger != std::end(allTriggers))
    finding.cause = nameOf(*trigger);

  std::set<StringRef> producers;
  bool ofConstants = root->getNumOperands() > 0;
  for (Value operand : root->getOperands()) {
    Operation *producer = operand.getDefiningOp();
    ofConstants &= isConstant(producer);
    if (producer && !isConstant(producer))
      producers.insert(isComputedConstant(producer)
                           ? "a computed constant"
                           : producer->getName().getStringRef());
  }
  if (!producers.empty())
    finding.cause += " through " + llvm::join(producers, " and ");
  if (ofConstants && finding.kind == Kind::Miscompile)
    finding.cause += " of constants";
  finding.cause += divisionsOf(root);
  sign(finding);
}

bool hasOpsOf(const Finding &finding, StringRef text) {
  std::string words = finding.op + ' ' + finding.cause;
  return llvm::all_of(llvm::split(words, ' '), [&](StringRef word) {
    // These two dialects print their ops without a prefix.
    return !word.contains('.') || word.starts_with("func.") ||
           word.starts_with("builtin.") || text.contains(word);
  });
}

} // namespace foldfuzz

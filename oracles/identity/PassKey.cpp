#include "oracles/identity/PassKey.h"

#include "lib/target/Doubt.h"
#include "lib/target/Trigger.h"
#include "oracles/identity/CoreDoubt.h"
#include "oracles/refinement/Refinement.h"

#include "mlir/IR/IntegerSet.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/CastInterfaces.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/ADT/StringExtras.h"

#include <set>

namespace foldfuzz {

constexpr const char *computedConstant = "a computed constant";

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

/// Makes `root` the op of `finding`, and gives `key` with what that op tells.
static BugKey keyAround(Operation *root, Finding &finding, BugKey key) {
  key.op = finding.op = root->getName().getStringRef();
  unsigned triggers = finding.kind <= Kind::Invalid ? triggersOf(root) : 0;
  const Trigger *trigger = llvm::find_if(
      allTriggers, [&](Trigger each) { return triggers & unsigned(each); });
  // A wild access may crash, hang or leave invalid IR from run to run.
  if (trigger != std::end(allTriggers))
    key.cause = causeOf(*trigger);

  std::set<std::string> producers;
  for (Value operand : root->getOperands()) {
    Operation *producer = operand.getDefiningOp();
    if (producer && !isConstant(producer))
      producers.insert(isComputedConstant(producer)
                           ? computedConstant
                           : producer->getName().getStringRef().str());
  }
  key.through = {producers.begin(), producers.end()};
  if (std::string divisions = divisionsOf(root); !divisions.empty())
    key.conditions.push_back("with " + divisions);
  dispute(finding, doubtAbout(root));
  if (!isFold(finding.pattern) && finding.rule != "canonicalize")
    dispute(finding, doubtAboutCore(finding, root));
  return key;
}

void nameAfterCore(Finding &finding, ModuleOp core) {
  Operation *root = rootOf(core);
  BugKey key = finding.key;
  if (finding.kind == Kind::Miscompile && root->getNumOperands() > 0 &&
      llvm::all_of(root->getOperands(), [](Value operand) {
        return isConstant(operand.getDefiningOp());
      }))
    key.conditions.emplace_back("of constants");
  finding.setKey(keyAround(root, finding, std::move(key)));
}

BugKey keyOfStep(const Candidate &candidate) {
  BugKey key = candidate.key;
  if (key.isShared)
    return key;
  if (!candidate.stepCause.empty())
    key.cause = candidate.stepCause;
  else if (candidate.kind == Kind::Invalid)
    key.cause = cause::invalid;
  // A step's own key says more than that of the result which bears it out.
  if (key.cause != cause::guarantee)
    key.conditions.clear();
  key.through.clear();
  key.op = candidate.op;
  key.conditions.push_back(candidate.pattern.empty()
                               ? "in the pass itself"
                               : "in " + candidate.pattern);
  return key;
}

bool hasSemiAffineMap(Operation *op) {
  auto visit = [](AffineMapAttr map) {
    return WalkResult(
        success(llvm::all_of(map.getValue().getResults(), [](AffineExpr each) {
          return each.isPureAffine();
        })));
  };
  return op
      ->walk([&](Operation *each) {
        return each->getAttrDictionary().walk(visit);
      })
      .wasInterrupted();
}

/// The loop on whose counter `op` depends, if any.
static Operation *loopBehind(Operation *op) {
  SetVector<Value> values(llvm::from_range, op->getOperands());
  for (size_t i = 0; i < values.size(); ++i) {
    if (Operation *producer = values[i].getDefiningOp()) {
      values.insert_range(producer->getOperands());
      continue;
    }
    auto loop = dyn_cast<LoopLikeOpInterface>(
        Value(values[i]).getParentBlock()->getParentOp());
    if (auto counters = loop ? loop.getLoopInductionVars() : std::nullopt;
        counters && llvm::is_contained(*counters, values[i]))
      return loop;
  }
  return nullptr;
}

/// Whether the op of this name is one of the many ways to give a value bounds.
static bool onlyBounds(StringRef op) {
  auto [dialect, name] = op.split('.');
  return (dialect == "arith" || dialect == "index") &&
         (name.starts_with("min") || name.starts_with("max") ||
          llvm::is_contained({"andi", "and", "extsi", "extui", "select"},
                             name));
}

/// Passes that reorder accesses know those of one dialect, and miss the others.
static void addStrangeAccesses(Operation *root, std::set<std::string> &traits) {
  SmallVector<std::pair<StringRef, StringRef>> accesses;
  root->getParentOfType<FunctionOpInterface>().walk([&](Operation *op) {
    StringRef dialect = op->getName().getDialectNamespace();
    if (isa<CallOpInterface>(op) && op != root)
      traits.insert("beside a call");
    else if (hasEffect<MemoryEffects::Write>(op))
      accesses.emplace_back(dialect, "beside another kind of write");
    else if (hasEffect<MemoryEffects::Read>(op))
      accesses.emplace_back(dialect, "beside another kind of read");
  });
  auto dialects = llvm::make_first_range(accesses);
  StringRef own = root->getName().getDialectNamespace();
  if (!llvm::is_contained(dialects, own))
    own = "memref";
  for (auto [dialect, trait] : accesses)
    if (dialect != own && !llvm::all_equal(dialects))
      traits.insert(trait.str());
}

/// What is left in a core is needed. Of that, these are the traits that tell
/// the faults of one pass apart, but not the programs that show one fault.
static std::set<std::string> traitsOf(Operation *root, ModuleOp core) {
  std::set<std::string> traits;
  if (auto properties =
          dyn_cast_if_present<DictionaryAttr>(root->getPropertiesAsAttribute()))
    for (NamedAttribute property : properties)
      if (isa<UnitAttr>(property.getValue()))
        traits.insert("with " + property.getName().str());
  if (hasSemiAffineMap(core))
    traits.insert("with a semi-affine map");
  if (llvm::any_of(root->getOperandTypes(), [](Type type) {
        return isa<VectorType>(type) && cast<VectorType>(type).isScalable();
      }))
    traits.insert("of a scalable vector");
  if (root->getParentOfType<FunctionOpInterface>())
    addStrangeAccesses(root, traits);
  if (root->getNumRegions() == 0 ||
      isa<RegionBranchOpInterface, LoopLikeOpInterface>(root))
    return traits;
  // The body of a structured op is matched against those of named ones.
  root->walk([&](Operation *op) {
    if (op == root || op->getNumResults() != 1)
      return;
    if (isa<CastOpInterface>(op))
      traits.insert("with a cast");
    else if (op->getNumOperands() == 1)
      traits.insert("with a unary op");
    else if (op->getNumOperands() == 2 &&
             op->getOperand(0).getType().isInteger(1))
      traits.insert("of i1");
  });
  return traits;
}

static Operation *lastOpNamed(StringRef name, ModuleOp module) {
  Operation *last = nullptr;
  module.walk([&](Operation *op) {
    if (op->getName().getStringRef() == name)
      last = op;
  });
  return last;
}

void addTraits(Candidate &candidate, ModuleOp program) {
  if (Operation *root = lastOpNamed(candidate.op, program))
    llvm::append_range(candidate.key.conditions, traitsOf(root, program));
}

void nameAfterStep(Candidate &candidate, ModuleOp core) {
  Operation *root = lastOpNamed(candidate.op, core);
  if (!root)
    root = rootOf(core);
  // The pattern fails only by what it believes of the counter.
  else if (Operation *loop =
               candidate.pattern.empty() ? nullptr : loopBehind(root))
    root = loop;
  BugKey key = keyAround(root, candidate, keyOfStep(candidate));
  llvm::erase_if(key.through, onlyBounds);
  llvm::erase(key.through, computedConstant);
  llvm::append_range(key.conditions, traitsOf(root, core));
  candidate.setKey(std::move(key));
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

bool differsInOverlap(const Finding &found, const Finding &wanted) {
  return (found.key.cause == cause::overlap) !=
         (wanted.key.cause == cause::overlap);
}

bool failsAlike(const Finding &found, const Finding &wanted) {
  return found.kind == wanted.kind && found.certainty <= wanted.certainty &&
         (wanted.diagnostic.empty() ||
          (wanted.kind == Kind::Crash
               ? found.diagnostic == wanted.diagnostic
               : gistOf(found.diagnostic) == gistOf(wanted.diagnostic)));
}

} // namespace foldfuzz

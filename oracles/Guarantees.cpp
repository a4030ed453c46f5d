// An op that is rebuilt keeps the attributes that other code relies on. Those
// that only promise something, such as `nsw` or the `alignment` of a load, may
// be dropped; the refinement oracle judges one that is added.
#include "oracles/Oracle.h"

#include "lib/target/Doubt.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/IR/SymbolTable.h"
#include "mlir/Interfaces/CastInterfaces.h"

namespace foldfuzz {

namespace {

struct Guarantee {
  StringLiteral attribute;
  /// Any of these may be rebuilt as any other.
  SmallVector<StringLiteral, 3> ops;

  bool covers(Operation *op) const {
    return op && llvm::is_contained(ops, op->getName().getStringRef());
  }
  /// 0 without the attribute. A larger number implies a smaller one.
  uint64_t strengthOf(Operation *op) const {
    Attribute value = op->getAttr(attribute);
    if (auto number = dyn_cast_if_present<IntegerAttr>(value);
        number && attribute == "alignment")
      return number.getValue().ugt(1) ? number.getValue().getLimitedValue() : 0;
    auto list = dyn_cast_if_present<ArrayAttr>(value);
    return value && !(list && list.empty());
  }
  Candidate lostBy(Operation *op) const {
    BugKey key{.cause = cause::guarantee,
               .conditions = {"with " + attribute.str()}};
    if (attribute == "memory_space")
      key = {"memory space"};
    return {Kind::Encoding,
            (op->getName().getStringRef() + " loses its " + attribute +
             " attribute, which other code relies on")
                .str(),
            std::move(key)};
  }
};

/// Whether `op` allocates a buffer whose alignment no user can notice.
bool isOnlyIndexed(Operation *op) {
  return isa<memref::AllocOp, memref::AllocaOp>(op) &&
         llvm::all_of(op->getUsers(), [](Operation *user) {
           return isa<memref::LoadOp, memref::StoreOp, memref::DeallocOp,
                      affine::AffineLoadOp, affine::AffineStoreOp>(user) &&
                  !user->hasAttr("alignment");
         });
}

class GuaranteeOracle : public Oracle {
public:
  OracleResult ask(const Rewrite &rewrite, RunContext &run) override {
    for (const Guarantee &guarantee : guarantees)
      if (Operation *loser = rewrite.step ? inStep(guarantee, *rewrite.step)
                             : rewrite.isOfModule()
                                 ? inSymbols(guarantee, rewrite)
                                 : inFunction(guarantee, rewrite)) {
        Candidate lost = guarantee.lostBy(loser);
        if (!run.plan.target.pipeline.empty() && isOnlyIndexed(loser) &&
            (!rewrite.step || rewrite.rule.sort == Rule::Sort::Pass))
          dispute(lost, "only single elements of it are read and written");
        // A function that has lost one must not be called proved.
        if (rewrite.step || rewrite.isOfModule())
          return {lost};
        return {lost, Verdict::Refuted, lost.message};
      }
    return {};
  }

private:
  /// The op that the step rebuilds is its root, or what a cast was taken into.
  static Operation *inStep(const Guarantee &guarantee, const Step &step) {
    Operation *old = step.root;
    if (isa_and_present<CastOpInterface>(old) && old->getNumOperands() == 1)
      old = old->getOperand(0).getDefiningOp();
    if (!guarantee.covers(old) || !guarantee.strengthOf(old))
      return nullptr;
    auto rebuilt =
        llvm::filter_to_vector(step.change.after, [&](Operation *op) {
          Operation *twin = step.shadow.twin(op);
          return (!twin || twin == old) && guarantee.covers(op);
        });
    bool isKept = llvm::any_of(rebuilt, [&](Operation *op) {
      return guarantee.strengthOf(op) >= guarantee.strengthOf(old);
    });
    return rebuilt.empty() || isKept ? nullptr : old;
  }

  static Operation *inSymbols(const Guarantee &guarantee, Rewrite rewrite) {
    for (auto old : rewrite.before.getOps<SymbolOpInterface>()) {
      if (!guarantee.covers(old) || !guarantee.strengthOf(old))
        continue;
      Operation *now = rewrite.after.lookupSymbol(old.getNameAttr());
      if (guarantee.covers(now) &&
          guarantee.strengthOf(now) < guarantee.strengthOf(old))
        return old;
    }
    return nullptr;
  }

  /// Across a pass no op can be followed. So they are compared as a set, and
  /// only if none can have been removed or made from nothing.
  static Operation *inFunction(const Guarantee &guarantee, Rewrite rewrite) {
    // Ops that may turn into covered ones, less those that are still there.
    DenseMap<std::pair<OperationName, Attribute>, int> makers;
    auto coveredIn = [&](FunctionOpInterface function, int sign) {
      SmallVector<Operation *> covered;
      function.getFunctionBody().walk([&](Operation *op) {
        if (guarantee.covers(op))
          covered.push_back(op);
        else if (op->getName().getDialectNamespace() == "bufferization" ||
                 isa<CallOpInterface>(op))
          makers[{op->getName(), op->getAttr("callee")}] += sign;
      });
      llvm::sort(covered, [&](Operation *a, Operation *b) {
        return guarantee.strengthOf(a) < guarantee.strengthOf(b);
      });
      return covered;
    };
    SmallVector<Operation *> olds = coveredIn(rewrite.oldFunction, 1),
                             nows = coveredIn(rewrite.newFunction, -1);
    bool mayMakeOps = llvm::any_of(llvm::make_second_range(makers),
                                   [](int balance) { return balance != 0; });
    if (mayMakeOps || olds.size() != nows.size())
      return nullptr;
    for (auto [old, now] : llvm::zip(olds, nows))
      if (guarantee.strengthOf(now) < guarantee.strengthOf(old))
        return old;
    return nullptr;
  }

  const std::array<Guarantee, 8> guarantees{{
      {"alignment", {"memref.alloc", "memref.alloca", "memref.realloc"}},
      {"alignment", {"memref.global"}},
      {"memory_space", {"bufferization.alloc_tensor"}},
      {"nofold", {"tensor.pad"}},
      {"no_inline", {"scf.execute_region"}},
      {"no_inline", {"func.func"}},
      {"no_inline", {"func.call"}},
      {"mapping", {"scf.forall"}},
  }};
};

} // namespace

std::unique_ptr<Oracle> makeGuaranteeOracle() {
  return std::make_unique<GuaranteeOracle>();
}

} // namespace foldfuzz

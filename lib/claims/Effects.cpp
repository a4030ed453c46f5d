// An op does nothing to memory that it does not declare.
#include "lib/claims/Claim.h"

#include "lib/target/Doubt.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace foldfuzz {

using namespace MemoryEffects;

/// A new buffer of the shape of `model`. Its elements are poison.
static Value allocLike(ImplicitLocOpBuilder &builder, Value model) {
  auto type = cast<MemRefType>(model.getType());
  SmallVector<Value> sizes;
  for (auto [dimension, size] : llvm::enumerate(type.getShape()))
    if (ShapedType::isDynamic(size))
      sizes.push_back(createDim(builder, model, dimension));
  return memref::AllocOp::create(
      builder, MemRefType::get(type.getShape(), type.getElementType()), sizes);
}

/// Saves the contents of `buffer` before the op, and puts them back at the end.
static void preserve(Standalone &side, Value buffer) {
  ImplicitLocOpBuilder early = side.beforeOp(), late = side.atEnd();
  Value saved = allocLike(early, buffer);
  memref::CopyOp::create(early, buffer, saved);
  memref::CopyOp::create(late, saved, buffer);
}

/// Fills `buffer` with poison before the op.
static void spoil(Standalone &side, Value buffer) {
  ImplicitLocOpBuilder early = side.beforeOp();
  memref::CopyOp::create(early, allocLike(early, buffer), buffer);
}

static void qualifyEffects(Operation *op, Finding &refutation) {
  if (isa<linalg::MapOp>(op))
    dispute(refutation,
            "MLIR does not say what the last argument of its region is");
}

namespace {

class EffectClaims {
public:
  EffectClaims(const Standalone &alone, ArrayRef<EffectInstance> effects,
               ClaimJudge &judge)
      : alone(alone), effects(effects), judge(judge) {}

  /// An op that changes nothing need not run for nobody.
  bool removable() {
    if (declares<Write, Free>())
      return true;
    Standalone after = alone.clone();
    after.op->erase();
    return judge.judge({"it neither writes nor frees memory", alone.clone(),
                        std::move(after), "cse", "write"});
  }

  /// Two equal ops that allocate nothing give the same memory.
  bool mergeable() {
    if (!effects.empty() || llvm::none_of(alone.op->getResultTypes(),
                                          llvm::IsaPred<BaseMemRefType>))
      return true;
    Standalone before = alone.clone(), after = alone.clone();
    before.addResults(before.op->getResults());
    before.addResults(before.atEnd().clone(*before.op)->getResults());
    after.addResults(after.op->getResults());
    after.addResults(after.op->getResults());
    return judge.judge({"it allocates nothing", std::move(before),
                        std::move(after), "cse", "allocate"});
  }

  /// An op that reads nothing which it writes may run again.
  bool repeatable(ArrayRef<BlockArgument> buffers) {
    auto isWritten = [&](Value buffer) { return declares<Write>(buffer); };
    auto isUpdated = [&](Value buffer) {
      return isWritten(buffer) && declares<Read>(buffer);
    };
    if (llvm::none_of(buffers, isWritten) || llvm::any_of(buffers, isUpdated) ||
        !llvm::all_of(effects, [&](const EffectInstance &effect) {
          return isa<Read, Write>(effect.getEffect()) &&
                 llvm::is_contained(buffers, effect.getValue());
        }))
      return true;
    Standalone after = apart();
    after.beforeOp().clone(*after.op);
    return judge.judge({.statement = "it does not read what it writes",
                        .before = apart(),
                        .after = std::move(after),
                        .cause = "read",
                        .qualify = qualifyEffects});
  }

  /// What is not written may be put back, and what is not freed may be read.
  bool keeps(BlockArgument buffer) {
    if (!declares<Write, Free>() || declares<Free>(buffer))
      return true;
    Standalone after = apart();
    Value twin = after.function.getArgument(buffer.getArgNumber());
    bool writes = declares<Write>(buffer);
    if (ImplicitLocOpBuilder late = after.atEnd(); writes)
      memref::CopyOp::create(late, twin, allocLike(late, twin));
    else
      preserve(after, twin);
    return judge.judge(
        {(writes ? "it does not free " : "it neither writes nor frees ") +
             alone.nameOf(buffer),
         apart(), std::move(after), "", "write"});
  }

  /// Two equal ops without effects give the same values, whatever is written
  /// between them. `ignores` sees more, but no stock pass does what it does.
  bool mergeableAcrossWrite(BlockArgument buffer) {
    if (!effects.empty() ||
        llvm::all_of(alone.op->getResultTypes(), llvm::IsaPred<BaseMemRefType>))
      return true;
    auto build = [&](bool isTrusted) {
      Standalone side = alone.clone();
      Value twin = side.function.getArgument(buffer.getArgNumber());
      preserve(side, twin);
      spoil(side, twin);
      side.addResults(side.op->getResults());
      side.addResults(
          (isTrusted ? side.op : side.atEnd().clone(*side.op))->getResults());
      return side;
    };
    return judge.judge({"it does not read " + alone.nameOf(buffer),
                        build(false), build(true), "cse", "read"});
  }

  /// What is not read may be poison while the op runs.
  bool ignores(BlockArgument buffer) {
    if (declares<Read>(buffer))
      return true;
    Standalone before = apart();
    if (!declares<Free>(buffer))
      preserve(before, before.function.getArgument(buffer.getArgNumber()));
    Standalone after = before.clone();
    spoil(after, after.function.getArgument(buffer.getArgNumber()));
    return judge.judge({"it does not read " + alone.nameOf(buffer),
                        std::move(before), std::move(after), "", "read"});
  }

private:
  /// Whether one of these effects may be on `buffer`, or on any if it is null.
  /// One on a value of the op's regions, or on none, may be on anything.
  template <typename... Effects>
  bool declares(Value buffer = nullptr) const {
    return llvm::any_of(effects, [&](const EffectInstance &effect) {
      Value on = effect.getValue();
      return isa<Effects...>(effect.getEffect()) &&
             (!buffer || !on || on == buffer ||
              on.getParentBlock() != alone.op->getBlock());
    });
  }

  /// The op on buffers that do not overlap, with its results returned.
  Standalone apart() const {
    Standalone side = alone.clone();
    for (BlockArgument argument : side.function.getArguments())
      if (isa<BaseMemRefType>(argument.getType()))
        side.function.setArgAttr(argument.getArgNumber(), "llvm.noalias",
                                 UnitAttr::get(argument.getContext()));
    side.addResults(side.op->getResults());
    return side;
  }

  const Standalone &alone;
  ArrayRef<EffectInstance> effects;
  ClaimJudge &judge;
};

} // namespace

void effectClaims(Operation *op, const Standalone &alone, ClaimJudge &judge) {
  std::optional<SmallVector<EffectInstance>> effects;
  judge.ask([&] { effects = getEffectsRecursively(alone.op); });
  if (!effects || op->hasTrait<OpTrait::ConstantLike>())
    return;
  auto buffers = llvm::filter_to_vector(
      func::FuncOp(alone.function).getArguments(),
      [](Value argument) { return isa<MemRefType>(argument.getType()); });
  // An undeclared write would be taken for the other faults too.
  EffectClaims claims(alone, *effects, judge);
  if (!claims.removable() || !llvm::all_of(buffers, [&](BlockArgument buffer) {
        return claims.keeps(buffer) && claims.mergeableAcrossWrite(buffer) &&
               claims.ignores(buffer);
      }))
    return;
  if (claims.repeatable(buffers))
    claims.mergeable();
}

} // namespace foldfuzz

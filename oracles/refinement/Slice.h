// The two sides of one step, cut out of their function.
#pragma once

#include "lib/tracing/Tracer.h"
#include "oracles/refinement/ShapeHash.h"

#include "llvm/ADT/SetVector.h"

namespace foldfuzz {

/// How many of the ops that feed a step are taken along. Each level takes more
/// for granted, so a step that is right at any level is right in its function.
enum class SliceReach : uint8_t {
  /// Constants, and the ops that the rule looked through.
  Needed,
  /// Also the ops whose results the rule stopped using.
  Dropped,
  /// Every op without effects, a few deep.
  Near,
};

class Slice {
public:
  /// Fails if the step moves effects past those of other ops, or relies on
  /// contents of memory that they may have changed, since it cannot then be
  /// judged apart from them.
  static std::optional<Slice> cut(const Step &step, SliceReach reach);

  uint64_t shape(StableHashes &hashes) const;
  /// Whether an input is the counter of a loop, whose bounds a rule may know.
  bool hasCounterInput() const;

  /// A module with the symbols that the slice refers to, and as its last op a
  /// function of one side.
  OwningOpRef<ModuleOp> buildBefore() const;
  OwningOpRef<ModuleOp> buildAfter() const;

private:
  explicit Slice(const Step &step) : step(step) {}

  void findOuterValues();
  bool mayTake(Operation *producer) const;
  bool leadsToKeptValue(Value value, unsigned depth) const;
  void take(Value value, SliceReach reach, unsigned depth);
  void orderContext();
  OwningOpRef<ModuleOp> build(bool after) const;

  const Step &step;
  bool hasEffects = false;
  /// Values of the shadow that each side uses and does not define.
  llvm::SmallSetVector<Value, 8> usedBefore, usedAfter;
  /// The live values behind `usedAfter`.
  llvm::SmallSetVector<Value, 8> liveUsedAfter;
  /// Ops of the shadow that both sides start with, producers first.
  llvm::SmallSetVector<Operation *, 8> context;
  llvm::SmallSetVector<Value, 8> inputs;
  /// What the rest of the function sees: in the shadow, and live.
  llvm::SmallSetVector<std::pair<Value, Value>, 4> outputs;
};

} // namespace foldfuzz

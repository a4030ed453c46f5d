// A value that a rewrite rebuilds or refines keeps its encoding or its memory
// space.
#include "oracles/encoding/Rules.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"

namespace foldfuzz {

/// Notes the changes of encoding that `op` and the casts that feed it had made.
static void linkCasts(Operation *op, unsigned depth, EncodingLinks &links) {
  if (isCast(op))
    links.add(op->getOperand(0).getType(), op->getResult(0).getType());
  for (Value operand : op->getOperands())
    if (Operation *producer = operand.getDefiningOp();
        producer && depth > 0 && isa<ShapedType>(operand.getType()))
      linkCasts(producer, depth - 1, links);
}

namespace {

class EncodingOracle : public Oracle {
public:
  explicit EncodingOracle(bool strict) : strict(strict) {}

  bool explainsInvalidIR() const override { return true; }

  OracleResult ask(const Rewrite &rewrite, RunContext &) override {
    OracleResult answer;
    if (rewrite.isOfModule() && rewrite.may.turnEncodingsIntoSpaces)
      answer = checkEncodingsBecomeSpaces(rewrite.before, rewrite.after);
    if (rewrite.isOfModule() && !answer.candidate)
      checkCasts(rewrite.before, rewrite.after, answer.candidate);
    if (rewrite.step && rewrite.step->root)
      checkStep(*rewrite.step, answer.candidate);
    return answer;
  }

private:
  /// Keeps the first definite fault in `found`, or else the last.
  void consider(Retyping retyping, const EncodingLinks &byCasts,
                bool isArguable, std::optional<Candidate> &found) const {
    if (retyping.changesEncoding() && !(found && found->isDefinite()) &&
        !byCasts.explain(retyping) && !retyping.isForced())
      found = retyping.candidate(isArguable && !strict ? Certainty::Disputed
                                                       : Certainty::Definite);
  }

  void checkStep(const Step &step, std::optional<Candidate> &found) const {
    SmallVector<Retyping> changes = retypings(step);
    if (changes.empty())
      return;
    EncodingLinks byCasts;
    for (Operation *unit : step.change.before)
      unit->walk([&](Operation *op) { linkCasts(op, /*depth=*/3, byCasts); });
    for (Retyping retyping : changes)
      consider(
          retyping, byCasts,
          (dropsEncodings(step.root) && !encodingOrSpaceOf(retyping.now)) ||
              ignoresEncodings(step.root) ||
              followsItsSource(step.root, retyping),
          found);
  }

  /// Across a whole pass no value can be followed from one side to the other.
  /// What shows is a cast that makes a change which no cast of the input made.
  void checkCasts(ModuleOp before, ModuleOp after,
                  std::optional<Candidate> &found) const {
    EncodingLinks byCasts, arguable;
    before.walk([&](Operation *op) {
      linkCasts(op, /*depth=*/0, byCasts);
      if (Type source = sourceTypeOf(op);
          source && isa<TensorType, BaseMemRefType>(op->getResultTypes()[0]))
        arguable.add(source, op->getResultTypes()[0]);
    });
    for (ModuleOp side : {before, after})
      side.walk([&](Operation *op) {
        if (op->getNumResults() && (dropsEncodings(op) || ignoresEncodings(op)))
          for (Type type : op->getOperandTypes())
            arguable.add(type, NoneType::get(op->getContext()));
      });
    after.walk([&](Operation *op) {
      // Bufferization has memory spaces of its own to cast between.
      if (!isCast(op) || isa<memref::MemorySpaceCastOp>(op))
        return;
      Retyping cast{op->getOperand(0).getType(), op->getResult(0).getType()};
      // A cast back to an encoding restores what its source has lost.
      if (!encodingOrSpaceOf(cast.was))
        std::swap(cast.was, cast.now);
      consider(cast, byCasts, arguable.explain(cast), found);
    });
  }

  /// Whether a new cast only takes the place of an old result. If it changes an
  /// encoding, then so did the ops that it replaces. A memref.cast cannot do
  /// that.
  static bool onlyStandsIn(const Step &step, Operation *cast) {
    if (isa<memref::CastOp>(cast))
      return false;
    return llvm::all_of(cast->getUses(), [&](OpOperand &use) {
      return llvm::is_contained(llvm::make_second_range(step.change.uses),
                                &use);
    });
  }

  /// Every value whose encoding the step changed: openly, or behind a cast.
  static SmallVector<Retyping> retypings(const Step &step) {
    SmallVector<Retyping> found;
    auto add = [&](Type was, Type now) {
      if (Retyping{was, now}.changesEncoding())
        found.push_back({was, now});
    };
    for (Operation *unit : step.change.after) {
      unit->walk([&](Operation *op) {
        if (Operation *twin = step.shadow.twin(op)) {
          // A user whose operand changed its type is itself part of the change.
          for (auto [was, now] :
               llvm::zip(twin->getOperands(), op->getOperands()))
            if (now && was.getDefiningOp() == step.root &&
                twin->getNumOperands() == op->getNumOperands() &&
                op->getNumSuccessors() == 0)
              add(was.getType(), now.getType());
        } else if (isCast(op)) {
          // It takes an old value to a new type, or a new one to an old type.
          Type source = op->getOperand(0).getType();
          Type result = op->getResult(0).getType();
          Value old = step.shadow.twin(op->getOperand(0));
          if (!old || old.getType() != source)
            add(result, source);
          else if (!onlyStandsIn(step, op))
            add(source, result);
        }
      });
    }
    return found;
  }

  /// Whether a result merely takes the encoding of its source, from which it
  /// already differed.
  static bool followsItsSource(Operation *root, Retyping retyping) {
    auto follows = [&](Operation *op) {
      Type source = sourceTypeOf(op);
      return source && !isa<UnrankedTensorType>(source) &&
             op->getNumResults() == 1 &&
             op->getResult(0).getType() == retyping.was &&
             encodingOrSpaceOf(source) == encodingOrSpaceOf(retyping.now);
    };
    return follows(root) ||
           (isCast(root) && follows(root->getOperand(0).getDefiningOp()));
  }

  bool strict;
};

} // namespace

std::unique_ptr<Oracle> makeEncodingOracle(bool strict) {
  return std::make_unique<EncodingOracle>(strict);
}

} // namespace foldfuzz

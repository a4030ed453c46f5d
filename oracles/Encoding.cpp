// A value that a rewrite rebuilds or refines keeps its encoding or its memory
// space.
#include "oracles/Tags.h"

#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz {

/// Notes the changes of tag that `op` and the casts that feed it had made.
static void linkCasts(Operation *op, unsigned depth, TagLinks &links) {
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

  Answer ask(const Inquiry &inquiry) override {
    const Step &step = inquiry.step;
    Answer answer;
    if (!step.root)
      return answer;
    if (dropsSpaceAttribute(step))
      return {Alarm{Kind::Encoding,
                    "a value loses its memory space: the op is rebuilt without "
                    "its memory_space attribute",
                    "memory space"}};
    for (Retyping retyping : retypings(step)) {
      TagLinks links;
      for (Operation *unit : step.change.before)
        unit->walk([&](Operation *op) { linkCasts(op, /*depth=*/3, links); });
      if (links.explain(retyping) || retyping.isForced())
        continue;
      bool disputed = !strict && (isDeliberateDrop(step, retyping) ||
                                  ignoresEncodings(step) ||
                                  followsItsSource(step, retyping));
      answer.alarm =
          retyping.alarm(disputed ? Certainty::Disputed : Certainty::Definite);
      if (answer.alarm->certainty == Certainty::Definite)
        break;
    }
    return answer;
  }

private:
  /// Whether a new cast only takes the place of an old result. If it changes a
  /// tag, then so did the ops that it replaces. A memref.cast cannot do that.
  static bool onlyStandsIn(const Step &step, Operation *cast) {
    if (isa<memref::CastOp>(cast))
      return false;
    return llvm::all_of(cast->getUses(), [&](OpOperand &use) {
      return llvm::is_contained(llvm::make_second_range(step.change.uses),
                                &use);
    });
  }

  /// Whether the root names the memory space of its result in an attribute, and
  /// the op that the step rebuilt it as does not.
  static bool dropsSpaceAttribute(const Step &step) {
    constexpr StringLiteral name = "memory_space";
    return step.root->getAttr(name) &&
           llvm::any_of(step.change.after, [&](Operation *op) {
             Operation *twin = step.shadow.twin(op);
             return (!twin || twin == step.root) &&
                    op->getName() == step.root->getName() && !op->getAttr(name);
           });
  }

  /// Every value whose tag the step changed: openly, or behind a cast.
  static SmallVector<Retyping> retypings(const Step &step) {
    SmallVector<Retyping> found;
    auto add = [&](Type was, Type now) {
      if (Retyping{was, now}.changesTag())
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

  /// Ops that merge dimensions or operands drop encodings on purpose.
  static bool isDeliberateDrop(const Step &step, Retyping retyping) {
    return !encodingOrSpaceOf(retyping.now) &&
           isa<tensor::CollapseShapeOp, tensor::ConcatOp>(step.root);
  }

  /// An extent tensor is only a list of numbers to `shape`, whose ops infer
  /// their types without an encoding.
  static bool ignoresEncodings(const Step &step) {
    return step.root->getName().getDialectNamespace() == "shape";
  }

  /// Whether a result merely takes the tag of its source, from which it already
  /// differed.
  static bool followsItsSource(const Step &step, Retyping retyping) {
    auto follows = [&](Operation *op) {
      return op && op->getNumOperands() > 0 && op->getNumResults() == 1 &&
             isa<RankedTensorType, BaseMemRefType>(
                 op->getOperand(0).getType()) &&
             op->getResult(0).getType() == retyping.was &&
             encodingOrSpaceOf(op->getOperand(0).getType()) ==
                 encodingOrSpaceOf(retyping.now);
    };
    // The source of an insertion is no source of its result's type.
    if (isa<tensor::InsertSliceOp>(step.root))
      return false;
    return follows(step.root) ||
           (isCast(step.root) &&
            follows(step.root->getOperand(0).getDefiningOp()));
  }

  bool strict;
};

} // namespace

std::unique_ptr<Oracle> makeEncodingOracle(bool strict) {
  return std::make_unique<EncodingOracle>(strict);
}

} // namespace foldfuzz

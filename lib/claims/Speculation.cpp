// A speculatable op may be hoisted out of a loop that does not run.
#include "lib/claims/Speculation.h"

#include "lib/claims/Claim.h"
#include "lib/compat/Create.h"
#include "lib/target/Doubt.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/SCF/IR/SCF.h"

namespace foldfuzz {

/// Whether the description of `op` calls it undefined behaviour, for the
/// `reason` that our semantics gives.
static bool isDocumented(StringRef op, StringRef reason) {
  constexpr std::pair<StringLiteral, StringLiteral> documented[] = {
      {"affine.delinearize_index", "a basis is not positive"},
      {"arith.", "the divisor is zero"},
      {"arith.", "the division overflows"},
      {"index.", "the divisor is zero"},
      {"index.", "the division overflows"},
      {"linalg.pack", "a tile is not full"},
      {"memref.collapse_shape", "the dimensions of a group are not"},
      {"memref.dim", "the dimension is not below the rank"},
      {"memref.expand_shape", "the sizes of a group do not multiply"},
      {"memref.subview", "the slice is out of bounds"},
      {"shape.dim", "an index cannot hold an error"},
      {"shape.index_to_size", "a size is negative"},
      {"shape.size_to_index", "an index cannot hold an error"},
      {"tensor.dim", "the dimension is not below the rank"},
      {"tensor.gather", "an index is out of bounds"},
      {"tensor.scatter", "an index is out of bounds"},
      {"tensor.scatter", "an index is not unique"},
  };
  return llvm::any_of(documented, [&](auto entry) {
    return op.starts_with(entry.first) && reason.contains(entry.second);
  });
}

/// Scores of ops have their claim from one trait or interface.
static std::optional<BugKey> sharedKey(Operation *op, StringRef reason) {
  if (isa<linalg::LinalgOp>(op))
    return BugKey::shared("linalg", "speculation");
  if (op->hasTrait<OpTrait::Elementwise>() &&
      reason.contains("the shapes of the operands differ"))
    return BugKey::shared("elementwise", "speculation");
  return std::nullopt;
}

std::optional<BugKey> disputedSpeculation(Operation *op, StringRef reason) {
  StringRef name = op->getName().getStringRef();
  if (isDocumented(name, reason) || !isSpeculatable(op))
    return std::nullopt;
  return sharedKey(op, reason)
      .value_or(BugKey{.cause = cause::wrong,
                       .op = name.str(),
                       .rule = speculationRule.str()});
}

static void qualifySpeculation(Operation *op, Finding &refutation) {
  StringRef reason = refutation.counterexample
                         ? refutation.counterexample->after
                         : StringRef();
  if (!isDocumented(op->getName().getStringRef(), reason))
    dispute(refutation, "that rests on our reading of the op");
  refutation.key = sharedKey(op, reason).value_or(refutation.key);
}

/// Adds a loop of no trips, after the op.
static Block *addLoop(Standalone &side) {
  ImplicitLocOpBuilder builder = side.atEnd();
  Value zero =
      compat::create<arith::ConstantIndexOp>(builder, builder.getLoc(), 0);
  Value one =
      compat::create<arith::ConstantIndexOp>(builder, builder.getLoc(), 1);
  return scf::ForOp::create(builder, zero, zero, one).getBody();
}

void speculationClaims(Operation *op, const Standalone &alone,
                       ClaimJudge &judge) {
  bool isClaimed = false;
  auto claims = [&](Operation *asked) {
    judge.ask([&] { isClaimed = isSpeculatable(asked); });
    return isClaimed;
  };
  if (op->hasTrait<OpTrait::ConstantLike>() || !claims(op))
    return;
  // The op may have looked at what makes its operands.
  std::optional<Standalone> before =
      claims(alone.op) ? alone.hollowed()
                       : Standalone::cut(op, Standalone::Context::Producers);
  if (!before || !claims(before->op))
    return;
  Block *body = addLoop(*before);
  Standalone after = before->clone();
  before->op->moveBefore(body->getTerminator());
  judge.judge({.statement = "it is safe to speculate",
               .before = std::move(*before),
               .after = std::move(after),
               .pass = "loop-invariant-code-motion",
               .qualify = qualifySpeculation});
}

} // namespace foldfuzz

// Does one function refine another?
#pragma once

#include "lib/findings/Finding.h"
#include "lib/findings/Verdict.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

#include <memory>

namespace foldfuzz {

namespace semantics {
class Inputs;
} // namespace semantics

struct RefinementLimits {
  /// Z3's resource limit for one query. Unlike a time limit, it gives the same
  /// verdicts on every run.
  unsigned solverSteps = 500000;
  /// How many times a loop of unknown trip count is unrolled.
  unsigned unroll = 4;
  /// Check every rewrite at a 32-bit `index` too, not only those that promise
  /// it.
  bool index32 = false;
  /// A folder that gets each query as SMT-LIB, if not empty.
  std::string dumpSmt;
  /// If not empty, the passes that lower both sides of a query which has ops
  /// without semantics. They have passed `prepareLowering`.
  std::string lowerWith;
  /// The `RefinementQuery::effort` that rewrites are judged with.
  unsigned effort = 1;
};

struct RefinementQuery {
  /// Two functions of one type. Each looks up globals and callees in its own
  /// parent module.
  FunctionOpInterface before;
  FunctionOpInterface after;
  /// The rewrite is of an `index` dialect op, so it must hold at 32 bits too.
  bool bothIndexWidths = false;
  /// How many concrete inputs go first.
  unsigned concreteInputs = 24;
  /// Without the solver, what concrete inputs cannot decide is `Tested`.
  bool useSolver = true;
  /// Divides the limits on both interpreters and on the solver. A campaign does
  /// better to leave the odd long query undecided.
  unsigned economy = 1;
  /// Divides the steps of the solver once more.
  unsigned solverEconomy = 1;
  /// Shrink and describe the counterexample. Without this a refutation is still
  /// replayed, but only its verdict, mismatch and certainty are set.
  bool explain = true;
  /// Multiplies the solver's steps and the concrete runs, for a query that the
  /// usual amounts leave undecided.
  unsigned effort = 1;
  /// Whatever made `after` may know ops that are unregistered here, so no
  /// finding may rest on what they do.
  bool mayKnowUnregistered = false;
  /// A pass made `after`. It may believe an op that it is safe to speculate,
  /// and a fault that needs overlapping arguments is told from its others.
  bool isOfPass = false;
  /// The pair that `before` and `after` are, or are excerpts of. The checker
  /// sets these.
  Operation *wholeBefore = nullptr, *wholeAfter = nullptr;
  /// Inputs on which two memref arguments share a block are not judged.
  bool argumentsAreApart = false;
};

namespace cause {
/// A pass takes distinct memref arguments to be distinct memory.
constexpr const char *overlap = "overlapping arguments";
} // namespace cause

/// The separate questions that refinement asks, in the order it asks them.
enum class Mismatch : uint8_t {
  None,
  Undefined,
  Shape,
  Poison,
  Value,
  Memory,
  /// Any of those, but only at the width that a data layout gives `index`.
  IndexWidth,
  /// Any of those, but under a pass and only if memref arguments overlap.
  Overlap
};

struct RefinementResult {
  /// From Proved to Refuted.
  Verdict verdict = Verdict::Unsupported;
  /// What the verdict rests on or lacks: the bound, the op without semantics,
  /// the limit that ran out. For Refuted, one line that says what is wrong.
  std::string note;
  Mismatch mismatch = Mismatch::None;
  Certainty certainty = Certainty::Definite;
  std::optional<Counterexample> counterexample;
  /// Whether Z3 was asked.
  bool usedSolver = false;
  /// The input that `counterexample` describes.
  std::shared_ptr<semantics::Inputs> inputs;
  /// Whether two memref arguments share a block in the input that refutes.
  bool hasOverlap = false;
  /// The disputed claim that the rewrite trusts, if that is all its fault.
  std::optional<BugKey> trustedClaim;
};

/// Keeps a solver between queries. It starts no thread, so it survives `fork`.
class RefinementChecker {
public:
  explicit RefinementChecker(const RefinementLimits &limits = {});
  ~RefinementChecker();

  RefinementResult check(const RefinementQuery &query);

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace foldfuzz

// The second half of a check: the solver.
#pragma once

#include "lib/semantics/Solver.h"
#include "oracles/refinement/SymbolicInputs.h"
#include "oracles/refinement/Testing.h"

namespace foldfuzz::refinement {

class Prover {
public:
  Prover(const RefinementLimits &limits, Solver &solver)
      : limits(limits), solver(solver) {}

  /// `sawDefined` says that some input is known to leave the source defined.
  RefinementResult prove(const RefinementQuery &query, const Mentions &mentions,
                         const RunOptions &options, bool sawDefined);
  /// A proof that needs no search, for a source that some input leaves defined.
  std::optional<RefinementResult> provePlainly(const RefinementQuery &query,
                                               const Mentions &mentions,
                                               const RunOptions &options);

private:
  class Attempt;

  Answer ask(const Term &condition, const Twine &title, unsigned steps);

  const RefinementLimits &limits;
  Solver &solver;
  /// How many questions have gone to Z3.
  uint64_t asked = 0;
};

} // namespace foldfuzz::refinement

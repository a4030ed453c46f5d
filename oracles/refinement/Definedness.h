// Whether a function returns on an input, where it cannot simply be run.
#pragma once

#include "lib/semantics/Solver.h"
#include "lib/semantics/State.h"
#include "oracles/refinement/Dependences.h"
#include "oracles/refinement/Patterns.h"

namespace foldfuzz::refinement {

/// Whether `op` has no meaning that a concrete run could follow.
bool isUnknown(Operation *op, const RefinementQuery &query);
/// Whether it is plain that `op` is defined on all operands.
bool isTotal(Operation *op);

/// A difference that was found in a part of the source, or in some elements,
/// refutes the rewrite only if all the rest of the source is defined.
class Definedness {
public:
  /// Once its runs have spent `fuel`, it shows nothing more.
  Definedness(Solver &solver, unsigned solverSteps, int64_t fuel)
      : solver(solver), solverSteps(solverSteps), fuel(fuel) {}

  struct Question {
    const RefinementQuery &query;
    Inputs &inputs;
    unsigned indexWidth;
    /// Whether it will do that the source aborts, or stays in a call.
    bool mayHalt = true;
    /// The arguments whose elements are all the same.
    llvm::BitVector uniform;
  };

  /// Whether the source is shown to be defined, whatever it chooses. Unknown
  /// ops are taken to return, and may give anything.
  bool holds(const Question &question);

private:
  struct Run {
    /// Where the function is not seen to return.
    Term fails;
    /// The run was too long, did not test every element, or may have failed
    /// only on a free value.
    bool isPartial;
  };

  /// For the ops of `cone`. Only if it `persists` does it try the costly ways.
  /// Returns nothing if those that it tried could not tell.
  std::optional<bool> holdsOf(const Question &question, const Cone &cone,
                              bool persists);
  Run run(FunctionOpInterface function, Inputs &inputs, RunOptions options,
          bool mayHalt);

  Solver &solver;
  unsigned solverSteps;
  int64_t fuel;
};

} // namespace foldfuzz::refinement

// Inputs as variables of the solver, and as the values of its model.
#pragma once

#include "lib/semantics/Inputs.h"
#include "lib/semantics/Solver.h"

#include "llvm/ADT/MapVector.h"

namespace foldfuzz::refinement {

using namespace semantics;

/// Ranks and vscale cannot be variables, so each combination of the ones that a
/// run asks for is a case of its own.
class SymbolicInputs : public Inputs {
public:
  /// `narrow` leaves each integer only a few bits, which makes products and
  /// quotients easy. Unranked values get each of `ranks`.
  SymbolicInputs(Solver &solver, bool narrow, ArrayRef<unsigned> ranks)
      : z3(solver), narrow(narrow), ranks(ranks) {}

  Term get(const Unknown &unknown, Indices at) override;
  Solver *solver() override { return &z3; }

  /// Moves on, if there is another case.
  bool nextCase();
  /// Whether narrow inputs would differ from these.
  bool canNarrow() const { return !narrow && hasWideIntegers; }
  /// What the inputs leave out, or nothing.
  std::string bound() const;

private:
  struct Pick {
    unsigned chosen;
    unsigned count;
  };

  unsigned pick(const Unknown &unknown, unsigned count);

  Solver &z3;
  bool narrow;
  SmallVector<unsigned> ranks;
  llvm::MapVector<uint64_t, Pick> picks;
  bool pickedRank = false, pickedVscale = false, hasWideIntegers = false;
};

/// The solver's last model.
class ModelInputs : public Inputs {
public:
  explicit ModelInputs(SymbolicInputs &variables) : variables(variables) {}

  Term get(const Unknown &unknown, Indices at) override {
    return Term(variables.solver()->evaluate(variables.get(unknown, at)));
  }

private:
  SymbolicInputs &variables;
};

} // namespace foldfuzz::refinement

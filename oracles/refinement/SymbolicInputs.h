// Inputs as variables of the solver, and as the values of its model.
#pragma once

#include "lib/semantics/Inputs.h"
#include "lib/semantics/Solver.h"

#include "llvm/ADT/MapVector.h"

namespace foldfuzz::refinement {

using namespace semantics;

/// Which integers have only a few bits, which makes products and quotients
/// easy.
enum class Narrowing : uint8_t {
  None,
  /// Sizes, offsets, strides and indices.
  Extents,
  All,
};

/// Ranks and vscale cannot be variables, so each combination of the ones that a
/// run asks for is a case of its own.
class SymbolicInputs : public Inputs {
public:
  /// Unranked values get each of `ranks`.
  SymbolicInputs(Solver &solver, Narrowing narrowing, ArrayRef<unsigned> ranks)
      : z3(solver), narrowing(narrowing), ranks(ranks) {}

  Term get(const Unknown &unknown, Indices at) override;
  Solver *solver() override { return &z3; }

  /// Moves on, if there is another case.
  bool nextCase();
  bool isNarrow() const { return narrowing != Narrowing::None; }
  /// Whether a run has asked for something that each narrowing would narrow.
  bool hasWideExtents() const { return wideExtents; }
  bool hasWideData() const { return wideData; }
  /// Whether this is a case in which the arguments are views of bytes.
  bool isCarved() const {
    return picks.lookup(Unknown::carving().hash()).chosen == 1;
  }
  /// What the inputs leave out, or nothing.
  std::string bound() const;

private:
  struct Pick {
    unsigned chosen;
    unsigned count;
  };

  unsigned pick(const Unknown &unknown, unsigned count);

  Solver &z3;
  Narrowing narrowing;
  SmallVector<unsigned> ranks;
  llvm::MapVector<uint64_t, Pick> picks;
  SmallVector<uint64_t, 2> rankKeys;
  bool pickedRank = false, pickedVscale = false, wideExtents = false,
       wideData = false;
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

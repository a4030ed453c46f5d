// Holds a function on terms, as the solver sees it, to a reference.
#pragma once

#include "lib/semantics/Solver.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <gtest/gtest.h>

namespace foldfuzz::semantics {

using Row = SmallVector<APInt, 3>;
using Function = function_ref<Term(ArrayRef<Term>)>;

inline Terms termsOf(const Row &row) {
  return llvm::map_to_vector<4>(row, [](const APInt &x) { return Term(x); });
}

inline std::string textOf(const Row &row) {
  std::string text;
  for (const APInt &value : row)
    text += " 0x" + llvm::toString(value, 16, /*Signed=*/false);
  return text;
}

/// Expects that `compute` of variables gives what `reference` gives for each
/// row. Z3 must not put constants in place of the variables, but build the
/// circuit that a real query gets. So one query holds all the rows, and a lone
/// row is given by bounds.
inline void expectSolverAgrees(Solver &solver, ArrayRef<Row> rows,
                               Function compute, Function reference) {
  solver.clear();
  Terms variables;
  for (auto [i, value] : llvm::enumerate(rows.front()))
    variables.push_back(solver.apply("x" + Twine(i), {}, value.getBitWidth()));
  Term result = compute(variables), isRow, isRight;
  for (const Row &row : rows) {
    Term matches = Term::boolean(true);
    for (auto [variable, value] : llvm::zip(variables, termsOf(row)))
      matches &= rows.size() > 1 ? variable == value
                                 : ule(variable, value) & uge(variable, value);
    isRow |= matches;
    isRight |= matches & (result == reference(termsOf(row)));
  }
  Answer answer = solver.check(isRow & !isRight, UINT32_MAX);
  ASSERT_NE(answer, Answer::Unknown) << solver.whyUnknown();
  if (answer == Answer::Unsatisfiable)
    return;
  Row row;
  for (const Term &variable : variables)
    row.push_back(solver.evaluate(variable));
  ADD_FAILURE() << "for" << textOf(row) << " the solver does not give"
                << textOf({reference(termsOf(row)).value()}) << " but"
                << textOf({solver.evaluate(result)});
}

} // namespace foldfuzz::semantics

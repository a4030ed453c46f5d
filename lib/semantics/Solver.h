// Owns a Z3 context, the formulas made in it, and the questions put to it.
#pragma once

#include "lib/semantics/Polynomials.h"
#include "lib/semantics/Term.h"

#include "llvm/ADT/APFloat.h"

#include <z3.h>

#include <array>
#include <deque>
#include <string>
#include <vector>

namespace foldfuzz::semantics {

/// A term that is not known. It keeps the Z3 sort that it was made in, so that
/// conditions and floats are turned into bit-vectors only where they must be.
struct Formula {
  Solver *solver;
  Z3_ast ast;
  bool isCondition = false;
  /// Set if the sort is a float's.
  const llvm::fltSemantics *format = nullptr;
  mutable const Formula *negationOf = nullptr;
  /// If not zero, the value fits in this many bits as a signed number.
  mutable unsigned significantBits = 0;
  /// For a float: the one that it is the negative of.
  mutable const Formula *oppositeOf = nullptr;
  /// For a float that was widened without rounding: what it was.
  mutable const Formula *widenedFrom = nullptr;
  mutable const llvm::fltSemantics *narrowFormat = nullptr;
};

enum class Answer : uint8_t { Unsatisfiable, Satisfiable, Unknown };

/// An error inside Z3 makes every answer Unknown until the next `clear`.
class Solver {
public:
  Solver();
  ~Solver();
  Solver(const Solver &) = delete;
  Solver &operator=(const Solver &) = delete;

  /// The uninterpreted function `name` of `arguments`; without any, a variable.
  Term apply(const Twine &name, ArrayRef<Term> arguments, unsigned width);

  /// Can `condition` hold? `steps` is Z3's resource limit.
  Answer check(const Term &condition, unsigned steps);
  /// Whether rewriting alone shows that `condition` cannot hold. That takes a
  /// fraction of the time of the easiest `check`.
  bool isPlainlyFalse(const Term &condition);
  /// Why the last `check` gave Unknown, as a clause for the user.
  const std::string &whyUnknown() const { return reason; }
  /// The value in the model of the last satisfiable `check`.
  APInt evaluate(const Term &term);
  /// The question that `check` would ask.
  std::string toSmtLib(const Term &condition, const std::string &title);

  /// Ends the life of every formula and of the model.
  void clear();

  // What follows is for the operations on terms.

  Z3_context z3() const { return context; }
  Polynomials &polynomials() { return sums; }
  /// Keeps what Z3 has just returned alive until `clear`.
  Z3_ast keep(Z3_ast ast);
  Z3_sort floatSort(const llvm::fltSemantics &format);

  Term bits(Z3_ast ast, unsigned width);
  Term condition(Z3_ast ast);
  Term real(Z3_ast ast, const llvm::fltSemantics &format);

  Z3_ast asBits(const Term &term);
  Z3_ast asCondition(const Term &term);
  Z3_ast asReal(const Term &term, const llvm::fltSemantics &format);

  Term choose(const Term &test, const Term &a, const Term &b);
  /// The two in a fixed order, so that commuted operands give one formula.
  std::array<Z3_ast, 2> ordered(Z3_ast a, Z3_ast b) const;

private:
  Z3_sort keep(Z3_sort sort);
  Z3_sort bitsSort(unsigned width);
  Z3_ast numeral(const APInt &value);
  Z3_solver makeSolver(ArrayRef<const char *> tactics);
  Z3_params makeParams();
  void dropModel();
  void noteError();

  Z3_context context;
  Z3_solver forBits;
  Z3_solver forFloats;
  Z3_params forRewriting;
  Z3_model model = nullptr;
  std::vector<Z3_ast> kept;
  std::deque<Formula> formulas;
  Polynomials sums;
  bool hasFloats = false;
  bool failed = false;
  std::string reason;
};

} // namespace foldfuzz::semantics

// The calls into Z3 that are not operations on terms.
#include "lib/semantics/Solver.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz::semantics {

Solver::Solver() {
  Z3_config config = Z3_mk_config();
  context = Z3_mk_context_rc(config);
  Z3_del_config(config);
  // The default handler exits the process.
  Z3_set_error_handler(context, nullptr);
  forBits = makeSolver({"simplify", "propagate-values", "solve-eqs", "smt"});
  forFloats = makeSolver({"simplify", "propagate-values", "solve-eqs", "fpa2bv",
                          "simplify", "smt"});
  // With these, it sees that a condition contradicts the one beside it.
  forRewriting = makeParams();
  for (const char *name : {"elim_and", "local_ctx"})
    Z3_params_set_bool(context, forRewriting,
                       Z3_mk_string_symbol(context, name), true);
}

Solver::~Solver() {
  clear();
  Z3_solver_dec_ref(context, forBits);
  Z3_solver_dec_ref(context, forFloats);
  Z3_params_dec_ref(context, forRewriting);
  Z3_del_context(context);
}

Z3_params Solver::makeParams() {
  Z3_params params = Z3_mk_params(context);
  Z3_params_inc_ref(context, params);
  // Otherwise Z3 takes over SIGINT for the length of the call.
  Z3_params_set_bool(context, params, Z3_mk_string_symbol(context, "ctrl_c"),
                     false);
  return params;
}

Z3_solver Solver::makeSolver(ArrayRef<const char *> tactics) {
  SmallVector<Z3_tactic> made;
  auto own = [&](Z3_tactic tactic) {
    Z3_tactic_inc_ref(context, tactic);
    return made.emplace_back(tactic);
  };
  auto named = [&](const char *name) {
    return own(Z3_mk_tactic(context, name));
  };
  auto then = [&](Z3_tactic a, Z3_tactic b) {
    return own(Z3_tactic_and_then(context, a, b));
  };
  // The SAT solver knows no functions, and Ackermann's reduction leaves those
  // that are applied very often.
  auto satIfPossible = [&] {
    Z3_tactic sat =
        then(then(named("simplify"), named("bit-blast")), named("sat"));
    Z3_tactic core = named("smt");
    Z3_probe hasOnlyBits = Z3_mk_probe(context, "is-qfbv");
    Z3_probe_inc_ref(context, hasOnlyBits);
    Z3_tactic either = own(Z3_tactic_cond(context, hasOnlyBits, sat, core));
    Z3_probe_dec_ref(context, hasOnlyBits);
    return either;
  };
  Z3_tactic chain = own(Z3_tactic_skip(context));
  for (const char *name : tactics)
    chain =
        then(chain, StringRef(name) == "sat" ? satIfPossible() : named(name));
  Z3_solver solver = Z3_mk_solver_from_tactic(context, chain);
  Z3_solver_inc_ref(context, solver);
  for (Z3_tactic tactic : made)
    Z3_tactic_dec_ref(context, tactic);
  return solver;
}

void Solver::dropModel() {
  if (model)
    Z3_model_dec_ref(context, model);
  model = nullptr;
}

void Solver::clear() {
  dropModel();
  sums = {};
  formulas.clear();
  for (Z3_ast ast : llvm::reverse(kept))
    Z3_dec_ref(context, ast);
  kept.clear();
  hasFloats = failed = false;
}

static std::string failure(StringRef message) {
  return ("the solver failed: " + message.trim()).str();
}

void Solver::noteError() {
  // Later errors only follow from the first.
  if (!std::exchange(failed, true))
    reason = failure(Z3_get_error_msg(context, Z3_get_error_code(context)));
}

Z3_ast Solver::keep(Z3_ast ast) {
  if (!ast) {
    noteError();
    ast = Z3_mk_false(context);
  }
  Z3_inc_ref(context, ast);
  return kept.emplace_back(ast);
}

Z3_sort Solver::keep(Z3_sort sort) {
  if (!sort) {
    noteError();
    sort = Z3_mk_bool_sort(context);
  }
  keep(Z3_sort_to_ast(context, sort));
  return sort;
}

Z3_sort Solver::bitsSort(unsigned width) {
  return keep(Z3_mk_bv_sort(context, width));
}

Z3_sort Solver::floatSort(const llvm::fltSemantics &format) {
  hasFloats = true;
  unsigned precision = APFloat::semanticsPrecision(format);
  return keep(Z3_mk_fpa_sort(
      context, APFloat::getSizeInBits(format) - precision, precision));
}

Term Solver::bits(Z3_ast ast, unsigned width) {
  return Term(&formulas.emplace_back(Formula{this, keep(ast)}), width);
}

Term Solver::condition(Z3_ast ast) {
  return Term(&formulas.emplace_back(Formula{this, keep(ast), true}), 1);
}

Term Solver::real(Z3_ast ast, const llvm::fltSemantics &format) {
  return Term(&formulas.emplace_back(Formula{this, keep(ast), false, &format}),
              APFloat::getSizeInBits(format));
}

Z3_ast Solver::numeral(const APInt &value) {
  Z3_sort sort = bitsSort(value.getBitWidth());
  if (value.getActiveBits() <= 64)
    return keep(Z3_mk_unsigned_int64(context, value.getZExtValue(), sort));
  return keep(
      Z3_mk_numeral(context, llvm::toString(value, 10, false).c_str(), sort));
}

Z3_ast Solver::asBits(const Term &term) {
  const Formula *formula = term.formula();
  if (!formula)
    return numeral(term.value());
  if (formula->isCondition)
    return keep(Z3_mk_ite(context, formula->ast, numeral(APInt(1, 1)),
                          numeral(APInt(1, 0))));
  if (!formula->format)
    return formula->ast;
  // SMT-LIB has one NaN, and leaves its bits open.
  return keep(
      Z3_mk_ite(context, keep(Z3_mk_fpa_is_nan(context, formula->ast)),
                numeral(APFloat::getQNaN(*formula->format).bitcastToAPInt()),
                keep(Z3_mk_fpa_to_ieee_bv(context, formula->ast))));
}

Z3_ast Solver::asCondition(const Term &term) {
  const Formula *formula = term.formula();
  if (!formula)
    return keep(term.isTrue() ? Z3_mk_true(context) : Z3_mk_false(context));
  if (formula->isCondition)
    return formula->ast;
  return keep(Z3_mk_eq(context, formula->ast, numeral(APInt(1, 1))));
}

Z3_ast Solver::asReal(const Term &term, const llvm::fltSemantics &format) {
  if (!term.isKnown() && term.formula()->format == &format)
    return term.formula()->ast;
  return keep(Z3_mk_fpa_to_fp_bv(context, asBits(term), floatSort(format)));
}

Term Solver::choose(const Term &test, const Term &a, const Term &b) {
  Z3_ast which = asCondition(test);
  if (a.width() == 1)
    return condition(Z3_mk_ite(context, which, asCondition(a), asCondition(b)));
  const llvm::fltSemantics *format =
      a.isKnown() ? nullptr : a.formula()->format;
  if (format && !b.isKnown() && b.formula()->format == format)
    return real(Z3_mk_ite(context, which, a.formula()->ast, b.formula()->ast),
                *format);
  return bits(Z3_mk_ite(context, which, asBits(a), asBits(b)), a.width());
}

std::array<Z3_ast, 2> Solver::ordered(Z3_ast a, Z3_ast b) const {
  // Unlike the id, the hash does not depend on earlier queries.
  if (Z3_get_ast_hash(context, a) > Z3_get_ast_hash(context, b))
    return {b, a};
  return {a, b};
}

Term Solver::apply(const Twine &name, ArrayRef<Term> arguments,
                   unsigned width) {
  SmallVector<Z3_ast> operands;
  SmallVector<Z3_sort> domain;
  for (const Term &argument : arguments) {
    operands.push_back(asBits(argument));
    domain.push_back(bitsSort(argument.width()));
  }
  Z3_symbol symbol = Z3_mk_string_symbol(context, name.str().c_str());
  Z3_sort range = width == 1 ? keep(Z3_mk_bool_sort(context)) : bitsSort(width);
  Z3_func_decl function =
      Z3_mk_func_decl(context, symbol, domain.size(), domain.data(), range);
  keep(Z3_func_decl_to_ast(context, function));
  Z3_ast ast = Z3_mk_app(context, function, operands.size(), operands.data());
  return width == 1 ? condition(ast) : bits(ast, width);
}

/// Each part of Z3 has its own words for the resource limit.
static std::string whyStopped(StringRef message) {
  return message.contains("resource limit") || message.contains("canceled")
             ? "the solver ran out of steps"
             : failure(message);
}

Answer Solver::check(const Term &condition, unsigned steps) {
  dropModel();
  if (failed)
    return Answer::Unknown;
  if (condition.isKnown())
    return condition.isTrue() ? Answer::Satisfiable : Answer::Unsatisfiable;

  auto ask = [&](Z3_solver solver, unsigned limit) {
    Z3_params params = makeParams();
    Z3_params_set_uint(context, params, Z3_mk_string_symbol(context, "rlimit"),
                       std::max(limit, 1U));
    Z3_solver_set_params(context, solver, params);
    Z3_params_dec_ref(context, params);

    Z3_solver_assert(context, solver, asCondition(condition));
    Z3_lbool result = Z3_get_error_code(context) == Z3_OK
                          ? Z3_solver_check(context, solver)
                          : Z3_L_UNDEF;
    if (result == Z3_L_TRUE)
      model = Z3_solver_get_model(context, solver);
    if (Z3_error_code error = Z3_get_error_code(context))
      reason = whyStopped(Z3_get_error_msg(context, error));
    else if (result == Z3_L_UNDEF)
      reason = whyStopped(Z3_solver_get_reason_unknown(context, solver));
    if (model)
      Z3_model_inc_ref(context, model);
    Z3_solver_reset(context, solver);
    if (result == Z3_L_FALSE)
      return Answer::Unsatisfiable;
    return model ? Answer::Satisfiable : Answer::Unknown;
  };

  // The SMT core is quick where congruence decides, however large the circuits.
  // The SAT solver takes far fewer steps over a long search through arithmetic.
  constexpr unsigned coreSteps = 500000;
  Answer answer =
      ask(hasFloats ? forFloats : forBits, std::min(steps, coreSteps));
  if (answer != Answer::Unknown || steps <= coreSteps)
    return answer;
  Z3_solver bySat =
      makeSolver({"simplify", "propagate-values", "solve-eqs", "fpa2bv",
                  "simplify", "ackermannize_bv", "sat"});
  answer = ask(bySat, steps - coreSteps);
  Z3_solver_dec_ref(context, bySat);
  return answer;
}

bool Solver::isPlainlyFalse(const Term &condition) {
  if (failed || condition.isKnown())
    return !failed && condition.isFalse();
  Z3_ast simple =
      keep(Z3_simplify_ex(context, asCondition(condition), forRewriting));
  return !failed && Z3_get_bool_value(context, simple) == Z3_L_FALSE;
}

APInt Solver::evaluate(const Term &term) {
  if (term.isKnown())
    return term.value();
  Z3_ast value = nullptr;
  if (!model ||
      !Z3_model_eval(context, model, asBits(term), /*model_completion=*/true,
                     &value) ||
      !Z3_is_numeral_ast(context, keep(value)))
    return APInt(term.width(), 0);
  return APInt(term.width(), Z3_get_numeral_string(context, value), 10);
}

std::string Solver::toSmtLib(const Term &condition, const std::string &title) {
  const char *text =
      Z3_benchmark_to_smtlib_string(context, title.c_str(), "", "unknown", "",
                                    0, nullptr, asCondition(condition));
  return text ? text : "";
}

} // namespace foldfuzz::semantics

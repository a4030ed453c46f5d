// Multiplies out sums and products, and remembers the term of each result.
#include "lib/semantics/Polynomials.h"

#include "lib/semantics/Solver.h"

namespace foldfuzz::semantics {

/// A larger polynomial counts as a variable, so that no step takes long.
constexpr size_t maxMonomials = 32, maxDegree = 8;

static unsigned idOf(const Term &term) {
  return Z3_get_ast_id(term.formula()->solver->z3(), term.formula()->ast);
}

bool Polynomials::Less::operator()(const Polynomial &a,
                                   const Polynomial &b) const {
  // Only constants share a monomial across widths, and they come last here.
  return std::lexicographical_compare(
      a.rbegin(), a.rend(), b.rbegin(), b.rend(),
      [](const auto &x, const auto &y) {
        return x.first != y.first ? x.first < y.first : x.second.ult(y.second);
      });
}

void Polynomials::record(Polynomial polynomial, const Term &term) {
  auto entry = terms.try_emplace(std::move(polynomial), term).first;
  byId.try_emplace(idOf(term), &entry->first);
}

Polynomials::Polynomial Polynomials::expand(const Term &term) {
  if (term.isKnown())
    return {{Monomial(), term.value()}};
  unsigned id = idOf(term);
  if (!byId.contains(id))
    record({{Monomial{id}, APInt(term.width(), 1)}}, term);
  return *byId.at(id);
}

Term Polynomials::get(Operation operation, const Term &a, const Term &b,
                      function_ref<Term()> build) {
  Polynomial left = expand(a), right = expand(b), result;
  auto add = [&](const Monomial &monomial, const APInt &coefficient) {
    result.try_emplace(monomial, a.width(), 0).first->second += coefficient;
  };
  if (operation != Operation::Multiply) {
    result = std::move(left);
    for (const auto &[monomial, coefficient] : right)
      add(monomial, operation == Operation::Add ? coefficient : -coefficient);
  } else if (left.size() * right.size() <= maxMonomials) {
    for (const auto &[x, m] : left) {
      for (const auto &[y, n] : right) {
        if (x.size() + y.size() > maxDegree)
          return build();
        Monomial product;
        std::ranges::merge(x, y, std::back_inserter(product));
        add(product, m * n);
      }
    }
  } else {
    return build();
  }
  std::erase_if(result, [](const auto &part) { return part.second.isZero(); });

  if (result.empty())
    return a.like(0);
  if (result.rbegin()->first.empty())
    return Term(result.rbegin()->second);
  if (auto earlier = terms.find(result); earlier != terms.end())
    return earlier->second;
  Term term = build();
  if (result.size() <= maxMonomials && !term.isKnown())
    record(std::move(result), term);
  return term;
}

} // namespace foldfuzz::semantics

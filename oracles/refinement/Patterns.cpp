#include "oracles/refinement/Patterns.h"

#include "lib/support/Random.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz::refinement {

using Role = Unknown::Role;

Pattern::Pattern(const RefinementQuery &query, const Mentions &mentions,
                 uint64_t seed, Style style)
    : seed(seed), style(style) {
  Random random(seed);
  // A dynamic size must leave room for an index, or equal it, or match a type.
  constexpr std::pair<int64_t, int64_t> layouts[] = {
      {4, 1}, {4, 0}, {3, 3}, {1, 1}, {8, 2}};
  std::tie(size, index) = layouts[seed % std::size(layouts)];
  if (seed % 2 && !mentions.sizes.empty())
    size = mentions.sizes[seed / 2 % mentions.sizes.size()];

  int64_t modulus = style == Style::Sparse ? 3 : random.pick({5, 7, 11});
  for (Type type : FunctionOpInterface(query.before).getArgumentTypes()) {
    Rule rule{modulus, random.between(0, modulus - 1)};
    auto shaped = dyn_cast<ShapedType>(type);
    auto memref = dyn_cast<MemRefType>(type);
    rule.isByAddress =
        isa<BaseMemRefType>(type) &&
        !(memref && memref.hasStaticShape() && memref.getLayout().isIdentity());
    if (rule.isByAddress)
      rule.shape = {ShapedType::kDynamic};
    else if (shaped && shaped.hasRank())
      rule.shape.assign(shaped.getShape().begin(), shaped.getShape().end());
    // Neighbouring dimensions differ, so that a transposition shows.
    for (uint64_t i = random.below(64);
         rule.factors.size() < rule.shape.size();)
      rule.factors.push_back(1 + int64_t(i++ % (modulus - 1)));
    rules.push_back(std::move(rule));
  }
}

int64_t Pattern::element(const Unknown &unknown, Indices at) const {
  if (style == Style::Uniform || unknown.owner >= rules.size())
    return 1;
  const Rule &rule = rules[unknown.owner];
  // A memref is asked by address.
  bool isAddress = at.size() == 1;
  uint64_t address = isAddress ? at[0].value().getZExtValue() : 0;
  uint64_t sum = rule.constant;
  for (size_t i = rule.shape.size(); i-- > 0;) {
    int64_t extent = rule.shape[i];
    uint64_t position = i < at.size() ? at[i].value().getZExtValue() : 0;
    if (isAddress && extent > 0) {
      position = address % extent;
      address /= extent;
    }
    if (style == Style::Sparse && extent > 0 &&
        int64_t(position) >= rule.reach() &&
        int64_t(position) < extent - rule.reach())
      return 0;
    sum += position % rule.modulus * rule.factors[i];
  }
  return int64_t(sum % rule.modulus) + (style == Style::Periodic);
}

Term Pattern::get(const Unknown &unknown, Indices at) {
  auto number = [&](int64_t value) {
    return Term::integer(unknown.width, value);
  };
  switch (unknown.role) {
  case Role::Integer:
    return number(element(unknown, at));
  case Role::Index:
    return number(at.empty() ? index : element(unknown, at));
  case Role::Real:
    return convert(Float::of(APFloat(double(element(unknown, at)))),
                   *unknown.format)
        .bits;
  case Role::Size:
    return number(size);
  case Role::Stride:
    return number(int64_t(1) << 12 * (2 - std::min(unknown.part % 64, 2U)));
  case Role::Witness:
    return number(int64_t(mix(unknown.hash(), seed) >> 44));
  case Role::Rank:
    return number(int64_t(2 - seed % 3));
  case Role::Vscale:
    return number(2);
  default:
    return number(0);
  }
}

void Pattern::describe(unsigned number,
                       Counterexample::Argument &argument) const {
  if (!StringRef(argument.value).starts_with("sizes"))
    return;
  if (style == Style::Uniform) {
    argument.value += ", all 1";
    return;
  }
  const Rule &rule = rules[number];
  SmallVector<std::string> names, terms;
  for (auto [i, factor] : llvm::enumerate(rule.factors)) {
    names.push_back("d" + llvm::utostr(i));
    terms.push_back((factor > 1 ? llvm::itostr(factor) + "*" : "") + names[i]);
  }
  if (rule.constant || terms.empty())
    terms.push_back(llvm::itostr(rule.constant));
  argument.value +=
      ", with (" + llvm::join(terms, " + ") + ") mod " +
      llvm::itostr(rule.modulus) + (style == Style::Periodic ? " + 1" : "") +
      (rule.isByAddress ? " at offset d0"
                        : " at [" + llvm::join(names, ", ") + "]");
  if (style == Style::Sparse && !rule.isByAddress)
    argument.value += " if each index of a static size is among its first or "
                      "last " +
                      llvm::itostr(rule.reach()) + ", else 0";
}

} // namespace foldfuzz::refinement

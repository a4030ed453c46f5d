#include "generators/affine/Maps.h"

#include "generators/core/Indices.h"
#include "generators/core/Operands.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"

namespace foldfuzz {

using Kind = AffineExprKind;

/// MLIR's parser of inline maps knows an operand only by its name, so it mixes
/// up the results of one op, and one value in two roles.
bool MapBuilder::canSpell(Value value) const {
  return spelling == Apart || (!isOneOfSeveralResults(value) &&
                               !llvm::is_contained(operands(), value));
}

AffineExpr MapBuilder::number(int64_t value) {
  if (!ctx.chance(ctx.policy.staticIndex) && ctx.chance(70))
    if (Value operand = indexOperand(ctx, value);
        affine::isValidSymbol(operand) && canSpell(operand)) {
      symbols.push_back(operand);
      return ctx.builder.getAffineSymbolExpr(symbols.size() - 1);
    }
  return ctx.builder.getAffineConstantExpr(value);
}

AffineExpr MapBuilder::bind(Value value) {
  bool isSymbol = affine::isValidSymbol(value) && ctx.chance(45);
  (isSymbol ? symbols : dimensions).push_back(value);
  return variables.emplace_back(
      isSymbol ? ctx.builder.getAffineSymbolExpr(symbols.size() - 1)
               : ctx.builder.getAffineDimExpr(dimensions.size() - 1));
}

Value MapBuilder::pickOperand(ValueFilter fits) {
  Value old = reuse(ctx, [&](Value value) {
    return value.getType().isIndex() && fits(value) && canSpell(value) &&
           affine::isValidDim(value);
  });
  if (old)
    return old;
  Type index = ctx.builder.getIndexType();
  return ctx.chance(ctx.policy.constant / 2)
             ? constantInt(ctx, index, ctx.random.between(-9, 17))
         : ctx.chance(ctx.policy.poison) ? poison(ctx, index)
                                         : newArgument(ctx, index);
}

AffineExpr MapBuilder::variable() {
  if (!variables.empty() && ctx.chance(50))
    return ctx.random.pick(variables);
  return bind(pickOperand([](Value) { return true; }));
}

AffineExpr MapBuilder::newSymbol() {
  symbols.push_back(newArgument(ctx, ctx.builder.getIndexType()));
  return ctx.builder.getAffineSymbolExpr(symbols.size() - 1);
}

AffineExpr MapBuilder::divisor() {
  if (!divisors.empty() && ctx.chance(50))
    return ctx.random.pick(divisors);
  if (ctx.entry && ctx.chance(30))
    return divisors.emplace_back(newSymbol());
  return divisors.emplace_back(number(ctx.random.pick({1, 2, 2, 3, 4, 4, 8})));
}

/// Now and then takes another operator than `kind`.
AffineExpr MapBuilder::combine(Kind kind, AffineExpr lhs, AffineExpr rhs) {
  if (ctx.chance(17))
    kind = ctx.random.pick({Kind::Add, Kind::Add, Kind::Add, Kind::Mul,
                            Kind::Mod, Kind::FloorDiv, Kind::CeilDiv});
  auto literal = dyn_cast<AffineConstantExpr>(rhs);
  bool divides = kind != Kind::Add && kind != Kind::Mul;
  if (!rhs.isSymbolicOrConstant() ||
      (divides && literal && literal.getValue() <= 0))
    kind = Kind::Add;
  return terms.emplace_back(getAffineBinaryOpExpr(kind, lhs, rhs));
}

AffineExpr MapBuilder::nearIdentity(AffineExpr term) {
  AffineExpr q = divisor();
  auto division = [&] {
    return ctx.random.pick({Kind::Mod, Kind::FloorDiv, Kind::CeilDiv});
  };
  auto minus = [&](AffineExpr lhs, AffineExpr rhs) {
    return combine(Kind::Add, lhs, combine(Kind::Mul, rhs, number(-1)));
  };
  auto roundedDown = [&] {
    return ctx.chance(30)
               ? minus(term, combine(Kind::Mod, term, q))
               : combine(Kind::Mul, combine(Kind::FloorDiv, term, q), q);
  };
  switch (ctx.random.below(5)) {
  case 0: // The remainder, spelt out.
    return minus(term, roundedDown());
  case 1: { // The quotient and the remainder, put together again.
    AffineExpr multiple = roundedDown();
    return combine(Kind::Add, multiple, combine(Kind::Mod, term, q));
  }
  case 2: { // A multiple, with or without a rest, divided by its factor.
    AffineExpr sum =
        ctx.chance(30) ? roundedDown() : combine(Kind::Mul, term, q);
    if (ctx.chance(70))
      sum = combine(Kind::Add, sum, expression(1));
    return combine(division(), sum, q);
  }
  case 3: { // Two divisions in a row.
    AffineExpr inner = combine(division(), term, q), outer = divisor();
    return combine(division(), inner, outer);
  }
  default: { // Terms that cancel, and leave a multiple of `q`.
    AffineExpr shifted =
        combine(Kind::Add, term, number(ctx.random.between(1, 3)));
    AffineExpr larger = combine(Kind::Mul, shifted, q);
    AffineExpr rest = minus(larger, combine(Kind::Mul, term, q));
    if (rest.isSymbolicOrConstant())
      divisors.push_back(rest);
    return rest;
  }
  }
}

AffineExpr MapBuilder::expression(unsigned depth) {
  if (!terms.empty() && ctx.chance(15))
    return ctx.random.pick(terms);
  if (depth == 0)
    return ctx.chance(12) ? number(ctx.random.between(-4, 9)) : variable();
  AffineExpr lhs = expression(ctx.random.below(depth));
  switch (ctx.random.below(8)) {
  case 0:
  case 1:
    return nearIdentity(lhs);
  case 2:
    return combine(Kind::Add, lhs, number(ctx.random.between(-4, 9)));
  case 3:
    return combine(Kind::Mul, lhs,
                   ctx.chance(40)
                       ? divisor()
                       : number(ctx.random.pick({-1, -1, -3, 0, 6})));
  case 4:
  case 5:
    return combine(Kind::Add, lhs, expression(depth - 1));
  default: {
    Kind kind = ctx.random.pick({Kind::Mod, Kind::FloorDiv, Kind::CeilDiv});
    return combine(kind, lhs, divisor());
  }
  }
}

AffineExpr MapBuilder::formula(AffineExpr x) {
  AffineExpr symbol =
      isa<AffineSymbolExpr>(x) && ctx.chance(50) ? x : newSymbol();
  return formula(x, symbol, ctx.random.between(2, 4));
}

AffineExpr MapBuilder::formula(AffineExpr x, AffineExpr symbol,
                               unsigned depth) {
  if (depth == 0)
    return ctx.chance(80) ? x : symbol;
  AffineExpr lhs = formula(x, symbol, depth - 1);
  if (ctx.chance(40)) {
    AffineExpr rhs = formula(x, symbol, ctx.random.below(depth));
    return ctx.chance(70) ? lhs + rhs : lhs - rhs;
  }
  Kind kind =
      ctx.random.pick({Kind::Mul, Kind::Mod, Kind::FloorDiv, Kind::CeilDiv});
  return getAffineBinaryOpExpr(
      kind, lhs,
      ctx.chance(45)
          ? symbol
          : ctx.builder.getAffineConstantExpr(ctx.random.between(2, 4)));
}

AffineExpr MapBuilder::equalTo(int64_t value) {
  if (ctx.chance(40))
    return number(value);
  auto isSmall = [&](Value operand) {
    std::optional<int64_t> known = ctx.concrete.number(operand);
    return known && *known > -100 && *known < 100;
  };
  Value base = pickOperand(isSmall);
  int64_t known = isSmall(base) ? *ctx.concrete.number(base) : 0;
  return bind(base) + (value - known);
}

AffineMap MapBuilder::map(ArrayRef<AffineExpr> results) const {
  return AffineMap::get(dimensions.size(), symbols.size(), results,
                        ctx.context());
}

IntegerSet MapBuilder::set(ArrayRef<AffineExpr> constraints,
                           ArrayRef<bool> areEqualities) const {
  return IntegerSet::get(dimensions.size(), symbols.size(), constraints,
                         areEqualities);
}

SmallVector<Value> MapBuilder::operands() const {
  SmallVector<Value> all = dimensions;
  all.append(symbols);
  return all;
}

} // namespace foldfuzz

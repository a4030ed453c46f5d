// Recipes for the `index` dialect.
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"

#include "mlir/Dialect/Index/IR/IndexAttrs.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

namespace foldfuzz {

using enum IntegerOp::Kind;

static Value someIndex(BuildContext &ctx) {
  if (ctx.chance(ctx.policy.constant / 2))
    return ctx.create<index::ConstantOp>(
        edgeInteger(ctx.random, 64).getSExtValue());
  return valueOfType(ctx, ctx.builder.getIndexType());
}

/// Applies one op of the family, often twice: rules merge the constants.
static void chain(BuildContext &ctx, std::initializer_list<IntegerOp> family) {
  IntegerOp op = ctx.random.pick(family);
  Value value = someIndex(ctx);
  do
    value = emitIntegerOp(ctx, op, value);
  while (ctx.chance(35));
}

static void buildRing(BuildContext &ctx) {
  chain(ctx,
        {{"index.add", Add}, {"index.sub", Subtract}, {"index.mul", Multiply}});
}

static void buildLattice(BuildContext &ctx) {
  chain(ctx, {{"index.and"},
              {"index.or"},
              {"index.xor"},
              {"index.mins"},
              {"index.minu"},
              {"index.maxs"},
              {"index.maxu"}});
}

static void buildPartial(BuildContext &ctx) {
  chain(ctx, {{"index.divs", Divide},
              {"index.divu", Divide},
              {"index.ceildivs", Divide},
              {"index.ceildivu", Divide},
              {"index.floordivs", Divide},
              {"index.rems", Divide},
              {"index.remu", Divide},
              {"index.shl", Shift},
              {"index.shrs", Shift},
              {"index.shru", Shift}});
}

static void buildCompare(BuildContext &ctx) {
  Value lhs = someIndex(ctx), rhs;
  if (ctx.chance(25)) {
    // The sign of a difference.
    lhs = emitIntegerOp(ctx, {"index.sub", Subtract}, lhs);
    rhs = constantInt(ctx, lhs.getType(), 0);
    if (ctx.chance(30))
      std::swap(lhs, rhs);
  } else {
    std::tie(lhs, rhs) = withPartner(ctx, lhs);
  }
  auto predicate = static_cast<index::IndexCmpPredicate>(
      ctx.random.below(index::getMaxEnumValForIndexCmpPredicate() + 1));
  ctx.emit<index::CmpOp>(predicate, lhs, rhs);
}

static void buildCast(BuildContext &ctx) {
  Type integer = drawScalarType(ctx, Integers);
  bool narrows = ctx.chance(55);
  Value source = narrows ? someIndex(ctx) : valueOfType(ctx, integer);
  emitElementwise(ctx, ctx.random.pick({"index.casts", "index.castu"}), source,
                  narrows ? integer : ctx.builder.getIndexType());
}

static void buildNullary(BuildContext &ctx) {
  if (ctx.chance(50))
    ctx.emit<index::BoolConstantOp>(ctx.chance(50));
  else
    ctx.emit<index::SizeOfOp>();
}

void registerIndexRecipes(RecipeTable &table) {
  constexpr auto scalar = Recipe::Scalar;
  table.add({
      {"index.ring", 8, buildRing, scalar},
      {"index.lattice", 12, buildLattice, scalar},
      {"index.partial", 20, buildPartial, scalar},
      {"index.cmp", 10, buildCompare, scalar},
      {"index.cast", 6, buildCast, scalar},
      {"index.nullary", 1, buildNullary, scalar},
  });
}

} // namespace foldfuzz

// Recipes for the `index` dialect.
#include "generators/core/Attributes.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"

#include "mlir/Dialect/Index/IR/IndexAttrs.h"
#include "mlir/Dialect/Index/IR/IndexOps.h"

namespace foldfuzz {

using enum IntegerOp::Meaning;

static Value someIndex(Site &site) {
  if (site.chance(site.policy.constant / 2))
    return site.create<index::ConstantOp>(
        edgeInteger(site.random, 64).getSExtValue());
  return valueOfType(site, site.builder.getIndexType());
}

/// Applies one op of the family, often twice: rules merge the constants.
static void chain(Site &site, std::initializer_list<IntegerOp> family) {
  IntegerOp op = site.random.pick(family);
  Value value = someIndex(site);
  do
    value = emitIntegerOp(site, op, value);
  while (site.chance(35));
}

static void buildRing(Site &site) {
  chain(site,
        {{"index.add", Add}, {"index.sub", Subtract}, {"index.mul", Multiply}});
}

static void buildLattice(Site &site) {
  chain(site, {{"index.and"},
               {"index.or"},
               {"index.xor"},
               {"index.mins"},
               {"index.minu"},
               {"index.maxs"},
               {"index.maxu"}});
}

static void buildPartial(Site &site) {
  chain(site, {{"index.divs", Divide},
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

static void buildCompare(Site &site) {
  Value lhs = someIndex(site), rhs;
  if (site.chance(25)) {
    // The sign of a difference.
    lhs = emitIntegerOp(site, {"index.sub", Subtract}, lhs);
    rhs = constantInt(site, lhs.getType(), 0);
    if (site.chance(30))
      std::swap(lhs, rhs);
  } else {
    std::tie(lhs, rhs) = withPartner(site, lhs);
  }
  auto predicate = static_cast<index::IndexCmpPredicate>(
      site.random.below(index::getMaxEnumValForIndexCmpPredicate() + 1));
  site.emit<index::CmpOp>(predicate, lhs, rhs);
}

static void buildCast(Site &site) {
  Type integer = drawScalarType(site, Integers);
  bool narrows = site.chance(55);
  Value source = narrows ? someIndex(site) : valueOfType(site, integer);
  emitElementwise(site, site.random.pick({"index.casts", "index.castu"}),
                  source, narrows ? integer : site.builder.getIndexType());
}

static void buildNullary(Site &site) {
  if (site.chance(50))
    site.emit<index::BoolConstantOp>(site.chance(50));
  else
    site.emit<index::SizeOfOp>();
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

// Recipes for predicates on shapes, witnesses, and the regions that they guard.
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/shape/Shapes.h"

#include "mlir/Dialect/Shape/IR/Shape.h"

namespace foldfuzz {

static void buildPredicate(Site &site) {
  if (site.chance(50))
    site.emit<shape::ShapeEqOp>(relatedShapes(site, Relation::Equal, 1));
  else
    site.emit<shape::IsBroadcastableOp>(
        relatedShapes(site, Relation::Broadcastable, 1));
}

static Relation drawRelation(Site &site) {
  return site.chance(60) ? Relation::Broadcastable : Relation::Equal;
}

static Value constrain(Site &site, Relation relation, ValueRange shapes) {
  if (relation == Relation::Equal)
    return site.emit<shape::CstrEqOp>(shapes);
  return site.emit<shape::CstrBroadcastableOp>(shapes);
}

static Value newWitness(Site &site) {
  if (site.chance(15))
    return site.emit<shape::ConstWitnessOp>(site.chance(80));
  if (site.chance(15))
    return site.emit<shape::CstrRequireOp>(condition(site), "required");
  Relation relation = drawRelation(site);
  return constrain(site, relation, relatedShapes(site, relation, 2));
}

static Value someWitness(Site &site) {
  Value old = reuse(site, [](Value value) {
    return isa<shape::WitnessType>(value.getType());
  });
  if (old && site.chance(65))
    return old;
  return site.chance(15)
             ? newValue(site, shape::WitnessType::get(site.context()))
             : newWitness(site);
}

static void buildConstraint(Site &site) { newWitness(site); }

static void buildConjunction(Site &site) {
  do {
    SmallVector<Value> witnesses(site.random.pick({1, 2, 2, 3}));
    for (Value &witness : witnesses)
      witness = someWitness(site);
    site.emit<shape::AssumingAllOp>(witnesses);
  } while (site.chance(25));
}

/// Constraints of one kind on overlapping parts of one list of shapes.
static void buildOverlap(Site &site) {
  Relation relation = drawRelation(site);
  SmallVector<Value> shapes =
      relatedShapes(site, relation, site.random.pick({3, 3, 4}));
  SmallVector<Value> witnesses(site.random.pick({2, 2, 3}));
  for (Value &witness : witnesses) {
    site.random.shuffle(shapes);
    witness = constrain(site, relation,
                        ArrayRef(shapes).take_front(
                            site.random.between(2, std::ssize(shapes))));
  }
  site.emit<shape::AssumingAllOp>(witnesses);
}

static void buildAssuming(Site &site) {
  Value witness = someWitness(site);
  SmallVector<Value> models = pickSeveral(site, 0, 3);
  auto op =
      site.create<shape::AssumingOp>(ValueRange(models).getTypes(), witness);
  auto yield = fillBlock<shape::AssumingYieldOp>(
      site, addBlock(site, op.getDoRegion()), models);
  copyWitnesses(site, yield.getOperands(), op.getResults());
  site.offer(op.getResults());
}

void registerShapeConstraintRecipes(RecipeTable &table) {
  table.add({
      {"shape.predicate", 6, buildPredicate},
      {"shape.constraint", 12, buildConstraint},
      {"shape.assuming_all", 8, buildConjunction},
      {"shape.overlap", 5, buildOverlap},
      {"shape.assuming", 8, buildAssuming, Recipe::Nests},
  });
}

} // namespace foldfuzz

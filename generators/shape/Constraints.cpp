// Recipes for predicates on shapes, witnesses, and the regions that they guard.
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/shape/Shapes.h"

#include "mlir/Dialect/Shape/IR/Shape.h"

namespace foldfuzz {

static void buildPredicate(BuildContext &ctx) {
  if (ctx.chance(50))
    ctx.emit<shape::ShapeEqOp>(relatedShapes(ctx, Relation::Equal, 1));
  else
    ctx.emit<shape::IsBroadcastableOp>(
        relatedShapes(ctx, Relation::Broadcastable, 1));
}

static Relation drawRelation(BuildContext &ctx) {
  return ctx.chance(60) ? Relation::Broadcastable : Relation::Equal;
}

static Value constrain(BuildContext &ctx, Relation relation,
                       ValueRange shapes) {
  if (relation == Relation::Equal)
    return ctx.emit<shape::CstrEqOp>(shapes);
  return ctx.emit<shape::CstrBroadcastableOp>(shapes);
}

static Value newWitness(BuildContext &ctx) {
  if (ctx.chance(15))
    return ctx.emit<shape::ConstWitnessOp>(ctx.chance(80));
  if (ctx.chance(15))
    return ctx.emit<shape::CstrRequireOp>(condition(ctx), "required");
  Relation relation = drawRelation(ctx);
  return constrain(ctx, relation, relatedShapes(ctx, relation, 2));
}

static Value someWitness(BuildContext &ctx) {
  Value old = reuse(ctx, [](Value value) {
    return isa<shape::WitnessType>(value.getType());
  });
  if (old && ctx.chance(65))
    return old;
  return ctx.chance(15) ? newValue(ctx, shape::WitnessType::get(ctx.context()))
                        : newWitness(ctx);
}

static void buildConstraint(BuildContext &ctx) { newWitness(ctx); }

static void buildConjunction(BuildContext &ctx) {
  do {
    SmallVector<Value> witnesses(ctx.random.pick({1, 2, 2, 3}));
    for (Value &witness : witnesses)
      witness = someWitness(ctx);
    ctx.emit<shape::AssumingAllOp>(witnesses);
  } while (ctx.chance(25));
}

/// Constraints of one kind on overlapping parts of one list of shapes.
static void buildOverlap(BuildContext &ctx) {
  Relation relation = drawRelation(ctx);
  SmallVector<Value> shapes =
      relatedShapes(ctx, relation, ctx.random.pick({3, 3, 4}));
  SmallVector<Value> witnesses(ctx.random.pick({2, 2, 3}));
  for (Value &witness : witnesses) {
    ctx.random.shuffle(shapes);
    witness = constrain(
        ctx, relation,
        ArrayRef(shapes).take_front(ctx.random.between(2, std::ssize(shapes))));
  }
  ctx.emit<shape::AssumingAllOp>(witnesses);
}

static void buildAssuming(BuildContext &ctx) {
  Value witness = someWitness(ctx);
  SmallVector<Value> models = pickSeveral(ctx, 0, 3);
  auto op =
      ctx.create<shape::AssumingOp>(ValueRange(models).getTypes(), witness);
  auto yield = fillBlock<shape::AssumingYieldOp>(
      ctx, addBlock(ctx, op.getDoRegion()), models);
  copyConcreteValues(ctx, yield.getOperands(), op.getResults());
  ctx.offer(op.getResults());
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

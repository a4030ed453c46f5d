// Recipes for a `linalg.generic` that is a named op, or one small step away
// from one, and for chains of ops that can be fused.
#include "generators/arith/Conversions.h"
#include "generators/core/Elementwise.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/linalg/Linalg.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

namespace {

/// The parts of a structured op, from which a `linalg.generic` is built.
struct Outline {
  SmallVector<Value> operands;
  SmallVector<AffineMap> maps;
  /// If not null, it takes the place of every element type.
  Type element;
};

} // namespace

/// The loops of one operand change places, or it gets an index with an offset.
static void changeMap(BuildContext &ctx, Outline &outline) {
  unsigned position = ctx.random.below(outline.maps.size());
  AffineMap &map = outline.maps[position];
  Value &operand = outline.operands[position];
  auto results = llvm::to_vector(map.getResults());
  if (results.empty())
    return;
  Sizes sizes = ctx.concrete.sizes(operand);
  unsigned one = ctx.random.below(results.size()),
           other = ctx.random.below(results.size());
  if (one != other) {
    std::swap(results[one], results[other]);
    std::swap(sizes[one], sizes[other]);
  } else {
    results[one] = results[one] + 1;
    ++sizes[one];
  }
  AffineMap changed =
      AffineMap::get(map.getNumDims(), 0, results, ctx.context());
  SmallVector<AffineMap> all = outline.maps;
  all[position] = changed;
  // The bounds of the loops must still follow from the operands.
  if (!inversePermutation(concatAffineMaps(all, ctx.context())))
    return;
  map = changed;
  operand =
      shapedOfSizes(ctx, formOf(operand), getElementTypeOrSelf(operand), sizes);
}

/// Gives all operands another element type of the same kind, if they have one.
static void changeElement(BuildContext &ctx, Outline &outline, Block &body) {
  Type old = body.getArgument(0).getType();
  auto isOld = [&](Type type) { return type == old; };
  if (!llvm::all_of(body.getArgumentTypes(), isOld) ||
      !llvm::all_of(body, [&](Operation &op) {
        return llvm::all_of(op.getResultTypes(), isOld) &&
               !op.hasTrait<OpTrait::ConstantLike>();
      }))
    return;
  outline.element =
      isa<FloatType>(old)
          ? drawScalarType(ctx, Floats)
          : ctx.builder.getIntegerType(ctx.random.pick({1, 1, 3}));
  for (Value &operand : outline.operands)
    operand = isa<ShapedType>(operand.getType())
                  ? shapedOfSizes(ctx, formOf(operand), outline.element,
                                  ctx.concrete.sizes(operand))
                  : valueOfType(ctx, outline.element);
}

/// One operand in the body is another, or goes through a further op.
static void changeBody(BuildContext &ctx, Block &body) {
  Operation *op = ctx.random.pick(
      llvm::to_vector(llvm::make_pointer_range(body.getOperations())));
  if (op->getNumOperands() == 0)
    return;
  OpOperand &use = op->getOpOperand(ctx.random.below(op->getNumOperands()));
  Value value = use.get();
  Type type = value.getType();
  BlockScope scope(ctx, &body, BlockScope::Scalar);
  ctx.builder.setInsertionPoint(op);
  bool isFloat = isa<FloatType>(type);
  unsigned kind = ctx.random.below(100);
  if (kind < 25 && op->getNumOperands() == 2 &&
      llvm::all_equal(op->getOperandTypes())) {
    op->setOperands({op->getOperand(1), op->getOperand(0)});
  } else if (kind < 50) {
    use.set(valueOfType(ctx, type));
  } else if (kind < 80 || type.isIndex() ||
             type.getIntOrFloatBitWidth() <= 16) {
    StringRef name =
        isFloat ? ctx.random.pick({"arith.negf", "math.absf", "math.floor"})
                : ctx.random.pick({"math.absi", "math.ctpop"});
    use.set(emitElementwise(ctx, name, value, type)->getResult(0));
  } else {
    Type narrow =
        isFloat ? Type(ctx.builder.getF16Type()) : ctx.builder.getI8Type();
    use.set(convert(ctx, convert(ctx, value, narrow), type));
  }
}

/// A `linalg.generic` with the body of `named`, just after it.
static linalg::GenericOp generalize(BuildContext &ctx, linalg::LinalgOp named,
                                    const Outline &outline) {
  ValueRange operands = outline.operands;
  ValueRange outputs = operands.take_back(named.getNumDpsInits());
  auto generic = ctx.create<linalg::GenericOp>(
      resultTypesFor(outputs), operands.drop_back(outputs.size()), outputs,
      outline.maps, named.getIteratorTypesArray());
  generic.getRegion().takeBody(named->getRegion(0));
  if (outline.element) {
    for (Value argument : generic.getBody()->getArguments())
      argument.setType(outline.element);
    for (Operation &op : *generic.getBody())
      for (Value result : op.getResults())
        result.setType(outline.element);
  }
  return generic;
}

static void buildNearNamed(BuildContext &ctx) {
  growOneOf(ctx, {"linalg.contraction", "linalg.contraction",
                  "linalg.contraction", "linalg.elementwise",
                  "linalg.elementwise", "linalg.convolution", "linalg.copy",
                  "linalg.fill", "linalg.transpose", "linalg.broadcast"});
  auto named =
      dyn_cast<linalg::LinalgOp>(*std::prev(ctx.builder.getInsertionPoint()));
  if (!named || !named->use_empty() ||
      !llvm::all_of(named.getBlock()->getArgumentTypes(),
                    [](Type type) { return isAmong(type, anyScalar); }))
    return;
  ctx.pool.withdraw(
      [&](Value value) { return value.getDefiningOp() == named; });
  Outline outline{llvm::to_vector(named->getOperands()),
                  named.getIndexingMapsArray()};
  unsigned step = ctx.random.below(100);
  if (step < 25)
    changeMap(ctx, outline);
  else if (step < 40)
    changeElement(ctx, outline, *named.getBlock());
  linalg::GenericOp generic = generalize(ctx, named, outline);
  if (step >= 55)
    changeBody(ctx, *generic.getBody());
  for (Value result : named->getResults())
    ctx.concrete.forget(result);
  named.erase();
  offerOutputs(ctx, generic);
}

/// An op whose result another reads element by element.
static void buildProducerAndConsumer(BuildContext &ctx) {
  growOneOf(ctx, {"linalg.generic", "linalg.generic", "linalg.transpose",
                  "linalg.broadcast", "linalg.fill", "tensor.expand_shape",
                  "tensor.collapse_shape", "tensor.pad"});
  if (ctx.chance(60))
    return growOneOf(ctx, {"linalg.generic", "linalg.generic",
                           "tensor.expand_shape", "tensor.collapse_shape"});
  Value input = someInput(ctx, Form::Tensor);
  Type element = getElementTypeOrSelf(input);
  if (element.isIndex() || element.isInteger(1))
    return;
  Sizes sizes = ctx.concrete.sizes(input);
  SmallVector<Value> inputs{input, tensorOfSizes(ctx, element, sizes)};
  ctx.random.shuffle(inputs);
  Value output = outputOfSizes(ctx, input, sizes);
  offerOutputs(ctx, makeSubtraction(ctx, inputs, output));
}

void registerLinalgNearNamedRecipes(RecipeTable &table) {
  table.add({
      {"linalg.near-named", 0, buildNearNamed},
      {"linalg.producer-consumer", 0, buildProducerAndConsumer},
  });
}

} // namespace foldfuzz

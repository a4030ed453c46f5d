#include "generators/linalg/Linalg.h"

#include "generators/core/Indices.h"
#include "generators/core/Operands.h"
#include "generators/core/Regions.h"
#include "generators/core/Shaped.h"
#include "generators/core/Types.h"

#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

Form drawForm(BuildContext &ctx) {
  return ctx.chance(72) ? Form::Tensor : Form::Buffer;
}

Form formOf(Value shaped) {
  return isa<TensorType>(shaped.getType()) ? Form::Tensor : Form::Buffer;
}

ArrayRef<int64_t> declaredShape(Value ranked) {
  return cast<ShapedType>(ranked.getType()).getShape();
}

static Value maybeFilled(BuildContext &ctx, Value shaped) {
  if (formOf(shaped) == Form::Buffer || shaped.getDefiningOp() ||
      !ctx.chance(12))
    return shaped;
  return fill(ctx, valueOfType(ctx, getElementTypeOrSelf(shaped)), shaped);
}

Value someInput(BuildContext &ctx, Form form, unsigned minRank) {
  Value input = someShaped(ctx, form, {.minRank = minRank, .writable = true});
  if (isAmong(getElementTypeOrSelf(input), anyScalar))
    return maybeFilled(ctx, input);
  return shapedOfSizes(ctx, form, drawScalarType(ctx),
                       ctx.concrete.sizes(input));
}

Value outputOfShape(BuildContext &ctx, Value model, ArrayRef<int64_t> shape,
                    ArrayRef<int64_t> sizes) {
  auto old = cast<ShapedType>(model.getType());
  if (old.getShape() == shape &&
      ArrayRef<int64_t>(ctx.concrete.sizes(model)) == sizes && ctx.chance(20))
    return model;
  if (formOf(model) == Form::Buffer) {
    MemRefType type = drawMemRefType(ctx, sizes, old.getElementType());
    return shapedOfType(ctx, type.clone(shape), sizes);
  }
  RankedTensorType type = reshapedType(ctx, cast<TensorType>(old), shape);
  Value output;
  if (ctx.chance(30)) {
    output = ctx.create<tensor::EmptyOp>(type, dynamicSizes(ctx, shape, sizes));
    ctx.concrete.setSizes(output, sizes);
  } else {
    output = ctx.chance(65) ? newArgument(ctx, type, sizes)
                            : shapedOfType(ctx, type, sizes);
  }
  return maybeFilled(ctx, output);
}

Value outputOfSizes(BuildContext &ctx, Value model, ArrayRef<int64_t> sizes) {
  ArrayRef<int64_t> shape = declaredShape(model);
  if (ArrayRef<int64_t>(ctx.concrete.sizes(model)) == sizes && ctx.chance(60))
    return outputOfShape(ctx, model, shape, sizes);
  return outputOfShape(ctx, model, drawShape(ctx, sizes), sizes);
}

SmallVector<Type> resultTypesFor(ValueRange outputs) {
  return llvm::filter_to_vector(outputs.getTypes(), llvm::IsaPred<TensorType>);
}

Value offerOutputs(BuildContext &ctx, Operation *op) {
  OperandRange outputs = cast<DestinationStyleOpInterface>(op).getDpsInits();
  copyConcreteValues(ctx, outputs, op->getResults());
  ctx.offer(op->getResults());
  return op->getNumResults() ? op->getResult(0) : outputs.front();
}

Value fill(BuildContext &ctx, Value scalar, Value output) {
  return offerOutputs(
      ctx, ctx.create<linalg::FillOp>(resultTypesFor(output), scalar, output));
}

void registerLinalgRecipes(RecipeTable &table) {
  registerLinalgCopyRecipes(table);
  registerLinalgGenericRecipes(table);
  registerLinalgNamedRecipes(table);
  registerLinalgPackRecipes(table);
  registerLinalgNearNamedRecipes(table);
}

} // namespace foldfuzz

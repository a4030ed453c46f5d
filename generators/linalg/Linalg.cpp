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

Form drawForm(Site &site) {
  return site.chance(72) ? Form::Tensor : Form::Buffer;
}

Form formOf(Value shaped) {
  return isa<TensorType>(shaped.getType()) ? Form::Tensor : Form::Buffer;
}

ArrayRef<int64_t> declaredShape(Value ranked) {
  return cast<ShapedType>(ranked.getType()).getShape();
}

static Value maybeFilled(Site &site, Value shaped) {
  if (formOf(shaped) == Form::Buffer || shaped.getDefiningOp() ||
      !site.chance(12))
    return shaped;
  return fill(site, valueOfType(site, getElementTypeOrSelf(shaped)), shaped);
}

Value someInput(Site &site, Form form, unsigned minRank) {
  Value input = someShaped(site, form, {.minRank = minRank, .writable = true});
  if (isAmong(getElementTypeOrSelf(input), anyScalar))
    return maybeFilled(site, input);
  return shapedOfSizes(site, form, drawScalarType(site),
                       site.witness.sizes(input));
}

Value outputOfShape(Site &site, Value model, ArrayRef<int64_t> shape,
                    ArrayRef<int64_t> sizes) {
  auto old = cast<ShapedType>(model.getType());
  if (old.getShape() == shape &&
      ArrayRef<int64_t>(site.witness.sizes(model)) == sizes && site.chance(20))
    return model;
  if (formOf(model) == Form::Buffer) {
    MemRefType type = drawMemRefType(site, sizes, old.getElementType());
    return shapedOfType(site, type.clone(shape), sizes);
  }
  RankedTensorType type = reshapedType(site, cast<TensorType>(old), shape);
  Value output;
  if (site.chance(30)) {
    output =
        site.create<tensor::EmptyOp>(type, dynamicSizes(site, shape, sizes));
    site.witness.setSizes(output, sizes);
  } else {
    output = site.chance(65) ? newArgument(site, type, sizes)
                             : shapedOfType(site, type, sizes);
  }
  return maybeFilled(site, output);
}

Value outputOfSizes(Site &site, Value model, ArrayRef<int64_t> sizes) {
  ArrayRef<int64_t> shape = declaredShape(model);
  if (ArrayRef<int64_t>(site.witness.sizes(model)) == sizes && site.chance(60))
    return outputOfShape(site, model, shape, sizes);
  return outputOfShape(site, model, drawShape(site, sizes), sizes);
}

SmallVector<Type> resultTypesFor(ValueRange outputs) {
  return llvm::filter_to_vector(outputs.getTypes(), llvm::IsaPred<TensorType>);
}

Value offerOutputs(Site &site, Operation *op) {
  OperandRange outputs = cast<DestinationStyleOpInterface>(op).getDpsInits();
  copyWitnesses(site, outputs, op->getResults());
  site.offer(op->getResults());
  return op->getNumResults() ? op->getResult(0) : outputs.front();
}

Value fill(Site &site, Value scalar, Value output) {
  return offerOutputs(site, site.create<linalg::FillOp>(resultTypesFor(output),
                                                        scalar, output));
}

void registerLinalgRecipes(RecipeTable &table) {
  registerLinalgCopyRecipes(table);
  registerLinalgGenericRecipes(table);
  registerLinalgNamedRecipes(table);
  registerLinalgPackRecipes(table);
}

} // namespace foldfuzz

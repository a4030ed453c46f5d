// The dialect's registration, and its verifiers.
#include "Toy.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

using namespace mlir;
using namespace toy;

#include "ToyDialect.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "ToyAttributes.cpp.inc"

#define GET_OP_CLASSES
#include "ToyOps.cpp.inc"

void ToyDialect::initialize() {
  addAttributes<TiledAttr>();
  addOperations<
#define GET_OP_LIST
#include "ToyOps.cpp.inc"
      >();
}

Operation *ToyDialect::materializeConstant(OpBuilder &builder, Attribute value,
                                           Type type, Location loc) {
  auto typed = dyn_cast<TypedAttr>(value);
  return typed ? ConstantOp::create(builder, loc, type, typed) : nullptr;
}

LogicalResult
TiledAttr::verifyEncoding(ArrayRef<int64_t> shape, Type,
                          function_ref<InFlightDiagnostic()> emitError) const {
  if (shape.empty() || getSize() == 0 ||
      (ShapedType::isStatic(shape.back()) && shape.back() % getSize() != 0))
    return emitError() << "a row must be whole tiles";
  return success();
}

LogicalResult TransposeOp::verify() {
  RankedTensorType input = getInput().getType();
  if (input.getElementType() != getType().getElementType() ||
      failed(verifyCompatibleShape({input.getDimSize(1), input.getDimSize(0)},
                                   getType().getShape())))
    return emitOpError("must give the transpose of its input's type");
  return success();
}

LogicalResult RepeatOp::verify() {
  Block &body = getBody().front();
  auto yield = body.empty() ? YieldOp() : dyn_cast<YieldOp>(body.back());
  if (body.getArgumentTypes() != (*this)->getResultTypes() || !yield ||
      yield->getOperandTypes() != (*this)->getResultTypes())
    return emitOpError("must take and yield one value of its type");
  return success();
}

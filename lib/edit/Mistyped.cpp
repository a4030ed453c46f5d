// Most of these verifiers compare shapes without their scalable flags.
#include "lib/edit/Mistyped.h"

#include "lib/semantics/Registry.h"

#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/IndexingUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {

/// Whether all the vectors that `op` takes and gives have the same lanes.
static bool lanesAgree(Operation *op) {
  SmallVector<std::pair<ArrayRef<int64_t>, ArrayRef<bool>>, 4> lanes;
  for (TypeRange types :
       {TypeRange(op->getOperands()), TypeRange(op->getResults())})
    for (Type type : types)
      if (auto vector = dyn_cast<VectorType>(type))
        lanes.emplace_back(vector.getShape(), vector.getScalableDims());
  return llvm::all_equal(lanes);
}

/// The type of what lies at a position of `depth` indices.
static Type typeAtDepth(VectorType whole, size_t depth) {
  if (depth >= whole.getShape().size())
    return whole.getElementType();
  return VectorType::get(whole.getShape().drop_front(depth),
                         whole.getElementType(),
                         whole.getScalableDims().drop_front(depth));
}

static bool typesAgree(vector::InsertOp op) {
  return op->getOperand(0).getType() ==
         typeAtDepth(op.getDestVectorType(), op.getStaticPosition().size());
}

static bool typesAgree(vector::TransposeOp op) {
  return llvm::equal(
      applyPermutation(op.getSourceVectorType().getScalableDims(),
                       op.getPermutation()),
      op.getResultVectorType().getScalableDims());
}

static bool typesAgree(vector::ScatterOp op) {
  return lanesAgree(op) && llvm::all_of(op->getResultTypes(), [&](Type type) {
           return type == op->getOperand(0).getType();
         });
}

static bool typesAgree(tensor::ExpandShapeOp op) {
  return succeeded(verifyCompatibleShape(op.getStaticOutputShape(),
                                         op.getResultType().getShape()));
}

static bool typesAgree(vector::ToElementsOp op) {
  return !op.getSource().getType().isScalable();
}

static bool typesAgree(vector::MaskOp op) {
  Operation *yield = op.getMaskBlock()->getTerminator();
  return llvm::equal(yield->getOperandTypes(), op->getResultTypes()) &&
         (op.getMaskableOp() || !op.getPassthru() || lanesAgree(op));
}

static bool suits(vector::CombiningKind kind, Type element) {
  using enum vector::CombiningKind;
  if (!element.isIntOrIndexOrFloat())
    return false;
  return kind == ADD || kind == MUL ||
         isa<FloatType>(element) ==
             llvm::is_contained({MINNUMF, MAXNUMF, MINIMUMF, MAXIMUMF}, kind);
}

static bool typesAgree(vector::MultiDimReductionOp op) {
  VectorType source = op.getSourceVectorType();
  return suits(op.getKind(), source.getElementType()) &&
         llvm::all_of(op.getReductionDims(), [&](int64_t dimension) {
           return 0 <= dimension && dimension < source.getRank();
         });
}

static bool typesAgree(vector::ContractionOp op) {
  llvm::SmallDenseMap<AffineExpr, bool> isScalable;
  for (auto [map, type] :
       llvm::zip(op.getIndexingMapsArray(), op->getOperandTypes()))
    if (auto vector = dyn_cast<VectorType>(type))
      for (auto [loop, flag] :
           llvm::zip(map.getResults(), vector.getScalableDims()))
        if (isScalable.try_emplace(loop, flag).first->second != flag)
          return false;
  return true;
}

/// Whether each list in a constant is as long as its array or struct. No list
/// is as long as a scalable vector.
static bool lengthsAgree(Attribute constant, Type type) {
  if (auto dense = dyn_cast_if_present<DenseElementsAttr>(constant))
    return dense.isSplat() || !isa<VectorType>(type) ||
           !cast<VectorType>(type).isScalable();
  auto list = dyn_cast_if_present<ArrayAttr>(constant);
  auto parts = list ? semantics::registry().partsOf(type) : std::nullopt;
  return !parts || llvm::equal(list, *parts, lengthsAgree);
}

bool isMistyped(Operation *op) {
  using namespace vector;
  if (op->hasTrait<OpTrait::ConstantLike>())
    return !lengthsAgree(op->getAttr("value"), op->getResultTypes()[0]);
  if (op->hasTrait<OpTrait::Elementwise>())
    return !lanesAgree(op);
  return !llvm::TypeSwitch<Operation *, bool>(op)
              .Case<MaskedLoadOp, MaskedStoreOp, GatherOp, ExpandLoadOp,
                    CompressStoreOp>(lanesAgree)
              .Case<InsertOp, ScatterOp, TransposeOp, ToElementsOp, MaskOp,
                    MultiDimReductionOp, ContractionOp, tensor::ExpandShapeOp>(
                  [](auto typed) { return typesAgree(typed); })
              .Default(true);
}

} // namespace foldfuzz

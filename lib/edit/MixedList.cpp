// Lists of sizes, offsets and the like, whose entries are static or dynamic.
#include "lib/edit/MixedList.h"

#include "lib/edit/WellFormed.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/SCF/IR/SCF.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/Utils/StaticValueUtils.h"
#include "mlir/Dialect/Vector/IR/VectorOps.h"
#include "llvm/ADT/TypeSwitch.h"

namespace foldfuzz {

bool MixedList::admits(int64_t number) const {
  // Anything larger overflows the strides that MLIR's verifiers compute.
  constexpr int64_t limit = int64_t(1) << 20;
  bool mayBeZero = listRole == Role::Offset || listRole == Role::Size;
  return number >= (mayBeZero ? 0 : 1) && number <= limit;
}

SmallVector<OpFoldResult> MixedList::get() const {
  ArrayRef<int64_t> numbers =
      statics ? op->getAttrOfType<DenseI64ArrayAttr>(statics).asArrayRef()
              : cast<ShapedType>(op->getResult(0).getType()).getShape();
  return getMixedValues(numbers, OperandRange(dynamics()), op->getContext());
}

void MixedList::set(ArrayRef<OpFoldResult> entries) const {
  auto [numbers, values] = decomposeMixedValues(entries);
  dynamics().assign(values);
  if (statics)
    return op->setAttr(statics,
                       DenseI64ArrayAttr::get(op->getContext(), numbers));
  Value result = op->getResult(0);
  if (auto tensor = dyn_cast<RankedTensorType>(result.getType()))
    return result.setType(
        tensorType(numbers, tensor.getElementType(), tensor.getEncoding()));
  // Even the identity layout has a rank.
  result.setType(
      MemRefType(MemRefType::Builder(cast<MemRefType>(result.getType()))
                     .setShape(numbers)
                     .setLayout({})));
}

void MixedList::set(unsigned index, OpFoldResult entry) const {
  SmallVector<OpFoldResult> entries = get();
  entries[index] = entry;
  set(entries);
}

SmallVector<MixedList, 3> mixedListsOf(Operation *op) {
  using enum MixedList::Role;
  SmallVector<MixedList, 3> lists;
  auto add = [&]<typename Op>(MixedList::Role role, StringAttr statics,
                              MutableOperandRange (Op::*dynamics)()) {
    lists.emplace_back(op, role, statics,
                       [op, dynamics] { return (cast<Op>(op).*dynamics)(); });
  };
  llvm::TypeSwitch<Operation *>(op)
      .Case<tensor::ExtractSliceOp, tensor::InsertSliceOp,
            tensor::ParallelInsertSliceOp, memref::SubViewOp,
            memref::ReinterpretCastOp>([&]<typename Op>(Op view) {
        add(Offset, view.getStaticOffsetsAttrName(), &Op::getOffsetsMutable);
        add(Size, view.getStaticSizesAttrName(), &Op::getSizesMutable);
        add(Stride, view.getStaticStridesAttrName(), &Op::getStridesMutable);
      })
      .Case([&](tensor::PadOp pad) {
        add(Offset, pad.getStaticLowAttrName(), &tensor::PadOp::getLowMutable);
        add(Offset, pad.getStaticHighAttrName(),
            &tensor::PadOp::getHighMutable);
      })
      .Case<tensor::ExpandShapeOp, memref::ExpandShapeOp>(
          [&]<typename Op>(Op expand) {
            add(Size, expand.getStaticOutputShapeAttrName(),
                &Op::getOutputShapeMutable);
          })
      .Case<tensor::EmptyOp, tensor::SplatOp>([&]<typename Op>(Op) {
        add(Size, nullptr, &Op::getDynamicSizesMutable);
      })
      .Case<memref::AllocOp, memref::AllocaOp>([&]<typename Op>(Op alloc) {
        if (alloc.getType().getLayout().isIdentity())
          add(Size, nullptr, &Op::getDynamicSizesMutable);
      })
      .Case([&](tensor::GenerateOp) {
        add(Size, nullptr, &tensor::GenerateOp::getDynamicExtentsMutable);
      })
      .Case<affine::AffineDelinearizeIndexOp, affine::AffineLinearizeIndexOp>(
          [&]<typename Op>(Op index) {
            add(Basis, index.getStaticBasisAttrName(),
                &Op::getDynamicBasisMutable);
          })
      .Case<vector::ExtractOp, vector::InsertOp>([&]<typename Op>(Op access) {
        add(Offset, access.getStaticPositionAttrName(),
            &Op::getDynamicPositionMutable);
      })
      .Case([&](scf::ForallOp loop) {
        using Op = scf::ForallOp;
        add(Offset, loop.getStaticLowerBoundAttrName(),
            &Op::getDynamicLowerBoundMutable);
        add(Size, loop.getStaticUpperBoundAttrName(),
            &Op::getDynamicUpperBoundMutable);
        add(Stride, loop.getStaticStepAttrName(), &Op::getDynamicStepMutable);
      });
  return lists;
}

std::optional<int64_t> staticNumber(OpFoldResult entry) {
  return isa<Attribute>(entry) ? getConstantIntValue(entry) : std::nullopt;
}

std::optional<MutableOperandRange> indicesOf(Operation *op) {
  return llvm::TypeSwitch<Operation *, std::optional<MutableOperandRange>>(op)
      .Case<tensor::ExtractOp, tensor::InsertOp, memref::LoadOp,
            memref::StoreOp, memref::AtomicRMWOp, memref::PrefetchOp,
            vector::LoadOp, vector::StoreOp, vector::MaskedLoadOp,
            vector::MaskedStoreOp, vector::TransferReadOp,
            vector::TransferWriteOp>(
          [](auto access) { return access.getIndicesMutable(); })
      .Default([](Operation *) { return std::nullopt; });
}

} // namespace foldfuzz

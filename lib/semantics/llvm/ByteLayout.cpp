// MLIR's DataLayout gives the alignments. Its sizes are not always LLVM's: it
// pads a vector, and does not pad a field such as an i24.
#include "lib/semantics/llvm/Pointers.h"

namespace foldfuzz::semantics::llvmir {

using namespace LLVM;

namespace {

/// Whether the layout is given only as LLVM's string, which is not read.
bool hasOnlyString(Operation *op) {
  for (; op; op = op->getParentOp()) {
    if (op->hasAttr("dlti.dl_spec"))
      return false;
    if (auto text = op->getAttrOfType<StringAttr>("llvm.data_layout"))
      return !text.empty();
  }
  return false;
}

} // namespace

bool ByteLayout::covers(State &state, Type root) const {
  constexpr uint64_t mostElements = uint64_t(1) << 32;
  constexpr unsigned deepest = 16;
  auto isSized = [&](auto &self, Type type, uint64_t count,
                     unsigned depth) -> bool {
    if (count > mostElements || depth > deepest)
      return false;
    if (auto array = dyn_cast<LLVMArrayType>(type))
      return self(self, array.getElementType(),
                  llvm::SaturatingMultiply(
                      count, std::max<uint64_t>(array.getNumElements(), 1)),
                  depth + 1);
    if (auto record = dyn_cast<LLVMStructType>(type))
      return !record.isOpaque() && llvm::all_of(record.getBody(), [&](Type t) {
        return self(self, t, count, depth + 1);
      });
    if (auto vector = dyn_cast<VectorType>(type)) {
      // Other lanes are packed bit by bit.
      type = vector.getElementType();
      if (!isModelled(vector) || vector.isScalable() ||
          (isNumber(type) &&
           (type.getIntOrFloatBitWidth() < 8 ||
            !llvm::isPowerOf2_32(type.getIntOrFloatBitWidth()))))
        return false;
    }
    return isPointer(type) ? layout.getTypeSizeInBits(type) == 64 &&
                                 layout.getTypeIndexBitwidth(type) == 64
                           : isNumber(type);
  };
  return state.options().indexWidth == 64 && isLittleEndian(op) &&
         !hasOnlyString(op) && isSized(isSized, root, 1, 0);
}

uint64_t ByteLayout::sizeOf(Type type) const {
  if (auto array = dyn_cast<LLVMArrayType>(type))
    return array.getNumElements() * strideOf(array.getElementType());
  if (auto record = dyn_cast<LLVMStructType>(type))
    return llvm::alignTo(offsetOf(record, record.getBody().size()),
                         alignmentOf(type));
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getNumElements() * sizeOf(vector.getElementType());
  return layout.getTypeSize(type);
}

uint64_t ByteLayout::strideOf(Type type) const {
  return llvm::alignTo(sizeOf(type), alignmentOf(type));
}

uint64_t ByteLayout::offsetOf(LLVMStructType type, size_t field) const {
  uint64_t offset = 0;
  for (auto [i, part] : llvm::enumerate(type.getBody())) {
    offset = llvm::alignTo(offset, type.isPacked() ? 1 : alignmentOf(part));
    if (i == field)
      break;
    offset += strideOf(part);
  }
  return offset;
}

SmallVector<uint64_t> ByteLayout::leafOffsets(Type type) const {
  SmallVector<uint64_t> offsets;
  auto add = [&](Type part, uint64_t start, uint64_t count, uint64_t step) {
    SmallVector<uint64_t> inner = leafOffsets(part);
    for (uint64_t i = 0; i < count; ++i)
      for (uint64_t offset : inner)
        offsets.push_back(start + i * step + offset);
  };
  if (auto array = dyn_cast<LLVMArrayType>(type))
    add(array.getElementType(), 0, array.getNumElements(),
        strideOf(array.getElementType()));
  else if (auto vector = dyn_cast<VectorType>(type))
    add(vector.getElementType(), 0, vector.getNumElements(),
        sizeOf(vector.getElementType()));
  else if (auto record = dyn_cast<LLVMStructType>(type))
    for (auto [i, field] : llvm::enumerate(record.getBody()))
      add(field, offsetOf(record, i), 1, 0);
  else
    offsets.push_back(0);
  return offsets;
}

uint64_t ByteLayout::alignmentOf(Type type) const {
  return std::max<uint64_t>(layout.getTypeABIAlignment(type), 1);
}

uint64_t ByteLayout::preferredAlignmentOf(Type type) const {
  return std::max(layout.getTypePreferredAlignment(type), alignmentOf(type));
}

} // namespace foldfuzz::semantics::llvmir

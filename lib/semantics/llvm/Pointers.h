// A pointer is an object and an offset in it. An object is a block of bytes: an
// alloca, a global, or all the memory of the caller, where the offset is the
// address.
#pragma once

#include "lib/semantics/llvm/Values.h"

#include "mlir/Interfaces/DataLayoutInterfaces.h"

namespace foldfuzz::semantics::llvmir {

/// An offset from here wraps only where that of any address would.
constexpr int64_t midway = int64_t(1) << 62;

inline Term word(std::integral auto value) {
  return Term::integer(64, int64_t(value));
}

inline bool isPrivateConstant(const Memory::Block &block) {
  return block.isPrivate && block.storage == Memory::Storage::Constant;
}

inline bool isPointer(Type type) { return isa<LLVM::LLVMPointerType>(type); }
/// The object of null, and of every pointer that the function is given.
inline Term outside() { return Memory::noBlock(); }

struct Pointer {
  Term object;
  /// It carries the pointer's poison.
  Scalar offset;

  static Pointer of(const Val &value) {
    return {value.parts()[0].scalar().bits, value.parts()[1].scalar()};
  }
  Val value(State &state) const;
  Term isNull() const { return (object == 0) & (offset.bits == 0); }
};

/// What `field` gives for the block of `object`, or else `otherwise`.
Term ofObject(State &state, const Term &object, const Term &otherwise,
              function_ref<Term(const Memory::Block &)> field);
/// Whether LLVM takes this for an alignment, or for none. MLIR takes any.
inline bool isAlignment(std::optional<uint64_t> bytes) {
  return llvm::isUInt<32>(bytes.value_or(0)) &&
         llvm::popcount(bytes.value_or(0)) <= 1;
}
/// Whether the pointer is aligned wherever its object may be placed.
Term isAligned(State &state, const Pointer &pointer, uint64_t alignment);

/// The pointer as a number, which is free unless it points outside. From now
/// on, a number can give the pointer back.
Scalar addressOf(State &state, const Pointer &pointer);
Pointer pointerAt(State &state, const Scalar &address);
Val comparePointers(State &state, LLVM::ICmpOp op);

/// The object of a function, which no two names share.
Term objectOf(StringRef function);

/// Where the parts of a value lie in memory, as LLVM places them, given the
/// alignments of the data layout around an op.
class ByteLayout {
public:
  explicit ByteLayout(Operation *op)
      : op(op), layout(DataLayout::closest(op)) {}

  /// Whether the type has a fixed size, and its pointers 64 bits. The other
  /// methods are only for such types.
  bool covers(State &state, Type type) const;
  /// The bytes that a store writes, and the distance between two in an array.
  uint64_t sizeOf(Type type) const;
  uint64_t strideOf(Type type) const;
  /// Of a field of a struct, or with their number, of its end.
  uint64_t offsetOf(LLVM::LLVMStructType type, size_t field) const;
  /// Of each number and pointer, in the order of `forEachLeaf`.
  SmallVector<uint64_t> leafOffsets(Type type) const;
  uint64_t alignmentOf(Type type) const;
  uint64_t preferredAlignmentOf(Type type) const;

private:
  Operation *op;
  DataLayout layout;
};

// In Access.cpp.

/// The bytes of `value` in memory. `old` gives those that were there.
Scalars bytesOf(State &state, const ByteLayout &layout, const Val &value,
                Type type, function_ref<Scalar(uint64_t)> old);
/// A new stack object with the contents of the `type` at `source`.
Pointer copyOf(State &state, Operation *op, const Pointer &source, Type type,
               uint64_t alignment);

} // namespace foldfuzz::semantics::llvmir

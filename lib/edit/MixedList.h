// Lists of sizes, offsets and the like, whose entries are static or dynamic.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/OpDefinition.h"

#include <functional>

namespace foldfuzz {

/// One such list of one op. It stays usable while the op's operands change.
class MixedList {
public:
  enum class Role : uint8_t { Offset, Size, Stride, Basis };

  /// `statics` names the op's array of static entries. If it is null, they are
  /// the shape of the result.
  MixedList(Operation *op, Role role, StringAttr statics,
            std::function<MutableOperandRange()> dynamics)
      : op(op), listRole(role), statics(statics),
        dynamics(std::move(dynamics)) {}

  Role role() const { return listRole; }
  /// Whether `number` may stand in the list as a static entry.
  bool admits(int64_t number) const;

  SmallVector<OpFoldResult> get() const;
  void set(ArrayRef<OpFoldResult> entries) const;
  void set(unsigned index, OpFoldResult entry) const;

private:
  Operation *op;
  Role listRole;
  StringAttr statics;
  std::function<MutableOperandRange()> dynamics;
};

SmallVector<MixedList, 3> mixedListsOf(Operation *op);

/// The number of a static entry. A constant operand is not one.
std::optional<int64_t> staticNumber(OpFoldResult entry);

/// The operands that name one element of a shaped operand, if `op` has such.
std::optional<MutableOperandRange> indicesOf(Operation *op);

} // namespace foldfuzz

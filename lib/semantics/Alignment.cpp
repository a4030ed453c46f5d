#include "lib/semantics/Alignment.h"

#include "lib/compat/Attributes.h"
#include "lib/semantics/Layout.h"

namespace foldfuzz::semantics {

using Role = Unknown::Role;

uint64_t alignmentOf(Operation *op) {
  auto bytes =
      dyn_cast_if_present<IntegerAttr>(compat::getIfDeclared(op, "alignment"));
  return bytes ? bytes.getValue().getZExtValue() : 0;
}

static Term pointerOf(State &state, const Memory::Block &block) {
  // New blocks have no names that two runs share, so all have the same luck.
  Term name = ite(Memory::isFresh(block.id), Memory::noBlock(), block.id);
  constexpr uint64_t owner = ~uint64_t(0);
  Term chance = state.inputs().get(
      {Role::Index, owner, 1, state.options().indexWidth}, name);
  Term isUnlucky = state.inputs().get({Role::Alias, owner, 0, 1}, name);
  int64_t natural = bytesOf({block.elementType, Term(), chance}) /
                    (isa<ComplexType>(block.elementType) ? 2 : 1);
  return ite(isUnlucky, chance, shl(chance, 16)) *
         std::max(natural, int64_t(block.alignment));
}

static Term offsetOf(const View &view) {
  return ite(view.ofBytes, view.start(), view.start() * bytesOf(view));
}

Term pointerOf(State &state, const View &view) {
  Term pointer = state.index(0);
  for (const Memory::Block &block : state.memory().blocks())
    if (Term isThis = view.block == block.id; !isThis.isFalse())
      pointer = ite(isThis, pointerOf(state, block), pointer);
  return pointer + offsetOf(view);
}

Term isAligned(const Term &pointer, uint64_t alignment) {
  return (pointer & int64_t(alignment - 1)) == 0;
}

void requireAligned(State &state, Operation *op, const Val &base,
                    Indices indices, const Term &happens) {
  uint64_t alignment = alignmentOf(op);
  if (alignment <= 1 || !base.isView() || happens.isFalse())
    return;
  const View &view = base.view();
  Term within = view.addressOf(indices) * bytesOf(view);
  // No program can count on a new block being misaligned.
  Term needsBadLuck = Memory::isFresh(view.block) &
                      !isAligned(offsetOf(view) + within, alignment);
  state.undefinedIf(
      happens & (needsBadLuck |
                 !isAligned(pointerOf(state, view) + within, alignment)),
      "the address is not aligned as promised");
}

} // namespace foldfuzz::semantics

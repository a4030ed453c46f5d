// llvm: constants, undef and freeze.
#include "lib/semantics/Attributes.h"
#include "lib/semantics/FastMath.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/llvm/Pointers.h"

#include "mlir/IR/Matchers.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz::semantics::llvmir {
namespace {

using namespace LLVM;
using Role = Unknown::Role;

constexpr uint64_t undefOwner = 0x756e'6465'6621;

/// The number or the pointer whose every part `bits` gives.
Val filled(State &state, Type type, function_ref<Scalar(unsigned)> bits) {
  return build(state, type, [&](Type leaf) {
    return isPointer(leaf) ? Pointer{outside(), bits(64)}.value(state)
                           : Val(bits(state.widthOf(leaf)));
  });
}

/// Translation extends or truncates an integer of another width than its type,
/// and takes the bits of a float for an integer.
std::optional<Val> convertConstant(const Val &number, Type from, Type to) {
  bool hasSign = !from.isUnsignedInteger() && !from.isInteger(1);
  if (from.isIntOrIndex() && to.isInteger())
    return Val(resize(number.scalar().bits, to.getIntOrFloatBitWidth(),
                      hasSign ? Sign::Signed : Sign::Unsigned));
  if (from == to ||
      (isa<FloatType>(from) && to.isInteger(number.scalar().bits.width())))
    return number;
  return std::nullopt;
}

std::optional<Val> elementsOf(State &state, ElementsAttr elements, Type type) {
  Type from = elements.getElementType();
  std::optional<Val> all = valueOf(state, elements, elements.getType());
  if (!all || !from.isIntOrIndexOrFloat())
    return std::nullopt;
  const Array &array = all->array();
  int64_t count = 0;
  bool fits = true;
  Val result = build(state, type, [&](Type leaf) {
    Term position = state.index(elements.isSplat() ? 0 : count);
    std::optional<Val> number;
    if (elements.isSplat() || count++ < elements.getNumElements())
      number = convertConstant(array.at(delinearize(position, array.sizes())),
                               from, leaf);
    fits &= number.has_value();
    return number ? *number : poisonOf(state, leaf);
  });
  return fits ? std::optional(result) : std::nullopt;
}

/// Two freezes of one poison choose apart, as far as their ops tell.
unsigned numberOf(FreezeOp op) {
  Value operand = op.getVal();
  auto isSource = [](Value value) { return matchPattern(value, m_Constant()); };
  unsigned number = 0;
  op->getParentOp()->walk([&](FreezeOp other) {
    if (other == op)
      return WalkResult::interrupt();
    number += other.getVal() == operand ||
              (isSource(operand) && isSource(other.getVal()));
    return WalkResult::advance();
  });
  return number;
}

Scalar freezeBits(State &state, const Scalar &value, uint64_t which,
                  unsigned leaf) {
  Term isFree = state.release(value.poison, "the result of a freeze");
  if (isFree.isTrue())
    return {value.bits, isFree, Undef::Wholly};
  Term any = value.bits.like(0);
  Choosing choosing = state.options().choosing;
  if (!value.poison.isFalse() && choosing != Choosing::Usual)
    any = state.inputs().get(
        {Role::Integer, undefOwner + 1, 0, any.width()},
        {value.bits, Term::integer(32, leaf),
         Term::integer(32, choosing == Choosing::Asked ? which : 0)});
  return {ite(value.poison, any, value.bits), isFree};
}

std::optional<Val> freeze(State &state, FreezeOp op) {
  unsigned which = numberOf(op), leaf = 0;
  return mapLeaves(state, state.get(op.getVal()), op.getType(),
                   [&](const Val &value, Type type) -> Val {
                     if (!isPointer(type))
                       return freezeBits(state, value.scalar(), which, leaf++);
                     auto [object, offset] = Pointer::of(value);
                     return Pointer{ite(offset.poison, outside(), object),
                                    freezeBits(state, offset, which, leaf++)}
                         .value(state);
                   });
}

} // namespace

/// Every byte of undef is one unknown, so that it stays the same through memory
/// and casts. A proof must also hold if it is poison: then no undef reaches a
/// result of the rewritten function that the source has fixed.
Scalar undefBits(State &state, unsigned width) {
  Term byte = state.options().choosing == Choosing::Usual
                  ? Term::integer(8, 0)
                  : state.inputs().get({Role::Integer, undefOwner, 0, 8});
  Term bits = byte, poison = state.release(Term::boolean(true), "undef");
  while (bits.width() < width)
    bits = concat(byte, bits);
  if (state.isSymbolic())
    poison |= state.inputs().get({Role::Poison, undefOwner, 0, 1});
  return {extractBits(bits, 0, width), poison, Undef::Wholly};
}

Scalar computedFromUndef(Lane &lane, Scalar result, unsigned count) {
  result.undef = Undef::Partly;
  if (count < 2 || !lane.state.isSymbolic())
    return result;
  // Each use of undef chooses anew, so only the same op is known to match.
  Terms operands;
  for (const Val &operand : lane.operands)
    operands.push_back(operand.scalar().bits);
  result.bits = lane.state.inputs().get(
      {Role::Integer, llvm::xxh3_64bits(meaningOf(lane.op)), 0,
       result.bits.width()},
      {concat(result.bits, operands[0]), operands[1], operands.back()});
  return result;
}

std::optional<Val> constantOf(State &state, Attribute attribute, Type type) {
  if (isa<UndefAttr>(attribute))
    return filled(state, type,
                  [&](unsigned width) { return undefBits(state, width); });
  if (isa<ZeroAttr>(attribute))
    return filled(state, type, [](unsigned width) {
      return Scalar{Term::integer(width, 0), Term()};
    });
  if (isa<PoisonAttr>(attribute))
    return poisonOf(state, type);
  if (auto text = dyn_cast<StringAttr>(attribute)) {
    Type byte = IntegerType::get(type.getContext(), 8);
    attribute = DenseElementsAttr::getFromRawBuffer(
        RankedTensorType::get({int64_t(text.size())}, byte),
        ArrayRef(text.data(), text.size()));
  }
  if (auto elements = dyn_cast<ElementsAttr>(attribute))
    return elementsOf(state, elements, type);
  if (isa<IntegerAttr, FloatAttr>(attribute)) {
    Type from = cast<TypedAttr>(attribute).getType();
    std::optional<Val> number = valueOf(state, attribute, from);
    return number ? convertConstant(*number, from, type) : std::nullopt;
  }
  auto list = dyn_cast<ArrayAttr>(attribute);
  auto types = registry().partsOf(type);
  if (!list || !isAggregate(type) || list.size() != types->size())
    return std::nullopt;
  Vals parts;
  for (auto [part, partType] : llvm::zip(list, *types)) {
    std::optional<Val> value = constantOf(state, part, partType);
    if (!value)
      return std::nullopt;
    parts.push_back(*value);
  }
  return Val::tuple(parts);
}

} // namespace foldfuzz::semantics::llvmir

namespace foldfuzz::semantics {

void addLLVMConstants(Registry &r) {
  using namespace llvmir;
  addOp<LLVM::ConstantOp>(r, [](State &state, LLVM::ConstantOp op) {
    return constantOf(state, op.getValue(), op.getType());
  });
  addOp<UndefOp>(r, [](State &state, UndefOp op) {
    return constantOf(state, UndefAttr::get(op.getContext()), op.getType());
  });
  addOp<ZeroOp>(r, [](State &state, ZeroOp op) {
    return constantOf(state, ZeroAttr::get(op.getContext()), op.getType());
  });
  r.add<PoisonOp>(
      [](State &state, PoisonOp op) { return poisonOf(state, op.getType()); });
  addOp<FreezeOp>(r, freeze);
}

} // namespace foldfuzz::semantics

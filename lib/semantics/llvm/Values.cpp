// llvm: its types, and the ops that only move bits.
#include "lib/semantics/llvm/Values.h"

#include "lib/semantics/FastMath.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/llvm/Pointers.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics::llvmir {
namespace {

using namespace LLVM;

constexpr uint64_t mostLeaves = 1024;

/// More than `mostLeaves` for a type that is not modelled.
uint64_t countLeaves(Type type, unsigned depth = 0) {
  constexpr unsigned deepest = 6;
  constexpr uint64_t tooMany = mostLeaves + 1;
  auto times = [&](uint64_t count, Type element) {
    return std::clamp<uint64_t>(count, 1, tooMany) *
           std::min(countLeaves(element, depth + 1), tooMany);
  };
  if (depth > deepest)
    return tooMany;
  if (auto vector = dyn_cast<VectorType>(type))
    return vector.getRank() == 1
               ? times(vector.getNumElements(), vector.getElementType())
               : tooMany;
  if (auto array = dyn_cast<LLVMArrayType>(type))
    return times(array.getNumElements(), array.getElementType());
  if (auto record = dyn_cast<LLVMStructType>(type)) {
    uint64_t count = record.isOpaque() ? tooMany : record.getBody().empty();
    for (Type field : record.getBody())
      count += count > mostLeaves ? 0 : times(1, field);
    return count;
  }
  return isNumber(type) || isPointer(type) ? 1 : tooMany;
}

SmallVector<Type> partsOf(Type type) {
  if (!isModelled(type))
    return {IntegerType::get(type.getContext(), 64)};
  if (auto array = dyn_cast<LLVMArrayType>(type))
    return SmallVector<Type>(array.getNumElements(), array.getElementType());
  return llvm::to_vector(cast<LLVMStructType>(type).getBody());
}

std::optional<Val> select(State &state, SelectOp op) {
  FastMathFlags flags = flagsOf(op);
  auto real = dyn_cast<FloatType>(getElementTypeOrSelf(op.getType()));
  auto pick = [&state, flags, real](ArrayRef<Val> operands) -> Val {
    const Scalar &condition = operands[0].scalar();
    Val result =
        poisonIf(state, condition.poison,
                 merge(state, condition.bits, operands[1], operands[2]));
    if (!real || flags == FastMathFlags::none)
      return result;
    Float number{result.scalar().bits, &real.getFloatSemantics()};
    Scalar usual{number.bits,
                 result.scalar().poison | breaksFlags(flags, number)};
    return bitEnumContainsAny(flags, FastMathFlags::nsz)
               ? withEitherSign(state, isZero(number), usual, *number.format)
               : usual;
  };
  bool isVector = isa<VectorType>(op.getType());
  if ((isa<VectorType>(op.getCondition().getType()) &&
       !haveOneShape(op->getOperandTypes())) ||
      (isAggregate(op.getType()) && flags != FastMathFlags::none))
    return std::nullopt;
  return isVector ? mapElements(state, op, getElementTypeOrSelf(op.getType()),
                                Traps::Never, pick)
                  : pick(state.get(op->getOperands()));
}

std::optional<Val> bitcast(State &state, BitcastOp op) {
  Type from = op.getArg().getType(), to = op.getType();
  Val value = state.get(op.getArg());
  if (from == to)
    return value;
  auto scales = [](Type type) {
    return isa<VectorType>(type) && isScalableVectorType(type);
  };
  llvm::TypeSize size = getPrimitiveTypeSizeInBits(from);
  if (size.isZero() || size != getPrimitiveTypeSizeInBits(to) ||
      scales(from) != scales(to) || !isLittleEndian(op))
    return std::nullopt;
  Scalars pieces;
  forEachLeaf(value, from, [&](const Val &number, Type type) {
    pieces.push_back(rawBits(state, number.scalar(), type));
  });
  pieces = regroup(pieces, state.widthOf(getElementTypeOrSelf(to)));
  const Scalar *next = pieces.begin();
  return build(state, to, [&](Type) { return *next++; });
}

/// MLIR's verifier looks at only the low 32 bits of a position.
bool isSmall(ArrayRef<int64_t> position) {
  return llvm::all_of(position, llvm::isUInt<32>);
}

Val inserted(const Val &whole, ArrayRef<int64_t> position, const Val &part) {
  if (position.empty())
    return part;
  Vals parts(whole.parts());
  parts[position[0]] = inserted(parts[position[0]], position.slice(1), part);
  return Val::tuple(parts);
}

/// A lane by an unsigned number of any width, and whether there is none.
std::pair<Term, Term> laneAt(State &state, const Array &vector, Value number) {
  Scalar lane = state.scalar(number);
  Term wide =
      resize(lane.bits, std::max(lane.bits.width(), 64U), Sign::Unsigned);
  return {extractBits(wide, 0, state.options().indexWidth),
          lane.poison | uge(wide, *vector.size(0).asInt())};
}

std::optional<Val> shuffle(State &state, ShuffleVectorOp op) {
  Array a = state.array(op.getV1()), b = state.array(op.getV2());
  auto type = cast<VectorType>(op.getType());
  int64_t size = *a.size(0).asInt();
  ArrayRef<int32_t> mask = op.getMask();
  if (type.getElementType() != a.elementType() ||
      type.getNumElements() != std::ssize(mask) ||
      llvm::any_of(mask, [&](int32_t i) { return i < -1 || i >= 2 * size; }))
    return std::nullopt;
  size_t lane = 0;
  return build(state, type, [&](Type element) {
    // The mask of a scalable vector is a splat.
    int64_t i = mask[lane++ % mask.size()];
    return i < 0 ? poisonOf(state, element)
                 : (i < size ? a : b).at(state.index(i % size));
  });
}

} // namespace

bool isNumber(Type type) {
  return isa<FloatType>(type) ? isCompatibleFloatingPointType(type)
                              : type.isInteger() && !type.isInteger(0);
}
bool isModelled(Type type) { return countLeaves(type) <= mostLeaves; }
bool isAggregate(Type type) { return isa<LLVMStructType, LLVMArrayType>(type); }

bool hasModelledTypes(Operation *op) {
  return llvm::all_of(op->getOperandTypes(), isModelled) &&
         llvm::all_of(op->getResultTypes(), isModelled);
}

bool haveOneShape(TypeRange types) {
  return llvm::all_equal(llvm::map_range(types, [](Type type) {
    return isa<VectorType>(type) ? getVectorNumElements(type)
                                 : llvm::ElementCount::getFixed(0);
  }));
}

bool isLittleEndian(Operation *op) {
  auto order =
      dyn_cast_if_present<StringAttr>(DataLayout::closest(op).getEndianness());
  auto module = op->getParentOfType<ModuleOp>();
  auto text =
      module ? module->getAttrOfType<StringAttr>("llvm.data_layout") : nullptr;
  return !(order && order == "big") &&
         !(text && text.strref().starts_with("E"));
}

Val build(State &state, Type type, function_ref<Val(Type)> leaf) {
  if (auto vector = dyn_cast<VectorType>(type)) {
    Terms sizes = sizesOf(state, vector);
    std::vector<Val> lanes;
    forEachIndex(sizes, [&](Indices) {
      lanes.push_back(leaf(vector.getElementType()));
      return true;
    });
    return Array::fromElements(state, vector.getElementType(), sizes,
                               std::move(lanes));
  }
  if (!isAggregate(type))
    return leaf(type);
  Vals parts;
  for (Type part : partsOf(type))
    parts.push_back(build(state, part, leaf));
  return Val::tuple(parts);
}

void forEachLeaf(const Val &value, Type type,
                 function_ref<void(const Val &, Type)> visit) {
  if (value.isArray())
    return forEachIndex(value.array().sizes(), [&](Indices indices) {
      visit(value.array().at(indices), value.array().elementType());
      return true;
    });
  if (!isAggregate(type))
    return visit(value, type);
  SmallVector<Type> types = partsOf(type);
  for (auto [part, partType] : llvm::zip(value.parts(), types))
    forEachLeaf(part, partType, visit);
}

Val mapLeaves(State &state, const Val &value, Type type,
              function_ref<Val(const Val &, Type)> map) {
  Vals leaves;
  forEachLeaf(value, type, [&](const Val &leaf, Type own) {
    leaves.push_back(map(leaf, own));
  });
  const Val *next = leaves.begin();
  return build(state, type, [&](Type) { return *next++; });
}

Scalar rawBits(State &state, const Scalar &number, Type type) {
  if (number.undef == Undef::Wholly)
    return number;
  Scalar bits = bitsOf(state, number, type);
  bits.undef = number.undef;
  return bits;
}

Scalars regroup(ArrayRef<Scalar> pieces, unsigned width) {
  Scalars groups;
  unsigned filled = width;
  for (const Scalar &piece : pieces) {
    for (unsigned low = 0, size; low < piece.bits.width(); low += size) {
      filled %= width;
      size = std::min(width - filled, piece.bits.width() - low);
      Term bits = extractBits(piece.bits, low, size);
      if (filled == 0) {
        groups.push_back({bits, piece.poison, piece.undef});
      } else {
        Scalar &group = groups.back();
        group = {concat(bits, group.bits), group.poison | piece.poison,
                 group.undef == piece.undef ? group.undef : Undef::Partly};
      }
      filled += size;
    }
  }
  return groups;
}

std::optional<Val> convertedValue(State &state, Operation *op) {
  if (!isa<UnrealizedConversionCastOp>(op) || op->getNumOperands() != 1 ||
      op->getNumResults() != 1)
    return std::nullopt;
  // The shape and the element of a vector, or of the arrays that it becomes.
  auto formOf = [&](Type type) {
    SmallVector<int64_t> shape;
    while (auto array = dyn_cast<LLVMArrayType>(type)) {
      shape.push_back(int64_t(array.getNumElements()));
      type = array.getElementType();
    }
    if (auto vector = dyn_cast<VectorType>(type);
        vector && !vector.isScalable()) {
      llvm::append_range(shape, vector.getShape());
      shape.resize(std::max<size_t>(shape.size(), 1), 1);
      type = vector.getElementType();
    }
    if (type.isIndex())
      type = IntegerType::get(op->getContext(), state.widthOf(type));
    return std::pair(shape, type);
  };
  Type from = op->getOperand(0).getType(), to = op->getResult(0).getType();
  auto [shape, element] = formOf(from);
  for (int64_t size : llvm::reverse(shape))
    element = isNumber(element) || isAggregate(element)
                  ? LLVMArrayType::get(element, size)
                  : element;
  if (formOf(from) != formOf(to) || !isNumber(formOf(from).second) ||
      !isModelled(element) || llvm::any_of(std::array{from, to}, [](Type t) {
        return isAggregate(t) && !isModelled(t);
      }))
    return std::nullopt;
  Vals leaves;
  forEachLeaf(state.get(op->getOperand(0)), from,
              [&](const Val &leaf, Type) { leaves.push_back(leaf); });
  const Val *next = leaves.begin();
  return build(state, to, [&](Type) { return *next++; });
}

} // namespace foldfuzz::semantics::llvmir

namespace foldfuzz::semantics {

void addLLVMValues(Registry &r) {
  using namespace llvmir;
  r.addType<LLVMStructType>(partsOf);
  r.addType<LLVMArrayType>(partsOf);

  addOp<LLVM::SelectOp>(r, llvmir::select);
  addOp<LLVM::BitcastOp>(r, llvmir::bitcast);
  addOp<ExpectOp, ExpectWithProbabilityOp, SSACopyOp>(
      r,
      [](State &state, Operation *op) { return state.get(op->getOperand(0)); });

  addOp<ExtractValueOp>(
      r, [](State &state, ExtractValueOp op) -> std::optional<Val> {
        if (!isSmall(op.getPosition()))
          return std::nullopt;
        Val part = state.get(op.getContainer());
        for (int64_t i : op.getPosition())
          part = Val(part.parts()[i]);
        return part;
      });
  addOp<InsertValueOp>(
      r, [](State &state, InsertValueOp op) -> std::optional<Val> {
        if (!isSmall(op.getPosition()))
          return std::nullopt;
        return inserted(state.get(op.getContainer()), op.getPosition(),
                        state.get(op.getValue()));
      });
  addOp<ExtractElementOp>(r, [](State &state, ExtractElementOp op) {
    Array vector = state.array(op.getVector());
    auto [lane, isPoison] = laneAt(state, vector, op.getPosition());
    return poisonIf(state, isPoison, vector.at(lane));
  });
  addOp<InsertElementOp>(r, [](State &state, InsertElementOp op) {
    Array vector = state.array(op.getVector());
    auto [lane, isPoison] = laneAt(state, vector, op.getPosition());
    return poisonIf(state, isPoison,
                    vector.withElement({lane}, state.get(op.getValue())));
  });
  addOp<ShuffleVectorOp>(r, shuffle);
}

} // namespace foldfuzz::semantics

// llvm: pointers, their arithmetic and their addresses.
#include "lib/semantics/llvm/Pointers.h"

#include "lib/semantics/IntegerOps.h"

#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz::semantics::llvmir {
namespace {

using namespace LLVM;
using Block = Memory::Block;
using Role = Unknown::Role;
using Storage = Memory::Storage;

constexpr uint64_t addressOwner = 0x6164'6472'6573;
constexpr const char *placement = "the address of an object";
Term sizeOf(State &state, const Term &object) {
  return ofObject(state, object, word(0), [](const Block &block) {
    return resize(block.size.value_or(word(0)), 64, Sign::Unsigned);
  });
}

/// The bytes that the object is sure to have. The linker may size a global.
Term leastSizeOf(State &state, const Term &object) {
  Term size = sizeOf(state, object);
  return ite(size == midway, word(1), size);
}

/// Stack objects are numbered in the order in which they get out, so that those
/// which never do may come and go.
void expose(State &state, const Term &object, bool takesAddress) {
  Memory &memory = state.memory();
  uint32_t count = llvm::count_if(memory.blocks(), [](const Block &block) {
    return block.alias && block.storage == Storage::Stack;
  });
  for (const Block &block : memory.blocks()) {
    if (!block.isObject || !block.size || (object == block.id).isFalse())
      continue;
    Block &own = memory.find(block.id);
    own.isAddressTaken |= takesAddress;
    if (!own.alias)
      own.alias = own.storage == Storage::Stack
                      ? (1U << 30) + (1U << 29) + count++
                      : own.id.value().getZExtValue();
  }
}

/// The upper half is the block's alias, and the lower any that is aligned.
Term baseOf(State &state, const Block &block) {
  Term alias = Term::integer(32, block.alias);
  Term low = state.inputs().get({Role::Integer, addressOwner, 0, 30}, alias) *
             int64_t(block.alignment);
  return concat(alias, resize(low, 32, Sign::Unsigned));
}

/// Most small numbers become addresses that are aligned, and far apart.
Val fromAnyParts(ArrayRef<Val> parts) {
  const Scalar &any = parts[1].scalar();
  return Val::tuple({Scalar{outside(), any.poison},
                     Scalar{concat(extractBits(any.bits, 0, 60),
                                   extractBits(any.bits, 60, 4)),
                            any.poison}});
}

struct Step {
  /// Among the operands, or 0 for the constant.
  unsigned operand;
  int64_t constant;
  int64_t stride;
};

Val offsetBy(State &state, GEPOp op, ArrayRef<Step> steps,
             ArrayRef<Val> operands) {
  auto has = [&](GEPNoWrapFlags flag) {
    return bitEnumContainsAll(op.getNoWrapFlags(), flag);
  };
  Pointer base = Pointer::of(operands[0]);
  Term isOutside = base.object == 0, size = sizeOf(state, base.object);
  bool hasNull = cast<LLVMPointerType>(getElementTypeOrSelf(op.getBase()))
                     .getAddressSpace() == 0;
  // Where the caller's objects end is not known. A proof allows for any ends.
  auto isBeyond = [&](const Term &offset) {
    Term unknown =
        state.isSymbolic() && !isOutside.isFalse()
            ? state.inputs().get({Role::Alias, addressOwner, 0, 1}, offset)
            : Term();
    return ite(isOutside, unknown | (Term::boolean(hasNull) & (offset == 0)),
               ugt(offset, size));
  };
  Term poison = base.offset.poison, total = word(0), moves, leaves;
  Term start = base.offset.bits + ite(isOutside, word(0), word(midway));
  if (has(GEPNoWrapFlags::inboundsFlag))
    leaves = isBeyond(base.offset.bits);
  for (const Step &step : steps) {
    Scalar given = step.operand ? operands[step.operand].scalar()
                                : Scalar{word(step.constant), Term()};
    Term index = resize(given.bits, 64, Sign::Signed);
    Term distance = index * step.stride, address = start + total;
    auto wraps = [&](Sign sign) {
      Term wrapsAround =
          sign == Sign::Signed
              ? ult(address + distance, address) != slt(distance, 0)
              : addOverflows(address, distance, sign);
      return (resize(index, given.bits.width(), sign) != given.bits) |
             mulOverflows(index, word(step.stride), sign) |
             addOverflows(total, distance, sign) | wrapsAround;
    };
    poison |= given.poison;
    if (has(GEPNoWrapFlags::nusw))
      poison |= wraps(Sign::Signed);
    if (has(GEPNoWrapFlags::nuw))
      poison |= wraps(Sign::Unsigned);
    total = total + distance;
    moves |= index != 0;
    if (has(GEPNoWrapFlags::inboundsFlag))
      leaves |= isBeyond(base.offset.bits + total);
  }
  // No object spans half of all addresses, which several steps could else do.
  if (has(GEPNoWrapFlags::inboundsFlag))
    poison |= state.release(isOutside & (signBit(base.offset.bits) !=
                                         signBit(base.offset.bits + total)),
                            "where an object of the caller ends");
  return Pointer{base.object,
                 {base.offset.bits + total, poison | (moves & leaves)}}
      .value(state);
}

std::optional<Val> getElementPointer(State &state, GEPOp op) {
  ByteLayout layout(op);
  Type type = op.getElemType();
  SmallVector<Type> vectors =
      llvm::filter_to_vector(op->getOperandTypes(), llvm::IsaPred<VectorType>);
  if (vectors.empty())
    vectors.push_back(op.getBase().getType());
  vectors.push_back(op.getType());
  if (!layout.covers(state, type) || !haveOneShape(vectors) ||
      !layout.covers(state, getElementTypeOrSelf(op.getBase())) ||
      getElementTypeOrSelf(op.getBase()) != getElementTypeOrSelf(op.getType()))
    return std::nullopt;
  SmallVector<Step> steps;
  unsigned operand = 0;
  for (int32_t index : op.getRawConstantIndices()) {
    Step step{index == GEPOp::kDynamicIndex ? ++operand : 0, index, 0};
    if (auto record = dyn_cast<LLVMStructType>(type);
        record && !steps.empty()) {
      steps.push_back({0, index != 0, int64_t(layout.offsetOf(record, index))});
      type = record.getBody()[index];
      continue;
    }
    if (!steps.empty())
      type = isa<VectorType>(type) ? getElementTypeOrSelf(type)
                                   : cast<LLVMArrayType>(type).getElementType();
    step.stride = int64_t(layout.strideOf(type));
    steps.push_back(step);
  }
  return mapElements(state, op, getElementTypeOrSelf(op.getType()),
                     Traps::Never, [&state, op, steps](ArrayRef<Val> operands) {
                       return offsetBy(state, op, steps, operands);
                     });
}

/// For an op that makes each lane of its result from that of its operand.
std::optional<Val> castLanes(State &state, Operation *op,
                             function_ref<Val(const Val &)> cast) {
  Type from = op->getOperand(0).getType(), to = op->getResult(0).getType();
  ByteLayout layout(op);
  if (!haveOneShape({from, to}) ||
      !layout.covers(state, getElementTypeOrSelf(from)) ||
      !layout.covers(state, getElementTypeOrSelf(to)))
    return std::nullopt;
  Vals lanes;
  forEachLeaf(state.get(op->getOperand(0)), from,
              [&](const Val &lane, Type) { lanes.push_back(cast(lane)); });
  const Val *next = lanes.begin();
  return build(state, to, [&](Type) { return *next++; });
}

Scalar resized(const Scalar &number, unsigned width) {
  return {resize(number.bits, width, Sign::Unsigned), number.poison,
          width > number.bits.width() ? std::min(number.undef, Undef::Partly)
                                      : number.undef};
}

bool holdsPointers(Type type) {
  return (isa<VectorType>(type) || isa<LLVMDialect>(type.getDialect())) &&
         isModelled(type) &&
         type.walk([](LLVMPointerType) { return WalkResult::interrupt(); })
             .wasInterrupted();
}

} // namespace

/// Which stack object or private constant it is tells nothing, since two runs
/// need not have the same ones.
Val Pointer::value(State &state) const {
  Term isAnonymous = Memory::isFresh(object);
  if (!object.isFalse())
    isAnonymous |= state.memory().isAny(object, isPrivateConstant);
  Scalar first{object, offset.poison};
  if (offset.undef == Undef::Wholly)
    first.undef = offset.undef;
  if (!isAnonymous.isFalse())
    first.poison |= state.release(isAnonymous, placement);
  return Val::tuple({first, offset});
}

Term ofObject(State &state, const Term &object, const Term &otherwise,
              function_ref<Term(const Block &)> field) {
  Term result = otherwise;
  for (const Block &block : state.memory().blocks())
    if (block.isObject && block.size)
      if (Term isThis = object == block.id; !isThis.isFalse())
        result = ite(isThis, field(block), result);
  return result;
}

Term isAligned(State &state, const Pointer &pointer, uint64_t alignment) {
  return ((pointer.offset.bits & int64_t(alignment - 1)) == 0) &
         ofObject(state, pointer.object, Term::boolean(true),
                  [&](const Block &block) {
                    return Term::boolean(block.alignment >= alignment);
                  });
}

Scalar addressOf(State &state, const Pointer &pointer) {
  if (pointer.object.isFalse())
    return pointer.offset;
  expose(state, pointer.object, /*takesAddress=*/true);
  Term base = ofObject(state, pointer.object, word(0), [&](const Block &block) {
    return baseOf(state, block);
  });
  Term isFree = state.release(pointer.object != 0, placement);
  return {base + pointer.offset.bits, pointer.offset.poison | isFree,
          isFree.isTrue() ? Undef::Partly : Undef::No};
}

Pointer pointerAt(State &state, const Scalar &address) {
  Pointer pointer{outside(), address};
  for (const Block &block : state.memory().blocks()) {
    if (!block.alias)
      continue;
    Term isThis = extractBits(address.bits, 32, 32) == block.alias;
    if (isThis.isFalse())
      continue;
    // The number may be a lucky guess, so only a proof can rest on it.
    state.releaseAll(isThis, placement);
    pointer.object = ite(isThis, block.id, pointer.object);
    pointer.offset.bits =
        ite(isThis, address.bits - baseOf(state, block), pointer.offset.bits);
  }
  return pointer;
}

Val comparePointers(State &state, ICmpOp op) {
  auto predicate = arith::CmpIPredicate(op.getPredicate());
  using arith::CmpIPredicate::eq, arith::CmpIPredicate::ne;
  bool isEquality = predicate == eq || predicate == ne;
  // Lifetimes are those of now, so the lanes are not lazy.
  auto isInside = [&](const Pointer &pointer) {
    return state.memory().isLive(pointer.object, state.memory().now()) &
           ofObject(state, pointer.object, Term(), [&](const Block &block) {
             return ult(pointer.offset.bits, leastSizeOf(state, block.id)) &
                    !block.isOutOfLifetime &
                    Term::boolean(!isPrivateConstant(block));
           });
  };
  auto isApartFromNull = [&](const Pointer &pointer, const Pointer &null) {
    return null.isNull() &
           ule(pointer.offset.bits, leastSizeOf(state, pointer.object));
  };
  Vals lanes;
  for (Value operand : op->getOperands())
    forEachLeaf(state.get(operand), operand.getType(),
                [&](const Val &lane, Type) { lanes.push_back(lane); });
  size_t lane = 0;
  return build(state, op.getType(), [&](Type) {
    Pointer a = Pointer::of(lanes[lane]);
    Pointer b = Pointer::of(lanes[lane++ + lanes.size() / 2]);
    Term together = a.object == b.object;
    Term shift = ite(a.object == 0, word(0), word(midway));
    Term bits =
        ite(together,
            compare(predicate, a.offset.bits + shift, b.offset.bits + shift),
            Term::boolean(predicate == ne));
    Term isFixed = isEquality
                       ? together | (isInside(a) & isInside(b)) |
                             isApartFromNull(a, b) | isApartFromNull(b, a)
                       : together & ((a.object == 0) |
                                     ule(umax(a.offset.bits, b.offset.bits),
                                         leastSizeOf(state, a.object)));
    // A rewrite may place the stack, but not globals or the caller's memory.
    Term isGiven =
        !(isFixed | Memory::isFresh(a.object) | Memory::isFresh(b.object));
    if (!isGiven.isFalse()) {
      Term given = state.inputs().get(
          {Role::Alias, addressOwner, 1 + unsigned(isEquality ? eq : predicate),
           1},
          {a.object, a.offset.bits, b.object, b.offset.bits});
      bits = ite(isGiven, predicate == ne ? !given : given, bits);
      isFixed |= isGiven & Term::boolean(state.isSymbolic());
    }
    return state.choose(!isFixed, {bits, a.offset.poison | b.offset.poison},
                        !bits, placement);
  });
}

void exposePointers(State &state, TypeRange types, Vals &contents) {
  Memory &memory = state.memory();
  auto viewOf = [&](Type byte, const Term &object, const Term &isPoison) {
    Term size = resize(sizeOf(state, object), state.options().indexWidth,
                       Sign::Unsigned);
    return View{byte,   object,           state.index(0),
                {size}, {state.index(1)}, isPoison};
  };
  for (auto [i, type] : llvm::enumerate(types)) {
    if (!holdsPointers(type))
      continue;
    auto rename = [&](const Val &leaf, Type leafType) {
      if (!isPointer(leafType))
        return leaf;
      auto [object, offset] = Pointer::of(leaf);
      expose(state, object, /*takesAddress=*/false);
      contents.push_back(viewOf(IntegerType::get(type.getContext(), 8), object,
                                offset.poison | !Memory::isFresh(object)));
      Scalar name = leaf.parts()[0].scalar();
      name.bits = ofObject(state, object, object, [](const Block &block) {
        return Term::integer(32, block.alias);
      });
      return Val::tuple({name, offset});
    };
    Val renamed = mapLeaves(state, Val(contents[i]), type, rename);
    contents[i] = renamed;
  }
  // Whether the effect can find these is not followed. A proof allows for it.
  for (const Block &block : memory.blocks()) {
    if (!block.isAddressTaken || block.storage != Storage::Stack)
      continue;
    Term isLive = memory.isLive(block.id, memory.now());
    state.releaseAll(isLive, "whether a call can reach a stack object");
    if (state.isSymbolic())
      contents.push_back(viewOf(block.elementType, block.id, !isLive));
  }
}

Val fromOutside(State &state, const Val &value, Type type) {
  if (!holdsPointers(type))
    return value;
  return mapLeaves(state, value, type, [&](const Val &leaf, Type leafType) {
    return isPointer(leafType)
               ? pointerAt(state, Pointer::of(leaf).offset).value(state)
               : leaf;
  });
}

} // namespace foldfuzz::semantics::llvmir

namespace foldfuzz::semantics {

void addLLVMPointers(Registry &r) {
  using namespace llvmir;
  r.addType<LLVMPointerType>([](LLVMPointerType type) {
    return SmallVector<Type>{IntegerType::get(type.getContext(), 32),
                             IntegerType::get(type.getContext(), 64)};
  });
  r.restrictType<LLVMPointerType>(fromAnyParts);

  addOp<GEPOp>(r, getElementPointer);
  addOp<AddrSpaceCastOp, LaunderInvariantGroupOp, StripInvariantGroupOp>(
      r, [](State &state, Operation *op) {
        return castLanes(state, op, [](const Val &lane) { return lane; });
      });
  addOp<PtrToIntOp>(r, [](State &state, PtrToIntOp op) {
    return castLanes(state, op, [&](const Val &lane) {
      return resized(addressOf(state, Pointer::of(lane)),
                     state.widthOf(getElementTypeOrSelf(op.getType())));
    });
  });
  addOp<IntToPtrOp>(r, [](State &state, IntToPtrOp op) {
    return castLanes(state, op, [&](const Val &lane) {
      promise(state, op, {"dereferenceable"}, lane.scalar().bits);
      return pointerAt(state, resized(lane.scalar(), 64)).value(state);
    });
  });
}

} // namespace foldfuzz::semantics

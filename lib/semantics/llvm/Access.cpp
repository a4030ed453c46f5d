// llvm: the stack, loads and stores, and the intrinsics on memory.
//
// Memory holds bytes. Beside the first byte of a pointer, the log of writes
// also has the pointer itself, under its own element type. That is how a load
// finds the object again.
#include "lib/compat/Attributes.h"
#include "lib/semantics/llvm/Pointers.h"

namespace foldfuzz::semantics::llvmir {
namespace {

using namespace LLVM;
using Block = Memory::Block;
using Storage = Memory::Storage;

Type byteType(Operation *op) { return IntegerType::get(op->getContext(), 8); }

void addOutside(State &state, Operation *op) {
  constexpr uint64_t owner = 0x6361'6c6c'6572;
  Type byte = byteType(op);
  state.memory().addVisible(
      {.id = outside(),
       .storage = Storage::Visible,
       .elementType = byte,
       .initial =
           [&state, byte](const Term &at) {
             return makeInput(state, byte, owner, at);
           },
       .name = "the caller",
       .view = View{byte, outside(), word(0), {word(INT64_MAX)}, {word(1)}},
       .isObject = true});
}

Pointer allocate(State &state, Operation *op, const Term &size,
                 uint64_t alignment) {
  addOutside(state, op);
  View view = state.memory().allocate(
      {byteType(op), Term(), word(0), {size}, {word(1)}}, Storage::Stack);
  Block &block = state.memory().find(view.block);
  block.initial = [&state](const Term &) { return undefBits(state, 8); };
  block.size = size;
  block.alignment = alignment;
  block.isObject = true;
  return {view.block, {word(0), Term()}};
}

Term isOutOfLifetime(State &state, const Term &object) {
  return ofObject(state, object, Term(), std::mem_fn(&Block::isOutOfLifetime));
}

/// Whether the pointer may reach a memref, whose elements are not bytes.
bool mayReachMemRef(State &state, const Pointer &pointer) {
  return !(pointer.object == 0).isFalse() &&
         !llvm::all_of(state.memory().blocks(), std::mem_fn(&Block::isObject));
}

/// Which of the caller's bytes can be read, or also written, is not known, and
/// any effect may change it. A proof allows for one that cannot, anywhere.
void requireAccessible(State &state, const Pointer &pointer, const Term &size,
                       bool writes) {
  constexpr uint64_t owner = 0x6261'7272'6564;
  if (!state.isSymbolic() || (pointer.object == 0).isFalse())
    return;
  auto meets = [&](unsigned kind) {
    Term barred = state.inputs().get({Unknown::Role::Alias, owner, kind, 64},
                                     state.outcome().numEvents);
    return (pointer.object == 0) & ult(barred - pointer.offset.bits, size);
  };
  state.undefinedIf(meets(0), "the memory may not be dereferenceable");
  if (writes)
    state.undefinedIf(meets(1), "the memory may be constant");
}

/// The `size` bytes at `pointer`, for an access by `op`.
View bytesAt(State &state, Operation *op, const Pointer &pointer, Type type,
             const Term &size, uint64_t alignment, bool writes) {
  addOutside(state, op);
  const Scalar &offset = pointer.offset;
  Term happens = size != 0;
  state.undefinedIf(
      happens & (offset.poison | Term::boolean(offset.undef == Undef::Wholly)),
      "the pointer is poison or undef");
  if (cast<LLVMPointerType>(type).getAddressSpace() == 0)
    state.undefinedIf(happens & pointer.isNull(), "the pointer is null");
  state.undefinedIf(slt(size, 0) |
                        addOverflows(offset.bits, size, Sign::Unsigned),
                    "the access is outside the allocation");
  state.undefinedIf(happens & !isAligned(state, pointer, alignment),
                    "the address is not aligned as promised");
  if (writes)
    state.undefinedIf(happens & isOutOfLifetime(state, pointer.object),
                      "the object is out of its lifetime");
  requireAccessible(state, pointer, size, writes);
  promise(state, op,
          {"tbaa", "alias_scopes", "noalias_scopes", "access_groups",
           "invariant", "invariantGroup", "dereferenceable"},
          {pointer.object, offset.bits, size});
  return {byteType(op), pointer.object, offset.bits,        {size},
          {word(1)},    Term(),         /*mayOverrun=*/true};
}

Array readBytes(State &state, const View &view) {
  return poisonIf(state, isOutOfLifetime(state, view.block),
                  state.memory().loadAll(view))
      .array();
}

/// The pointers that were stored in the bytes of `view`.
View pointersIn(View view) {
  view.elementType = LLVMPointerType::get(view.elementType.getContext());
  return view;
}

bool mayHoldPointers(State &state) {
  return llvm::any_of(state.memory().blocks(),
                      std::mem_fn(&Block::isAddressTaken));
}

Pointer pointerIn(State &state, const View &view, uint64_t position,
                  ArrayRef<Scalar> bytes) {
  Scalar address = regroup(bytes, 64).front();
  if (!mayHoldPointers(state))
    return pointerAt(state, address);
  Pointer stored =
      Pointer::of(state.memory()
                      .contents(pointersIn(view), state.memory().now())
                      .at(word(position)));
  Term isIntact = stored.object != 0;
  Scalars expected = regroup(addressOf(state, stored), 8);
  for (auto [byte, same] : llvm::zip(bytes, expected)) {
    isIntact &= byte.bits == same.bits;
    // The poison that stands in for a free address is not the pointer's.
    if (!state.coversChoices() || byte.undef != Undef::Partly)
      stored.offset.poison |= byte.poison;
  }
  if (isIntact.isTrue())
    return stored;
  return Pointer::of(merge(state, isIntact, stored.value(state),
                           pointerAt(state, address).value(state)));
}

/// Whether a load or a store can be run as a plain one. If it is volatile, the
/// outside world sees it too.
template <typename Op>
bool isPlain(State &state, Op op, const ByteLayout &layout, Type type) {
  Pointer pointer = Pointer::of(state.get(op.getAddr()));
  Term isLocal = Memory::isFresh(pointer.object);
  bool isPrivate =
      isLocal.isTrue() && !state.memory().find(pointer.object).alias;
  // An unordered load may be dropped, so it is no effect.
  AtomicOrdering strongest =
      isa<LoadOp>(*op) ? AtomicOrdering::unordered : AtomicOrdering::not_atomic;
  if (!isAlignment(op.getAlignment()) || !layout.covers(state, type) ||
      !layout.covers(state, op.getAddr().getType()) ||
      mayReachMemRef(state, pointer) ||
      (op.getOrdering() > strongest && !isPrivate))
    return false;
  if (op.getVolatile_()) {
    state.releaseAll(isLocal, "where on the stack a volatile access goes");
    state.runOutput(op);
  }
  return true;
}

template <typename Op>
View accessed(State &state, Op op, const ByteLayout &layout, Type type) {
  uint64_t alignment = op.getAlignment().value_or(0);
  return bytesAt(state, op, Pointer::of(state.get(op.getAddr())),
                 op.getAddr().getType(), word(layout.sizeOf(type)),
                 alignment ? alignment : layout.alignmentOf(type),
                 /*writes=*/isa<StoreOp>(*op));
}

/// A proof allows for another thread to change what an atomic load reads.
void allowRace(State &state, const View &view, uint64_t offset,
               Scalars &bytes) {
  constexpr uint64_t owner = 0x7261'6365'7273;
  auto isShared = [](const Block &block) { return block.alias != 0; };
  if (!state.isSymbolic() ||
      (Memory::isFresh(view.block).isTrue() &&
       state.memory().isAny(view.block, isShared).isFalse()))
    return;
  for (Scalar &byte : bytes)
    byte.bits = byte.bits +
                state.inputs().get({Unknown::Role::Alias, owner, 0, 8},
                                   {view.block, view.offset + word(offset++),
                                    state.outcome().numEvents});
}

std::optional<Val> load(State &state, LoadOp op) {
  ByteLayout layout(op);
  Type type = op.getType();
  if (!isPlain(state, op, layout, type))
    return std::nullopt;
  View view = accessed(state, op, layout, type);
  Array contents = readBytes(state, view);
  // What a volatile load gives is up to the outside world.
  if (op.getVolatile_() && !Memory::isFresh(view.block).isTrue())
    contents = makeInput(state, VectorType::get({1}, byteType(op)),
                         ~uint64_t(7), state.outcome().numEvents)
                   .array();
  SmallVector<uint64_t> offsets = layout.leafOffsets(type);
  const uint64_t *next = offsets.begin();
  return build(state, type, [&](Type leaf) -> Val {
    uint64_t offset = *next++;
    Scalars bytes;
    for (uint64_t i = 0, size = layout.sizeOf(leaf); i < size; ++i)
      bytes.push_back(contents.at(word(offset + i)).scalar());
    if (op.getOrdering() != AtomicOrdering::not_atomic)
      allowRace(state, view, offset, bytes);
    if (isPointer(leaf))
      return pointerIn(state, view, offset, bytes).value(state);
    return regroup(bytes, state.widthOf(leaf)).front();
  });
}

std::optional<Val> store(State &state, StoreOp op) {
  ByteLayout layout(op);
  Type type = op.getValue().getType();
  if (!isPlain(state, op, layout, type))
    return std::nullopt;
  Memory &memory = state.memory();
  View view = accessed(state, op, layout, type);
  Val value = state.get(op.getValue());
  Array old = memory.contents(view, memory.now());
  Scalars bytes = bytesOf(state, layout, value, type,
                          [&](uint64_t i) { return old.at(word(i)).scalar(); });
  memory.storeAll(view, Array::fromElements(state, view.elementType, view.sizes,
                                            {bytes.begin(), bytes.end()}));
  SmallVector<uint64_t> offsets = layout.leafOffsets(type);
  const uint64_t *next = offsets.begin();
  forEachLeaf(value, type, [&](const Val &leaf, Type leafType) {
    Term offset = word(*next++);
    if (isPointer(leafType) && !Pointer::of(leaf).object.isFalse())
      memory.store(pointersIn(view), offset, leaf);
  });
  return done();
}

void copy(State &state, const View &from, const View &to) {
  Memory &memory = state.memory();
  Array pointers = memory.contents(pointersIn(from), memory.now());
  memory.storeAll(to, readBytes(state, from));
  if (mayHoldPointers(state))
    memory.storeAll(pointersIn(to), pointers);
}

/// The bytes at operand `number` of an intrinsic, of which the first is
/// written.
template <typename Op>
std::optional<View> operandBytes(State &state, Op op, unsigned number) {
  Value operand = op->getOperand(number);
  auto attributes =
      dyn_cast_if_present<ArrayAttr>(compat::getIfDeclared(op, "arg_attrs"));
  Val value = state.get(operand);
  if (attributes && number < attributes.size())
    value = underAttributes(state, op, cast<DictionaryAttr>(attributes[number]),
                            value, operand.getType());
  Pointer pointer = Pointer::of(value);
  if (op.getIsVolatile() || mayReachMemRef(state, pointer) ||
      !ByteLayout(op).covers(state, operand.getType()))
    return std::nullopt;
  Term size;
  if constexpr (requires { op.getLenAttr(); })
    size = Term(op.getLen());
  else
    size = state.defined(op.getLen());
  if (size.width() > 64)
    return std::nullopt;
  return bytesAt(state, op, pointer, operand.getType(),
                 resize(size, 64, Sign::Unsigned), 1, /*writes=*/number == 0);
}

template <typename Op>
std::optional<Val> transfer(State &state, Op op) {
  std::optional<View> to = operandBytes(state, op, 0);
  std::optional<View> from = operandBytes(state, op, 1);
  if (!to || !from)
    return std::nullopt;
  if (!isa<MemmoveOp>(*op)) {
    Term gap = umax(to->offset, from->offset) - umin(to->offset, from->offset);
    state.undefinedIf((to->block == from->block) & (gap != 0) &
                          ult(gap, to->sizes[0]),
                      "the source and the target overlap");
  }
  copy(state, *from, *to);
  return done();
}

template <typename Op>
std::optional<Val> fill(State &state, Op op) {
  std::optional<View> to = operandBytes(state, op, 0);
  if (!to)
    return std::nullopt;
  state.memory().storeAll(*to, Array::splat(state, to->elementType, to->sizes,
                                            state.get(op.getVal())));
  return done();
}

std::optional<Val> runAlloca(State &state, AllocaOp op) {
  ByteLayout layout(op);
  Type type = op.getElemType();
  if (!isAlignment(op.getAlignment()) || !layout.covers(state, type) ||
      !layout.covers(state, op.getType()))
    return std::nullopt;
  Scalar count = state.scalar(op.getArraySize());
  state.unspecifiedIf(count.poison, "the number of elements is poison");
  Term wide =
      resize(count.bits, std::max(count.bits.width(), 64U), Sign::Unsigned);
  uint64_t stride = layout.strideOf(type);
  if (stride)
    state.ignoreIf(ugt(wide, int64_t((1U << 30) / stride)),
                   "the stack overflows");
  uint64_t alignment = op.getAlignment().value_or(0);
  Pointer pointer =
      allocate(state, op, extractBits(wide, 0, 64) * int64_t(stride),
               alignment ? alignment : layout.preferredAlignmentOf(type));
  state.memory().find(pointer.object).isOutOfLifetime = Term::boolean(
      llvm::any_of(op->getUsers(), llvm::IsaPred<LifetimeStartOp>));
  return pointer.value(state);
}

/// Where `applies` holds: starts or ends the life of a stack object, and with
/// that, its contents.
void setLifetime(State &state, const Block &block, const Term &applies,
                 bool ends) {
  Memory &memory = state.memory();
  state.when(applies & memory.isLive(block.id, memory.now()), [&] {
    // Nobody may use the pointers that got out in an earlier life.
    if (block.alias && !ends)
      state.cutIf(Term::boolean(true),
                  "a stack object whose address has got out lives once");
    View whole{block.elementType, block.id, word(0), {*block.size}, {word(1)}};
    memory.storeAll(whole,
                    Array::splat(state, block.elementType, whole.sizes,
                                 ends ? poisonOf(state, block.elementType)
                                      : undefBits(state, 8)));
    memory.find(block.id).isOutOfLifetime =
        ite(state.reached(), Term::boolean(ends), block.isOutOfLifetime);
  });
}

std::optional<Val> markLifetime(State &state, Operation *op) {
  Pointer pointer = Pointer::of(state.get(op->getOperand(0)));
  if (pointer.offset.poison.isTrue())
    return done();
  if (!Memory::isFresh(pointer.object).isTrue() || !pointer.object.isKnown() ||
      !pointer.offset.bits.isFalse())
    return std::nullopt;
  setLifetime(state, state.memory().find(pointer.object),
              !pointer.offset.poison, isa<LifetimeEndOp>(op));
  return done();
}

/// What `stacksave` gives is the number of blocks so far.
std::optional<Val> restoreStack(State &state, StackRestoreOp op) {
  if (!op.getPtr().getDefiningOp<StackSaveOp>())
    return std::nullopt;
  Term saved = Pointer::of(state.get(op.getPtr())).offset.bits;
  for (auto [i, block] : llvm::enumerate(state.memory().blocks()))
    if (block.isObject && block.storage == Storage::Stack)
      setLifetime(state, block, ule(saved, int64_t(i)), /*ends=*/true);
  return done();
}

std::optional<Val> saveStack(State &state, StackSaveOp op) {
  if (!isPointer(op.getType()) ||
      !llvm::all_of(op->getUsers(), llvm::IsaPred<StackRestoreOp>))
    return std::nullopt;
  return Pointer{outside(), {word(state.memory().blocks().size()), Term()}}
      .value(state);
}

} // namespace

Scalars bytesOf(State &state, const ByteLayout &layout, const Val &value,
                Type type, function_ref<Scalar(uint64_t)> old) {
  Scalars bytes;
  auto padTo = [&](uint64_t size) {
    while (bytes.size() < size)
      bytes.push_back(undefBits(state, 8));
  };
  SmallVector<uint64_t> offsets = layout.leafOffsets(type);
  const uint64_t *next = offsets.begin();
  forEachLeaf(value, type, [&](const Val &leaf, Type leafType) {
    padTo(*next++);
    bytes.append(regroup(isPointer(leafType)
                             ? addressOf(state, Pointer::of(leaf))
                             : rawBits(state, leaf.scalar(), leafType),
                         8));
    Scalar &last = bytes.back();
    unsigned used = last.bits.width();
    if (used == 8)
      return;
    // The spare bits are not specified. Targets clear them, and rewrites may
    // keep them.
    Term kept = extractBits(old(bytes.size() - 1).bits, used, 8 - used);
    last =
        state.choose(Term::boolean(true),
                     {resize(last.bits, 8, Sign::Unsigned), last.poison},
                     concat(kept, last.bits),
                     "the spare bits of a stored integer", /*isAsked=*/false);
  });
  padTo(layout.sizeOf(type));
  return bytes;
}

Pointer copyOf(State &state, Operation *op, const Pointer &source, Type type,
               uint64_t alignment) {
  ByteLayout layout(op);
  if (!layout.covers(state, type) || mayReachMemRef(state, source)) {
    state.abandon("llvm.byval");
    return source;
  }
  Term size = word(layout.strideOf(type));
  Type pointerType = LLVMPointerType::get(op->getContext());
  Pointer result = allocate(state, op, size,
                            alignment ? alignment : layout.alignmentOf(type));
  View from =
      bytesAt(state, op, source, pointerType, size, 1, /*writes=*/false);
  copy(state, from,
       bytesAt(state, op, result, pointerType, size, 1, /*writes=*/true));
  return result;
}

} // namespace foldfuzz::semantics::llvmir

namespace foldfuzz::semantics {

void addLLVMAccess(Registry &r) {
  using namespace llvmir;
  addOp<LLVM::AllocaOp>(r, runAlloca);
  addOp<LLVM::LoadOp>(r, load);
  addOp<LLVM::StoreOp>(r, store);
  addOp<MemcpyOp, MemcpyInlineOp, MemmoveOp>(
      r, [](State &state, auto op) { return transfer(state, op); });
  addOp<MemsetOp, MemsetInlineOp>(
      r, [](State &state, auto op) { return fill(state, op); });
  addOp<LifetimeStartOp, LifetimeEndOp>(r, markLifetime);
  addOp<InvariantStartOp>(r, [](State &state, InvariantStartOp op) {
    auto [object, offset] = Pointer::of(state.get(op.getPtr()));
    promise(state, op, {"size"}, {object, offset.bits});
    return Pointer{outside(), {word(0), Term()}}.value(state);
  });
  r.add<InvariantEndOp>([](State &, InvariantEndOp) {});
  addOp<StackSaveOp>(r, saveStack);
  addOp<StackRestoreOp>(r, restoreStack);
}

} // namespace foldfuzz::semantics

// Loads, stores and lifetimes.
#include "lib/semantics/Memory.h"

#include "lib/semantics/Layout.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/Solver.h"
#include "lib/semantics/State.h"
#include "lib/support/Random.h"

#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz::semantics {
namespace {

/// The size of an element of a view of bytes.
unsigned bytesOf(State &state, Type type) {
  if (type.isIntOrFloat() && type.getIntOrFloatBitWidth() >= 8 &&
      llvm::isPowerOf2_32(type.getIntOrFloatBitWidth()))
    return type.getIntOrFloatBitWidth() / 8;
  state.abandon("a view of bytes as a type of no fixed size");
  return 0;
}

Type byteType(const View &view) {
  return IntegerType::get(view.elementType.getContext(), 8);
}

/// The dimensions of a known layout from the widest stride down, if each steps
/// over all that the later ones span. Then no two elements share an address.
std::optional<SmallVector<unsigned>> nestedOrder(const View &view) {
  if (solverOf(view.strides) || solverOf(view.sizes))
    return std::nullopt;
  auto step = [&](unsigned i) { return view.strides[i].value().abs(); };
  SmallVector<unsigned> order;
  for (unsigned i = 0; i < view.rank(); ++i)
    if (view.sizes[i].value().sgt(1))
      order.push_back(i);
  llvm::sort(order,
             [&](unsigned a, unsigned b) { return step(a).ugt(step(b)); });
  APInt span(view.offset.width(), 0);
  for (unsigned i : llvm::reverse(order)) {
    if (step(i).ule(span))
      return std::nullopt;
    span = span.uadd_sat(step(i).umul_sat(view.sizes[i].value() - 1));
  }
  return order;
}

/// Whether it is plain to see that the two are one view in row-major order.
bool isSameDenseView(State &state, const View &a, const View &b) {
  return identical(a.block, b.block) && identical(a.offset, b.offset) &&
         identical(a.sizes, b.sizes) && identical(a.strides, b.strides) &&
         identical(a.strides, rowMajorStrides(state, a.sizes));
}

/// The indices of the element at `address`, if the view has one there.
Terms indicesAt(State &state, const View &view, const Term &address) {
  Terms indices(view.rank(), state.index(0));
  Term rest = address - view.offset;
  if (auto order = nestedOrder(view)) {
    for (unsigned i : *order)
      if (view.strides[i].value().isNegative())
        rest = rest - view.strides[i] * (view.sizes[i] - 1);
    for (unsigned i : *order) {
      Term step(view.strides[i].value().abs());
      indices[i] = udiv(rest, step);
      if (view.strides[i].value().isNegative())
        indices[i] = view.sizes[i] - 1 - indices[i];
      rest = urem(rest, step);
    }
    return indices;
  }
  if (view.rank() == 1 && view.strides[0].isKnown())
    return {sdiv(rest, view.strides[0])};
  // The true inverse is among the functions that the solver may choose.
  Terms arguments{rest};
  llvm::append_range(arguments,
                     llvm::concat<const Term>(view.sizes, view.strides));
  for (unsigned i = 0; i < view.rank(); ++i)
    indices[i] = state.inputs().solver()->apply("index" + Twine(i) + ".of" +
                                                    Twine(view.rank()),
                                                arguments, rest.width());
  return indices;
}

} // namespace

void Memory::addVisible(const Block &block) {
  if (llvm::none_of(allBlocks,
                    [&](const Block &b) { return identical(b.id, block.id); }))
    allBlocks.push_back(block);
}

View Memory::allocate(View layout, Storage storage) {
  countElements(state, layout.sizes);
  layout.block = Term::integer(32, INT32_MIN + int64_t(allBlocks.size()));
  allBlocks.push_back(
      {layout.block, storage, layout.elementType, extentOf(layout),
       [&state = state, type = layout.elementType](const Term &) {
         return poisonOf(state, type);
       }});
  return layout;
}

View Memory::duplicate(const View &view) {
  loadAll(view);
  View whole = view;
  whole.offset = state.index(0);
  whole.sizes = {extentOf(view)};
  whole.strides = {state.index(1)};
  View copy = allocate(view, Storage::Heap);
  copy.firstByte.reset();
  allBlocks.back().initial = [old =
                                  contents(whole, now())](const Term &address) {
    return old.at(address);
  };
  return copy;
}

void Memory::share(const View &view, bool mayFree) {
  sharings.push_back({state.reached(), view.block, mayFree});
}

Term Memory::isShared(const Term &block) const {
  Term shared;
  for (const Sharing &sharing : sharings)
    shared |= sharing.reached & (sharing.block == block);
  return shared;
}

void Memory::append(Change change) {
  if (horizon)
    return state.abandon("a write in the body of an op on a large shape");
  change.reached &= state.reached();
  if (change.reached.isFalse())
    return;
  if (change.kind == Change::Kind::Free)
    frees.push_back(log.size());
  log.push_back(std::move(change));
}

Term Memory::isStoredAs(const Term &block, Storage storage) const {
  Term result;
  for (const Block &candidate : allBlocks)
    if (candidate.storage == storage)
      result |= block == candidate.id;
  return result;
}

Term Memory::isLive(const Term &block, Time time) const {
  Term freed;
  for (Time when : frees)
    if (when < time)
      freed |= log[when].reached & (log[when].block == block);
  return !freed;
}

void Memory::free(const View &view) {
  state.undefinedIf(!isLive(view.block, now()), "the memory is already freed");
  state.undefinedIf(isStoredAs(view.block, Storage::Stack) |
                        isStoredAs(view.block, Storage::Constant),
                    "the memory is not on the heap");
  for (const Sharing &sharing : sharings)
    if (!sharing.mayFree)
      state.ignoreIf(sharing.reached & (sharing.block == view.block),
                     "memory that may be shared is freed");
  append({Change::Kind::Free, Term::boolean(true), view.block});
}

void Memory::inStackScope(function_ref<void()> body) {
  size_t before = allBlocks.size();
  body();
  for (const Block &block : llvm::drop_begin(allBlocks, before))
    if (block.storage == Storage::Stack)
      append({Change::Kind::Free, Term::boolean(true), block.id});
}

void Memory::requireAccess(const View &view, const Term &happens, bool writes) {
  state.spend(allBlocks.size() / 16);
  state.undefinedIf(happens & !isLive(view.block, now()),
                    "the memory is freed");
  if (writes)
    state.undefinedIf(happens & isStoredAs(view.block, Storage::Constant),
                      "the memory is constant");
  if (writes && !sharings.empty())
    state.ignoreIf(happens & isShared(view.block),
                   "memory that may be shared is written");
}

void Memory::requireInside(const View &view, Indices indices,
                           const Term &happens) {
  if (!view.mayOverrun)
    return;
  Term first = view.addressOf(indices);
  Term last = first;
  if (view.firstByte) {
    unsigned bytes = bytesOf(state, view.elementType);
    first = *view.firstByte + first * bytes;
    last = first + (int64_t(bytes) - 1);
  }
  for (const Block &block : allBlocks)
    if (block.size)
      state.undefinedIf(happens & (view.block == block.id) &
                            (uge(first, *block.size) | uge(last, *block.size)),
                        "the access is outside the allocation");
}

void Memory::requireAllInside(const View &view) {
  if (!view.mayOverrun)
    return;
  Terms lowest, highest;
  for (auto [size, stride] : llvm::zip(view.sizes, view.strides)) {
    lowest.push_back(ite(slt(stride, 0), size - 1, size.like(0)));
    highest.push_back(size - 1 - lowest.back());
  }
  requireInside(view, lowest, !isEmpty(view.sizes));
  requireInside(view, highest, !isEmpty(view.sizes));
}

Val Memory::load(const View &view, Indices indices) {
  state.undefinedIf(!inBounds(indices, view.sizes),
                    "an index is out of bounds");
  requireAccess(view, Term::boolean(true), /*writes=*/false);
  requireInside(view, indices, Term::boolean(true));
  return readElement(view, indices, now());
}

void Memory::store(const View &view, Indices indices, const Val &value) {
  state.undefinedIf(!inBounds(indices, view.sizes),
                    "an index is out of bounds");
  requireAccess(view, Term::boolean(true), /*writes=*/true);
  requireInside(view, indices, Term::boolean(true));
  writeElement(view, indices, value, Term::boolean(true));
}

Array Memory::loadAll(const View &view) {
  requireAccess(view, !isEmpty(view.sizes), /*writes=*/false);
  requireAllInside(view);
  return contents(view, now());
}

void Memory::storeAll(const View &view, const Array &values,
                      std::function<Term(Indices)> mask) {
  requireAccess(view, !isEmpty(view.sizes), /*writes=*/true);
  requireAllInside(view);
  if (knownCount(view.sizes, 0))
    return;
  bool isKnown = !solverOf(view.sizes) && !solverOf(view.strides);
  if (isKnown && !nestedOrder(view))
    return state.cutIf(Term::boolean(true),
                       "a view that is written whole does not overlap itself");
  if (knownCount(view.sizes, view.firstByte       ? 256
                             : state.isSymbolic() ? 16
                                                  : 0))
    return forEachIndex(view.sizes, [&](Indices indices) {
      writeElement(view, indices, values.at(indices),
                   mask ? mask(indices) : Term::boolean(true));
      return true;
    });
  if (view.firstByte)
    return state.abandon("a write to all of a large view of bytes");
  append({Change::Kind::Elements, Term::boolean(true), view.block,
          view.elementType, Term(), values, 0,
          std::make_shared<const View>(view), std::move(mask)});
}

void Memory::scramble(const View *view, uint64_t owner, const Term &at) {
  // Whether the new contents show through the other block is open.
  for (const Sharing &sharing : sharings)
    state.noteChoice(
        state.reached() & sharing.reached &
        (view ? sharing.block == view->block : !isFresh(sharing.block)));
  append({Change::Kind::Scramble, Term::boolean(true),
          view ? view->block : noBlock(), Type(), at, Val(), owner});
}

void Memory::asOf(Time time, function_ref<void()> body) {
  llvm::SaveAndRestore<std::optional<Time>> restore(horizon, time);
  body();
}

Array Memory::contents(const View &view, Time time) {
  return Array(state, view.elementType, view.sizes,
               [this, view, time](Indices indices) {
                 return readElement(view, indices, time);
               });
}

Val Memory::readElement(const View &view, Indices indices, Time time) {
  // Reading back a dense view that was just written whole needs no addresses,
  // which spares the solver products of sizes.
  if (state.isSymbolic() && !view.firstByte) {
    auto changes = llvm::reverse(ArrayRef(log).take_front(time));
    auto last = llvm::find_if(changes, [&](const Change &c) {
      return c.kind == Change::Kind::Scramble ||
             !(c.block == view.block).isFalse();
    });
    if (last != changes.end() && last->kind == Change::Kind::Elements &&
        last->reached.isTrue() && !last->mask &&
        isSameDenseView(state, *last->view, view))
      return last->value.array().at(indices);
  }
  Term address = view.addressOf(indices);
  if (!view.firstByte)
    return read(view.block, view.elementType, address, time);
  unsigned bytes = bytesOf(state, view.elementType);
  if (bytes == 0)
    return poisonOf(state, view.elementType);
  Scalar result;
  for (unsigned i = 0; i < bytes; ++i) {
    Scalar byte = read(view.block, byteType(view),
                       *view.firstByte + address * bytes + i, time)
                      .scalar();
    result = {i ? concat(byte.bits, result.bits) : byte.bits,
              result.poison | byte.poison};
  }
  return result;
}

void Memory::writeElement(const View &view, Indices indices, const Val &value,
                          const Term &happens) {
  Term address = view.addressOf(indices);
  if (!view.firstByte)
    return append({Change::Kind::Element, happens, view.block, view.elementType,
                   address, value});
  unsigned bytes = bytesOf(state, view.elementType);
  if (auto real = dyn_cast<FloatType>(view.elementType))
    state.noteChoice(isNaN({value.scalar().bits, &real.getFloatSemantics()}));
  for (unsigned i = 0; i < bytes; ++i)
    append({Change::Kind::Element, happens, view.block, byteType(view),
            *view.firstByte + address * bytes + i,
            Scalar{extractBits(value.scalar().bits, 8 * i, 8),
                   value.scalar().poison}});
}

Val Memory::initialValue(const Term &block, Type elementType,
                         const Term &address) {
  std::optional<Val> result;
  for (const Block &candidate : allBlocks) {
    if (candidate.elementType != elementType)
      continue;
    Term isThis = block == candidate.id;
    if (isThis.isFalse())
      continue;
    Val value = candidate.initial(address);
    result = result ? merge(state, isThis, value, *result) : value;
  }
  return result ? *result : poisonOf(state, elementType);
}

std::pair<Term, Val> Memory::effectOf(const Change &change, const Term &block,
                                      Type elementType, const Term &address) {
  if (change.kind == Change::Kind::Scramble) {
    bool isGlobal = identical(change.block, noBlock());
    Term hit = change.reached & !isStoredAs(block, Storage::Constant) &
               (isGlobal ? !isFresh(block) : block == change.block);
    if (hit.isFalse())
      return {};
    // The type is part of the name, since unknowns are told apart by width.
    return {hit,
            makeInput(state, elementType,
                      mix(change.owner, isa<ShapedType>(elementType)),
                      {change.address, isGlobal ? block : noBlock(), address})};
  }
  if (change.elementType != elementType)
    return {};
  Term hit = change.reached & (block == change.block);
  if (hit.isFalse())
    return {};
  if (change.kind == Change::Kind::Element)
    return {hit & (address == change.address), change.value};
  Terms indices = indicesAt(state, *change.view, address);
  hit &= inBounds(indices, change.view->sizes) &
         (change.view->addressOf(indices) == address);
  if (change.mask && !hit.isFalse())
    hit &= change.mask(indices);
  if (hit.isFalse())
    return {};
  return {hit, change.value.array().at(indices)};
}

Val Memory::read(const Term &block, Type elementType, const Term &address,
                 Time time) {
  SmallVector<std::pair<Term, Val>, 2> candidates;
  Time when = time;
  while (when > 0 &&
         (candidates.empty() || !candidates.back().first.isTrue())) {
    auto effect = effectOf(log[--when], block, elementType, address);
    if (!effect.first.isFalse())
      candidates.push_back(std::move(effect));
  }
  state.spend((time - when) / 8 + candidates.size());
  Val result = !candidates.empty() && candidates.back().first.isTrue()
                   ? candidates.pop_back_val().second
                   : initialValue(block, elementType, address);
  for (auto &[hit, value] : llvm::reverse(candidates))
    result = merge(state, hit, value, result);
  return result;
}

bool Memory::hasChanged(Time time) const {
  return llvm::any_of(ArrayRef(log).take_front(time), [](const Change &change) {
    return change.kind != Change::Kind::Scramble &&
           !isFresh(change.block).isTrue();
  });
}

bool Memory::forWrittenAddresses(const Term &block, Time time,
                                 function_ref<void(const Term &)> visit) {
  bool complete = true;
  for (const Change &change : ArrayRef(log).take_front(time)) {
    if (!identical(change.block, block) || !state.spend())
      continue;
    if (change.kind == Change::Kind::Element)
      visit(change.address);
    else if (change.kind == Change::Kind::Elements)
      complete &=
          forSomeIndices(state, change.view->sizes, 64, [&](Indices indices) {
            visit(change.view->addressOf(indices));
          });
  }
  return complete;
}

} // namespace foldfuzz::semantics

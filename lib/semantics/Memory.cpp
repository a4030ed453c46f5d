// Loads and stores.
#include "lib/semantics/Memory.h"

#include "lib/semantics/Elementwise.h"
#include "lib/semantics/Layout.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/Solver.h"
#include "lib/semantics/State.h"
#include "lib/support/Random.h"

#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz::semantics {
namespace {

bool requireBytes(State &state, const View &view) {
  if (!fillsBytes(view.elementType))
    state.abandon("a view of bytes as a type of no fixed size");
  return fillsBytes(view.elementType);
}

Type byteType(const View &view) {
  return IntegerType::get(view.elementType.getContext(), 8);
}

/// The type of the numbers in an element that `fillsBytes`, and their count.
std::pair<Type, int64_t> numbersIn(Type element) {
  if (auto pair = dyn_cast<ComplexType>(element))
    return {pair.getElementType(), 2};
  if (auto vector = dyn_cast<VectorType>(element))
    return {vector.getElementType(), vector.getNumElements()};
  return {element, 1};
}

/// The byte at `position` of an element of `view`.
Scalar byteOf(State &state, const View &view, const Val &element,
              const Term &position) {
  auto [type, count] = numbersIn(view.elementType);
  int64_t size = bytesOf(view) / count;
  Val number = element;
  if (element.isArray())
    number = element.array().at(udiv(position, position.like(size)));
  else if (element.isTuple())
    number = merge(state, ult(position, position.like(size)),
                   element.parts()[0], element.parts()[1]);
  Scalar whole = bitsOf(state, number.scalar(), type);
  Term within = count == 1 ? position : position & (size - 1);
  Term shift = resize(within * 8, whole.bits.width(), Sign::Unsigned);
  return {extractBits(shift.isKnown() ? whole.bits : lshr(whole.bits, shift),
                      shift.isKnown() ? shift.value().getZExtValue() : 0, 8),
          whole.poison};
}

/// The element of `view` that has these bytes.
Val fromBytes(State &state, const View &view, ArrayRef<Scalar> bytes) {
  auto [type, count] = numbersIn(view.elementType);
  std::vector<Val> numbers;
  for (size_t size = bytes.size() / count; !bytes.empty();
       bytes = bytes.drop_front(size)) {
    Scalar number = bytes.front();
    for (const Scalar &byte : bytes.slice(1, size - 1))
      number = {concat(byte.bits, number.bits), number.poison | byte.poison};
    numbers.emplace_back(number);
  }
  if (isa<VectorType>(view.elementType))
    return Array::fromElements(state, type, state.index(count),
                               std::move(numbers));
  return count == 1 ? numbers.front() : Val::tuple(numbers);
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
         identical(a.start(), b.start()) && a.elementType == b.elementType &&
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

/// A number for `place` that depends on the view's layout as little as it can:
/// for an element of the view, its position in row-major order.
Term positionIn(State &state, const View &view, const Term &place) {
  Term distance = place - locate(view, view.offset);
  if (!view.ofBytes.isFalse() || !nestedOrder(view) ||
      isContiguous(state, view).isTrue())
    return distance;
  Term address = place - view.start();
  Terms indices = indicesAt(state, view, address);
  return ite(
      inBounds(indices, view.sizes) & (view.addressOf(indices) == address),
      linearize(state, indices, view.sizes),
      ite(slt(distance, 0), distance, distance + product(state, view.sizes)));
}

} // namespace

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

void Memory::requireAccess(const View &view, const Term &happens, bool writes) {
  state.spend(allBlocks.size() / 16);
  state.undefinedIf(happens & !isLive(view.block, now()),
                    "the memory is freed");
  state.undefinedIf(happens & view.broken,
                    "a promise about the memref is false");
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
  Term address = view.addressOf(indices);
  Term first = locate(view, address);
  Term last = view.ofBytes.isFalse() ? first : locate(view, address + 1) - 1;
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
  if (!horizon)
    accesses.access(view, indices, Term::boolean(true), /*writes=*/false);
  return readElement(view, indices, now());
}

void Memory::store(const View &view, Indices indices, const Val &value) {
  state.undefinedIf(!inBounds(indices, view.sizes),
                    "an index is out of bounds");
  requireAccess(view, Term::boolean(true), /*writes=*/true);
  requireInside(view, indices, Term::boolean(true));
  accesses.access(view, indices, Term::boolean(true), /*writes=*/true);
  writeElement(view, indices, value, Term::boolean(true));
}

Array Memory::loadAll(const View &view) {
  requireAccess(view, !isEmpty(view.sizes), /*writes=*/false);
  requireAllInside(view);
  if (!horizon)
    accesses.accessAll(view, /*writes=*/false);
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
    return state.ignoreIf(Term::boolean(true),
                          "a view that is written whole overlaps itself");
  accesses.accessAll(view, /*writes=*/true, mask);
  if (knownCount(view.sizes, state.isSymbolic() ? 16 : 0))
    return forEachIndex(view.sizes, [&](Indices indices) {
      writeElement(view, indices, values.at(indices),
                   mask ? mask(indices) : Term::boolean(true));
      return true;
    });
  for (bool ofBytes : {false, true}) {
    Term happens = view.ofBytes == Term::boolean(ofBytes);
    if (happens.isFalse() || (ofBytes && !requireBytes(state, view)))
      continue;
    auto written = std::make_shared<View>(view);
    written->ofBytes = Term::boolean(ofBytes);
    append({Change::Kind::Elements, happens, view.block,
            ofBytes ? byteType(view) : view.elementType, Term(), values, 0,
            written, mask});
  }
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
  if (state.isSymbolic()) {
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
  Term place = locate(view, view.addressOf(indices));
  auto byBytes = [&] {
    if (!requireBytes(state, view))
      return poisonOf(state, view.elementType);
    SmallVector<Scalar, 8> bytes;
    for (int64_t i = 0; i < bytesOf(view); ++i)
      bytes.push_back(
          read(view.block, byteType(view), place + i, time).scalar());
    return fromBytes(state, view, bytes);
  };
  return mergeLazily(state, view.ofBytes, byBytes, [&] {
    return read(view.block, view.elementType, place, time);
  });
}

void Memory::writeElement(const View &view, Indices indices, const Val &value,
                          const Term &happens) {
  Term place = locate(view, view.addressOf(indices));
  if (!view.ofBytes.isTrue())
    append({Change::Kind::Element, happens & !view.ofBytes, view.block,
            view.elementType, place, value});
  if (view.ofBytes.isFalse() || !requireBytes(state, view))
    return;
  for (int64_t i = 0; i < bytesOf(view); ++i)
    append({Change::Kind::Element, happens & view.ofBytes, view.block,
            byteType(view), place + i,
            byteOf(state, view, value, state.index(i))});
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
            poisonIf(state, change.value.scalar().bits,
                     makeInput(state, elementType,
                               mix(change.owner, isa<ShapedType>(elementType)),
                               {change.address, isGlobal ? block : noBlock(),
                                change.view
                                    ? positionIn(state, *change.view, address)
                                    : address}))};
  }
  if (change.elementType != elementType)
    return {};
  Term hit = change.reached & (block == change.block);
  if (hit.isFalse())
    return {};
  if (change.kind == Change::Kind::Element)
    return {hit & (address == change.address), change.value};
  const View &view = *change.view;
  Term own = view.origin ? address - *view.origin : address, byte;
  if (view.ofBytes.isTrue()) {
    byte = floorMod(own, bytesOf(view));
    own = floorDiv(own, bytesOf(view));
  }
  Terms indices = indicesAt(state, view, own);
  hit &= inBounds(indices, view.sizes) & (view.addressOf(indices) == own);
  if (change.mask && !hit.isFalse())
    hit &= change.mask(indices);
  if (hit.isFalse())
    return {};
  Val element = change.value.array().at(indices);
  if (view.ofBytes.isFalse())
    return {hit, element};
  return {hit, byteOf(state, view, element, byte)};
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

bool Memory::isUnchangedSince(Time time) {
  return llvm::all_of(
      ArrayRef(log).drop_front(time), [&](const Change &change) {
        auto at = [&](Time when) {
          return read(change.block, change.elementType, change.address, when);
        };
        return change.kind == Change::Kind::Element &&
               isPlainlySame(at(time), at(log.size()));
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
            const View &view = *change.view;
            Term place = locate(view, view.addressOf(indices));
            for (int64_t i = view.ofBytes.isTrue() ? bytesOf(view) : 1;
                 i-- > 0;)
              visit(place + i);
          });
  }
  return complete;
}

} // namespace foldfuzz::semantics

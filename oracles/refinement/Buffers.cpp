// What it means for memrefs and for memory to refine others.
#include "lib/semantics/Alignment.h"
#include "lib/semantics/Attributes.h"
#include "lib/semantics/Layout.h"
#include "lib/semantics/Shapes.h"
#include "lib/support/Random.h"
#include "oracles/refinement/Comparison.h"

namespace foldfuzz::refinement {
namespace {

using Storage = Memory::Storage;

std::string describeAddress(const Memory::Block &block, const Term &address) {
  std::string name = "the memory of " + block.name;
  const View &view = *block.view;
  if (knownCount(view.sizes, 1024)) {
    std::string element;
    forEachIndex(view.sizes, [&](Indices indices) {
      if (identical(view.addressOf(indices), address))
        element = describe(indices);
      return element.empty();
    });
    if (!element.empty())
      return view.rank() ? name + ", element " + element : name;
  }
  return name + ", at offset " + std::to_string(*address.asInt());
}

std::string describePlace(State &state, const View &view, Indices indices) {
  for (const Memory::Block &block : state.memory().blocks())
    if (block.view && identical(block.id, view.block))
      return describeAddress(block, locate(view, view.addressOf(indices)));
  return "newly allocated memory";
}

/// Such a block has no identity but its contents, and what it aliases.
Term isAnonymous(State &state, const View &view) {
  return Memory::isFresh(view.block) |
         state.memory().isAny(view.block, [](const Memory::Block &block) {
           return block.isPrivate && block.storage == Storage::Constant;
         });
}

Term mayBeAlias(State &state, const View &view) {
  return state.memory().isAny(view.block,
                              std::mem_fn(&Memory::Block::mayBeAlias));
}

/// Whether `b` lies to `a` as `y` does to `x`, as far as their elements show.
Term lieAlike(const View &a, const View &b, const View &x, const View &y) {
  Term together = a.block == b.block;
  if (together.isFalse())
    return x.block != y.block;
  Term alike = locate(a, a.offset) - locate(b, b.offset) ==
               locate(x, x.offset) - locate(y, y.offset);
  for (auto [was, is] : {std::pair(&a, &x), {&b, &y}})
    for (auto [size, p, q] : llvm::zip(was->sizes, was->strides, is->strides))
      alike &= (size == 1) | (p == q);
  // Two that are each the whole need not be laid out as they were.
  if (identical(a.sizes, b.sizes))
    alike |= isSameView(a, b) & isSameView(x, y);
  return (together == (x.block == y.block)) &
         ite(mayOverlap(a, b), alike, !mayOverlap(x, y));
}

} // namespace

void Comparison::compareViews(const View &a, const View &b,
                              const Subject &subject) {
  Subject whole = subject;
  whole.matters &= !(a.poison | a.broken);
  record(Mismatch::Poison, b.poison, whole, text("a memref"), text("poison"));
  whole.matters &= !b.poison;
  whole.matters &= compareSizes(a.sizes, b.sizes, whole);
  whole.matters &=
      before.memory().isLive(a.block, subject.beforeTime) & !isEmpty(a.sizes);
  if (whole.matters.isFalse())
    return;
  record(Mismatch::Poison, b.broken, whole, text("a memref"),
         text("one whose promise is false"));
  record(Mismatch::Memory, !after.memory().isLive(b.block, subject.afterTime),
         whole, text("allocated"), text("freed"));
  compareAlignments(a, b, whole);

  Term anonymous = isAnonymous(before, a);
  Subject unnamed = whole;
  unnamed.matters &= anonymous;
  if (!unnamed.matters.isFalse())
    compareAnonymous(a, b, unnamed);

  // Other memory is compared as a whole, so the view need only be the same.
  // Its first element and one step along each dimension fix it.
  whole.matters &= !anonymous;
  record(Mismatch::Memory,
         (a.block == b.block) &
             after.memory().isStoredAs(b.block, Storage::Constant) &
             !before.memory().isStoredAs(a.block, Storage::Constant),
         whole, text("writable"), text("constant"));
  Term zero = before.index(0);
  Terms indices(a.rank(), zero);
  auto differsAt = [&](const Term &differs) {
    auto name = [&] {
      return subject.name() + ", element " + describe(indices);
    };
    record(
        Mismatch::Value, differs, whole.part(0, name),
        [&] { return describePlace(before, a, indices); },
        [&] { return describePlace(after, b, indices); });
  };
  differsAt((a.block != b.block) |
            (locate(a, a.offset) != locate(b, b.offset)));
  for (unsigned i = 0; i < a.rank(); ++i) {
    indices[i] = before.index(1);
    differsAt((a.sizes[i] != 1) & (a.strides[i] != b.strides[i]));
    indices[i] = zero;
  }
}

/// Whoever gets a memref may rely on the alignment of its allocation.
void Comparison::compareAlignments(const View &a, const View &b,
                                   const Subject &subject) {
  for (const Memory::Block &block : before.memory().blocks()) {
    if (block.alignment <= 1 || (a.block == block.id).isFalse())
      continue;
    record(
        Mismatch::Memory,
        (a.block == block.id) &
            isAligned(pointerOf(before, a), block.alignment) &
            !isAligned(pointerOf(after, b), block.alignment),
        subject,
        [&] {
          return "aligned to " + std::to_string(block.alignment) + " bytes";
        },
        text("not"));
  }
}

void Comparison::compareAnonymous(const View &a, const View &b,
                                  const Subject &subject) {
  Memory &was = before.memory(), &is = after.memory();
  compareArrays(was.contents(a, subject.beforeTime),
                is.contents(b, subject.afterTime), subject);

  // What may be an alias may be one of the source's stack.
  bool hasStack = llvm::any_of(was.blocks(), [](const Memory::Block &block) {
    return block.storage == Storage::Stack;
  });
  if (!isKeeping)
    record(Mismatch::Memory,
           is.isStoredAs(b.block, Storage::Stack) &
               !(was.isStoredAs(a.block, Storage::Stack) |
                 (mayBeAlias(before, a) & Term::boolean(hasStack))),
           subject, text("allocated"),
           text("on the stack of a call that has ended"));

  Subject own = subject;
  own.matters &= !mayBeAlias(before, a);
  if (own.matters.isFalse())
    return;
  Term isOutside = ite(Memory::isFresh(a.block), !Memory::isFresh(b.block),
                       is.isStoredAs(b.block, Storage::Visible));
  record(Mismatch::Memory, isOutside, own, text("memory of its own"), [&] {
    return describePlace(after, b, Terms(b.rank(), after.index(0)));
  });
  bool isNew = before.spend(exposed.size() / 8);
  for (const Exposed &other : exposed) {
    isNew &= !(other.matters.isTrue() && isPlainlySame(other.before, a) &&
               isPlainlySame(other.after, b));
    Subject both = own;
    both.matters &= other.matters &
                    was.isLive(other.before.block, own.beforeTime) &
                    is.isLive(other.after.block, own.afterTime);
    if (other.isKept && isKeeping)
      both.certainty = Certainty::Disputed;
    auto relation = [&](const View &x, const View &y) {
      return ((x.block == y.block).isTrue() ? "in one buffer with "
                                            : "apart from ") +
             other.name;
    };
    if (!both.matters.isFalse())
      record(
          Mismatch::Memory, !lieAlike(other.before, a, other.after, b), both,
          [&] { return relation(other.before, a); },
          [&] {
            return (other.before.block == a.block).isTrue() &&
                           (other.after.block == b.block).isTrue()
                       ? "elsewhere in it"
                       : relation(other.after, b);
          });
  }
  if (isNew)
    exposed.push_back(
        {own.matters, a, b, options.describe ? subject.name() : "", isKeeping});
}

/// An effect may use the first `count` of the views that were exposed.
void Comparison::compareKept(const Subject &subject, size_t count) {
  if (before.memory().isJustScrambled(subject.beforeTime) &&
      after.memory().isJustScrambled(subject.afterTime))
    return;
  for (auto [i, kept] : llvm::enumerate(ArrayRef(exposed).take_front(count))) {
    const View &a = kept.before, &b = kept.after;
    auto name = [&] {
      return "the memory that was " + kept.name +
             (subject.name ? ", at " + subject.name() : "");
    };
    Subject whole = subject.part(i, name);
    whole.kind = Mismatch::Memory;
    whole.matters &= kept.matters & Memory::isFresh(a.block) &
                     before.memory().isLive(a.block, subject.beforeTime);
    if (!subject.name)
      whole.matters &= !before.memory().isStoredAs(a.block, Storage::Stack);
    if (whole.matters.isFalse())
      continue;
    // Deallocation frees, on purpose, what the source only leaks.
    Term isLive = after.memory().isLive(b.block, subject.afterTime);
    Subject lifetime = whole;
    lifetime.certainty = Certainty::Disputed;
    record(Mismatch::Memory,
           !(isLive | before.memory().isLive(a.block, before.memory().now())),
           lifetime, text("allocated"), text("freed"));
    whole.matters &= isLive;
    compareArrays(before.memory().contents(a, subject.beforeTime),
                  after.memory().contents(b, subject.afterTime), whole);
  }
}

void Comparison::compareMemory(const Subject &subject) {
  if (subject.matters.isFalse() ||
      (!before.memory().hasChanged(subject.beforeTime) &&
       !after.memory().hasChanged(subject.afterTime)))
    return;
  // A global that only one function names is in the memory of both.
  for (auto [from, to] : {std::pair(&before, &after), {&after, &before}})
    for (const Memory::Block &block : from->memory().blocks())
      if (block.storage == Storage::Visible)
        to->memory().addVisible(block);
  for (const Memory::Block &block : before.memory().blocks())
    if (block.storage == Storage::Visible)
      compareBlock(block, subject);
}

void Comparison::compareBlock(const Memory::Block &block,
                              const Subject &subject) {
  auto when = [&] { return subject.name ? ", at " + subject.name() : ""; };
  auto blockName = [&] { return "the memory of " + block.name + when(); };
  Subject whole = subject.part(0, blockName);
  whole.root = mix(subject.root, hashOf(block.id));
  whole.kind = Mismatch::Memory;
  whole.matters &= before.memory().isLive(block.id, subject.beforeTime);
  record(Mismatch::Memory, !after.memory().isLive(block.id, subject.afterTime),
         whole, text("allocated"), text("freed"));

  auto compareAt = [&](const Term &address) {
    auto name = [&] { return describeAddress(block, address) + when(); };
    Type type = block.elementType;
    compare(before.memory().read(block.id, type, address, subject.beforeTime),
            after.memory().read(block.id, type, address, subject.afterTime),
            type, whole.part(hashOf(address), name));
  };
  if (!before.isSymbolic()) {
    exhaustive &= before.memory().forWrittenAddresses(
        block.id, subject.beforeTime, compareAt);
    exhaustive &= after.memory().forWrittenAddresses(
        block.id, subject.afterTime, compareAt);
  }
  if (before.isSymbolic() || !exhaustive)
    compareAt(before.witness(1)[0]);
}

/// Only a private constant is no more than what is read from it.
void Comparison::compareInitializers() {
  for (const Memory::Block &was : before.memory().blocks()) {
    auto first = dyn_cast_if_present<ElementsAttr>(was.initializer);
    if (!first || (was.isPrivate && was.storage == Storage::Constant))
      continue;
    for (const Memory::Block &is : after.memory().blocks()) {
      if (!identical(was.id, is.id) || is.initializer == was.initializer)
        continue;
      Type type = first.getType();
      auto second = dyn_cast_if_present<ElementsAttr>(is.initializer);
      std::optional<Val> a = valueOf(before, first, type);
      std::optional<Val> b =
          second ? valueOf(after, second, type) : poisonOf(after, type);
      if (!a || !b || (second && second.getType() != type))
        return after.abandon("a global whose data cannot be compared");
      auto name = [&] { return "the initial value of " + was.name; };
      Subject subject{Term::boolean(true), name, Mismatch::Memory};
      subject.root = ~hashOf(was.id);
      compare(*a, *b, type, subject);
    }
  }
}

} // namespace foldfuzz::refinement

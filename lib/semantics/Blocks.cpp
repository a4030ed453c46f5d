// The lifetimes of blocks of memory, and who else may see them.
#include "lib/semantics/Layout.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics {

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

Memory::Block &Memory::find(const Term &id) {
  return *llvm::find_if(llvm::reverse(allBlocks), [&](const Block &block) {
    return identical(block.id, id);
  });
}

View Memory::duplicate(const View &view) {
  loadAll(view);
  View whole = view;
  whole.offset = state.index(0);
  whole.sizes = {extentOf(view)};
  whole.strides = {state.index(1)};
  View copy = allocate({view.elementType, Term(), view.offset, view.sizes,
                        view.strides, view.poison, view.mayOverrun},
                       Storage::Heap);
  allBlocks.back().mayBeAlias = true;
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

Term Memory::isAny(const Term &block,
                   function_ref<bool(const Block &)> test) const {
  Term result;
  for (const Block &candidate : allBlocks)
    if (test(candidate))
      result |= block == candidate.id;
  return result;
}

Term Memory::isStoredAs(const Term &block, Storage storage) const {
  return isAny(block, [&](const Block &b) { return b.storage == storage; });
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
  state.undefinedIf(view.isPart, "a view of an allocation is freed");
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

void Memory::show(const View &view, Type type, const Term &name) {
  if (llvm::none_of(shownViews, [&](const Shown &earlier) {
        return earlier.reached.isTrue() && isPlainlySame(earlier.view, view);
      }))
    shownViews.push_back({state.reached(), view, type, name});
}

void Memory::scramble(uint64_t owner, const Term &at, const Term &poison) {
  append({Change::Kind::Scramble, Term::boolean(true), noBlock(), Type(), at,
          poison, owner});
  for (const Shown &one : shownViews)
    append({Change::Kind::Scramble, one.reached & isFresh(one.view.block),
            one.view.block, Type(), concat(one.name, at), poison, ~owner,
            std::make_shared<const View>(one.view)});
  state.spend(shownViews.size() / 4);

  for (const Sharing &sharing : sharings) {
    Term isSeen = !isFresh(sharing.block);
    for (const Shown &one : shownViews)
      isSeen |= one.reached & (one.view.block == sharing.block);
    state.releaseAll(state.reached() & sharing.reached & isSeen,
                     "whether a buffer is a copy");
  }
}

void Memory::forget(uint64_t owner) {
  Term always = Term::boolean(true);
  append({Change::Kind::Scramble, always, noBlock(), Type(), noBlock(), Term(),
          owner});
  for (const Block &block : allBlocks)
    append({Change::Kind::Scramble, isFresh(block.id), block.id, Type(),
            block.id, Term(), ~owner});
}

} // namespace foldfuzz::semantics

// Blocks of memory, and a log of what has been written to them.
#pragma once

#include "lib/semantics/Races.h"
#include "lib/semantics/Val.h"

#include "mlir/IR/Attributes.h"

#include <list>
#include <string>
#include <vector>

namespace foldfuzz::semantics {

/// Every change is logged under the condition that it is reached, so branches
/// need no copy of the memory, and any earlier time can still be read.
class Memory {
public:
  using Contents = std::function<Val(const Term &address)>;
  /// How many changes had been made.
  using Time = size_t;

  enum class Storage : uint8_t { Visible, Constant, Heap, Stack };
  struct Block {
    Term id;
    Storage storage;
    Type elementType;
    /// In elements. Not known for a block that came from outside.
    std::optional<Term> size;
    Contents initial;
    /// For a block from outside: its name, and the view that it came as.
    std::string name;
    std::optional<View> view;
    /// In bytes, if one is promised.
    uint64_t alignment = 0;
    /// It is modelled as a copy, but may be the memory that its data came from.
    bool mayBeAlias = false;
    /// For a global: whether only this module can name it, and its first value.
    bool isPrivate = false;
    Attribute initializer;
    /// It holds the bytes that pointers of the llvm dialect reach. The rest is
    /// for such blocks; see llvm/Pointers.h.
    bool isObject = false;
    bool isAddressTaken = false;
    /// If not zero, the number under which its address has got out.
    uint32_t alias = 0;
    Term isOutOfLifetime;
  };

  /// A view that the outside world has, and may keep.
  struct Shown {
    Term reached;
    View view;
    Type type;
    /// The same in every run that shows it at the same point. Of 48 bits.
    Term name;
  };

  explicit Memory(State &state) : state(state), accesses(state) {}

  Races &races() { return accesses; }

  /// The block of a poison view.
  static Term noBlock() { return Term::integer(32, 0); }
  /// Whether the block was allocated by this run.
  static Term isFresh(const Term &block) { return signBit(block); }

  /// The block from outside that `owner` names in every run.
  static Term blockOf(uint64_t owner) {
    return Term::integer(32, (owner & 0x3fffffff) + 1);
  }

  /// Adds a block from outside, unless it is already there.
  void addVisible(const Block &block);
  /// `layout`, as a view of a new block of poison.
  View allocate(View layout, Storage storage);
  /// The block that has this known id.
  Block &find(const Term &id);
  /// A view with the layout of `view`, of a new block with the same contents.
  View duplicate(const View &view);
  void free(const View &view);
  /// From now on, another block may really be the same memory as that of
  /// `view`. So a run that writes to it is not judged, nor, unless `mayFree`,
  /// one that frees it.
  void share(const View &view, bool mayFree);
  Term isShared(const Term &block) const;
  /// Runs `body`, and then frees the stack blocks that it allocated.
  void inStackScope(function_ref<void()> body);

  // An access out of bounds or to a freed block is undefined.
  Val load(const View &view, Indices indices);
  void store(const View &view, Indices indices, const Val &value);
  /// The elements as they are now.
  Array loadAll(const View &view);
  /// Writes an array of the view's sizes: all of it, or the elements where
  /// `mask` holds. The mask is as lazy as an Array::Function.
  void storeAll(const View &view, const Array &values,
                std::function<Term(Indices)> mask = nullptr);

  void show(const View &view, Type type, const Term &name);
  /// Gives arbitrary contents to every block from outside, and to those that
  /// were shown. `owner` and `at` name those contents.
  void scramble(uint64_t owner, const Term &at, const Term &poison);
  /// The same for every block.
  void forget(uint64_t owner);

  // What follows only looks, and is never undefined.

  Time now() const { return horizon.value_or(log.size()); }
  /// Runs `body` as if it were `time`. It must not write.
  void asOf(Time time, function_ref<void()> body);
  Term isLive(const Term &block, Time time) const;
  /// Whether `block` is one for which `test` holds.
  Term isAny(const Term &block, function_ref<bool(const Block &)> test) const;
  Term isStoredAs(const Term &block, Storage storage) const;
  ArrayRef<Shown> shown() const { return shownViews; }
  /// Whether it is plain to see that all memory is as it was at `time`.
  bool isUnchangedSince(Time time);
  Val read(const Term &block, Type elementType, const Term &address, Time time);
  Array contents(const View &view, Time time);
  const std::list<Block> &blocks() const { return allBlocks; }
  /// Whether the last change before `time` is sure to have been a scramble.
  bool isJustScrambled(Time time) const {
    return time > 0 && log[time - 1].kind == Change::Kind::Scramble &&
           log[time - 1].reached.isTrue();
  }
  /// Whether the program wrote or freed anything before `time`.
  bool hasChanged(Time time) const;
  /// In a concrete run: the addresses written in `block`, or a sample of them.
  /// Returns whether they are all.
  bool forWrittenAddresses(const Term &block, Time time,
                           function_ref<void(const Term &)> visit);

private:
  struct Change {
    enum class Kind : uint8_t { Element, Elements, Scramble, Free };
    Kind kind;
    Term reached;
    /// `noBlock` for a scramble of every block from outside.
    Term block;
    Type elementType;
    /// For Element, where; for Scramble, which, and `value` is its poison.
    Term address;
    Val value;
    uint64_t owner = 0;
    /// For Elements.
    std::shared_ptr<const View> view;
    std::function<Term(Indices)> mask;
  };

  struct Sharing {
    Term reached;
    Term block;
    bool mayFree;
  };

  void append(Change change);
  void requireAccess(const View &view, const Term &happens, bool writes);
  void requireInside(const View &view, Indices indices, const Term &happens);
  void requireAllInside(const View &view);
  Val readElement(const View &view, Indices indices, Time time);
  void writeElement(const View &view, Indices indices, const Val &value,
                    const Term &happens);
  Val initialValue(const Term &block, Type elementType, const Term &address);
  /// Whether `change` wrote the address, and if it may have, what.
  std::pair<Term, Val> effectOf(const Change &change, const Term &block,
                                Type elementType, const Term &address);

  State &state;
  Races accesses;
  std::vector<Shown> shownViews;
  std::list<Block> allBlocks;
  std::vector<Change> log;
  SmallVector<Time, 2> frees;
  SmallVector<Sharing, 0> sharings;
  std::optional<Time> horizon;
};

} // namespace foldfuzz::semantics

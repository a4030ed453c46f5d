// Keeps a module and its copy in another process alike.
//
// Each op and block has a number, and is sent as a list of words whenever that
// list has changed. So a change needs no notice from the code that made it, an
// op keeps its identity, and invalid IR crosses as well as valid IR.
#pragma once

#include "lib/agent/Interner.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/PatternMatch.h"

namespace foldfuzz::agent {

/// It marks an op whose properties include one that this MLIR does not have.
/// That is kept among its discardable attributes.
constexpr StringLiteral unknownPropertyMark = "foldfuzz.unknown_property";

class Mirror {
public:
  /// 0 is nothing.
  using Id = uint32_t;

  /// Without a `module`, the first change that is applied makes one, which the
  /// caller then owns.
  explicit Mirror(Interner &interner, ModuleOp module = nullptr)
      : interner(interner), root(module) {}

  ModuleOp module() const { return root; }
  Id idOf(const void *opOrBlock) const { return ids.lookup(opOrBlock); }
  Operation *op(Id id) const {
    return id < nodes.size() ? nodes[id].op : nullptr;
  }

  /// What differs from the other side's copy. Empty if nothing does.
  std::string takeChange();
  /// Whether `op` is as it was last sent, whatever its blocks hold.
  bool isUpToDate(Operation *op);
  /// `op` is being erased, and a new one may get its address.
  void forget(Operation *op) { ids.erase(op); }
  /// How many ops and blocks there were at the last `takeChange`.
  size_t size() const { return alive.size(); }

  /// Makes the other side's change here, with notice to `listener`. A property
  /// that this MLIR lacks is dropped in the agent, as its parser would do.
  void apply(StringRef change, RewriterBase::Listener *listener = nullptr);

private:
  using Words = SmallVector<uint32_t, 16>;
  class Applier;

  /// An op or a block, or neither if it has been erased.
  struct Node {
    Operation *op = nullptr;
    Block *block = nullptr;
    /// As they last crossed.
    Words words;
    /// Of the op's name and of all that it cannot change in place.
    llvm::hash_code shape = {};
    /// Converting properties costs more than all else.
    std::optional<llvm::hash_code> propertiesHash;
    Attribute properties;
    /// The last call of `takeChange` that found it.
    unsigned seenAt = 0;
  };
  /// In place of the id of what defines an operand.
  static constexpr Id erasedValue = UINT32_MAX;

  static llvm::hash_code shapeOf(Operation *op);
  Id add(Operation *op, Block *block);
  void enumerate(Operation *op);
  Id aliveId(const void *opOrBlock) const;
  void describe(Node &node, Words &words);
  void describeAttributes(Node &node, Words &words);

  Interner &interner;
  ModuleOp root;
  /// By id.
  std::vector<Node> nodes{1};
  DenseMap<const void *, Id> ids;
  /// In the order in which a parser would finish them.
  std::vector<Id> alive;
  unsigned clock = 0;
};

} // namespace foldfuzz::agent

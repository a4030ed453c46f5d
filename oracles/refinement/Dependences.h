// What each result and effect of two functions depends on.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/EquivalenceClasses.h"
#include "llvm/ADT/SetVector.h"

namespace foldfuzz::refinement {

/// Stands for memrefs that may be views of one allocation, in either function.
/// Different arguments are taken not to be. One buffer is the world: what calls
/// and ops of unknown effects act on.
using Buffer = const void *;

/// Whether `op` itself has effects on more than its memref operands.
bool actsOnWorld(Operation *op);

class Dependences {
public:
  /// Unless an unregistered op has a meaning, it may act on all that a call
  /// may.
  Dependences(ArrayRef<FunctionOpInterface> functions,
              bool unregisteredHaveMeaning);

  /// The buffers that the caller sees: arguments, globals and the world.
  ArrayRef<Buffer> visible() const { return outside.getArrayRef(); }

private:
  friend class Cone;

  void joinAliases(Operation *op);
  Buffer find(Buffer buffer) const;
  /// For an op that acts on the world: the part of it that it can reach.
  Buffer reachOf(Operation *op) const;

  SmallVector<FunctionOpInterface, 2> functions;
  bool unregisteredHaveMeaning;
  llvm::EquivalenceClasses<Buffer> classes;
  llvm::SmallSetVector<Buffer, 4> outside;
  DenseMap<Buffer, SmallVector<Operation *>> writers;
  Buffer world = this;
  /// What unknown ops act on that are given no way to any memref.
  Buffer elsewhere = &writers;
  /// Whether something that acts on the world may write visible memory.
  bool worldWrites = false;
};

/// A set of ops that holds whatever its members depend on. It has the writes to
/// a buffer in both functions or in neither.
class Cone {
public:
  explicit Cone(const Dependences &graph);

  /// Adds `op` itself, and of a loop or a branch only what steers it.
  void add(Operation *op);
  void add(Value value);
  void addResult(unsigned position);
  void addBuffer(Buffer buffer);

  bool contains(Operation *op) const { return ops.contains(op); }
  bool contains(Value value) const { return values.contains(value); }
  bool hasVisibleMemory() const;
  bool hasWorld() const { return buffers.contains(graph->find(graph->world)); }

private:
  void expand(Operation *op);
  void expand(Value value);
  void close();

  const Dependences *graph;
  DenseSet<Operation *> ops;
  DenseSet<Value> values;
  DenseSet<Buffer> buffers;
  SmallVector<llvm::PointerUnion<Operation *, Value>> work;
  bool isClosing = false;
};

} // namespace foldfuzz::refinement

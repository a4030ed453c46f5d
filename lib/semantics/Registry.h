// Which ops and types have semantics.
#pragma once

#include "lib/compat/AbsentOp.h"
#include "lib/semantics/Val.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/DenseMap.h"

namespace foldfuzz::semantics {

struct Lane;

class Registry {
public:
  struct Entry {
    /// Reads the operands from the state, and binds the results.
    std::function<void(State &, Operation *)> run;
    /// The op only moves its operands, so they may be poison as a whole.
    bool passesValuesOn = false;
    /// For an elementwise op: one lane of it.
    Term (*compute)(Lane &) = nullptr;
    /// The op of another dialect whose meaning it shares, if any.
    StringRef twin;
  };

  /// For an op that has been added.
  template <typename Op>
  Entry &entryOf() {
    return ops[TypeID::get<Op>()];
  }

  /// `run` is called as `run(State &, Op)`. If it returns something, that is
  /// bound to the op's one result. An op that this MLIR lacks is passed over,
  /// so a `run` that takes it as `auto` may use its accessors.
  template <typename... Ops, typename Function>
  void add(Function run) {
    (addOne<Ops>(run, false), ...);
  }
  /// The same for an op that only moves its operands: a branch, a call, a loop.
  template <typename... Ops, typename Function>
  void addMover(Function run) {
    (addOne<Ops>(run, true), ...);
  }
  /// For ops that are run by the op that holds them. A terminator that only
  /// yields its operands needs no entry.
  template <typename... Ops>
  void addPart() {
    (parts.insert(TypeID::get<Ops>()), ...);
  }

  /// Makes a value of type T a tuple, of the types that `partsOf(T)` gives.
  template <typename T, typename Function>
  void addType(Function partsOf) {
    types[TypeID::get<T>()] = [partsOf](Type type) -> SmallVector<Type> {
      return partsOf(cast<T>(type));
    };
  }

  /// For a tuple type whose parts are not independent: `restrict` makes a value
  /// of the type out of any parts.
  template <typename T>
  void restrictType(Val (*restrict)(ArrayRef<Val> parts)) {
    restrictions[TypeID::get<T>()] = restrict;
  }
  /// A value of a tuple type, from parts that may be anything.
  Val fromAnyParts(Type type, ArrayRef<Val> anyParts) const;

  const Entry *find(OperationName name) const;
  bool hasSemantics(OperationName name) const;
  std::optional<SmallVector<Type>> partsOf(Type type) const;

private:
  static void bindResult(State &state, Operation *op, Val content);

  template <typename Op, typename Function>
    requires(!compat::has<Op>)
  void addOne(Function, bool) {}
  template <typename Op, typename Function>
  void addOne(Function run, bool passesValuesOn) {
    auto erased = [run](State &state, Operation *op) {
      if constexpr (std::is_void_v<decltype(run(state, cast<Op>(op)))>)
        run(state, cast<Op>(op));
      else
        bindResult(state, op, run(state, cast<Op>(op)));
    };
    ops[TypeID::get<Op>()] = {erased, passesValuesOn};
  }

  DenseMap<TypeID, Entry> ops;
  DenseSet<TypeID> parts;
  DenseMap<TypeID, std::function<SmallVector<Type>(Type)>> types;
  DenseMap<TypeID, Val (*)(ArrayRef<Val>)> restrictions;
};

/// The semantics of every dialect in cmake/Dialects.cmake.
const Registry &registry();

inline bool hasSemantics(OperationName name) {
  return registry().hasSemantics(name);
}

} // namespace foldfuzz::semantics

// spirv: which types are modelled, and values as members and as scalars.
#pragma once

#include "lib/semantics/Registry.h"
#include "lib/semantics/State.h"

namespace foldfuzz::semantics::spv {

/// Numbers, pointers, plain vectors, and small arrays, matrices and structs of
/// those. A value of any other type is a token.
bool isModelled(Type type);

/// Whether an attribute of `op` is a decoration, such as `no_signed_wrap`.
bool isDecorated(Operation *op);

/// As Registry::add, but the op is opaque if it is decorated, or unless its
/// types are modelled.
template <typename... Ops, typename Function>
void add(Registry &registry, Function run) {
  auto guarded = [run](State &state, auto op) {
    if (isDecorated(op) || !llvm::all_of(op->getOperandTypes(), isModelled) ||
        !llvm::all_of(op->getResultTypes(), isModelled))
      state.runOpaque(op);
    else if constexpr (std::is_void_v<decltype(run(state, op))>)
      run(state, op);
    else
      state.bind(op->getResult(0), run(state, op));
  };
  registry.add<Ops...>(guarded);
}

/// Zero unless `type` is a vector, an array of known length, a matrix or a
/// struct.
unsigned numMembers(Type type);
Type memberType(Type composite, unsigned position);
/// How many scalars a value holds, saturating. A token counts as one.
uint64_t numScalars(Type type);

/// The lanes of a vector, the parts of a tuple, or a scalar itself.
Vals membersOf(State &state, const Val &value);
Val compose(State &state, Type composite, ArrayRef<Val> members);

// These two take the scalars of a modelled type in the order of their indices.
void forEachScalar(State &state, const Val &value, Type type,
                   function_ref<void(const Scalar &, Type)> visit);
Val assemble(State &state, Type type, function_ref<Val(Type)> next);

} // namespace foldfuzz::semantics::spv

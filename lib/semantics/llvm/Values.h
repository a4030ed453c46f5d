// The values of the llvm dialect. A struct or an array is a tuple.
#pragma once

#include "lib/semantics/llvm/Hooks.h"

#include "mlir/Dialect/LLVMIR/LLVMDialect.h"

namespace foldfuzz::semantics::llvmir {

using Scalars = SmallVector<Scalar, 8>;

/// Whether values of the type are numbers, pointers, and not too many of them.
/// Any other value is a token, which can only be moved.
bool isModelled(Type type);
bool hasModelledTypes(Operation *op);
bool isNumber(Type type);
bool isAggregate(Type type);
/// Whether all are scalars, or all vectors of one length.
bool haveOneShape(TypeRange types);
bool isLittleEndian(Operation *op);

/// As Registry::add, for a `run` that returns nothing if the op has a form that
/// LLVM rejects or that is not modelled. The op then has no semantics.
template <typename... Ops, typename Function>
void addOp(Registry &registry, Function run) {
  registry.add<Ops...>([run](State &state, auto op) {
    std::optional<Val> result;
    if (hasModelledTypes(op))
      result = run(state, op);
    if (!result)
      state.runOpaque(op);
    else if (op->getNumResults())
      state.bind(op->getResult(0), *result);
  });
}
/// What such a `run` returns for an op without a result.
inline Val done() { return {}; }

/// The value of `type` whose numbers and pointers `leaf` gives, in order.
Val build(State &state, Type type, function_ref<Val(Type)> leaf);
/// Visits the numbers and pointers of `value`, in the same order.
void forEachLeaf(const Val &value, Type type,
                 function_ref<void(const Val &, Type)> visit);
Val mapLeaves(State &state, const Val &value, Type type,
              function_ref<Val(const Val &, Type)> map);

Scalar undefBits(State &state, unsigned width);
/// The value of an attribute as `llvm.mlir.constant` reads it.
std::optional<Val> constantOf(State &state, Attribute attribute, Type type);

/// A number as mere bits.
Scalar rawBits(State &state, const Scalar &number, Type type);
/// The bits of `pieces`, least significant first, cut into others of `width`.
Scalars regroup(ArrayRef<Scalar> pieces, unsigned width);

/// A fact that the op promises, and that is not modelled. It may be false for
/// these operands, so nothing refutes a rewrite of a source that has it, and a
/// rewrite that adds it is not proved.
void promise(State &state, StringRef name, Attribute what,
             ArrayRef<Term> operands = {});
/// The same for each attribute of `op` among `names`.
void promise(State &state, Operation *op, ArrayRef<StringRef> names,
             ArrayRef<Term> operands = {});

/// `value`, as a parameter or a result with these attributes has it.
Val underAttributes(State &state, Operation *op, DictionaryAttr attributes,
                    Val value, Type type);

} // namespace foldfuzz::semantics::llvmir

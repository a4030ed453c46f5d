// What the shared semantics get from a dialect whose source was left out of the
// build. Each definition gives way to the real one. Where the answer would
// matter, the run is abandoned, so that nothing is misjudged.
#include "lib/semantics/llvm/Hooks.h"
#include "lib/semantics/sparse_tensor/Unset.h"

namespace foldfuzz::semantics {

static bool isOf(StringRef dialect, auto thing) {
  return thing && thing.getDialect().getNamespace() == dialect;
}

static void abandonAtLLVM(State &state, TypeRange types) {
  for (Type outer : types)
    outer.walk([&](Type type) {
      if (isOf("llvm", type))
        state.abandon("the types of llvm");
    });
}

[[gnu::weak]] Val unsetElement(State &state, TensorType type) {
  if (auto ranked = dyn_cast<RankedTensorType>(type);
      ranked && isOf("sparse_tensor", ranked.getEncoding()))
    state.abandon("sparse tensors");
  return poisonOf(state, type.getElementType());
}

namespace llvmir {

[[gnu::weak]] uint32_t fastMathOf(Operation *) { return 0; }

[[gnu::weak]] Scalar computedFromUndef(Lane &lane, Scalar result, unsigned) {
  lane.state.abandon("undef");
  return result;
}

[[gnu::weak]] Yield runBody(State &state, FunctionOpInterface function,
                            ArrayRef<Val> arguments) {
  if (function->getName().getDialectNamespace() == "llvm")
    state.abandon(function->getName().getStringRef());
  abandonAtLLVM(state, function.getArgumentTypes());
  abandonAtLLVM(state, function.getResultTypes());
  return state.run(function.getFunctionBody(), arguments);
}

[[gnu::weak]] std::optional<Val> convertedValue(State &, Operation *) {
  return std::nullopt;
}

[[gnu::weak]] void exposePointers(State &state, TypeRange types, Vals &) {
  abandonAtLLVM(state, types);
}

[[gnu::weak]] Val fromOutside(State &state, const Val &value, Type type) {
  abandonAtLLVM(state, type);
  return value;
}

} // namespace llvmir
} // namespace foldfuzz::semantics

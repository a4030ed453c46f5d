// Simplifies types along a chain: elements, encodings, memory spaces, layouts
// and containers.
#include "lib/edit/Functions.h"
#include "lib/reduce/Chains.h"
#include "lib/reduce/Complexity.h"
#include "lib/reduce/Reduction.h"

#include "mlir/IR/Builders.h"
#include "mlir/IR/TypeUtilities.h"

namespace foldfuzz {

static void change(ModuleOp module, const Chain &chain,
                   function_ref<Type(Type)> simplify) {
  retype(chain.getArrayRef(), simplify);
  updateSignatures(module);
}

/// Offers each chain of the types that `simplify` changes, and only as a whole:
/// an op whose types differ in their encodings would look like the fault
/// itself.
static void offerChains(ModuleOp module, Chooser &chooser,
                        function_ref<Type(Type)> simplify) {
  auto isChanged = [&](Type type) { return simplify(type) != type; };
  if (auto chain =
          chooser.takeOneOf(chainsOf(module, isChanged, Scope::WholeChains)))
    change(module, *chain, simplify);
}

void simplifyScalars(ModuleOp module, Chooser &chooser) {
  Builder builder(module);
  const Type ordinary[] = {builder.getI8Type(), builder.getI16Type(),
                           builder.getI32Type(), builder.getI64Type(),
                           builder.getF32Type()};
  auto scalarKey = [](Type type) {
    return reinterpret_cast<uintptr_t>(scalarOf(type).getAsOpaquePointer());
  };
  for (const Chain &chain : chainsOf(module, scalarKey))
    for (Type scalar : ordinary)
      if (weightOf(scalar) < weightOf(scalarOf(chain[0].getType())) &&
          chooser.take())
        return change(module, chain,
                      [&](Type type) { return withScalar(type, scalar); });
}

/// Elements that are vectors or complex numbers become scalars.
void simplifyElements(ModuleOp module, Chooser &chooser) {
  offerChains(module, chooser, [](Type type) -> Type {
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped ? shaped.clone(scalarOf(type)) : scalarOf(type);
  });
}

/// Elementwise ops on tensors and vectors become ops on scalars.
void dropContainers(ModuleOp module, Chooser &chooser) {
  auto element = [](Type type) {
    return isa<TensorType, VectorType>(type) ? getElementTypeOrSelf(type)
                                             : type;
  };
  for (const Chain &chain :
       chainsOf(module, [&](Type type) { return element(type) != type; })) {
    // Other ops take it for granted that an operand is shaped.
    bool isElementwise =
        llvm::all_of(opsTouching(chain.getArrayRef()), [](Operation *op) {
          return op->hasTrait<OpTrait::Elementwise>() ||
                 op->hasTrait<OpTrait::ConstantLike>() ||
                 op->hasTrait<OpTrait::IsTerminator>() || op->getNumRegions();
        });
    if (isElementwise && chooser.take())
      return change(module, chain, element);
  }
}

void dropEncodingsAndSpaces(ModuleOp module, Chooser &chooser) {
  offerChains(module, chooser,
              [](Type type) { return withEncodingOrSpace(type, nullptr); });
}

void dropLayouts(ModuleOp module, Chooser &chooser) {
  auto hasLayout = [](Type type) {
    auto memref = dyn_cast<MemRefType>(type);
    return memref && !memref.getLayout().isIdentity();
  };
  if (auto chain = chooser.takeOneOf(chainsOf(module, hasLayout))) {
    retype(chain->getArrayRef(), [](Type type) -> Type {
      return MemRefType::Builder(cast<MemRefType>(type)).setLayout({});
    });
    settleTypes(module, *chain);
  }
}

} // namespace foldfuzz

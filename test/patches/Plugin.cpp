// A dialect plugin that hands the planted patches to the canonicalizer.

#include "test/patches/Patches.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Tools/Plugins/DialectPlugin.h"

#include <cstdlib>

using namespace mlir;

bool patches::isChosen(StringRef name) {
  const char *chosen = std::getenv("PATCH");
  return !chosen || name == chosen;
}

namespace {

/// Has no ops, only patterns.
struct PatchDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(PatchDialect)
  explicit PatchDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<PatchDialect>()) {
    // Patterns on other dialects build ops of these.
    context->loadDialect<arith::ArithDialect, tensor::TensorDialect>();
  }
  static StringRef getDialectNamespace() { return "patch"; }

  void getCanonicalizationPatterns(RewritePatternSet &patterns) const override {
    patches::addArithPatches(patterns);
    patches::addControlFlowPatches(patterns);
    patches::addMathPatches(patterns);
    patches::addMemRefPatches(patterns);
    patches::addTensorPatches(patterns);
    patches::addVectorPatches(patterns);
  }
};

void registerPatches(DialectRegistry *registry) {
  registry->insert<PatchDialect>();
  // No program names the dialect, so it is loaded along with functions.
  registry->addExtension(+[](MLIRContext *context, func::FuncDialect *) {
    context->getOrLoadDialect<PatchDialect>();
  });
}

} // namespace

extern "C" LLVM_ATTRIBUTE_WEAK DialectPluginLibraryInfo
mlirGetDialectPluginInfo() {
  return {MLIR_PLUGIN_API_VERSION, "patch", "1", registerPatches};
}

// The functions of IR.h that know dialects, which the agent must do without.
#include "lib/support/IR.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/InitAllDialects.h"
#include "mlir/InitAllExtensions.h"

namespace foldfuzz {

void registerUpstreamDialects(DialectRegistry &registry) {
  registerAllDialects(registry);
  registerAllExtensions(registry);
}

std::unique_ptr<MLIRContext> makeContext(const DialectRegistry &registry) {
  auto context =
      std::make_unique<MLIRContext>(registry, MLIRContext::Threading::DISABLED);
  constexpr const char *dialects[] = {
#include "DialectNames.inc"
  };
  for (const char *name : dialects)
    context->getOrLoadDialect(name);
  context->printOpOnDiagnostic(false);
  context->getDiagEngine().registerHandler([](Diagnostic &) {});
  return context;
}

std::unique_ptr<MLIRContext> makeContext() {
  DialectRegistry registry;
  registerUpstreamDialects(registry);
  return makeContext(registry);
}

std::unique_ptr<MLIRContext> makeOpaqueContext() {
  auto context =
      std::make_unique<MLIRContext>(MLIRContext::Threading::DISABLED);
  context->loadDialect<arith::ArithDialect, func::FuncDialect, ub::UBDialect>();
  context->allowUnregisteredDialects();
  context->getDiagEngine().registerHandler([](Diagnostic &) {});
  return context;
}

} // namespace foldfuzz

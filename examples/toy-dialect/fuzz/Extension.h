// What foldfuzz is taught about the toy dialect.
#pragma once

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace toy {

/// Adds the dialect, with its recipes, semantics and oracle.
void registerForFuzzing(mlir::DialectRegistry &registry);

} // namespace toy

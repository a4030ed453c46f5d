// Faults planted in MLIR, for the oracles to catch.
#pragma once

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace foldfuzz {

/// Adds two folds, and patterns that each act on the ops which name them in an
/// attribute: `{planted = "WrongValue"}`. Unless `faulty`, each is replaced by
/// its correct twin.
void registerPlantedRules(mlir::DialectRegistry &registry, bool faulty);

} // namespace foldfuzz

// Faults planted in MLIR, for the oracles to catch.
#pragma once

#include "mlir/IR/DialectRegistry.h"

namespace foldfuzz {

/// Adds two folds, and patterns that each act on the ops which name them in an
/// attribute: `{planted = "WrongValue"}`. Unless `faulty`, each is replaced by
/// its correct twin.
void registerPlantedRules(mlir::DialectRegistry &registry, bool faulty);

/// Adds the dialect `claims`, whose ops say what a test tells them to.
void registerPlantedClaims(mlir::DialectRegistry &registry);

/// Upstream's dialects with those rules, faulty unless PLANTED_FAULTS is "off".
/// PLANTED_EXTENSION may add a "step-oracle", a "pass-oracle", a
/// "dying-recipe" or the dialect "claims".
mlir::DialectRegistry plantedRegistry();

/// Registers `planted-detour` and `planted-to-index`.
void registerPlantedPasses();

} // namespace foldfuzz

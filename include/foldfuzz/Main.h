// The programs of foldfuzz, as functions for a `main` of your own.
#pragma once

namespace mlir {
class DialectRegistry;
} // namespace mlir

// The CMake package defines this as the folder of the installed seeds.
#ifndef FOLDFUZZ_SEEDS
#define FOLDFUZZ_SEEDS nullptr
#endif

namespace foldfuzz {

// Each function works on the upstream dialects, and on the dialects and
// extensions of `registry`. It forks, so call it before any thread is started,
// and return its result from `main`.

/// Runs the `foldfuzz` command that `argv` names. Campaigns start from the
/// programs in the folder `seeds`; null stands for `../share/foldfuzz/seeds`
/// from the program.
int foldfuzzMain(int argc, char **argv, const mlir::DialectRegistry &registry,
                 const char *seeds = FOLDFUZZ_SEEDS);

/// Run the libFuzzer targets `fuzz-canonicalize` and `fuzz-folds`, which abort
/// on a definite finding.
int fuzzCanonicalizeMain(int argc, char **argv,
                         const mlir::DialectRegistry &registry);
int fuzzFoldsMain(int argc, char **argv, const mlir::DialectRegistry &registry);

} // namespace foldfuzz

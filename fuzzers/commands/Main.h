// The `foldfuzz` command, as a function.
#pragma once

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace foldfuzz {

/// Runs the subcommand that `argv` names over the dialects of `registry`, and
/// returns the exit status.
int foldfuzzMain(int argc, char **argv, const mlir::DialectRegistry &registry);

} // namespace foldfuzz

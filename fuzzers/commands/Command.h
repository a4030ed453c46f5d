// What the subcommands of `foldfuzz` share.
#pragma once

#include "lib/support/LLVM.h"

#include "mlir/IR/DialectRegistry.h"
#include "llvm/Support/CommandLine.h"

#include <optional>

namespace foldfuzz {

namespace cl = llvm::cl;

enum class ExitStatus : uint8_t {
  Clean = 0,
  Finding = 1,
  BadInput = 2,
  Internal = 3,
};

/// The status to exit with where both apply: 3 beats 1, and 1 beats 2.
ExitStatus worst(ExitStatus a, ExitStatus b);

/// Prints "foldfuzz: error: ..." on standard error, and returns `status`.
ExitStatus fail(const Twine &message, ExitStatus status = ExitStatus::BadInput);
inline ExitStatus fail(Error error, ExitStatus status = ExitStatus::BadInput) {
  return fail(llvm::toString(std::move(error)), status);
}

/// One call of a subcommand. The subcommand declares its flags as local
/// `cl::opt`s, and then calls `parse`.
struct Invocation {
  StringRef name;
  StringRef summary;
  /// What follows the subcommand's name.
  ArrayRef<const char *> arguments;
  const DialectRegistry &registry;
  /// The folder of the seeds, or null for the one beside the program.
  const char *seeds;

  /// Returns the status to exit with if there is nothing more to do: after
  /// `--help`, which ends with `examples`, or after bad usage.
  std::optional<ExitStatus> parse(StringRef examples) const;
};

} // namespace foldfuzz

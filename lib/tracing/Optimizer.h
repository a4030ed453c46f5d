// The MLIR under test, as something that rewrites IR in memory and tells of
// each rule that it tries. It is our own, or that of another program.
#pragma once

#include "lib/tracing/FencedConstants.h"
#include "lib/tracing/Listeners.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace foldfuzz {

struct DriverOptions {
  bool topDown = true;
  unsigned maxIterations = 10;
  /// The listener wants no more steps than these.
  unsigned maxSteps = UINT_MAX;
  /// Fill the stack with a fixed pattern before each rule.
  bool poisonsStack = false;
  /// If set, the only pattern that runs: its `Rule::name` and `Rule::op`. An
  /// empty name leaves the folds alone.
  std::optional<std::pair<std::string, std::string>> onlyPattern;
  /// No rule runs inside these.
  SmallVector<Operation *, 0> skipped;
};

struct PassOptions {
  /// It is anchored on the module.
  StringRef pipeline;
  /// The passes do without the rules whose names end so, unless it is empty.
  StringRef skippedRules;
  /// The passes may be those that ran last time, which saves making them.
  bool mayReuse = false;
};

class Optimizer {
public:
  virtual ~Optimizer() = default;

  /// The canonicalization patterns of the dialects that are loaded here.
  virtual std::vector<const Rule *> patterns() = 0;

  /// These are as in IR.h, by the parser, verifier and printer under test.
  virtual Expected<OwningOpRef<ModuleOp>>
  parse(StringRef text, StringRef name = "input", unsigned firstLine = 1) = 0;
  virtual std::optional<std::string> verifierError(Operation *op) = 0;
  virtual std::optional<std::string> reparseError(ModuleOp module) = 0;
  /// As printAnyIR.
  virtual std::string print(ModuleOp module) = 0;

  /// Makes `module`, which is valid here, what that MLIR takes it for. An error
  /// says why it does not take it.
  virtual Error admit(ModuleOp /*module*/) { return Error::success(); }
  /// Why our semantics cannot be trusted with `op`, which that MLIR takes to be
  /// valid. Empty if they can.
  virtual std::string whyUnreadable(Operation * /*op*/) { return ""; }

  /// Admits `module`, rewrites it as `-canonicalize` does, and returns whether
  /// that came to a fixed point. After a stop, dead code may still be removed.
  virtual Expected<bool> canonicalize(ModuleOp module,
                                      const DriverOptions &options,
                                      DriverListener &listener) = 0;

  /// Leaves the result unverified. An error, which may be empty, is the reason
  /// that a pass gave for declining.
  virtual Error runPasses(ModuleOp module, const PassOptions &options) = 0;
  /// Tells `listener` from now on what passes do, or nobody if it is null.
  virtual void tell(PassListener *listener) = 0;

  /// `code` is of one of its rules.
  virtual RuleAddress addressOf(const RuleCode &code) = 0;
  /// As FencedConstants::overreadAt.
  virtual Overread overreadAt(const void *address) const = 0;
};

} // namespace foldfuzz

// Gets programs into a compiler and its output back, across differences of
// syntax. Each side is tried in the custom form, and then in the generic one.
#pragma once

#include "lib/isolation/Progress.h"
#include "lib/pipeline/Compiler.h"
#include "oracles/CheckOptions.h"
#include "oracles/CheckReport.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

namespace foldfuzz {

/// Text that the compiler reads.
struct Program {
  std::string text;
  /// What it means, or null if only the compiler can read it.
  OwningOpRef<ModuleOp> module;
};

/// What one pass did to one program.
struct Rewrite {
  /// Failed if the compiler could not read the program, or the pass declined.
  ToolRun run;
  /// Set if the compiler cannot read its own output: why not.
  std::optional<std::string> invalid;
  /// The output, if we can read it.
  OwningOpRef<ModuleOp> after;
};

class Bridge {
public:
  Bridge(MLIRContext &context, const CheckOptions &options, bool useOpt);

  /// `source` in a form that the compiler reads, and with the meaning that it
  /// gave it: another release silently drops properties that it does not know.
  /// An error is the compiler's. `ours` is our own reading, or null.
  Expected<Program> admit(StringRef text, ModuleOp ours);

  /// Runs a pipeline on text that was admitted. Everything is confirmed.
  Rewrite rewrite(const std::string &text, StringRef pipeline);

  /// The same for many programs that we can read, quickly and less surely.
  /// With `tryGeneric`, those that fail are tried again in that form.
  std::vector<Rewrite> rewriteAll(ArrayRef<std::string> texts,
                                  const Compilation &task, bool tryGeneric);

  /// Whether the compiler reads each text, in one form or the other.
  std::vector<bool> reads(ArrayRef<std::string> texts);

  /// What the compiler prints for `text` in the generic form.
  std::optional<std::string> genericForm(const std::string &text);

  /// Null if we cannot read it.
  OwningOpRef<ModuleOp> parse(StringRef text);

  Compiler &compiler() { return *backend; }
  bool isOwn() const { return !useOpt; }

  /// Read nothing, since our parser has died on something here.
  bool blind = false;
  /// The fault is known, so a hang need not be waited out.
  bool isHasty = false;
  Progress *progress = nullptr;

private:
  ToolRun echo(const std::string &text, bool generic = false);
  double secondsFor(StringRef text) const;
  void retryAsGeneric(ArrayRef<std::string> texts, const Compilation &task,
                      std::vector<ToolRun> &runs);

  MLIRContext &context;
  double ruleSeconds;
  bool useOpt;
  std::unique_ptr<Compiler> backend;
};

} // namespace foldfuzz

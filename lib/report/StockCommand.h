// The plainest command that shows a finding with stock `mlir-opt`.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/report/Tools.h"

namespace foldfuzz {

/// From most to least convincing.
enum class Reach : uint8_t {
  /// `mlir-opt -canonicalize` shows the fault.
  Plain,
  /// It does with options of that pass.
  Flags,
  /// No `mlir-opt` was at hand to try.
  Untried,
  /// No command that was tried shows it.
  OwnMode,
};

/// What the command was seen to do.
enum class Symptom : uint8_t {
  Crash,
  Hang,
  OutOfMemory,
  NoConvergence,
  VerifierError,
  Unparsable,
  WrongOutput,
};

template <>
inline constexpr StringLiteral namesOf<Reach>[] = {"plain", "flags", "untried",
                                                   "own-mode"};
template <>
inline constexpr StringLiteral namesOf<Symptom>[] = {
    "crash",          "hang",       "out-of-memory", "no-convergence",
    "verifier-error", "unparsable", "wrong-output"};

struct StockCommand {
  Reach reach = Reach::Untried;
  /// The rest means something only if `shows()`.
  Symptom symptom = Symptom::Crash;
  /// The passes come last.
  std::vector<std::string> flags;
  /// The error or the wrong output, for the symptoms that have one.
  std::string printed;
  std::string program = "mlir-opt";

  bool shows() const { return reach == Reach::Plain || reach == Reach::Flags; }
  /// The command for a shell. `file` is put in as it is.
  std::string shell(StringRef file) const;
};

/// Whether the module that `mlir-opt` printed fails to refine its input.
using IsMiscompiled = function_ref<bool(StringRef output)>;

/// Tries commands on `text`, on which foldfuzz sees `finding`.
StockCommand findStockCommand(const Tools &tools, StringRef text,
                              const Finding &finding,
                              IsMiscompiled isMiscompiled);

/// The pipelines that `findStockCommand` tries; at least one.
std::vector<std::string> pipelinesToTry(const Finding &finding);

/// Whether one run of plain `-canonicalize` shows it: a quick first test.
bool showsPlainly(const Tools &tools, StringRef text, const Finding &finding,
                  IsMiscompiled isMiscompiled);

} // namespace foldfuzz

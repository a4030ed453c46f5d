// One question that is asked of every step.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/findings/Verdict.h"
#include "lib/isolation/Progress.h"
#include "lib/tracing/Tracer.h"

#include <memory>

namespace foldfuzz {

struct Alarm {
  Kind kind;
  std::string message;
  /// What tells this fault from others of the rule. It must not vary with
  /// types, sizes or names.
  std::string cause;
  Certainty certainty = Certainty::Definite;
  std::optional<Counterexample> counterexample;
  /// The step alone, as a program. If this is set, the fault was seen only
  /// there, and is no finding until rewriting that program shows it.
  std::string lead;
  /// For Kind::Invalid: only a promise was broken, so the trace can go on.
  bool leavesValidIR = false;
};

/// The cause of a rewrite that builds the wrong thing. Whether the verifier
/// or only a counterexample shows that is an accident of the sizes involved.
constexpr const char *wrongRewrite = "wrong";
/// The cause of a rewrite whose result verifies, but does not parse.
constexpr const char *unparsable = "reparse";

/// The cause of a rule that changes the IR and reports failure.
constexpr const char *changedAndDeclined = "declined";

struct Answer {
  std::optional<Alarm> alarm;
  /// What is known of the step's meaning, from an oracle that judges that.
  Verdict verdict = Verdict::Unchanged;
  std::string note;
};

/// How much an oracle may spend, and what its alarm is then worth.
enum class Rigor : uint8_t {
  /// Look only at what the step touched. An alarm is a suspicion.
  Quick,
  /// The same, but confirm an alarm on the whole function.
  Local,
  /// Look at the whole function after every step.
  Thorough,
};

struct Inquiry {
  const Step &step;
  Rigor rigor;
  bool useSolver;
  Progress &progress;
  /// How many more ops this trace may spend on looking at whole functions. It
  /// keeps the cost linear where one fault fires all over a large function.
  int64_t &opBudget;
};

class Oracle {
public:
  virtual ~Oracle() = default;
  virtual Answer ask(const Inquiry &inquiry) = 0;
  /// Whether it may be asked about a step that left invalid IR. Its alarm then
  /// gives the cause of the other.
  virtual bool explainsInvalidIR() const { return false; }
};

/// A fold returns exactly its result's type, and a rule that reports failure
/// has changed nothing.
std::unique_ptr<Oracle> makeContractOracle();
/// The IR verifies, and its printed form parses.
std::unique_ptr<Oracle> makeValidityOracle();
/// Values keep their encodings and memory spaces.
std::unique_ptr<Oracle> makeEncodingOracle(bool strict);
/// The questions of the context's extensions.
std::unique_ptr<Oracle> makeUserOracle(MLIRContext &context);

/// Why the printed form of `op`, a module, does not parse, if it does not.
std::optional<std::string> reparseError(Operation *op);

} // namespace foldfuzz

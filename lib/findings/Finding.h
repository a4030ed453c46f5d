// One fault that an oracle saw, with all that a report needs to tell of it.
#pragma once

#include "lib/support/LLVM.h"

#include "llvm/Support/JSON.h"

#include <optional>
#include <string>
#include <vector>

namespace foldfuzz {

/// Where one step shows several kinds, the first here wins.
enum class Kind : uint8_t {
  Crash,
  Hang,
  Invalid,
  Encoding,
  Miscompile,
  /// What an oracle that a user added has found.
  Property
};
enum class Certainty : uint8_t { Definite, Disputed };

enum class Mode : uint8_t {
  /// As `-canonicalize` does it.
  Canonicalize,
  /// As `-canonicalize=top-down=false` does it.
  BottomUp,
  /// No patterns.
  FoldsAlone,
  /// One pattern, with folding on.
  OnePattern,
  /// Whole passes, of our MLIR or of another program.
  Pipeline,
};

/// How the program was rewritten.
struct DriverSettings {
  Mode mode = Mode::Canonicalize;
  /// For Mode::OnePattern: the rule's name, as a finding gives it.
  std::string pattern;
  /// For Mode::OnePattern: the op that the pattern is rooted at, if it has one.
  std::string patternOp;
  /// For Mode::OnePattern: MLIR's own name for the pattern, which
  /// `-canonicalize=enable-patterns=` takes. Empty for an unnamed pattern.
  std::string patternDebugName;
  bool allowUnregistered = false;
  /// For Mode::Pipeline: its text, and the name and the MLIR version of the
  /// program that ran it, if that was not foldfuzz. A stored name is never run.
  std::string pipeline;
  std::string opt;
  std::string optVersion;

  /// The version of the MLIR that was under test.
  std::string testedVersion() const;
};

/// A replayed input on which the rewritten function does not refine the source.
struct Counterexample {
  struct Argument {
    /// As the printer names it, such as "%arg0".
    std::string name;
    std::string type;
    /// The value, for a person.
    std::string value;
    /// The value as an attribute that parses, such as "-3 : i8" or
    /// "dense<[1, 2]> : tensor<2xi8>" (also for the contents of a memref with
    /// the identity layout). Empty if poison, aliasing or size prevents that.
    std::string attribute;
  };
  std::vector<Argument> arguments;
  /// The first place that differs, such as "result 0, element [1, 2]".
  std::string place;
  std::string before;
  std::string after;
  /// What else a reader must know, such as that two arguments overlap.
  std::string note;
};

struct Finding {
  Kind kind = Kind::Crash;
  Certainty certainty = Certainty::Definite;
  std::string rule;
  std::string op;
  /// One per cause. It holds only letters, digits and "._-", so it is safe as a
  /// file name.
  std::string signature;
  /// What an earlier release called it, if that differs. Known-issue files and
  /// campaign folders may still have this.
  std::string formerSignature;
  /// One line that says what is wrong.
  std::string message;
  /// What tells this fault from another of the same rule; the signature ends in
  /// its hash.
  std::string cause;
  /// The function that the step was in, if any.
  std::string function;
  DriverSettings driver;
  /// The number of the guilty step, from 1; 0 where there is none.
  unsigned step = 0;
  /// The whole module on each side of the guilty step. `after` is empty when
  /// the step did not finish, and may be invalid.
  std::string before;
  std::string after;
  /// For Mode::Pipeline: the smallest program found that fails alike, after
  /// which the finding is named.
  std::string core;
  /// For a crash, or a hang inside one rule: MLIR's frames, innermost first.
  std::vector<std::string> stack;
  std::optional<Counterexample> counterexample;

  bool isDefinite() const { return certainty == Certainty::Definite; }
  bool answersTo(StringRef name) const {
    return name == signature || (!name.empty() && name == formerSignature);
  }
};

StringRef nameOf(Kind kind);
StringRef nameOf(Certainty certainty);
StringRef nameOf(Mode mode);

/// A cause that starts with this lies outside the rule that happened to show
/// it, so the signature is made from the cause alone.
constexpr StringLiteral sharedCause = "shared: ";

/// Sets `finding.signature` from its op, rule and cause. For a rule whose code
/// several ops share, the dialect stands in for the op.
void sign(Finding &finding, bool ruleIsGeneric = false);

/// The counterexample as indented lines of text.
std::string describe(const Counterexample &counterexample);

/// A line that names the kind and the rule, then the evidence, indented.
std::string describe(const Finding &finding);

llvm::json::Value toJSON(const DriverSettings &settings);
llvm::json::Value toJSON(const Counterexample::Argument &argument);
llvm::json::Value toJSON(const Counterexample &counterexample);
llvm::json::Value toJSON(const Finding &finding);
bool fromJSON(const llvm::json::Value &value, DriverSettings &settings,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value,
              Counterexample::Argument &argument, llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, Counterexample &counterexample,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, Finding &finding,
              llvm::json::Path path);

} // namespace foldfuzz

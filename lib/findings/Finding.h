// One fault that an oracle saw, with all that a report needs to tell of it.
#pragma once

#include "lib/findings/BugKey.h"
#include "lib/findings/TargetSpec.h"

namespace foldfuzz {

/// The gravest first. Where one step shows several kinds, the first here wins.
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
/// Whether a fault shows in the build that the one under test is compared with.
enum class Presence : uint8_t { Absent, Present, Unknown };
/// Degenerate input has poison, undefined behaviour, an empty shape, or a size,
/// stride or index that no real program has.
enum class InputClass : uint8_t { Ordinary, Degenerate };

template <>
inline constexpr StringLiteral namesOf<Kind>[] = {
    "crash", "hang", "invalid", "encoding", "miscompile", "property"};
template <>
inline constexpr StringLiteral namesOf<Certainty>[] = {"definite", "disputed"};
template <>
inline constexpr StringLiteral namesOf<Presence>[] = {"absent", "present",
                                                      "unknown"};
template <>
inline constexpr StringLiteral namesOf<InputClass>[] = {"ordinary",
                                                        "degenerate"};

/// Where the C++ of a rule is.
struct RuleSource {
  std::string function;
  std::string file;
  /// 0 without debug information.
  unsigned line = 0;

  void mapFields(auto &fields) {
    fields.required("function", function);
    fields.required("file", file);
    fields.optional("line", line, line != 0);
  }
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
    /// It is a tensor, vector or memref without elements.
    bool isEmpty = false;

    void mapFields(auto &fields) {
      fields.required("name", name);
      fields.required("type", type);
      fields.required("value", value);
      fields.optional("attribute", attribute);
      fields.optional("empty", isEmpty, isEmpty);
    }
  };
  std::vector<Argument> arguments;
  /// The first place that differs, such as "result 0, element [1, 2]".
  std::string place;
  std::string before;
  std::string after;
  /// What else a reader must know, such as that two arguments overlap.
  std::string note;

  void mapFields(auto &fields) {
    fields.required("arguments", arguments);
    fields.required("place", place);
    fields.required("before", before);
    fields.required("after", after);
    fields.optional("note", note);
  }
};

/// What stands before the `diagnostic` in a finding's message.
constexpr StringLiteral invalidOutputPrefix =
    "the output does not parse and verify: ";

/// Rises when a signature that is still printed comes to stand for fewer
/// faults.
constexpr unsigned currentSignatureVersion = 2;

struct Finding {
  Kind kind = Kind::Crash;
  Certainty certainty = Certainty::Definite;
  std::string rule;
  std::string op;
  /// Under a pass or another program: the pattern or fold at fault, if known.
  std::string pattern;
  /// Printed from `key`.
  std::string signature;
  /// What an earlier release called it, if that differs. Known-issue files and
  /// campaign folders may still have this.
  std::string formerSignature;
  /// A stored finding keeps the signature that its release gave it.
  unsigned signatureVersion = currentSignatureVersion;
  /// One line that says what is wrong.
  std::string message;
  /// Printed from `key` too.
  std::string cause;
  BugKey key;
  /// The function that the step was in, if any.
  std::string function;
  TargetSpec target;
  /// The number of the guilty step, from 1; 0 where there is none.
  unsigned step = 0;
  /// The whole module on each side of the guilty step. `after` is empty when
  /// the step did not finish, and may be invalid.
  std::string before;
  std::string after;
  /// For a whole pass: the smallest program found that fails alike, after
  /// which the finding is named.
  std::string core;
  /// For a crash, or a hang inside one rule: MLIR's frames, innermost first.
  std::vector<std::string> stack;
  std::optional<Counterexample> counterexample;
  /// For a whole pass that leaves invalid IR: what the parser or verifier said.
  std::string diagnostic;
  /// For Kind::Encoding: the type that a value was given.
  std::string wrongType;
  /// For a false claim: a stock pass that was seen to miscompile `before`.
  std::string misledPass;
  /// For rewriting that does not end: the rules that repeat.
  std::vector<std::string> cycle;
  /// What `--baseline` said of it.
  std::optional<Presence> baseline;
  /// The plainest input that the fault is known to show on.
  std::optional<InputClass> input;
  std::optional<RuleSource> source;
  /// Sentences on which variants of the case are rewritten rightly, and which
  /// wrongly.
  std::vector<std::string> boundary;

  bool isDefinite() const { return certainty == Certainty::Definite; }
  /// Whether it showed in a pass, but has the key that canonicalization gives
  /// it.
  bool isOfCanonicalization() const {
    return !pattern.empty() && key.rule != rule;
  }
  /// Whether it is definite, and not known to be in the baseline too.
  bool isRegression() const {
    return isDefinite() && baseline != Presence::Present;
  }
  bool answersTo(StringRef name) const {
    return name == signature || (!name.empty() && name == formerSignature);
  }
  /// Whether `name`, a signature of this release, is its own. It may be from a
  /// build in which the assertion that fails here was off.
  bool hasSignature(StringRef name) const;
  /// Whether it is the fault that `earlier` is, which any release may have
  /// stored.
  bool isFaultOf(const Finding &earlier) const;
  void setKey(BugKey identity) {
    key = std::move(identity);
    cause = key.describe();
    signature = key.signature();
  }

  void mapFields(auto &fields) {
    fields.required("kind", kind);
    fields.required("certainty", certainty);
    fields.required("rule", rule);
    fields.required("op", op);
    fields.required("signature", signature);
    fields.required("message", message);
    fields.optional("cause", cause);
    fields.optional("bug_key", key, key != BugKey());
    fields.optional("function", function);
    fields.optional("driver", target);
    fields.optional("step", step);
    fields.optional("before", before);
    fields.optional("after", after);
    fields.optional("former_signature", formerSignature,
                    !formerSignature.empty());
    fields.optional("signature_version", signatureVersion);
    fields.optional("core", core, !core.empty());
    fields.optional("stack", stack, !stack.empty());
    fields.optional("counterexample", counterexample, bool(counterexample));
    fields.optional("diagnostic", diagnostic, !diagnostic.empty());
    fields.optional("wrong_type", wrongType, !wrongType.empty());
    fields.optional("misled_pass", misledPass, !misledPass.empty());
    // For another program, readers take `rule` to be the pass.
    if (target.needsAgent()) {
      fields.required("pattern", rule);
      fields.derived("rule", "canonicalize");
    } else {
      fields.optional("pattern", pattern, !pattern.empty());
    }
    fields.optional("cycle", cycle, !cycle.empty());
    fields.optional("baseline", baseline, bool(baseline));
    fields.optional("input", input, bool(input));
    fields.optional("source", source, bool(source));
    fields.optional("boundary", boundary, !boundary.empty());
  }
};

/// Such as "mlir::index::CmpOp::canonicalize (IndexOps.cpp:612)".
std::string describe(const RuleSource &source);

/// The counterexample as indented lines of text.
std::string describe(const Counterexample &counterexample);

/// A line that names the kind and the rule, then the evidence, indented.
std::string describe(const Finding &finding);

} // namespace foldfuzz

// A fault as one run shows it, before it is confirmed and has a signature.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/isolation/Progress.h"
#include "lib/source/RuleAddress.h"

namespace foldfuzz {

/// What it takes for a candidate to become a finding. Inside a pass, a later
/// step may repair what an earlier one did.
enum class Standing : uint8_t {
  /// It is of a whole pass, or not of a pass at all.
  Whole,
  /// It is of a step inside a pass that must be right by itself.
  Alone,
  /// It is of another step. It only tells whom to blame if the whole pass
  /// fails.
  Tentative,
};

/// What a step of canonicalization tells of its fault, beyond what the oracle
/// put into the key.
struct StepEvidence {
  /// The cause, where the oracle saw only one of several symptoms of it.
  std::string cause;
  /// How the step went wrong, such as "setting in_bounds".
  std::string manner;
  /// What took the op's place, such as "into arith.muli".
  std::string product;
  /// What the fault may need, as `traitsOf` names it.
  std::vector<std::string> traits;

  void mapFields(auto &fields) {
    fields.unnamed(cause, manner, product, traits);
  }
};

struct Candidate : Finding {
  Candidate() = default;
  Candidate(Kind kind, std::string message, BugKey key,
            Certainty certainty = Certainty::Definite)
      : Finding{.kind = kind,
                .certainty = certainty,
                .message = std::move(message),
                .key = std::move(key)} {}

  TraceSite site;
  StepEvidence evidence;
  /// Of the pattern or fold at fault, if it is known.
  RuleAddress address;
  /// The step alone, as a program. If this is set, the fault was seen only
  /// there, and is no finding until rewriting that program shows it.
  std::string slice;
  /// A quick run refuted the step in its function too, so that is worth a check
  /// if the slice shows nothing.
  bool showsInFunction = false;
  /// The cause that the step has alone, if it was refuted so and in its
  /// function. The ops that follow it there may turn poison into another
  /// symptom.
  std::string causeAlone;
  /// The key of the helper at fault, if the rule only calls one that others do.
  std::optional<BugKey> helper;
  /// What crashes in one place share, where there is no stack to name.
  std::string fingerprint;
  /// For Kind::Invalid: only a promise was broken, so the run can go on.
  bool leavesValidIR = false;
  Standing standing = Standing::Whole;
  /// Of the step inside a pass that is to blame: the cause in its key, and the
  /// IR that it was given, if that is known.
  std::string stepCause, stepBefore;

  /// Whether it is a crash, a hang or invalid IR.
  bool isFatal() const { return kind <= Kind::Invalid; }
  /// Whether a rule or a pass did not return.
  bool isDeath() const {
    return kind == Kind::Crash ||
           (kind == Kind::Hang && key.cause == cause::crash);
  }

  void blame(StringRef guiltyRule, StringRef guiltyOp, const TraceSite &where) {
    rule = guiltyRule;
    op = guiltyOp;
    site = where;
    step = where.step;
    if (key.isShared)
      return;
    key.rule = rule;
    key.op = where.ruleIsGeneric ? guiltyOp.split('.').first : guiltyOp;
  }

  void mapFields(auto &fields) {
    fields.unnamed(static_cast<Finding &>(*this), site, slice, helper,
                   fingerprint, leavesValidIR, standing, stepCause, stepBefore,
                   evidence, address, showsInFunction, causeAlone);
  }
};

} // namespace foldfuzz

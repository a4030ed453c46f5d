// A fault as one run shows it, before it is confirmed and has a signature.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/isolation/Progress.h"

namespace foldfuzz {

struct Candidate : Finding {
  Candidate() = default;
  Candidate(Kind kind, std::string message, BugKey key,
            Certainty certainty = Certainty::Definite)
      : Finding{.kind = kind,
                .certainty = certainty,
                .message = std::move(message),
                .key = std::move(key)} {}

  TraceSite site;
  /// The step alone, as a program. If this is set, the fault was seen only
  /// there, and is no finding until rewriting that program shows it.
  std::string slice;
  /// The key of the helper at fault, if the rule only calls one that others do.
  std::optional<BugKey> helper;
  /// What crashes in one place share, where there is no stack to name.
  std::string fingerprint;
  /// For Kind::Invalid: only a promise was broken, so the run can go on.
  bool leavesValidIR = false;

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
                   fingerprint);
  }
};

} // namespace foldfuzz

// The identity of a finding. Two findings with one key are one bug.
#pragma once

#include "lib/support/Json.h"

namespace foldfuzz {

/// The causes that more than one part of foldfuzz knows.
namespace cause {
/// The rewrite builds the wrong thing. Whether the verifier or only a
/// counterexample shows that is an accident of the sizes involved.
constexpr const char *wrong = "wrong";
/// A pass builds invalid IR. It has too many faults for `wrong` to serve.
constexpr const char *invalid = "invalid";
/// A crash or a spin that nothing tells more about.
constexpr const char *crash = "crash";
/// The result verifies, but does not parse.
constexpr const char *reparse = "reparse";
/// The rule changes the IR and reports failure.
constexpr const char *declined = "declined";
/// An op loses an attribute that other code relies on.
constexpr const char *guarantee = "guarantee";
} // namespace cause

inline bool isFold(StringRef rule) { return rule.ends_with("::fold"); }

/// Whether a condition of a key names the branch of a rule that serves several
/// kinds of element.
inline bool isBranch(StringRef condition) {
  return condition.starts_with("for ");
}
/// How the condition starts that names the assertion of a crash.
constexpr StringLiteral atAssertion = "at assertion ";

/// No part of it may vary with types, sizes or names.
struct BugKey {
  /// What tells this fault from others of the rule.
  std::string cause;
  /// The ops that feed the guilty one, where the fault needs them.
  std::vector<std::string> through;
  /// What else the fault needs, such as "with unsigned".
  std::vector<std::string> conditions;
  /// The op, or its dialect where the rule's code serves several ops.
  std::string op;
  std::string rule;
  /// The fault lies outside the rule that happened to show it, in the code that
  /// `op` and `rule` name.
  bool isShared = false;

  /// The key of a fault in `part` of `owner`, such as an op's "printer".
  static BugKey shared(StringRef owner, const Twine &part) {
    return {.op = owner.str(), .rule = part.str(), .isShared = true};
  }

  /// All but the op and the rule, such as "wrong through tensor.cast".
  std::string describe() const;
  /// It holds only letters, digits and "._-", so it is safe as a file name.
  std::string signature() const;

  void mapFields(auto &fields) {
    fields.required("op", op);
    fields.required("rule", rule);
    fields.required("cause", cause);
    fields.optional("through", through, !through.empty());
    fields.optional("conditions", conditions, !conditions.empty());
    fields.optional("shared", isShared, isShared);
  }
  bool operator==(const BugKey &) const = default;
};

} // namespace foldfuzz

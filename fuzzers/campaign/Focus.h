// The rules that a campaign is spent on.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/pipeline/OptProgram.h"

#include "mlir/IR/MLIRContext.h"

namespace foldfuzz {

constexpr size_t mostFocuses = 256;

/// What one name of `--focus` stands for.
struct Focus {
  std::string name;
  /// As a finding gives them. One that is empty stands for any.
  std::string op, rule;
  /// The ops that its rules are known to be rooted at.
  std::vector<std::string> roots;
  /// The dialects that register those rules.
  std::vector<std::string> dialects;

  bool covers(StringRef otherRule, StringRef otherOp) const {
    return (rule.empty() || rule == otherRule) && (op.empty() || op == otherOp);
  }
  /// Also true of a cycle that one of its rules is part of.
  bool covers(const Finding &finding) const;
};

bool isInFocus(ArrayRef<Focus> focuses, const Finding &finding);

/// An error says which name is neither an op nor a rule, and what may be meant.
/// With `takesForeignOps`, ops that `context` does not know are no error.
Expected<std::vector<Focus>>
findFocuses(MLIRContext &context, ArrayRef<std::string> names,
            const std::optional<OptProgram> &program, bool takesForeignOps);

} // namespace foldfuzz

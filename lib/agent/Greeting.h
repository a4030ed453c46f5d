// What an agent tells of its program, once.
#pragma once

#include "lib/agent/Protocol.h"
#include "lib/tracing/RuleSet.h"

namespace foldfuzz::agent {

std::string encodeRule(const Rule &rule);
/// `context` keeps the names that the rule only points to.
Rule decodeRule(StringRef bytes, MLIRContext &context);

/// Its pointers are those of the agent's processes, which all share them.
void writeCode(Writer &out, const RuleCode &code);
RuleCode readCode(Reader &in);

struct Greeting {
  /// That of the headers that the agent was compiled with.
  std::string version;
  llvm::StringSet<> ops;
  /// As by encodeRule.
  std::vector<std::string> patterns;

  /// That of this process.
  static Greeting of(MLIRContext &context, ArrayRef<const Rule *> patterns);
  std::string encode() const;
  static Greeting decode(StringRef bytes);
};

} // namespace foldfuzz::agent

// What an agent tells of its program, once.
#pragma once

#include "lib/agent/Protocol.h"
#include "lib/tracing/RuleSet.h"

namespace foldfuzz::agent {

std::string encodeRule(const Rule &rule);
/// `context` keeps the names that the rule only points to.
Rule decodeRule(StringRef bytes, MLIRContext &context);

struct Greeting {
  /// An executable or a library, and where all workers have it.
  struct Object {
    std::string file;
    uint64_t bias = 0, start = 0, end = 0;
  };

  /// That of the headers that the agent was compiled with.
  std::string version;
  bool hasAssertions = false;
  llvm::StringSet<> ops;
  /// As by encodeRule.
  std::vector<std::string> patterns;
  std::vector<Object> objects;

  /// That of this process.
  static Greeting of(MLIRContext &context, ArrayRef<const Rule *> patterns);
  std::string encode() const;
  static Greeting decode(StringRef bytes);
};

} // namespace foldfuzz::agent

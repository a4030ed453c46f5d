// Rewrites a program in a child process and applies every oracle to it.
#pragma once

#include "lib/findings/Finding.h"
#include "lib/findings/Verdict.h"
#include "oracles/CheckOptions.h"

#include <array>
#include <map>
#include <memory>

namespace foldfuzz {

/// One module of text or bytecode.
struct Source {
  StringRef text;
  /// The file that it came from and its first line there, for messages.
  StringRef name = "input";
  unsigned firstLine = 1;
};

struct FunctionVerdict {
  std::string name;
  Verdict verdict = Verdict::Unchanged;
  /// The bound, the op without semantics, or the like.
  std::string note;
};

/// How many steps had each verdict, indexed by Verdict.
using VerdictCounts = std::array<uint64_t, numVerdicts>;

struct CheckReport {
  /// Set if the input does not parse or verify. Nothing else is set then.
  std::string error;
  /// Set if foldfuzz itself failed on this input.
  std::string internalError;
  std::vector<FunctionVerdict> functions;
  /// One per signature.
  std::vector<Finding> findings;
  /// The rules that fired in the first mode that ran, by `Rule::key`.
  std::map<std::string, VerdictCounts> fired;
};

/// The caller's process never parses or rewrites the input, so no fault of
/// MLIR can harm it.
class Checker {
public:
  /// `context` comes from makeContext, and is inherited by each child.
  Checker(MLIRContext &context, const CheckOptions &options);
  ~Checker();

  /// Runs every tracing mode.
  CheckReport check(const Source &source);
  /// Runs one mode. Given `onlyRule`, it judges the meaning of no other.
  CheckReport check(const Source &source, const DriverSettings &driver,
                    StringRef onlyRule = "");
  /// The finding with the signature of `wanted`, if `text` shows it under
  /// `wanted.driver`. Much cheaper than `check`: it judges only that rule.
  std::optional<Finding> reproduce(StringRef text, const Finding &wanted);

  /// Makes the next check run in a fresh process.
  void restart();

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace foldfuzz

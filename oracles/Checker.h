// Rewrites a program in a child process and applies every oracle to it.
#pragma once

#include "oracles/CheckOptions.h"
#include "oracles/CheckReport.h"

#include <memory>

namespace foldfuzz {

/// The caller's process never parses or rewrites the input, so no fault of
/// MLIR can harm it.
class Checker {
public:
  /// `context` comes from makeContext, and is inherited by each child.
  Checker(MLIRContext &context, const CheckOptions &options);
  ~Checker();

  /// Runs the pipeline of the options if they have one, and otherwise every
  /// tracing mode. A crash reproducer's own pipeline is run too.
  CheckReport check(const Source &source);
  /// Runs one mode. Given `onlyRule`, it judges the meaning of no other.
  CheckReport check(const Source &source, const DriverSettings &driver,
                    StringRef onlyRule = "");
  /// The finding with the signature of `wanted`, if `text` shows it under
  /// `wanted.driver`. Much cheaper than `check`: it judges only that rule.
  std::optional<Finding> reproduce(StringRef text, const Finding &wanted);

  /// For a finding of a pipeline: a Reducer::Sieve for `reproduce`.
  std::vector<bool> sift(ArrayRef<std::string> texts, const Finding &wanted);
  /// Takes a quick look at what the pipeline of the options does to each text.
  void screen(ArrayRef<std::string> texts,
              function_ref<void(const Screening &)> tell);

  /// Makes the next check run in a fresh process.
  void restart();

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace foldfuzz

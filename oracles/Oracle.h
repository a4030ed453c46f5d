// One question about a rewrite, the same for every target.
#pragma once

#include "lib/pipeline/OptProgram.h"
#include "lib/target/Target.h"

#include <memory>

namespace foldfuzz {

class VerdictCache;

class Oracle {
public:
  virtual ~Oracle() = default;
  /// A candidate needs only its kind, its message and its cause. The result is
  /// empty for a rewrite whose extent the oracle has no question about.
  virtual OracleResult ask(const Rewrite &rewrite, RunContext &run) = 0;
  /// Whether it may be asked about a step that left invalid IR. Its candidate
  /// then gives the cause of the other.
  virtual bool explainsInvalidIR() const { return false; }
  /// Whether it asks what ops mean, and so needs our own MLIR to know them.
  virtual bool needsMeaning() const { return true; }
};

/// A fold returns exactly its result's type, and a rule that reports failure
/// has changed nothing.
std::unique_ptr<Oracle> makeContractOracle();
/// The IR verifies, and its printed form parses. `cache` keeps which forms of
/// op have been seen to parse.
std::unique_ptr<Oracle> makeValidityOracle(VerdictCache &cache);
/// Values keep their encodings and memory spaces.
std::unique_ptr<Oracle> makeEncodingOracle(bool strict);
/// Ops keep the attributes that other code relies on.
std::unique_ptr<Oracle> makeGuaranteeOracle();
/// A rule builds no op of a dialect that only foldfuzz has loaded.
std::unique_ptr<Oracle>
makeLoadingOracle(MLIRContext &context,
                  const std::optional<OptProgram> &program);
/// The questions of the context's extensions.
std::unique_ptr<Oracle> makeUserOracle(MLIRContext &context);

} // namespace foldfuzz

// Every target, and the choice among them.
#pragma once

#include "lib/target/DriverTarget.h"
#include "lib/target/Optimizers.h"
#include "lib/target/PassTarget.h"

#include <set>

namespace foldfuzz {

/// A suspected hang is confirmed with this many times the limit.
constexpr double hangPatience = 3;

/// What the user has asked to test.
struct TargetOptions {
  TargetSpec spec;
  /// The user named the pipeline, so it stands in for a reproducer's own.
  bool isPipelineGiven = false;
  /// If a set of passes is tested in turn: for each, a pipeline for each choice
  /// of its options. `spec` has the first of all.
  std::vector<std::vector<std::string>> passes;
  /// The program that `spec` names, and the arguments that the user gave for
  /// it.
  std::optional<OptProgram> opt;
  std::vector<std::string> optArguments;
  /// The value of `--agent`, if that was given.
  std::optional<std::string> agentFlag;
  /// For Mode::Pair: what the program became.
  Source rewritten;
  /// Processor time that one rule may take before a hang is suspected.
  double ruleSeconds = 2;
  /// Memory that one program may take.
  unsigned memoryMegabytes = 1024;

  bool hasAgent() const { return opt && opt->agent; }
  /// Haste stops at a tenth of a second, which page faults alone may take.
  double scaledSeconds(double patience) const {
    return std::max(patience * ruleSeconds, std::min(ruleSeconds, 0.1));
  }
  double passSeconds(double patience, size_t bytes) const {
    return scaledSeconds(patience) + 60 * (bytes / 1e6);
  }
};

class Targets {
public:
  Targets(MLIRContext &context, const TargetOptions &options);

  Target &operator[](const TargetSpec &spec);

  /// What to run on `text`: the user's target, and any pipeline that `text`
  /// records as a crash reproducer. `ignored` says why that one cannot be run.
  std::vector<TargetSpec> specsFor(StringRef text, std::string &ignored);
  /// The spec of a finding, with the program that the user names now in place
  /// of the one that it had. An error says why it cannot be run.
  Expected<TargetSpec> resolve(TargetSpec stored);

private:
  struct InMemory {
    InMemory(MLIRContext &context, const std::optional<OptProgram> &program)
        : optimizer(makeOptimizer(context, program)),
          driver(context, *optimizer), pass(context, *optimizer) {}

    std::unique_ptr<Optimizer> optimizer;
    DriverTarget driver;
    PassTarget pass;
  };

  Error checkRunnable(const TargetSpec &spec, bool isStored);

  MLIRContext &context;
  const TargetOptions &options;
  InMemory own;
  /// Those of `options.opt`, if that has an agent.
  std::optional<InMemory> remote;
  std::unique_ptr<Target> program, pair, claims;
  /// Programs and stored pipelines that have been found to go together.
  std::set<std::pair<std::string, std::string>> runnable;
};

std::unique_ptr<Target> makeProgramTarget(MLIRContext &context,
                                          const TargetOptions &options);
std::unique_ptr<Target> makePairTarget(MLIRContext &context,
                                       const Source &rewritten);
std::unique_ptr<Target> makeClaimTarget(MLIRContext &context,
                                        const TargetOptions &options);

} // namespace foldfuzz

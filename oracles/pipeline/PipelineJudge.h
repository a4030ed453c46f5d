// Runs a pipeline on programs and judges it, in this process but for the
// compiler itself.
#pragma once

#include "oracles/pipeline/PassJudge.h"

namespace foldfuzz {

/// What to do without, because it has taken an executor down.
struct Caution {
  bool noSolver = false;
  bool noMeaning = false;
  bool noCores = false;
  /// Leave all parsing to the other program.
  bool blind = false;
};

class PipelineJudge {
public:
  PipelineJudge(MLIRContext &context, const CheckOptions &options, bool useOpt);

  /// Must come before each of the calls below.
  void prepare(const DriverSettings &driver, Caution caution,
               Progress &progress);

  /// Runs one pass after another. Without `identify`, findings have no op and
  /// no signature, which takes a small part of the time.
  CheckReport check(const Source &source, bool identify);

  /// As Checker::sift.
  std::vector<bool> sift(ArrayRef<std::string> texts, const Finding &wanted);

  /// As Checker::screen.
  void screen(ArrayRef<std::string> texts,
              function_ref<void(const Screening &)> tell);

private:
  Pass whole() const;
  const RefinementQuery *effortOf(RefinementQuery &query) const;
  Compilation hasty(const Pass &pass, bool untilDeath) const;
  void runPasses(Program program, ArrayRef<Pass> passes, bool identify,
                 CheckReport &report);
  std::vector<bool> sift(ArrayRef<std::string> texts, const Pass &pass,
                         const Finding &wanted, bool tryGeneric);
  std::optional<std::string> smallestCut(ModuleOp module, const Pass &pass,
                                         const Finding &finding,
                                         bool tryGeneric);
  bool isRoutine(const Rewrite &rewrite);
  void identify(Finding &finding, const Pass &pass);

  MLIRContext &context;
  const CheckOptions &options;
  Bridge bridge;
  PassJudge judge;
  /// Made when a program first needs it.
  std::unique_ptr<MLIRContext> opaque;
  /// Seconds that screening may still spend on the solver.
  double solverCredit = 0;
  /// How often screening has met each error and each stack.
  llvm::StringMap<unsigned> symptoms;

  DriverSettings driver;
  Pipeline pipeline;
  Caution caution;
};

} // namespace foldfuzz

// The executor's half of the fuzz loop: makes one program, and judges it
// quickly.
#pragma once

#include "fuzzers/campaign/FocusTracker.h"
#include "fuzzers/campaign/ProgramMaker.h"
#include "fuzzers/campaign/SolverBudget.h"
#include "lib/isolation/Executor.h"
#include "lib/support/Stopwatch.h"
#include "oracles/OracleSet.h"

namespace foldfuzz {

struct FuzzOptions {
  CheckOptions check;
  GeneratorOptions generator;
  Feedback feedback = Feedback::Edges;
  /// The one mode to trace in. Without it, most programs are traced as
  /// `-canonicalize` does, and a few in each other mode.
  std::optional<Mode> mode;
  /// The share of the time that the solver gets, for programs that the fuzz
  /// loop made. For any other program it is asked whenever it is needed.
  double solverShare = 0.15;
  /// If there are any, only their steps and those that these lead to are
  /// judged.
  std::vector<Focus> focuses;
  /// Findings through an agent may be known by the names that they have
  /// without. Those take long to find, and are otherwise left to the reports.
  bool needsNamesWithoutAgent = false;

  /// The passes under test run in the fuzz loop itself.
  bool runsPasses() const {
    const TargetSpec &spec = check.target.spec;
    return spec.mode == Mode::Pipeline &&
           (spec.opt.empty() || check.target.hasAgent()) && focuses.empty();
  }
  /// The target is not traced, so a trace of canonicalization only guides.
  bool isGuided() const {
    return !check.target.spec.isStepwise() && !runsPasses();
  }
  /// A RuleSchedule aims some of the requests.
  bool schedulesRules() const {
    return check.target.spec.isStepwise() && focuses.empty() && !mode &&
           feedback != Feedback::None;
  }
};

/// What the executor tells of its last program, whether it lived or not.
struct RunRecord {
  static constexpr size_t maxText = 1 << 18;

  uint64_t seed;
  bool valid;
  /// Empty unless the request was to print it.
  FixedString<maxText> text;
  /// The TargetSpec that it was traced under, unless that is the main one.
  FixedString<1 << 14> variant;
  /// The hashes of the names of its recipes and mutators.
  std::array<uint64_t, 64> contributors;
  size_t numContributors;
  /// No oracle had anything to say of it, and it was traced in the main mode.
  /// A feature of another mode would keep a program that, replayed, lacks it.
  bool fitToKeep;
  /// It has a feature that no fuzz loop has seen.
  bool novel;
  FeatureList features;
  /// The rule that the solver was last wanted for.
  uint64_t askingRule;
  /// The time that the executor has accounted for, over the whole request.
  double seconds;
  FocusRecord focus;
  /// For `runsPasses`, from the fuzz loop: the name of the pass whose turn it
  /// is, its pipeline, and the line that a printed program starts with.
  FixedString<150> pass;
  FixedString<1 << 14> pipeline, header;
};

class FuzzExecutor {
public:
  FuzzExecutor(MLIRContext &context, const FuzzOptions &options,
               SharedState &shared, Counters &counters, RunRecord &record);

  /// A candidate to confirm, a program for the batch, or one to start from.
  struct Message {
    std::optional<Candidate> candidate;
    std::string program, seed;

    void mapFields(auto &fields) { fields.unnamed(candidate, program, seed); }
  };
  /// An executor's handler, which sends Messages.
  std::string serve(StringRef request, Progress &progress, Executor::Send send);

  /// Counts the death of the executor on a valid program, and returns it as a
  /// candidate if that should be confirmed.
  std::optional<Candidate> noteDeath(const Death &death);

  /// Adds one to a field of the yield of all that made the last program.
  void count(uint64_t Yield::*field);
  ArrayRef<const Recipe *> recipes() const { return maker.recipes(); }

  SolverBudget solver;

private:
  class Run;

  /// Returns whether the program is novel or shows a candidate.
  bool runOne(const FuzzRequest &request, uint64_t seed, Progress &progress,
              Executor::Send send);
  bool judgeOne(OwningOpRef<ModuleOp> module, const TargetSpec &spec,
                Random &random, Progress &progress, Executor::Send send);
  bool judgeUnderPass(OwningOpRef<ModuleOp> module, Random &random,
                      Progress &progress, Executor::Send send);
  /// Counts a candidate, and returns whether it should be confirmed.
  bool wantsConfirming(const Candidate &candidate);
  /// Whether the rule that was tried last is one that the campaign is about.
  bool isOfInterest() const;
  bool print(ModuleOp module, size_t maxSize);
  void noteSkip(const Run &run);
  void endStage(Stage stage);
  TargetSpec passVariant() const;
  TargetSpec chooseVariant(ModuleOp module, Random &random);
  void countUses(const Contributors &contributors);

  const FuzzOptions &options;
  SharedState &shared;
  Counters &counters;
  RunRecord &record;
  TargetSpec mainVariant;
  ProgramMaker maker;
  std::unique_ptr<Optimizer> optimizer;
  /// By the op that they are rooted at.
  llvm::StringMap<std::vector<Rule>> patterns;
  DriverTarget driver;
  PassTarget pass;
  /// The patterns of canonicalization, which are no pass's own work.
  llvm::StringSet<> borrowedPatterns;
  OracleSet oracles;
  EdgeCounters edges;
  std::optional<FocusTracker> focus;
  /// The program in hand as it was just before its first step in focus, if that
  /// step is novel and others came before it.
  std::string shortcut;
  bool isGiven = false;
  /// The pass only canonicalized, so its edges tell nothing of its own code.
  bool wasOnlyFolded = false;
  /// Whether to cut corners on this program: not if it is a libFuzzer target's
  /// input from a file, which must show its fault every time.
  bool isQuick = true;
  Stopwatch sinceStage;
};

} // namespace foldfuzz

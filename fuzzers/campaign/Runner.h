// The executor's half of the engine: makes one program, and judges it quickly.
#pragma once

#include "fuzzers/campaign/Ledger.h"
#include "fuzzers/campaign/ProgramMaker.h"
#include "lib/feedback/EdgeCounters.h"
#include "lib/isolation/Executor.h"
#include "lib/support/Stopwatch.h"
#include "oracles/Judge.h"

namespace foldfuzz {

struct EngineOptions {
  CheckOptions check;
  GeneratorOptions generator;
  Feedback feedback = Feedback::Edges;
  /// The one mode to trace in. Without it, most programs are traced as
  /// `-canonicalize` does, and a few in each other mode.
  std::optional<Mode> mode;
  /// The share of the time that the solver gets, for programs that the engine
  /// made. For any other program it is asked whenever it is needed.
  double solverShare = 0.15;
};

/// What the executor tells of its last program, whether it lived or not.
struct RunRecord {
  static constexpr size_t maxText = 1 << 18;

  uint64_t seed;
  bool valid;
  /// Empty unless the order was to print it.
  FixedString<maxText> text;
  Mode mode;
  FixedString<120> pattern, patternOp;
  FixedString<1000> patternDebugName;
  /// The hashes of the names of its recipes and mutators.
  std::array<uint64_t, 64> contributors;
  size_t numContributors;
  /// No oracle had anything to say of it, and it was traced in the main mode.
  /// A feature of another mode would keep a program that, replayed, lacks it.
  bool fitToKeep;
  /// It has a feature that no engine has seen.
  bool novel;
  FeatureList features;
  /// The rule that the solver was last wanted for.
  uint64_t askingRule;
  /// The time that the executor has accounted for, over the whole order.
  double seconds;

  DriverSettings driver(bool allowUnregistered) const;
};

class Runner : SolverPolicy {
public:
  Runner(MLIRContext &context, const EngineOptions &options, Ledger &ledger,
         Tally &tally, RunRecord &record);

  static constexpr StringLiteral programPrefix = "program:";
  /// An executor's handler. Each message is a suspect to confirm or, where a
  /// pipeline is under test, `programPrefix` and a program for it.
  std::string serve(StringRef request, Progress &progress, Executor::Send send);

  /// Counts a sighting, and gives the message for it if it should be confirmed.
  std::optional<std::string> suspect(const Sighting &sighting);
  struct Message {
    uint64_t key;
    Finding finding;
    uint8_t triggers;
    std::string lead;
  };
  static std::optional<Message> read(StringRef message);

  /// Adds one to a field of the yield of all that made the last program.
  void count(uint64_t Yield::*field);
  /// Gives the solver its share of time that has passed.
  void earnSolverTime(double seconds);
  void chargeSolver(double seconds);

private:
  class Sink;

  bool mayAsk(const Rule &rule) override;
  void noteQuery(bool usedSolver, double seconds) override;
  void noteStep(Verdict verdict, bool settled, bool cached) override;

  /// Returns whether the program is novel or suspect.
  bool runOne(const Order &order, uint64_t seed, Progress &progress,
              Executor::Send send);
  bool judgeOne(OwningOpRef<ModuleOp> module, Random &random,
                Progress &progress, Executor::Send send);
  bool print(ModuleOp module, size_t maxSize);
  void endStage(Stage stage);
  void chooseMode(ModuleOp module, Random &random);
  void countUses(const Contributors &contributors);

  const EngineOptions &options;
  Ledger &ledger;
  Tally &tally;
  RunRecord &record;
  ProgramMaker maker;
  Judge judge;
  EdgeCounters edges;
  /// Whether to cut corners on this program: not if it is a libFuzzer target's
  /// input from a file, which must show its fault every time.
  bool thrifty = true;
  /// The time in queries since the last stage ended.
  double querySeconds = 0;
  Stopwatch sinceStage;
};

} // namespace foldfuzz

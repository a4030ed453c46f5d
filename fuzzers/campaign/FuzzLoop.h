// Makes and judges programs in an executor, and confirms its candidates. A
// campaign's workers and the libFuzzer targets all run on this.
//
// Passes of our own MLIR run in the executor, each in its turn. If the target
// cannot be traced, the executor's trace is only a guide. It
// gives the feedback, and holds back most programs that show a fault of our own
// MLIR, which would hide rarer ones. The rest go to the target in batches.
#pragma once

#include "fuzzers/campaign/FuzzExecutor.h"
#include "fuzzers/campaign/PassCandidates.h"
#include "fuzzers/campaign/PassSchedule.h"
#include "fuzzers/campaign/ProgramBatch.h"
#include "lib/support/Stopwatch.h"

#include <deque>

namespace foldfuzz {

class FuzzListener {
public:
  virtual ~FuzzListener() = default;
  /// `text` shows `finding` in a fresh process.
  virtual void onFinding(const Finding &, StringRef /*text*/) {}
  virtual void onInternalError(StringRef /*error*/, StringRef /*text*/) {}
  /// The program under test failed, in a way that tells nothing of its input.
  virtual void onProgramFailure(StringRef /*error*/) {}

  /// Making a program has killed an executor for the first time, in these
  /// frames.
  virtual void onGeneratorCrash(ArrayRef<std::string> /*stack*/) {}

  /// Tells of these, as far as `report` has them.
  void onReport(const CheckReport &report, StringRef text);
};

class FuzzLoop {
public:
  /// `context` is only inherited: this process never parses or rewrites.
  FuzzLoop(MLIRContext &context, FuzzOptions options, SharedState &shared,
           Counters &counters, FuzzListener &listener);

  /// Makes a program and gives its text, or that of the one which ended a
  /// batch. It is empty if there is none. The program is also run at once,
  /// since the executor has it in memory, but nothing is told of that before
  /// `test`.
  StringRef make(FuzzRequest request);

  /// Judges `text`, and tells the listener what it shows. Gives its features if
  /// it is fit to be kept: valid, and with nothing wrong in the plainest mode.
  std::optional<ArrayRef<uint32_t>> test(StringRef text);

  bool wasValid() const { return record->valid || wasPassedThrough; }
  /// The programs that are made, but not yet judged or counted.
  size_t backlog() const { return batch ? batch->size() : 0; }
  /// Judges those.
  void finish();
  /// Credits the recipes and mutators of the last program.
  void noteKept() { child.count(&Yield::kept); }

  /// Of the last program that was tested.
  FocusRecord &focus() { return record->focus; }
  bool wasGiven = false;

  /// Programs to try before any mutation: steps that were refuted alone, and
  /// what a rule in focus was given.
  std::deque<std::string> slices;

private:
  std::optional<Death> call(const FuzzRequest &request);
  void receive(StringRef message);
  void execute(const FuzzRequest &request);
  void takeTurn(PassSchedule::Turn next, const FuzzRequest &request);
  void endTurn(StringRef text);
  std::optional<ArrayRef<uint32_t>> testUnderPasses(StringRef text);
  void forward(StringRef text);
  void confirm(const Candidate &candidate, StringRef text);

  FuzzOptions options;
  SharedState &shared;
  /// Takes the counts of a guide, which are not those of the campaign.
  Shared<Counters> guideCounters;
  Counters &counters;
  uint64_t &generatorCrashes;
  FuzzListener &listener;
  Shared<RunRecord> record;
  FuzzExecutor child;
  Executor executor;
  Checker checker;
  std::optional<ProgramBatch> batch;
  bool wasPassedThrough = false;
  /// For `FuzzOptions::runsPasses`.
  std::optional<PassSchedule> schedule;
  PassCandidates passCandidates;
  PassSchedule::Turn turn{};
  PassCounts turnCounts;
  /// Those of a given program, under all the passes that it was tried with.
  std::vector<uint32_t> allFeatures;

  /// Of the last program, which `test` has not yet seen if `pending`.
  bool pending = false;
  std::vector<Candidate> candidates;
  Stopwatch sinceLastRun;
};

} // namespace foldfuzz

// Makes and judges programs in an executor, and confirms what it suspects. A
// campaign's workers and the libFuzzer targets all run on this.
//
// In a campaign on a pipeline, the executor's trace is only a guide. It gives
// the feedback, and holds back most programs that show a fault of our own MLIR,
// which would hide rarer ones. The rest go through the outbox.
#pragma once

#include "fuzzers/campaign/Outbox.h"
#include "fuzzers/campaign/Runner.h"
#include "lib/support/Stopwatch.h"

#include <deque>

namespace foldfuzz {

class EngineListener {
public:
  virtual ~EngineListener() = default;
  /// `text` shows `finding` in a fresh process.
  virtual void onFinding(const Finding &finding, StringRef text) = 0;
  virtual void onInternalError(StringRef error, StringRef text) = 0;

  /// Tells of both, as far as `report` has them.
  void onReport(const CheckReport &report, StringRef text);
};

class Engine {
public:
  /// `context` is only inherited: this process never parses or rewrites.
  Engine(MLIRContext &context, EngineOptions options, Ledger &ledger,
         Tally &tally, EngineListener &listener);

  /// Makes a program and gives its text, or that of the one which ended a
  /// batch. It is empty if there is none. The program is also run at once,
  /// since the executor has it in memory, but nothing is told of that before
  /// `test`.
  StringRef make(Order order);

  /// Judges `text`, and tells the listener what it shows. Gives its features if
  /// it is fit to be kept: valid, and with nothing wrong in the plainest mode.
  std::optional<ArrayRef<uint32_t>> test(StringRef text);

  bool wasValid() const { return record->valid || wasPassedThrough; }
  /// The programs that are made, but not yet judged or counted.
  size_t backlog() const { return outbox ? outbox->size() : 0; }
  /// Judges those.
  void finish();
  /// Credits the recipes and mutators of the last program.
  void noteKept() { runner.count(&Yield::kept); }

  /// Programs that are worth a try before any mutation.
  std::deque<std::string> leads;

private:
  std::optional<Death> call(const Order &order);
  void receive(StringRef message);
  void execute(const Order &order);
  void forward(StringRef text);
  void confirm(const Runner::Message &suspicion, StringRef text);

  EngineOptions options;
  Ledger &ledger;
  /// Takes the counts of a guide, which are not those of the campaign.
  Shared<Tally> guideTally;
  Tally &tally;
  EngineListener &listener;
  Shared<RunRecord> record;
  Runner runner;
  Executor executor;
  Checker checker;
  std::optional<Outbox> outbox;
  bool wasPassedThrough = false;

  /// Of the last program, which `test` has not yet seen if `pending`.
  bool pending = false;
  std::vector<Runner::Message> suspicions;
  Stopwatch sinceLastRun;
};

} // namespace foldfuzz

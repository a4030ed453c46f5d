// In a campaign on a pipeline: programs on their way to it, in batches.
#pragma once

#include "fuzzers/campaign/Ledger.h"
#include "lib/support/Stopwatch.h"
#include "oracles/Checker.h"

#include <deque>

namespace foldfuzz {

class EngineListener;

class Outbox {
public:
  Outbox(Checker &checker, const CheckOptions &options, Ledger &ledger,
         Tally &tally, EngineListener &listener)
      : checker(checker), driver(options.driver()), ledger(ledger),
        tally(tally), listener(listener) {}

  void add(std::string text) { waiting.push_back(std::move(text)); }
  /// A program that shows a fault of our own MLIR. The compiler under test
  /// likely shares it, but its own faults come first.
  void addLead(std::string text);
  size_t size() const { return waiting.size(); }

  /// Screens what is waiting if there is enough of it, and confirms suspects
  /// within their share of the time.
  void work();
  /// Leaves nothing waiting.
  void finish();

  /// Judges text that we cannot read ourselves. Returns whether the compiler
  /// can.
  bool passThrough(StringRef text);

private:
  void screen(ArrayRef<std::string> texts, Stage stage);
  void confirmNext();
  CheckReport confirm(StringRef text);

  Checker &checker;
  DriverSettings driver;
  Ledger &ledger;
  Tally &tally;
  EngineListener &listener;

  std::vector<std::string> waiting;
  /// It grows, so that a short campaign has results too.
  size_t batchSize = 16;
  std::deque<std::string> leads;
  std::deque<Screening> suspects;
  Stopwatch clock;
  double confirmSeconds = 0;
};

} // namespace foldfuzz

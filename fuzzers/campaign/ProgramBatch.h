// Programs on their way to a target that is not traced, which takes them in
// batches; and the candidates that came of them.
#pragma once

#include "fuzzers/campaign/SharedState.h"
#include "lib/support/Stopwatch.h"
#include "oracles/Checker.h"

#include <deque>

namespace foldfuzz {

class FuzzListener;

class ProgramBatch {
public:
  ProgramBatch(Checker &checker, SharedState &shared, Counters &counters,
               FuzzListener &listener, ArrayRef<Focus> focuses)
      : checker(checker), shared(shared), counters(counters),
        listener(listener), focuses(focuses) {}

  void add(std::string text) { waiting.push_back(std::move(text)); }
  /// A program that shows a fault of our own MLIR. The target likely shares it,
  /// but its own faults come first.
  void addFaulty(std::string text);
  size_t size() const { return waiting.size(); }

  /// Screens what is waiting if there is enough of it, and confirms candidates
  /// within their share of the time.
  void work();
  /// Leaves nothing waiting.
  void finish();

  /// Judges text that we cannot read ourselves. Returns whether the target can.
  bool passThrough(StringRef text);

private:
  struct Unconfirmed {
    uint64_t key;
    std::string text;
    /// Otherwise `text` is the whole program, and `key` tells only the kind.
    bool isCut;
  };

  void screen(ArrayRef<std::string> texts, Stage stage);
  bool isRoutine(const Candidate &candidate);
  void enqueue(const Candidate &candidate, StringRef text);
  void confirmNext();
  CheckReport confirm(StringRef text);

  Checker &checker;
  SharedState &shared;
  Counters &counters;
  FuzzListener &listener;
  ArrayRef<Focus> focuses;

  std::vector<std::string> waiting;
  /// It grows, so that a short campaign has results too.
  size_t batchSize = 16;
  std::deque<std::string> faulty;
  std::deque<Unconfirmed> candidates;
  /// How often each error and each stack has been met.
  llvm::StringMap<unsigned> symptoms;
  Stopwatch clock;
  double confirmSeconds = 0;
};

} // namespace foldfuzz

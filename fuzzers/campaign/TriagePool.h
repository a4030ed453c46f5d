// Processes that reduce findings and write their bug reports.
#pragma once

#include "fuzzers/campaign/BugReport.h"
#include "lib/isolation/Process.h"
#include "lib/support/Stopwatch.h"

#include <deque>
#include <list>

namespace foldfuzz {

class TriagePool {
public:
  TriagePool(MLIRContext &context, const CheckOptions &options)
      : context(context), options(options) {}

  void add(Finding finding, StringRef input, bool isUrgent = false);
  size_t waiting() const;
  /// Whether any of those is definite.
  bool awaitsDefinite() const;

  struct Limits {
    unsigned workers = 1;
    /// How long each may reduce one finding.
    double seconds = 0;
    /// They yield the processor to fuzzing.
    bool isBackground = false;
  };
  /// Gets a report and its input, or else why there will be no report.
  using Done = function_ref<Error(Expected<BugReport> report, StringRef input)>;
  /// Hands on what is finished, and keeps the workers busy. It does not wait.
  Error work(const Limits &limits, Done done);

private:
  struct Task {
    Finding finding;
    Bytes input;
    /// A worker died on it, as MLIR's verifier may on a reduced program. The
    /// input itself is known to pass, so it is not reduced again.
    bool isRetry = false;
    bool isUrgent = false;

    void mapFields(auto &fields) { fields.unnamed(finding, input, isRetry); }
  };
  struct Worker {
    std::unique_ptr<Child> process;
    Limits limits;
    std::optional<Task> task;
    Stopwatch onTask;
    unsigned numDone = 0;
  };

  int serve(Channel &parent, const Limits &limits);
  Expected<bool> collect(Worker &worker, Done done);

  MLIRContext &context;
  const CheckOptions &options;
  std::optional<Tools> tools;
  std::deque<Task> queue;
  std::list<Worker> workers;
};

} // namespace foldfuzz

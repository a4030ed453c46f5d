// Processes that reduce findings and write them up, beside the fuzzing.
#pragma once

#include "fuzzers/campaign/Dossier.h"
#include "lib/isolation/Child.h"
#include "lib/support/Stopwatch.h"

#include <deque>
#include <list>

namespace foldfuzz {

class Clerks {
public:
  Clerks(MLIRContext &context, const CheckOptions &options)
      : context(context), options(options), tools(toolsFor(options)) {}

  void add(Finding finding, std::string input);
  size_t waiting() const;

  /// Keeps up to `count` clerks at work, and stores what they have finished.
  /// While fuzzing goes on they are `polite`, and yield the processor to it.
  Error work(Campaign &campaign, unsigned count, bool polite);

private:
  struct Task {
    Finding finding;
    std::string input;
  };
  struct Desk {
    std::unique_ptr<Child> clerk;
    bool polite;
    std::optional<Task> task;
    Stopwatch onTask;
    unsigned done = 0;
  };

  int serve(Channel &supervisor, bool polite);
  Expected<bool> collect(Desk &desk, Campaign &campaign);

  MLIRContext &context;
  const CheckOptions &options;
  Tools tools;
  std::deque<Task> queue;
  std::list<Desk> desks;
};

} // namespace foldfuzz

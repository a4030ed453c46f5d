#include "fuzzers/campaign/TriagePool.h"

#include <sys/resource.h>

namespace foldfuzz {

/// A worker's context only grows, so it is replaced after this many findings,
/// and ends when none waits.
constexpr unsigned tasksPerWorker = 20;
/// What a task may take beyond the time for reducing.
constexpr double mostExtraSeconds = 260;

void TriagePool::add(Finding finding, StringRef input, bool isUrgent) {
  // What someone may have to act on comes first.
  auto rankOf = [](const Finding &each, bool isWanted) {
    return std::tuple(each.certainty, !isWanted, each.kind != Kind::Miscompile);
  };
  auto place = llvm::find_if(queue, [&](const Task &task) {
    return rankOf(task.finding, task.isUrgent) > rankOf(finding, isUrgent);
  });
  queue.insert(
      place,
      {.finding = std::move(finding), .input = input, .isUrgent = isUrgent});
}

size_t TriagePool::waiting() const {
  return queue.size() + llvm::count_if(workers, [](const Worker &worker) {
           return worker.task;
         });
}

bool TriagePool::awaitsDefinite() const {
  auto isDefinite = [](const Task &task) { return task.finding.isDefinite(); };
  return llvm::any_of(queue, isDefinite) ||
         llvm::any_of(workers, [&](const Worker &worker) {
           return worker.task && isDefinite(*worker.task);
         });
}

int TriagePool::serve(Channel &parent, const Limits &limits) {
  if (limits.isBackground)
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 15);
  // Its executors, and theirs, must fit within it.
  limitResources(3 * options.target.memoryMegabytes);
  Checker checker(context, options);
  while (std::optional<Channel::Message> request = parent.receive()) {
    Task task = decode<Task>(request->text).value();
    std::chrono::milliseconds time(
        task.isRetry ? 0 : int64_t(1e3 * limits.seconds));
    parent.send(encode(writeBugReport({context, checker, *tools}, task.input,
                                      task.finding,
                                      {ReduceLimits::Clock::now() + time})));
  }
  return 0;
}

/// Returns whether the worker is still of use.
Expected<bool> TriagePool::collect(Worker &worker, Done done) {
  std::optional<BugReport> report;
  bool alive = worker.process->drain(
      [&](StringRef message) { report = decode<BugReport>(message); });
  if (report && worker.task) {
    ++worker.numDone;
    TRY(done(*report, std::exchange(worker.task, {})->input));
  }
  if (!worker.task)
    return alive && worker.numDone < tasksPerWorker && !queue.empty();
  if (alive &&
      worker.onTask.seconds() < worker.limits.seconds + mostExtraSeconds)
    return true;
  Task task = *std::exchange(worker.task, {});
  if (!std::exchange(task.isRetry, true))
    queue.push_front(task);
  else
    TRY(done(
        makeError(
            "cannot write the report of " + task.finding.signature + ": " +
            (alive ? "it took too long"
                   : worker.process->failure().value_or("its process ended"))),
        task.input));
  return false;
}

Error TriagePool::work(const Limits &limits, Done done) {
  for (auto worker = workers.begin(); worker != workers.end();) {
    bool useful = TRY(collect(*worker, done));
    // A process cannot take back its low priority, nor its long deadline.
    bool stays = useful && worker->limits.isBackground == limits.isBackground;
    if (!stays && worker->task)
      queue.push_front(*worker->task);
    worker = stays ? std::next(worker) : workers.erase(worker);
  }
  while (workers.size() < std::min<size_t>(limits.workers, waiting())) {
    if (!tools)
      tools = toolsFor(options);
    auto body = [&](Channel &parent) { return serve(parent, limits); };
    workers.push_back({TRY(Child::start(body)), limits});
  }
  for (Worker &worker : workers) {
    if (worker.task || queue.empty())
      continue;
    worker.task = std::move(queue.front());
    queue.pop_front();
    worker.onTask.lap();
    worker.process->channel.send(encode(*worker.task));
  }
  return Error::success();
}

} // namespace foldfuzz

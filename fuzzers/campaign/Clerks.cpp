#include "fuzzers/campaign/Clerks.h"

#include <sys/resource.h>

namespace foldfuzz {

using namespace std::chrono_literals;

/// A clerk's context only grows, so it is replaced after this many findings.
constexpr unsigned tasksPerClerk = 100;
constexpr double mostSecondsPerTask = 300;

void Clerks::add(Finding finding, std::string input) {
  // What someone may have to act on comes first.
  auto place = llvm::find_if(queue, [&](const Task &task) {
    return task.finding.certainty > finding.certainty;
  });
  queue.insert(place, {std::move(finding), std::move(input)});
}

size_t Clerks::waiting() const {
  return queue.size() +
         llvm::count_if(desks, [](const Desk &desk) { return desk.task; });
}

int Clerks::serve(Channel &supervisor, bool polite) {
  if (polite)
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 15);
  Checker checker(context, options);
  while (std::optional<json::Value> request = receiveJSON(supervisor)) {
    Task task;
    json::Path::Root root;
    json::ObjectMapper in(*request, root);
    if (!in || !in.map("finding", task.finding) || !in.map("input", task.input))
      return 1;
    ReduceLimits limits{ReduceLimits::Clock::now() + (polite ? 40s : 5s)};
    sendJSON(supervisor,
             compileDossier({context, checker, options, tools},
                            bytesOf(task.input), task.finding, limits));
  }
  return 0;
}

/// Returns whether the desk is still of use.
Expected<bool> Clerks::collect(Desk &desk, Campaign &campaign) {
  std::optional<Dossier> dossier;
  bool alive = desk.clerk->drain([&](const json::Value &value) {
    json::Path::Root root;
    if (!fromJSON(value, dossier.emplace(), root))
      dossier.reset();
  });
  if (dossier && desk.task) {
    ++desk.done;
    Task task = *std::exchange(desk.task, std::nullopt);
    if (Error error = storeDossier(campaign, *dossier, task.input))
      return error;
  }
  if (!desk.task)
    return alive && desk.done < tasksPerClerk;
  if (alive && desk.onTask.seconds() < mostSecondsPerTask)
    return true;
  printWarning("could not reduce " + desk.task->finding.signature + ": " +
               (alive ? "it took too long"
                      : desk.clerk->failure().value_or("its process ended")));
  return false;
}

Error Clerks::work(Campaign &campaign, unsigned count, bool polite) {
  for (auto desk = desks.begin(); desk != desks.end();) {
    Expected<bool> useful = collect(*desk, campaign);
    if (!useful)
      return useful.takeError();
    // A process cannot take back its politeness, nor its long deadline.
    if (*useful && desk->polite != polite && desk->task)
      queue.push_front(*desk->task);
    desk =
        *useful && desk->polite == polite ? std::next(desk) : desks.erase(desk);
  }
  while (desks.size() < std::min<size_t>(count, waiting())) {
    auto clerk = Child::start(
        [&](Channel &supervisor) { return serve(supervisor, polite); });
    if (!clerk)
      return clerk.takeError();
    desks.push_back({std::move(*clerk), polite});
  }
  for (Desk &desk : desks) {
    if (desk.task || queue.empty())
      continue;
    desk.task = std::move(queue.front());
    queue.pop_front();
    desk.onTask.lap();
    sendJSON(desk.clerk->channel,
             json::Object{{"finding", desk.task->finding},
                          {"input", jsonBytes(desk.task->input)}});
  }
  return Error::success();
}

} // namespace foldfuzz

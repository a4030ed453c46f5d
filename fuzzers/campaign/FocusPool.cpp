#include "fuzzers/campaign/FocusPool.h"

#include <cmath>

namespace foldfuzz {

constexpr size_t mostParents = 4000;
/// Programs of little merit are taken only while there are few better ones.
constexpr size_t mostStopgaps = 24;

void FocusPool::add(StringRef text, FocusRecord &record, Merit merit) {
  for (const FocusRecord::Contact &contact : record.list()) {
    bool fires = contact.wasDefined || isBlind;
    std::deque<Parent> &parents =
        fires ? pools[contact.focus].firing : pools[contact.focus].near;
    bool isStopgap =
        merit == Merit::Faulty || (merit == Merit::Given && !fires);
    if (parents.size() >= (isStopgap ? mostStopgaps : mostParents))
      continue;
    Parent &added = parents.emplace_back(Parent{text.str()});
    for (StringRef op : llvm::split(contact.ops.str(), ' '))
      if (!op.empty())
        added.ops.push_back(op.str());
  }
}

/// Children that fire, per second. It starts high and falls with use, so that
/// each parent has its turn.
double FocusPool::Parent::promise() const {
  constexpr double secondsPerByte = 2e-5;
  return (fired + 12) / (seconds + secondsPerByte * text.size()) /
         std::sqrt(1 + uses);
}

FocusPool::Parent &FocusPool::choose(std::deque<Parent> &parents,
                                     Random &random) {
  // The first are the user's tests, and the simplest.
  if (random.chance(20))
    return parents[random.below(
        std::min<size_t>(parents.size(), 2 << random.below(6)))];
  Parent *best = &parents[random.below(parents.size())];
  for (int rivals = 0; rivals < 2; ++rivals)
    if (Parent &rival = parents[random.below(parents.size())];
        rival.promise() > best->promise())
      best = &rival;
  return *best;
}

double FocusPool::numUseful() const {
  Counters::FocusEntry entry = counters.focus[current];
  return entry.programs - 0.9 * entry.verdicts[Verdict::Vacuous];
}

void FocusPool::settleLastRequest() {
  double seconds = watch.lap();
  pools[current].seconds += seconds;
  if (!parent)
    return;
  parent->fired += std::max(0.0, numUseful() - firedBefore);
  parent->seconds += seconds;
  ++parent->uses;
}

void FocusPool::aim(FuzzRequest &request) {
  settleLastRequest();
  // Each focus gets the same time.
  current = std::ranges::min_element(pools, {}, &Pool::seconds) - pools.begin();
  firedBefore = numUseful();
  Pool &pool = pools[current];
  Random random(~request.seed);
  bool goesNear =
      !pool.near.empty() && (pool.firing.empty() || random.chance(15));
  std::deque<Parent> &parents = goesNear ? pool.near : pool.firing;
  parent = parents.empty() ? nullptr : &choose(parents, random);
  request.text = request.donor = {};
  request.freshPercent = 100;
  request.ops.clear();
  if (const auto &roots = focuses[current].roots; !roots.empty())
    request.ops = {random.pick(roots)};
  if (!parent)
    return;
  request.text = StringRef(parent->text);
  request.donor = StringRef(parents[random.below(parents.size())].text);
  request.ops = parent->ops;
  request.freshPercent = pool.firing.empty() ? 50 : 28;
}

} // namespace foldfuzz

#include "fuzzers/campaign/FocusPool.h"

#include <cmath>

namespace foldfuzz {

constexpr size_t mostParents = 4000;
/// Programs of little merit are taken only while there are few better ones.
constexpr size_t mostStopgaps = 24;

FocusPool::Group &FocusPool::Pool::groupOf(uint64_t branch) {
  constexpr size_t mostBranches = 24;
  // The map keeps the highest keys for itself.
  size_t index =
      indexOfBranch.try_emplace(branch / 2, indexOfBranch.size() % mostBranches)
          .first->second;
  if (index == firing.size())
    firing.push_back({.seconds = seconds / (2 * firing.size() + 2)});
  return firing[index];
}

FocusPool::Group *FocusPool::Pool::choose(Random &random) {
  for (Group *lesser : {&undefined, &near})
    if (!lesser->parents.empty() && random.chance(firing.empty() ? 70 : 13))
      return lesser;
  if (firing.empty())
    return near.parents.empty() ? nullptr : &near;
  // A case with more to vary gets more time, but not in proportion.
  return &*std::ranges::min_element(firing, {}, [](const Group &one) {
    return one.seconds / std::sqrt(one.parents.size());
  });
}

void FocusPool::add(StringRef text, FocusRecord &record, Merit merit) {
  for (const FocusRecord::Contact &contact : record.list()) {
    bool fires = contact.wasDefined || isBlind;
    Pool &pool = pools[contact.focus];
    auto &parents = (fires           ? pool.groupOf(contact.branch)
                     : contact.fired ? pool.undefined
                                     : pool.near)
                        .parents;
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
  group->seconds += seconds;
  ++parent->uses;
}

void FocusPool::aim(FuzzRequest &request) {
  settleLastRequest();
  // Each focus gets the same time.
  current = std::ranges::min_element(pools, {}, &Pool::seconds) - pools.begin();
  firedBefore = numUseful();
  Pool &pool = pools[current];
  Random random(~request.seed);
  group = pool.choose(random);
  parent = group ? &choose(group->parents, random) : nullptr;
  request.text = request.donor = {};
  request.freshPercent = 100;
  request.ops.clear();
  if (const auto &roots = focuses[current].roots; !roots.empty())
    request.ops = {random.pick(roots)};
  if (!parent)
    return;
  request.text = StringRef(parent->text);
  request.donor =
      StringRef(group->parents[random.below(group->parents.size())].text);
  request.ops = parent->ops;
  // The recipes know of neighbours that no parent has yet.
  if (random.chance(40))
    request.ops.resize(std::min<size_t>(request.ops.size(), 1));
  request.freshPercent = pool.firing.empty() ? 50 : 30;
}

} // namespace foldfuzz

#include "fuzzers/campaign/FocusTracker.h"

#include "llvm/Support/xxhash.h"

namespace foldfuzz {

/// Reading the edge counters takes as long as several rules.
constexpr unsigned mostAttemptsWithEdges = 8;

void FocusTracker::begin(const Contributors &contributors) {
  record.numContacts = numAttempts = 0;
  record.isDownstream = isCountingEdges = false;
  downstream.clear();
  // The name of a recipe has its dialect in front.
  mutators = llvm::filter_to_vector<16>(
      contributors, [](StringRef name) { return !name.contains('.'); });
  llvm::sort(mutators);
  mutators.erase(llvm::unique(mutators), mutators.end());
}

ArrayRef<size_t> FocusTracker::focusesOf(const Rule &rule, StringRef op) {
  auto [entry, isNew] = covering.try_emplace({rule.id, op.data()});
  if (isNew)
    for (auto [index, focus] : llvm::enumerate(focuses))
      if (focus.covers(rule.name, op))
        entry->second.push_back(index);
  return entry->second;
}

void FocusTracker::markRunning(ArrayRef<size_t> running, StringRef op) {
  for (FocusRecord::Contact &contact : record.list())
    contact.isRunning = llvm::is_contained(running, contact.focus);
  for (size_t focus : running) {
    if (llvm::is_contained(
            llvm::map_range(record.list(), [](auto &one) { return one.focus; }),
            focus))
      continue;
    // Where room is short, one that has only been tried makes way.
    auto *slot =
        record.numContacts < record.contacts.size()
            ? &record.contacts[record.numContacts++]
            : std::ranges::min_element(
                  record.contacts, {},
                  [](auto &one) { return one.fired + 2 * one.isRunning; });
    slot->focus = focus;
    slot->fired = slot->wasDefined = false;
    slot->isRunning = true;
    slot->branch = 0;
    slot->ops.assign(op);
  }
}

void FocusTracker::noteAttempt(const Rule &rule, Operation *op) {
  collectEdges();
  StringRef name = op->getName().getStringRef();
  ArrayRef<size_t> running = focusesOf(rule, name);
  markRunning(running, name);
  record.isDownstream =
      downstream.contains(op) || llvm::any_of(op->getOperands(), [&](Value in) {
        return downstream.contains(in.getDefiningOp());
      });
  if (running.empty())
    return;
  matches.noteAttempt(rule, op);
  isCountingEdges = edges && ++numAttempts <= mostAttemptsWithEdges;
  if (isCountingEdges)
    edges->clear();
}

void FocusTracker::collectEdges() {
  if (std::exchange(isCountingEdges, false))
    edges->drain(features);
}

void FocusTracker::noteReturn(const Step &step) {
  collectEdges();
  if (step.root)
    return;
  markRunning(focusesOf(step.rule, ""), "");
  record.isDownstream = false;
}

void FocusTracker::countStep(Verdict verdict) {
  for (FocusRecord::Contact &contact : record.list()) {
    if (!contact.isRunning)
      continue;
    ++counters.focus[contact.focus].verdicts[verdict];
    contact.wasDefined |= verdict != Verdict::Vacuous;
    if (std::exchange(contact.fired, true))
      continue;
    ++counters.focus[contact.focus].programs;
    for (StringRef name : mutators) {
      Counters::VariedEntry &entry =
          counters.varied[mix(contact.focus, llvm::xxh3_64bits(name))];
      entry.focus = contact.focus;
      if (entry.programs++ == 0)
        entry.mutator.assign(name);
    }
  }
}

void FocusTracker::noteStep(const Step &step, Verdict verdict) {
  if (step.root && (record.isRunning() || record.isDownstream)) {
    downstream.insert_range(step.change.after);
    for (OpOperand *use : llvm::make_second_range(step.change.uses))
      downstream.insert(use->getOwner());
  }
  if (!record.isRunning())
    return;
  if (step.root) {
    auto [names, branch] = matches.noteStep(step, verdict);
    for (FocusRecord::Contact &contact : record.list())
      if (contact.isRunning && !contact.fired) {
        contact.ops.assign(names);
        contact.branch = branch;
      }
  } else {
    matches.add(mix(step.change.before.size(), step.change.after.size()));
  }
  countStep(verdict);
}

} // namespace foldfuzz

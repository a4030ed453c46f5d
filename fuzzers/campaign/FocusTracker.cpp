#include "fuzzers/campaign/FocusTracker.h"

#include "lib/edit/Dimensions.h"
#include "lib/edit/Ops.h"
#include "lib/support/IR.h"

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
    slot->fired = false;
    slot->isRunning = true;
    slot->ops.assign(op);
  }
}

void FocusTracker::addFeature(uint64_t hash) {
  features.add(hash % numRuleFeatures);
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
  // A rule that gives no sign may still want an op of some kind before it.
  uint64_t tried = mix(rule.id, llvm::xxh3_64bits(name));
  addFeature(tried);
  for (auto [index, operand] : llvm::enumerate(op->getOperands().take_front(3)))
    if (Operation *producer = operand.getDefiningOp())
      addFeature(mix(mix(tried, index),
                     llvm::xxh3_64bits(producer->getName().getStringRef())));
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

/// The traits of a type, each as a small number.
static std::array<uint64_t, 4> traitsOf(Type type, StableHashes &hashes) {
  uint64_t sizes = 0;
  for (int64_t size : rankedShapeOf(type))
    sizes |=
        1 << (ShapedType::isDynamic(size) ? 3 : std::min<int64_t>(size, 2));
  auto vector = dyn_cast<VectorType>(type);
  auto memref = dyn_cast<MemRefType>(type);
  uint64_t kind = isa<ShapedType>(type) + 2 * isRankedShape(type) +
                  4 * bool(vector) + 8 * bool(memref) +
                  16 * bool(encodingOrSpaceOf(type)) +
                  32 * (vector && vector.isScalable()) +
                  64 * (memref && !memref.getLayout().isIdentity());
  return {kind, rankOf(type), sizes, hashes.of(scalarOf(type)) % 16};
}

/// Gives a feature to each trait of `op`, and of the producers that its rule
/// has looked through or dropped. Others would be novel in every program.
void FocusTracker::describe(Operation *op, uint64_t place, unsigned depth,
                            const DenseSet<Value> &kept, std::string &names) {
  StringRef name = op->getName().getStringRef();
  if (!op->hasTrait<OpTrait::ConstantLike>())
    names += (names.empty() ? "" : " ") + name.str();
  place = mix(place, llvm::xxh3_64bits(name));
  addFeature(mix(place, std::min(op->getNumOperands(), 6U)));
  for (NamedAttribute attribute : op->getAttrDictionary())
    addFeature(mix(mix(place, llvm::xxh3_64bits(attribute.getName().strref())),
                   hashes.of(attribute.getValue()) % 24));
  SmallVector<Value> values(op->getOperands().take_front(4));
  llvm::append_range(values, op->getResults().take_front(1));
  for (auto [index, value] : llvm::enumerate(values)) {
    uint64_t slot = mix(place, ~index);
    for (auto [trait, number] :
         llvm::enumerate(traitsOf(value.getType(), hashes)))
      addFeature(mix(mix(slot, trait), number));
    Operation *producer = value.getDefiningOp();
    bool isConstant = producer && producer->hasTrait<OpTrait::ConstantLike>();
    addFeature(mix(~slot, std::min(value.getNumUses(), 3U) +
                              4 * (bool(producer) + isConstant) +
                              16 * (value.getParentBlock() != op->getBlock())));
    if (producer && producer != op && depth > 0 && !kept.contains(value))
      describe(producer, slot, depth - 1, kept, names);
  }
}

void FocusTracker::noteStep(const Step &step, Verdict verdict) {
  if (!step.root) {
    if (record.isRunning())
      addFeature(mix(step.change.before.size(), step.change.after.size()));
    return countStep(verdict);
  }
  if (!record.isRunning() && !record.isDownstream)
    return;
  DenseSet<Value> kept;
  uint64_t made = 0;
  for (Operation *op : step.change.after) {
    downstream.insert(op);
    made |= 1ULL << llvm::xxh3_64bits(op->getName().getStringRef()) % 64;
    // What is invalid may not be walked.
    if (verdict != Verdict::Failed)
      for (Value input : inputsOf(op))
        kept.insert(step.shadow.twin(input));
  }
  for (OpOperand *use : llvm::make_second_range(step.change.uses)) {
    downstream.insert(use->getOwner());
    if (verdict != Verdict::Failed)
      kept.insert(step.shadow.twin(use->get()));
  }
  if (!record.isRunning())
    return;

  std::string names;
  describe(step.root, step.rule.id, /*depth=*/2, kept, names);
  addFeature(mix(~step.rule.id, made));
  addFeature(mix(step.rule.id, std::min(countOps(step.before), 24U) / 2));
  addFeature(mix(
      step.rule.id,
      llvm::xxh3_64bits(step.root->getParentOp()->getName().getStringRef())));
  for (FocusRecord::Contact &contact : record.list())
    if (contact.isRunning && !contact.fired)
      contact.ops.assign(names);
  countStep(verdict);
}

} // namespace foldfuzz

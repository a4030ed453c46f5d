#include "fuzzers/campaign/SharedState.h"

#include "lib/tracing/Traits.h"

#include "lib/support/Random.h"

#include "llvm/Support/xxhash.h"

#include <bit>

namespace foldfuzz {

void Counters::noteReason(Verdict verdict, StringRef note) {
  if (verdict != Verdict::Unsupported || note.empty())
    return;
  ReasonEntry &entry = reasons[llvm::xxh3_64bits(note)];
  if (!entry.count)
    entry.note.assign(note);
  ++entry.count;
}

Counters::PassEntry &Counters::entryOfPass(StringRef name) {
  PassEntry &entry = passes[llvm::xxh3_64bits(name)];
  if (entry.name.str().empty())
    entry.name.assign(name);
  return entry;
}

void Counters::addTo(Stats &stats, ArrayRef<Focus> focuses) const {
  stats += *this;
  for (unsigned i = 0; i < numVerdicts; ++i) {
    stats.verdicts[nameOf(Verdict(i)).str()] += verdicts.counts[i];
    stats.stepVerdicts[nameOf(Verdict(i)).str()] += stepVerdicts.counts[i];
  }
  constexpr const char *stageNames[numStages] = {
      "make",     "trace",     "concrete", "solver",
      "feedback", "isolation", "confirm"};
  for (auto [name, spent] : llvm::zip(stageNames, seconds))
    stats.stageSeconds[name] += spent;
  // An entry may still be waiting for its name.
  rules.forEach([&](const RuleEntry &entry) {
    if (StringRef key = entry.key.str(); !key.empty())
      stats.ruleCounts[key.str()] += entry.fired;
  });
  reasons.forEach([&](const ReasonEntry &entry) {
    if (StringRef note = entry.note.str(); !note.empty())
      stats.unjudgedReasons[json::isUTF8(note) ? note.str()
                                               : json::fixUTF8(note)] +=
          entry.count;
  });
  yields.forEach([&](const YieldEntry &entry) {
    if (StringRef name = entry.name.str(); !name.empty())
      stats.yields[name.str()] += entry.yield;
  });
  passes.forEach([&](const PassEntry &entry) {
    if (StringRef name = entry.name.str(); !name.empty())
      stats.passes[name.str()] += entry.counts;
  });
  std::vector<FocusStats> each;
  for (auto [aim, entry] : llvm::zip(focuses, focus))
    each.push_back({aim.name, entry.programs, entry.verdicts.counts});
  varied.forEach([&](const VariedEntry &entry) {
    if (StringRef name = entry.mutator.str();
        !name.empty() && entry.focus < each.size())
      each[entry.focus].varied[name.str()] += entry.programs;
  });
  for (const FocusStats &entry : each)
    stats.add(entry);
}

bool CandidateRecord::hit() {
  uint64_t count = ++hits;
  auto isPowerOf = [&](int bits) {
    return std::has_single_bit(count) && std::countr_zero(count) % bits == 0;
  };
  if (!confirmed)
    return count == 2 || isPowerOf(2);
  // Now and then again: for samples, and in case another fault looks the same.
  return !slow && isPowerOf(5);
}

void CandidateRecord::confirmAs(const Finding &finding, bool wasSlow) {
  uint64_t none = 0;
  signatureHash.compare_exchange_strong(none,
                                        llvm::xxh3_64bits(finding.signature));
  confirmed = true;
  slow = wasSlow;
}

bool SharedState::isNovel(ArrayRef<uint32_t> features) const {
  return !llvm::all_of(features, [&](uint32_t feature) {
    return seen[feature % numFeatures].load(std::memory_order_relaxed);
  });
}

bool SharedState::see(ArrayRef<uint32_t> features) {
  bool isNew = false;
  for (uint32_t feature : features) {
    std::atomic<bool> &flag = seen[feature % numFeatures];
    if (flag.load(std::memory_order_relaxed) || flag.exchange(true))
      continue;
    isNew = true;
    edges += feature >= numRuleFeatures;
  }
  return isNew;
}

bool SharedState::forward(ArrayRef<uint64_t> features) {
  bool isNew = false;
  for (uint64_t feature : features)
    isNew |= !forwarded[feature % forwarded.size()].exchange(true);
  return isNew;
}

uint64_t crashKey(StringRef op, StringRef rule, unsigned triggers) {
  return mix(mix(llvm::xxh3_64bits(op), llvm::xxh3_64bits(rule)), triggers);
}

uint64_t candidateKey(const Finding &finding, unsigned triggers) {
  uint64_t cause =
      mix(llvm::xxh3_64bits(finding.key.describe()),
          2 * finding.isDefinite() + (finding.target.mode == Mode::OnePattern));
  if (finding.key.isShared)
    return cause;
  if (finding.kind == Kind::Crash && !finding.diagnostic.empty())
    cause = mix(cause, llvm::xxh3_64bits(finding.diagnostic));
  bool triggersMatter = finding.kind <= Kind::Invalid;
  return mix(crashKey(finding.op, finding.rule, triggersMatter ? triggers : 0),
             mix(cause, unsigned(finding.kind)));
}

uint64_t candidateKey(const Candidate &candidate, unsigned triggers) {
  const StepEvidence &evidence = candidate.evidence;
  std::string seen = evidence.cause + evidence.manner + evidence.product;
  for (const std::string &trait : evidence.traits)
    seen += isTerm(trait) ? "" : trait;
  // A rule that relies on its context is refuted on many slices, in vain. They
  // must not hold back a refutation of the whole function.
  if (candidate.kind == Kind::Miscompile &&
      (candidate.slice.empty() || candidate.showsInFunction))
    seen += "whole";
  uint64_t key =
      candidateKey(static_cast<const Finding &>(candidate), triggers);
  return seen.empty() ? key : mix(key, llvm::xxh3_64bits(seen));
}

} // namespace foldfuzz

#include "fuzzers/campaign/RuleSchedule.h"

#include "lib/feedback/RuleFeatures.h"

#include "llvm/Support/xxhash.h"

namespace foldfuzz {

constexpr unsigned aimedPercent = 70;
/// Of the programs of an aimed request. The others are mutants.
constexpr unsigned freshPercent = 30;
/// Of the aimed requests. A hundred folders of `linalg` are one piece of code.
constexpr unsigned alikePercent = 3;

void RuleSchedule::add(StringRef text, ArrayRef<uint32_t> features) {
  const std::string &kept = programs.emplace_back(text);
  for (uint32_t feature : llvm::make_filter_range(features, isFiring))
    parents[feature].push_back(&kept);
  rules.clear();
  alike.clear();
  counters.rules.forEach([&](const Counters::RuleEntry &entry) {
    (entry.hasOwnCode ? rules : alike).push_back(&entry);
  });
}

void RuleSchedule::aim(FuzzRequest &request) {
  Random random(~request.seed);
  if (rules.empty() || !random.chance(aimedPercent))
    return;
  const auto &choices =
      !alike.empty() && random.chance(alikePercent) ? alike : rules;
  // Of two rules the rarer, and of two of its programs the shorter.
  const Counters::RuleEntry *rule = random.pick(choices);
  if (const auto *rival = random.pick(choices); rival->fired < rule->fired)
    rule = rival;
  auto found = parents.find(firingOf(llvm::xxh3_64bits(rule->key.str())));
  StringRef op = rule->key.str().split('/').first;
  request.isFine = op.ends_with("*");
  if (!request.isFine)
    request.ops = {op.str()};
  // No program that fired it was fit to keep.
  if (found == parents.end()) {
    request.freshPercent = 100;
    return;
  }
  const std::string *parent = random.pick(found->second);
  if (const auto *rival = random.pick(found->second);
      rival->size() < parent->size())
    parent = rival;
  request.text = StringRef(*parent);
  request.donor = StringRef(*random.pick(found->second));
  request.freshPercent = freshPercent;
}

} // namespace foldfuzz

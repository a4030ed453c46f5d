// Joining campaign folders.
#include "lib/store/Merge.h"

#include "lib/store/Damage.h"

#include "lib/support/IR.h"

#include "llvm/Support/FormatVariadic.h"

#include <tuple>

namespace foldfuzz {

namespace {
/// All that is in one finding's folder.
struct WholeFinding {
  StoredFinding stored;
  FindingFiles files;
  /// By the hash of the text.
  std::map<std::string, std::string> samples;
};

/// All of a campaign but its corpus, which is too large to hold.
struct Contents {
  std::map<std::string, WholeFinding> findings;
  Campaign::Runs runs;
};
} // namespace

/// The lowest rank is the best account of a finding. It leaves out the fields
/// that `join` combines, and so is the same before and after a merge.
static auto rank(const WholeFinding &whole) {
  StoredFinding own = whole.stored;
  own.hits = 0;
  own.hitsByRun.clear();
  own.firstSeconds = 0;
  own.history = {};
  auto program = whole.files.find(reducedFile);
  if (program == whole.files.end())
    program = whole.files.find(inputFile);
  size_t size =
      program == whole.files.end() ? SIZE_MAX : program->second.size();
  return std::make_tuple(
      !damageOf(own, whole.files).empty(), own.finding.certainty, !own.reduced,
      own.finding.input == InputClass::Degenerate, own.weakness(), size,
      textOf(toJSON(own)), std::cref(whole.files));
}

static void join(WholeFinding &into, WholeFinding other) {
  if (rank(other) < rank(into))
    std::swap(into, other);
  StoredFinding &stored = into.stored;
  for (const auto &[run, hits] : other.stored.hitsByRun)
    stored.hitsByRun[run] = std::max(stored.hitsByRun[run], hits);
  stored.hits = std::max({stored.hits, other.stored.hits, stored.hitsOfRuns()});
  stored.firstSeconds =
      std::min(stored.firstSeconds, other.stored.firstSeconds);
  stored.history.join(other.stored.history);
  into.samples.merge(other.samples);
  while (into.samples.size() > Campaign::maxSamples)
    into.samples.erase(std::prev(into.samples.end()));
}

/// Two records of one run were saved at different times; the later one wins.
static void join(Stats &into, Stats other) {
  auto progress = [](const Stats &run) {
    return std::make_pair(run.seconds, run.programs);
  };
  if (progress(into) == progress(other)
          ? textOf(toJSON(into)) < textOf(toJSON(other))
          : progress(into) < progress(other))
    into = std::move(other);
}

template <typename T>
static void joinByKey(std::map<std::string, T> &into,
                      std::map<std::string, T> other) {
  // This leaves in `other` what both have.
  into.merge(other);
  for (auto &[key, value] : other)
    join(into[key], std::move(value));
}

static Expected<Contents> readContents(const Campaign &campaign) {
  Contents contents;
  contents.runs = TRY(campaign.runs());
  for (StoredFinding &stored : TRY(campaign.findings())) {
    std::string signature = stored.finding.signature;
    WholeFinding &whole = contents.findings[signature];
    whole.stored = std::move(stored);
    whole.files = TRY(campaign.readFindingFiles(signature));
    for (const std::string &text : TRY(campaign.samples(signature)))
      whole.samples[Corpus::nameOf(text)] = text;
  }
  return contents;
}

static Error copyEntries(const Corpus &from, ArrayRef<std::string> names,
                         const Corpus &to) {
  for (const std::string &name : names)
    if (!to.contains(name))
      if (std::optional<std::string> text = from.read(name))
        TRY(to.add(*text));
  return Error::success();
}

static bool isSame(const WholeFinding &a, const WholeFinding &b) {
  return a.files == b.files && a.samples == b.samples &&
         toJSON(a.stored) == toJSON(b.stored);
}

Error merge(Campaign &out, ArrayRef<std::string> inputs,
            function_ref<void(Error)> skip, const Warn &warn) {
  Contents all = TRY(readContents(out));
  std::map<std::string, WholeFinding> before = all.findings;

  for (const std::string &path : inputs) {
    Expected<Campaign> input = Campaign::open(path, Access::Read, warn);
    Expected<Contents> contents =
        input ? readContents(*input) : input.takeError();
    Expected<std::vector<std::string>> entries =
        contents ? input->corpus().list() : contents.takeError();
    if (!entries) {
      skip(entries.takeError());
      continue;
    }
    joinByKey(all.findings, std::move(contents->findings));
    joinByKey(all.runs, std::move(contents->runs));
    TRY(copyEntries(input->corpus(), *entries, out.corpus()));
  }

  for (const auto &[signature, whole] : all.findings) {
    auto old = before.find(signature);
    if (old != before.end() && isSame(old->second, whole))
      continue;
    auto samples = llvm::to_vector(llvm::make_second_range(whole.samples));
    TRY(out.replaceFinding(whole.stored, whole.files, samples));
  }
  return out.saveRuns(std::move(all.runs));
}

} // namespace foldfuzz

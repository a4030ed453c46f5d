#include "lib/report/Html.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/report/CheckCommand.h"
#include "lib/report/Ranking.h"
#include "lib/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/SHA256.h"

namespace foldfuzz {

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc23-extensions"
// These files are ASCII, so that each byte fits a `char`.
constexpr char pageHtml[] = {
#embed "page/index.html" suffix(, 0)
};
constexpr char pageStyle[] = {
#embed "page/style.css" suffix(, 0)
};
constexpr char pageScript[] = {
#embed "page/dom.js" suffix(, )
#embed "page/address.js" suffix(, )
#embed "page/diff.js" suffix(, )
#embed "page/details.js" suffix(, )
#embed "page/findings.js" suffix(, )
#embed "page/overview.js" suffix(, )
#embed "page/plots.js" suffix(, )
#embed "page/coverage.js" suffix(, )
#embed "page/main.js" suffix(, 0)
};
#pragma clang diagnostic pop

/// A finding that is not yet reduced may be of any size.
constexpr size_t longestText = 40000, longestFile = 100000;

static void cutShort(json::Value &value) {
  if (std::optional<StringRef> text = value.getAsString()) {
    if (text->size() > longestText)
      value = jsonText(
          (text->take_front(longestText) + "\n// ... cut short\n").str());
  } else if (json::Array *array = value.getAsArray()) {
    llvm::for_each(*array, cutShort);
  } else if (json::Object *object = value.getAsObject()) {
    for (auto &field : *object)
      cutShort(field.second);
  }
}

/// The text of each file by its name, or null for one that the page only links
/// to. A file is there whole or not at all, since it may be copied.
static json::Object filesToJSON(const FindingFiles &files) {
  json::Object object;
  for (const auto &[name, text] : files) {
    bool isShown = text.size() <= longestFile && json::isUTF8(text) &&
                   !StringRef(text).contains('\0') &&
                   (name != inputFile || !files.contains(reducedFile));
    if (json::isUTF8(name))
      object[name] = isShown ? json::Value(text) : nullptr;
  }
  return object;
}

/// For a folder that stores no such command. It lacks plugins and limits, which
/// a finding does not record.
static std::string guessCheckCommand(const TargetSpec &target, StringRef file) {
  std::vector<std::string> flags;
  if (!target.opt.empty())
    flags.push_back("--opt=" + target.opt);
  if (target.needsAgent())
    flags.emplace_back("--agent");
  if (target.mode == Mode::Pipeline &&
      (target.opt.empty() || target.pipeline != canonicalizePipeline))
    flags.push_back("--pass-pipeline=" + target.pipeline);
  if (target.mode == Mode::Claims)
    flags.emplace_back("--claims");
  if (target.allowUnregistered)
    flags.emplace_back("--allow-unregistered-dialect");
  return checkCommandLine("foldfuzz", file, flags);
}

/// In the order of `ranksBefore`. That searches the known issues in each
/// comparison, so they are left out where both findings stand alike to them.
static std::vector<const StoredFinding *>
ranked(ArrayRef<StoredFinding> findings, const KnownIssues &known) {
  std::vector<const StoredFinding *> order;
  llvm::append_range(order, llvm::make_pointer_range(findings));
  auto by = [](const KnownIssues &issues) {
    return [&](const StoredFinding *a, const StoredFinding *b) {
      return ranksBefore(*a, *b, issues);
    };
  };
  auto middle = llvm::partition(order, [&](const StoredFinding *stored) {
    return !known.match(stored->finding);
  });
  const KnownIssues none;
  std::sort(order.begin(), middle, by(none));
  std::sort(middle, order.end(), by(none));
  std::vector<const StoredFinding *> merged(order.size());
  std::merge(order.begin(), middle, middle, order.end(), merged.begin(),
             by(known));
  return merged;
}

namespace {

/// Writes the page's data one finding at a time, so that no tree of it all is
/// ever held.
class PageData {
public:
  PageData(const Campaign &campaign, const KnownIssues &known,
           std::string &page)
      : campaign(campaign), known(known), page(page) {}

  Error write() {
    json::Array runs = TRY(readRuns());
    std::vector<StoredFinding> findings = TRY(campaign.findings());
    page += "{\"findings\":[\n";
    llvm::ListSeparator separator(",\n");
    for (const StoredFinding *stored : ranked(findings, known)) {
      page += StringRef(separator);
      append(TRY(entryOf(*stored)));
    }
    page += "],\n\"campaign\":";
    std::optional<std::string> comment = llvm::expectedToOptional(
        readWholeFile(campaign.path() + "/report/review.md"));
    append(json::Object{{"written_by", foldfuzzVersion()},
                        {"known_issues", known.entries().size()},
                        {"stats", campaign.stats()},
                        {"runs", std::move(runs)},
                        {"rule_counts", FieldWriter::write(ruleCounts)},
                        {"traits", std::move(traits)},
                        {"review", jsonText(comment.value_or(""))}});
    page += '}';
    return Error::success();
  }

private:
  /// As JSON in which nothing can end the element around it.
  void append(const json::Value &value) {
    std::string text;
    llvm::raw_string_ostream(text) << value;
    llvm::ListSeparator escape("\\u003c");
    for (StringRef part : llvm::split(text, '<'))
      page.append(StringRef(escape)).append(part);
  }

  Expected<json::Array> readRuns() {
    json::Array runs;
    const Stats &total = campaign.stats();
    for (const auto &[id, run] : TRY(campaign.runs())) {
      json::Object entry{{"seconds", run.seconds},
                         {"jobs", run.jobs},
                         {"programs", run.programs}};
      if (run.setup) {
        entry["setup"] = *run.setup;
        // JavaScript would round it.
        entry["seed"] = std::to_string(run.setup->seed);
        // Shards all start at 0, and none supersedes another.
        if (run.startSeconds > 0 && total.setup &&
            run.setup->started == total.setup->started &&
            run.setup->subcommand == "review")
          reviewId = id;
      }
      runs.push_back(std::move(entry));
      // Any other run lists only rules that fired, and maybe not in its target.
      if (run.setup ? run.setup->target.isStepwise()
                    : run.rules() < run.ruleCounts.size())
        for (const auto &[rule, count] : run.ruleCounts)
          ruleCounts[rule] += count;
    }
    return runs;
  }

  /// The page finds related findings by these numbers, since the pairs may be
  /// too many to list.
  json::Array numberTraits(const Finding &finding) {
    json::Array numbers;
    for (const Trait &trait : traitsOf(finding)) {
      auto [entry, isNew] = traitNumbers.try_emplace(trait, traits.size());
      if (isNew)
        traits.push_back(json::Object{{"reason", jsonText(trait.reason)},
                                      {"needs_other_op", trait.needsOtherOp}});
      numbers.push_back(entry->second);
    }
    return numbers;
  }

  /// The fields of finding.json, and what the page needs beside them.
  Expected<json::Value> entryOf(const StoredFinding &stored) {
    const Finding &finding = stored.finding;
    FindingFiles files = TRY(campaign.readFindingFiles(finding.signature));
    json::Value entry = stored;
    json::Object &fields = *entry.getAsObject();
    for (StringRef unused : {"bug_key", "core", "hits_by_run"})
      fields.erase(unused);
    if (finding.counterexample)
      fields["counterexample"] = jsonText(describe(*finding.counterexample));
    cutShort(entry);
    if (stored.checkCommand.empty())
      fields["check_command"] = jsonText(guessCheckCommand(
          finding.target,
          files.contains(reducedFile) ? reducedFile : inputFile));
    fields["files"] = filesToJSON(files);
    fields["known"] = knownToJSON(known.match(finding));
    fields["traits"] = numberTraits(finding);
    fields["missed_by_review"] =
        !reviewId.empty() && !stored.hitsByRun.contains(reviewId);
    return entry;
  }

  const Campaign &campaign;
  const KnownIssues &known;
  std::string &page;
  /// The id of the latest run, if that was a review that followed others.
  std::string reviewId;
  /// Of the runs that counted every rule.
  Stats::Counts ruleCounts;
  std::map<Trait, size_t> traitNumbers;
  json::Array traits;
};

} // namespace

Error writeHtmlReport(const Campaign &campaign, const KnownIssues &known) {
  std::string page;
  StringRef rest = pageHtml;
  auto upTo = [&](StringRef slot) -> std::string & {
    auto [head, tail] = rest.split(slot);
    rest = tail;
    return page += head;
  };
  // The page's policy lets no script run but the one with this hash.
  upTo("@HASH@") += llvm::encodeBase64(
      llvm::SHA256::hash(llvm::arrayRefFromStringRef(pageScript)));
  upTo("@STYLE@") += pageStyle;
  TRY(PageData(campaign, known, upTo("@DATA@")).write());
  upTo("@SCRIPT@") += pageScript;
  return campaign.writeReportFile("index.html", page += rest);
}

} // namespace foldfuzz

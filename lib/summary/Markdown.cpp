// The night's summary in Markdown.
#include "lib/report/Quoting.h"
#include "lib/summary/Summary.h"
#include "lib/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

/// What needs attention comes first.
constexpr Status sectionOrder[] = {Status::New, Status::BackAgain,
                                   Status::Fixed, Status::StillThere};

bool failsTheNight(const StoredFinding &stored, const KnownIssues &known) {
  return stored.history.status == Status::New && stored.finding.isDefinite() &&
         !known.match(stored.finding);
}

static std::string describe(const Moment &moment) {
  return "MLIR " + shortCode(moment.mlirVersion) + " on " +
         shortCode(moment.day());
}

/// A link is live only if nothing in it could be more than a web address.
static std::string describe(const KnownIssue &issue) {
  StringRef link = issue.link;
  std::string text;
  if ((link.starts_with("https://") || link.starts_with("http://")) &&
      llvm::all_of(link, llvm::isPrint) &&
      link.find_first_of("<>`\\") == StringRef::npos)
    text = " <" + issue.link + ">";
  else if (!link.empty())
    text = " " + shortCode(link);
  return issue.note.empty() ? text : text + " " + shortCode(issue.note);
}

static void printFinding(raw_ostream &os, const StoredFinding &stored,
                         const KnownIssues &known) {
  const Finding &finding = stored.finding;
  const History &history = stored.history;
  os << "- " << shortCode(finding.signature) << ": "
     << nameOf(finding.certainty) << ' ' << nameOf(finding.kind);
  if (stored.isFlaky())
    os << ", flaky (" << stored.reproduced << " of " << stored.reruns << ')';
  if (failsTheNight(stored, known))
    os << ", **fails the night**";
  os << "\n  - " << shortCode(finding.message) << "\n  - First seen in "
     << describe(history.firstSeen) << ", last seen in "
     << describe(history.lastSeen) << '\n';
  if (!history.replayError.empty())
    os << "  - Could not be replayed: " << shortCode(history.replayError)
       << '\n';
  if (const KnownIssue *issue = known.match(finding))
    os << "  - Known issue" << describe(*issue) << '\n';
}

static void printStaleIssues(raw_ostream &os, ArrayRef<StoredFinding> findings,
                             const KnownIssues &known) {
  std::vector<Finding> live;
  for (const StoredFinding &stored : findings)
    if (stored.history.status != Status::Fixed)
      live.push_back(stored.finding);
  std::vector<KnownIssue> stale = known.unmatched(live);
  if (!stale.empty())
    os << "\n## Known issues that did not reproduce (" << stale.size()
       << ")\n\n";
  for (const KnownIssue &issue : stale)
    os << "- Line " << issue.line << ": " << shortCode(issue.key)
       << describe(issue) << '\n';
  std::vector<std::string> broad = known.overlyBroad(live);
  if (!broad.empty())
    os << "\n## Known issues that cover several causes (" << broad.size()
       << ")\n\n";
  for (const std::string &sentence : broad)
    os << "- " << markdownCode(sentence) << '\n';
}

/// The MLIR that the campaign tested last, which need not be ours.
static std::string testedVersion(ArrayRef<StoredFinding> findings,
                                 const Stats &stats) {
  Moment latest = stats.setup ? stats.setup->started : Moment();
  for (const StoredFinding &stored : findings)
    latest = std::max(
        {latest, stored.history.lastSeen, stored.history.lastReplayed});
  StringRef version = latest.mlirVersion;
  if (version.empty())
    return mlirVersion();
  // Another program may call its version anything.
  bool isPlain = llvm::all_of(
      version, [](char c) { return llvm::isAlnum(c) || c == '.'; });
  return isPlain ? version.str() : shortCode(version);
}

std::string markdownSummary(ArrayRef<StoredFinding> findings,
                            const KnownIssues &known, const Stats &stats) {
  std::string sections;
  llvm::raw_string_ostream os(sections);
  std::vector<std::string> counts;
  for (Status status : sectionOrder) {
    auto section = llvm::to_vector(llvm::make_pointer_range(
        llvm::make_filter_range(findings, [&](const StoredFinding &stored) {
          return stored.history.status == status;
        })));
    StringRef name = nameOf(status);
    counts.push_back(llvm::formatv("{0} {1}", section.size(), name));
    if (section.empty())
      continue;
    os << "\n## " << name.take_front().upper() << name.drop_front() << " ("
       << section.size() << ")\n\n";
    for (bool failing : {true, false})
      for (const StoredFinding *stored : section)
        if (failsTheNight(*stored, known) == failing)
          printFinding(os, *stored, known);
  }
  printStaleIssues(os, findings, known);
  auto failing = llvm::count_if(findings, [&](const StoredFinding &stored) {
    return failsTheNight(stored, known);
  });
  return llvm::formatv(
      "# foldfuzz on MLIR {0}\n\n"
      "Findings: {1}. New, definite and not known: **{2}**.\n\n"
      "The campaign so far: {3:N} programs in {4:F0} s; {5} of {6} rules "
      "fired.\n{7}",
      testedVersion(findings, stats), llvm::join(counts, ", "), failing,
      stats.programs, stats.seconds, stats.rules(), stats.ruleCounts.size(),
      sections);
}

} // namespace foldfuzz

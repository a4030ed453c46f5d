#include "lib/report/Html.h"

#include "lib/report/Ranking.h"
#include "lib/support/Version.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/FormatVariadic.h"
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
#embed "page/diff.js" suffix(, )
#embed "page/plots.js" suffix(, )
#embed "page/findings.js" suffix(, )
#embed "page/main.js" suffix(, 0)
};
#pragma clang diagnostic pop

/// A finding that is not yet reduced may be of any size.
static json::Value excerpt(StringRef text) {
  constexpr size_t limit = 40000;
  if (text.size() <= limit)
    return jsonText(text);
  return jsonText((text.take_front(limit) + "\n// ... cut short\n").str());
}

static json::Value pageEntry(const StoredFinding &stored,
                             const FindingFiles &files) {
  const Finding &finding = stored.finding;
  json::Array names;
  for (const auto &file : files)
    names.push_back(jsonText(file.first));
  auto program = files.find(reducedFile);
  return json::Object{
      {"signature", finding.signature},
      {"kind", nameOf(finding.kind)},
      {"certainty", nameOf(finding.certainty)},
      {"status", nameOf(stored.history.status)},
      {"rule", jsonText(finding.rule)},
      {"op", jsonText(finding.op)},
      {"mode", nameOf(finding.target.mode)},
      {"message", excerpt(finding.message)},
      {"before", excerpt(stored.genericBefore.empty() ? finding.before
                                                      : stored.genericBefore)},
      {"after", excerpt(finding.after)},
      {"stack", excerpt(llvm::join(finding.stack, "\n"))},
      {"counterexample",
       excerpt(finding.counterexample ? describe(*finding.counterexample)
                                      : "")},
      {"program", excerpt(program == files.end() ? "" : program->second)},
      {"files", std::move(names)},
      {"hits", stored.hits},
      {"seconds", stored.firstSeconds},
      {"reruns", stored.reruns},
      {"reproduced", stored.reproduced},
      {"command", jsonText(stored.command)},
      {"plain", stored.plainCanonicalize}};
}

static Expected<json::Value> pageData(const Campaign &campaign,
                                      const KnownIssues &known) {
  std::vector<StoredFinding> stored = TRY(campaign.findings());
  llvm::sort(stored, [&](const StoredFinding &a, const StoredFinding &b) {
    return ranksBefore(a, b, known);
  });
  std::vector<Finding> all;
  for (const StoredFinding &each : stored)
    all.push_back(each.finding);
  json::Array entries;
  for (const StoredFinding &each : stored) {
    FindingFiles files = TRY(campaign.readFindingFiles(each.finding.signature));
    json::Value entry = pageEntry(each, files);
    json::Object &fields = *entry.getAsObject();
    fields["related"] = relatedTo(each.finding, all);
    fields["known"] = knownToJSON(known.match(each.finding));
    entries.push_back(std::move(entry));
  }
  const Stats &stats = campaign.stats();
  json::Array neverFired;
  for (const auto &[rule, count] : stats.ruleCounts)
    if (count == 0)
      neverFired.push_back(jsonText(rule));
  return json::Object{
      {"foldfuzz", foldfuzzVersion()},      {"mlir", mlirVersion()},
      {"findings", std::move(entries)},     {"programs", stats.programs},
      {"seconds", stats.seconds},           {"edges", stats.edges},
      {"rules", stats.ruleCounts.size()},   {"timeline", stats.timeline},
      {"neverFired", std::move(neverFired)}};
}

/// JSON in which nothing can end the element around it.
static std::string asScriptData(const json::Value &data) {
  std::string text = llvm::formatv("{0}", data);
  return llvm::join(llvm::split(text, '<'), "\\u003c");
}

Error writeHtmlReport(const Campaign &campaign, const KnownIssues &known) {
  json::Value data = TRY(pageData(campaign, known));
  // The page's policy lets no script run but the one with this hash.
  std::string hash = llvm::encodeBase64(
      llvm::SHA256::hash(llvm::arrayRefFromStringRef(pageScript)));
  std::string page;
  StringRef rest = pageHtml;
  auto fill = [&](StringRef slot, StringRef text) {
    auto [head, tail] = rest.split(slot);
    page += (head + text).str();
    rest = tail;
  };
  fill("@HASH@", hash);
  fill("@STYLE@", pageStyle);
  fill("@DATA@", asScriptData(data));
  fill("@SCRIPT@", pageScript);
  return campaign.writeReportFile("index.html", page + rest.str());
}

} // namespace foldfuzz

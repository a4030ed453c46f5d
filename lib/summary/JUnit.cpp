// The night's summary in JUnit XML.
#include "lib/summary/Summary.h"

#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

/// Any bytes as the text of an element or an attribute. What XML 1.0 cannot
/// hold at all becomes U+FFFD.
static std::string xml(StringRef bytes) {
  constexpr StringLiteral replacement = "\xEF\xBF\xBD";
  std::string valid = json::isUTF8(bytes) ? bytes.str() : json::fixUTF8(bytes);
  std::string text;
  for (StringRef rest = valid; !rest.empty();) {
    if (rest.consume_front("\xEF\xBF\xBE") ||
        rest.consume_front("\xEF\xBF\xBF")) {
      text += replacement;
      continue;
    }
    auto c = static_cast<unsigned char>(rest.front());
    if (StringRef("<>&\"\t\r").contains(rest.front()))
      text += "&#" + std::to_string(c) + ";";
    else if (c < ' ' && c != '\n')
      text += replacement;
    else
      text += rest.front();
    rest = rest.drop_front();
  }
  return text;
}

static std::string details(const StoredFinding &stored,
                           const KnownIssue *issue) {
  const History &history = stored.history;
  std::string text = llvm::formatv(
      "{0}\nfirst seen in MLIR {1} on {2}, last seen in MLIR {3} on {4}\n"
      "files: findings/{5}\n",
      stored.finding.message, history.firstSeen.mlirVersion,
      history.firstSeen.day(), history.lastSeen.mlirVersion,
      history.lastSeen.day(), stored.finding.signature);
  if (!history.replayError.empty())
    text += "could not be replayed: " + history.replayError + "\n";
  if (issue)
    text += "known issue: " + issue->link + " " + issue->note + "\n";
  return text;
}

std::string junitSummary(ArrayRef<StoredFinding> findings,
                         const KnownIssues &known, const Stats &stats) {
  std::string cases;
  llvm::raw_string_ostream os(cases);
  // Some CI systems take a suite without cases for a failure.
  os << llvm::formatv(
      "    <testcase classname=\"foldfuzz\" name=\"campaign\">\n"
      "      <system-out>{0} programs</system-out>\n"
      "    </testcase>\n",
      stats.programs);
  unsigned failures = 0, skipped = 0;
  for (const StoredFinding &stored : findings) {
    const Finding &finding = stored.finding;
    const KnownIssue *issue = known.match(finding);
    std::string label =
        llvm::formatv("{0}: {1} {2}{3}", nameOf(stored.history.status),
                      nameOf(finding.certainty), nameOf(finding.kind),
                      issue ? ", known" : "");
    std::string text = xml(details(stored, issue));
    os << "    <testcase classname=\"foldfuzz.findings\" name=\""
       << xml(finding.signature) << "\">\n";
    if (failsTheNight(stored, known)) {
      ++failures;
      os << llvm::formatv(
          "      <failure type=\"{0}\" message=\"{1}\">{2}</failure>\n",
          nameOf(finding.kind), label, text);
    } else {
      if (stored.history.status != Status::Fixed) {
        ++skipped;
        os << "      <skipped message=\"" << label << "\"/>\n";
      }
      os << "      <system-out>" << label << '\n' << text << "</system-out>\n";
    }
    os << "    </testcase>\n";
  }
  return llvm::formatv("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                       "<testsuites>\n"
                       "  <testsuite name=\"foldfuzz\" tests=\"{0}\" "
                       "failures=\"{1}\" errors=\"0\" skipped=\"{2}\">\n"
                       "{3}  </testsuite>\n"
                       "</testsuites>\n",
                       findings.size() + 1, failures, skipped, cases);
}

} // namespace foldfuzz

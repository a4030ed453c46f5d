// The file of issues that people already know of.
#include "lib/store/KnownIssues.h"

#include "lib/store/Files.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"

#include <set>

namespace foldfuzz {

bool KnownIssue::isSignatureOf(const Finding &finding) const {
  return isCurrent ? finding.hasSignature(key) : finding.answersTo(key);
}

bool KnownIssue::matches(const Finding &finding) const {
  auto [op, rule] = StringRef(key).split('/');
  auto names = [&](const std::string &guilty) {
    return key == guilty ||
           (!rule.empty() && op == finding.op &&
            (rule == guilty ||
             (rule == "fold" && guilty == finding.op + "::fold")));
  };
  // A number means a pattern of canonicalization, and not one of a pass.
  bool hasPattern = finding.isOfCanonicalization() ||
                    (!finding.pattern.empty() &&
                     !StringRef(finding.pattern).starts_with("pattern#"));
  return isSignatureOf(finding) || names(finding.rule) ||
         (finding.target.needsAgent() && names("canonicalize")) ||
         (hasPattern && names(finding.pattern));
}

static std::string versionLine() {
  return "# signatures: " + std::to_string(currentSignatureVersion);
}

static bool isLink(StringRef word) { return word.contains("://"); }

static bool isKeyCharacter(char c) {
  return llvm::isAlnum(c) || StringRef("._-:#/$").contains(c);
}

/// Reads a line that is neither empty nor a comment.
static Expected<KnownIssue> parseEntry(StringRef line) {
  auto [key, rest] = llvm::getToken(line);
  if (isLink(key))
    return makeError("expected a signature or a rule before the link");
  if (StringRef bad = key.drop_while(isKeyCharacter); !bad.empty())
    return makeError(
        "a signature or a rule cannot hold " +
        (llvm::isPrint(bad[0])
             ? "'" + bad.take_front().str() + "'"
             : "the byte 0x" + llvm::toHex(bad.take_front())) +
        "; write SIGNATURE [LINK] [NOTE], with spaces between them");
  KnownIssue issue{.key = key.str()};
  if (auto [word, note] = llvm::getToken(rest);
      isLink(word) && !word.starts_with("#")) {
    issue.link = word;
    rest = note;
  }
  rest = rest.ltrim();
  rest.consume_front("# ");
  issue.note = rest.trim();
  return issue;
}

Expected<KnownIssues> KnownIssues::parse(StringRef text, StringRef name) {
  if (text.contains('\0'))
    return makeError(name + ":1: not UTF-8 text; save the file as UTF-8");
  text.consume_front("\xEF\xBB\xBF");
  constexpr size_t maxErrors = 20;
  KnownIssues known;
  std::vector<std::string> errors;
  unsigned number = 0;
  bool isCurrent = false;
  for (StringRef line : llvm::split(text, text.contains('\n') ? '\n' : '\r')) {
    ++number;
    line = line.trim();
    isCurrent |= line == versionLine();
    if (line.empty() || line.starts_with("#"))
      continue;
    Expected<KnownIssue> issue = parseEntry(line);
    if (issue) {
      issue->line = number;
      issue->isCurrent = isCurrent;
      known.issues.push_back(std::move(*issue));
      continue;
    }
    errors.push_back(llvm::formatv("{0}:{1}: {2}", name, number,
                                   llvm::toString(issue.takeError())));
    if (errors.size() == maxErrors)
      break;
  }
  if (!errors.empty())
    return makeError(llvm::join(errors, "\n"));
  return known;
}

Expected<KnownIssues> KnownIssues::read(StringRef path) {
  if (path.empty())
    return KnownIssues();
  // Not readWholeFile, because a pipe or /dev/null will do here.
  auto buffer = llvm::MemoryBuffer::getFile(path);
  if (!buffer)
    return fileError("read", path, buffer.getError());
  return parse((*buffer)->getBuffer(), path);
}

const KnownIssue *KnownIssues::match(const Finding &finding) const {
  const KnownIssue *byFormer = nullptr, *byRule = nullptr;
  for (const KnownIssue &issue : issues) {
    if (issue.key == finding.signature)
      return &issue;
    if (!byFormer && issue.isSignatureOf(finding))
      byFormer = &issue;
    if (!byRule && issue.matches(finding))
      byRule = &issue;
  }
  return byFormer ? byFormer : byRule;
}

std::vector<std::string>
KnownIssues::overlyBroad(ArrayRef<Finding> findings) const {
  llvm::StringMap<std::set<std::string>> covered;
  for (const Finding &finding : findings)
    for (const std::string &name : {finding.signature, finding.formerSignature})
      if (!name.empty() && finding.target.isStepwise())
        covered[name].insert(finding.key == BugKey() ? finding.signature
                                                     : finding.key.signature());
  std::vector<std::string> sentences;
  for (const KnownIssue &issue : issues)
    if (auto causes = covered.find(issue.key); !issue.isCurrent &&
                                               causes != covered.end() &&
                                               causes->second.size() > 1)
      sentences.push_back(llvm::formatv(
          "line {0} of the known issues, {1}, covers {2} causes: {3}; to tell "
          "them apart, list those that you know under a line \"{4}\"",
          issue.line, issue.key, causes->second.size(),
          llvm::join(causes->second, ", "), versionLine()));
  return sentences;
}

std::vector<KnownIssue>
KnownIssues::unmatched(ArrayRef<Finding> findings) const {
  std::vector<KnownIssue> rest;
  for (const KnownIssue &issue : issues)
    if (llvm::none_of(findings, [&](const Finding &finding) {
          return issue.matches(finding);
        }))
      rest.push_back(issue);
  return rest;
}

} // namespace foldfuzz

// test.mlir, in the style of MLIR's own canonicalization tests.
#include "lib/report/Case.h"

#include "lib/pipeline/Pipeline.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

/// One comment line that FileCheck matches as plain text.
static std::string directive(const Twine &name, StringRef text) {
  bool looksLikePattern = text.contains("[[") || text.contains("{{");
  return ("// " + name + (looksLikePattern ? "{LITERAL}" : "") + ": " + text +
          "\n")
      .str();
}

/// A prefix that is not in `text`, where FileCheck would obey it too.
static std::string unusedPrefix(std::string prefix, StringRef text) {
  while (text.contains(prefix))
    prefix += 'X';
  return prefix;
}

/// Matches exactly `output`.
static std::string wholeOutput(StringRef prefix, StringRef output) {
  std::string lines;
  for (StringRef line : llvm::split(output.trim(), '\n'))
    if (!line.trim().empty())
      lines += directive(prefix + (lines.empty() ? "" : "-NEXT"), line);
  return lines;
}

/// Whether lit would take something in `text` for a command of its own.
static bool hasLitKeyword(StringRef text) {
  return llvm::any_of(
      ArrayRef<StringRef>{"RUN:", "XFAIL:", "REQUIRES:", "UNSUPPORTED:",
                          "DEFINE:", "ALLOW_RETRIES:"},
      [&](StringRef keyword) { return text.contains(keyword); });
}

static std::string comment(StringRef text) {
  std::string line = "// " + text.str();
  llvm::replace(line, '\n', ' ');
  llvm::replace(line, '\r', ' ');
  return line + "\n";
}

/// Such as "index_cmp_predicate_slt".
static std::string nameFor(const Finding &finding, StringRef change) {
  std::string words = finding.op + " " + change.str();
  std::ranges::replace_if(words, std::not_fn(llvm::isAlnum), ' ');
  SmallVector<StringRef> parts{finding.kind == Kind::Crash  ? "no_crash"
                               : finding.kind == Kind::Hang ? "no_hang"
                                                            : "negative"};
  llvm::SplitString(words, parts);
  return llvm::join(parts, "_");
}

/// The directives and the program of one case. Empty if no directive can tell
/// that its output is wrong.
static std::string partFor(const Case &found, TestCase test, StringRef prefix) {
  const Finding &finding = found.finding;
  std::string checks;
  if (found.stock.symptom == Symptom::WrongOutput) {
    StringRef type = finding.wrongType;
    // Other passes are there to change the program, in ways unknown to us.
    bool mayStay = finding.target.isStepwise() ||
                   finding.target.pipeline == canonicalizePipeline;
    // A right output may well have a type that the input has.
    if (!StringRef(test.program).contains(type) &&
        StringRef(test.wrong).contains(type))
      checks = directive(prefix + "-NOT", type);
    else if (mayStay)
      checks = checksOn(test, finding.function, prefix);
    if (checks.empty())
      return "";
  }
  std::string label = "@" + finding.function + "(";
  size_t count = StringRef(test.program).count(label);
  if (count == 1 &&
      StringRef(test.program).count("@" + finding.function) == 1) {
    size_t at = test.program.find(label), size = label.size();
    label = "@" + nameFor(finding, test.change) + "(";
    test.program.replace(at, size, label);
  }
  if (count == 0 && !test.change.empty())
    return "";
  return directive(prefix + "-LABEL", count ? label : "module") + checks +
         test.program;
}

/// The command of the report, as lit's users write it.
static std::string commandFor(const Case &found, bool splits) {
  if (!found.stock.shows())
    return found.command("%s");
  StockCommand stock = found.stock;
  if (found.finding.target.opt.empty())
    stock.program = StockCommand().program;
  std::string command = stock.shell("%s");
  if (splits)
    command.insert(stock.symptom == Symptom::Unparsable ? command.rfind(" | ")
                                                        : command.size(),
                   " -split-input-file");
  return command;
}

std::string litTest(const Case &found) {
  const Finding &finding = found.finding;
  std::string about = comment(finding.message);
  std::string quoted = about + found.text + found.stock.printed;
  std::string prefix = unusedPrefix("CHECK", quoted);
  std::string checker = "FileCheck %s", more;
  std::string first =
      found.stock.shows()
          ? partFor(found,
                    {"", found.text, found.stock.printed, found.expected},
                    prefix)
          : "";
  if (!found.stock.shows()) {
    first = directive(prefix + "-NOT", finding.signature) + found.text;
  } else if (first.empty()) {
    // A fix may give any right output, so the test names the wrong one.
    prefix = unusedPrefix("WRONG", quoted);
    checker = "not " + checker;
    first = "// The output must not be this:\n" +
            wholeOutput(prefix, found.stock.printed) + found.text;
  } else {
    for (const TestCase &variant : found.variants)
      if (std::string part = partFor(found, variant, prefix); !part.empty())
        more += "\n// -----\n\n" + comment(variant.change) + part;
  }
  if (prefix != "CHECK")
    checker += " --check-prefix=" + prefix;
  // Unlike the exit status, the JSON covers a disputed finding.
  return "// RUN: " + commandFor(found, !more.empty()) +
         (found.stock.shows() ? "" : " --json") + " | " + checker + "\n" +
         (hasLitKeyword(quoted) ? "// END.\n\n" : "\n") + about + "\n" + first +
         more;
}

} // namespace foldfuzz

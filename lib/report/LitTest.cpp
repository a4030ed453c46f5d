// test.mlir, in the style of MLIR's own canonicalization tests.
#include "lib/report/Case.h"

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

std::string litTest(const Case &found) {
  const Finding &finding = found.finding;
  std::string about = "// " + finding.message;
  llvm::replace(about, '\n', ' ');
  llvm::replace(about, '\r', ' ');
  about += '\n';
  std::string quoted = about + found.text + found.stock.printed;

  std::string prefix = unusedPrefix("CHECK", quoted);
  std::string command = found.command("%s"), checker = "FileCheck %s", checks;
  StringRef type = finding.wrongType;
  // A right output may well have a type that the input has.
  bool typeTells = !StringRef(found.text).contains(type);
  if (found.stock.symptom == Symptom::WrongOutput)
    typeTells &= StringRef(found.stock.printed).contains(type);
  if (!found.stock.shows()) {
    // Unlike the exit status, this covers a disputed finding.
    command += " --json";
    checks = directive(prefix + "-NOT", finding.signature);
  } else if (found.stock.symptom == Symptom::WrongOutput && !typeTells) {
    // A fix may give any right output, so the test names the wrong one.
    prefix = unusedPrefix("WRONG", quoted);
    checker = "not " + checker;
    checks = "// The output must not be this:\n" +
             wholeOutput(prefix, found.stock.printed);
  } else {
    std::string label = "@" + finding.function;
    bool isPlainName = !finding.function.empty() &&
                       StringRef(found.text).contains(label + "(");
    checks = directive(prefix + "-LABEL", isPlainName ? label : "module");
    if (typeTells)
      checks += directive(prefix + "-NOT", type);
  }
  if (prefix != "CHECK")
    checker += " --check-prefix=" + prefix;
  return "// RUN: " + command + " | " + checker + "\n" +
         (hasLitKeyword(quoted) ? "// END.\n\n" : "\n") + about + "\n" +
         checks + found.text;
}

} // namespace foldfuzz

// report.md, written for an MLIR maintainer who has never heard of foldfuzz.
#include "lib/report/Case.h"

#include "lib/report/Catalog.h"
#include "lib/report/Quoting.h"
#include "lib/support/Version.h"
#include "lib/tracing/FencedConstants.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz {

using llvm::formatv;

/// foldfuzz's own names for rules would mean nothing to the reader.
static std::string ruleName(StringRef rule) {
  if (rule.empty() || rule == "driver")
    return "The greedy driver";
  if (isFold(rule))
    return "The folder";
  return rule.starts_with("pattern#") ? "A pattern" : markdownCode(rule);
}

static bool isFalseClaim(const Finding &finding) {
  return finding.target.mode == Mode::Claims &&
         finding.kind == Kind::Miscompile;
}

static std::string culprit(const Finding &finding) {
  StringRef rule = finding.pattern.empty() ? finding.rule : finding.pattern;
  std::string name = finding.source && rule.starts_with("pattern#")
                         ? markdownCode(finding.source->function)
                         : ruleName(rule);
  if (finding.pattern.empty() || finding.isOfCanonicalization())
    return name;
  return name + " of " + markdownCode(finding.rule);
}

static std::string whereItIs(const Finding &finding) {
  std::string text;
  if (finding.source)
    text = "Source: " + markdownCode(describe(*finding.source)) + ".\n\n";
  if (const CatalogEntry *entry = findInCatalog(finding))
    text += formatv("foldfuzz's catalogue has this fault, as {0}. {1}\n\n",
                    markdownCode(entry->file),
                    entry->report.empty()
                        ? "No public report of it was found."
                        : "It is already reported, so add to that and do not "
                          "file it again: " +
                              entry->report.str());
  return text;
}

static std::string title(const Finding &finding) {
  constexpr StringLiteral deeds[] = {"crashes on",
                                     "does not finish on",
                                     "makes invalid IR from",
                                     "changes an encoding or memory space in",
                                     "miscompiles",
                                     "breaks a property of"};
  StringRef dialect = StringRef(finding.op).take_while(llvm::isAlnum);
  return formatv(
      "# [mlir]{0} {1} {2} {3}\n\n",
      dialect.empty() ? "" : ("[" + dialect + "]").str(), culprit(finding),
      finding.key.cause == cause::guarantee ? "drops an attribute of"
      : isFalseClaim(finding)               ? "makes a false claim about"
                              : deeds[static_cast<unsigned>(finding.kind)],
      finding.op.empty() ? "this input" : markdownCode(finding.op));
}

static std::string howItWasRewritten(const TargetSpec &target) {
  if (target.mode == Mode::OnePattern)
    return "with folds and the one pattern " + markdownCode(target.pattern);
  if (target.mode == Mode::FoldsAlone)
    return "with folds and no patterns";
  return target.mode == Mode::BottomUp ? "bottom-up"
                                       : "as `-canonicalize` does";
}

static std::string whatTheCommandDoes(const Case &found) {
  const StockCommand &stock = found.stock;
  if (!stock.shows() && found.finding.target.mode == Mode::Claims)
    return "foldfuzz asks the op itself, through that interface or trait. It "
           "has no `mlir-opt` command that shows this.\n\n";
  if (!stock.shows() && !found.finding.target.isStepwise())
    return "foldfuzz runs one pass at a time, and checks the IR after each, "
           "and after each of its patterns that it can see. No "
           "command that it tried shows this on every run.\n\n";
  if (!stock.shows() &&
      StringRef(found.finding.message).ends_with(FencedConstants::misreading))
    return "Where assertions are on, `mlir-opt reduced.mlir -canonicalize` "
           "aborts in that `cast<>`. Without them it goes on with whatever "
           "lies "
           "after the attribute in memory. foldfuzz makes that memory "
           "unreadable.\n\n";
  if (!stock.shows())
    return formatv(
        "{0} foldfuzz runs MLIR's greedy driver {1}, and checks the IR after "
        "each step.\n\n",
        stock.reach == Reach::Untried
            ? "No `mlir-opt` of this version was at hand, so none was tried."
            : "Only foldfuzz's own mode reaches this: none of the `mlir-opt` "
              "commands that it tried shows it on every run.",
        howItWasRewritten(found.finding.target));
  switch (stock.symptom) {
  case Symptom::Crash:
    return found.finding.kind == Kind::Invalid
               ? "`mlir-opt` crashes, after the step below has broken the "
                 "IR.\n\n"
               : "`mlir-opt` crashes.\n\n";
  case Symptom::Hang:
    return "`mlir-opt` does not finish, and `timeout` stops it.\n\n";
  case Symptom::OutOfMemory:
    return "`mlir-opt` runs out of memory or crashes. The limit is there to "
           "protect your machine.\n\n";
  case Symptom::NoConvergence:
    return "The rewrites do not converge, so `mlir-opt` exits with status 1 "
           "and prints nothing.\n\n";
  case Symptom::VerifierError:
    return "The input verifies, but the result of the pass does not:\n\n" +
           markdownBlock("error: " + stock.printed, "text");
  case Symptom::Unparsable:
    return "The first `mlir-opt` succeeds, but prints IR that the second "
           "cannot read:\n\n" +
           markdownBlock("error: " + stock.printed, "text");
  case Symptom::WrongOutput:
    return "`mlir-opt` succeeds, but its output is wrong:\n\n" +
           markdownBlock(stock.printed, "mlir");
  }
  llvm_unreachable("unknown symptom");
}

static std::string reproduction(const Case &found) {
  std::string text = "## To reproduce\n\nSave this as `reduced.mlir`:\n\n" +
                     markdownBlock(found.text, "mlir") +
                     markdownBlock(found.command("reduced.mlir"), "sh") +
                     whatTheCommandDoes(found);
  if (found.stock.reach == Reach::Flags &&
      found.finding.target.mode == Mode::Canonicalize &&
      found.stock.symptom != Symptom::NoConvergence)
    text += "Plain `-canonicalize` takes the same step, but goes on to rewrite "
            "its result. The options stop it before that.\n\n";
  if (found.isFlaky())
    text +=
        formatv("This is flaky: it showed in {0} of {1} fresh processes.\n\n",
                found.shown, found.reruns);
  return text;
}

static std::string guiltyStep(const Case &found) {
  const Finding &finding = found.finding;
  bool startsAtInput = finding.before.empty() || finding.before == found.text;
  if (startsAtInput && finding.after.empty())
    return "";
  std::string text = "## The step at fault\n\n";
  if (finding.target.mode == Mode::Claims)
    return finding.after.empty()
               ? ""
               : text +
                     (startsAtInput
                          ? ""
                          : "This program depends on the claim:\n\n" +
                                markdownBlock(finding.before, "mlir")) +
                     "Whoever trusts the op may rewrite the program to:\n\n" +
                     markdownBlock(finding.after, "mlir");
  if (!startsAtInput)
    text += "Earlier steps lead to this IR:\n\n" +
            markdownBlock(finding.before, "mlir");
  if (!finding.after.empty())
    text += formatv("{0} turns {1} into:\n\n{2}", ruleName(finding.rule),
                    startsAtInput ? "the input" : "it",
                    markdownBlock(finding.after, "mlir"));
  return text;
}

static StringRef brokenPromise(const Finding &finding) {
  if (finding.key.cause == cause::guarantee)
    return "This attribute is no hint: later passes and the users of the op "
           "rely on it. The step rebuilds the op and does not carry it over.";
  if (finding.target.mode == Mode::Claims)
    return "Folds and passes may ask any op that verifies about itself, and "
           "they trust its answer on every input.";
  switch (finding.kind) {
  case Kind::Crash:
    return "The input passes the verifier, so no rewrite may crash on it, even "
           "if running it would be undefined.";
  case Kind::Hang:
    return "The input passes the verifier, and rewriting must reach a "
           "fixed point on it.";
  case Kind::Invalid:
    return "Each fold, pattern and pass must leave IR that verifies and can be "
           "parsed again. A fold must keep the types of its results, and a "
           "rule that reports failure must change nothing.";
  case Kind::Encoding:
    return "An encoding or a memory space is part of a type. The step rebuilds "
           "a type and does not carry it over.";
  case Kind::Miscompile:
    return "A rewrite may make a program more defined, but must keep every "
           "result that was defined.";
  case Kind::Property:
    return "An oracle that was added to foldfuzz rejects the step. The message "
           "at the top starts with its name.";
  }
  llvm_unreachable("unknown kind");
}

static std::string boundary(const Finding &finding) {
  std::string text;
  // These two break a promise that the reader may not know of.
  if (finding.boundary.empty() || finding.kind == Kind::Property ||
      finding.key.cause == cause::guarantee)
    text = brokenPromise(finding).str() + "\n\n";
  if (finding.boundary.empty())
    return text;
  text += "With one thing in `reduced.mlir` changed at a time:\n\n";
  for (const std::string &sentence : finding.boundary)
    text += "- " + sentence + "\n";
  return text + "\n";
}

static std::string inputClass(const Case &found) {
  if (!found.finding.input)
    return "";
  if (found.finding.input == InputClass::Ordinary)
    return "The input is ordinary: it has no poison, empty shape or absurd "
           "size, and no sign that it is undefined.\n\n";
  return "The input is degenerate: the fault was seen only with " +
         found.oddity + ".\n\n";
}

static std::string regressionTest(const Case &found) {
  if (!found.stock.shows())
    return "";
  return "<details><summary>A lit test that fails until this is fixed"
         "</summary>\n\n" +
         markdownBlock(litTest(found), "mlir") + "</details>\n\n";
}

static std::string explanation(const Case &found) {
  const Finding &finding = found.finding;
  std::string text =
      "## Why this is wrong\n\n" + boundary(finding) + inputClass(found);
  if (finding.counterexample)
    text += "The two sides of the step differ on this input:\n\n" +
            markdownBlock(describe(*finding.counterexample), "text");
  if (!finding.stack.empty())
    text += "The stack, innermost frame first:\n\n" +
            markdownBlock(llvm::join(finding.stack, "\n"), "text");
  if (!finding.isDefinite())
    text += finding.target.mode == Mode::OnePattern
                ? "This finding is disputed: it was seen only with the other "
                  "patterns turned off.\n\n"
                : "This finding is disputed: it rests on a reading of MLIR's "
                  "rules that not all maintainers share.\n\n";
  return text;
}

static std::string runningIt(const Case &found) {
  if (const std::optional<Demonstration> &run = found.demonstration)
    return "## Running both sides\n\n`run.mlir` calls the function from before "
           "and after the step on that input.\n\n<details><summary>run.mlir"
           "</summary>\n\n" +
           markdownBlock(run->program, "mlir") + "</details>\n\n" +
           markdownBlock(run->command, "sh") + "It prints:\n\n" +
           markdownBlock(run->output, "text");
  if (found.whyNoDemonstration.empty())
    return "";
  return "There is no program to run, since " + found.whyNoDemonstration +
         ".\n\n";
}

std::string markdownReport(const Case &found) {
  return title(found.finding) + markdownBlock(found.finding.message, "text") +
         "Version: MLIR " + found.finding.target.testedVersion() + ".\n\n" +
         whereItIs(found.finding) + reproduction(found) + guiltyStep(found) +
         explanation(found) + runningIt(found) + regressionTest(found) +
         "Found by foldfuzz " + foldfuzzVersion() +
         ", a fuzzer for folds and canonicalization, as " +
         markdownCode(found.finding.signature) + ".\n";
}

} // namespace foldfuzz

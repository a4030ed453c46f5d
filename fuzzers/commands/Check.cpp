// foldfuzz check: applies every oracle to given programs.
#include "fuzzers/commands/Inputs.h"
#include "lib/support/Json.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

namespace {

/// Prints what is found as it comes, and keeps the totals.
class CheckPrinter {
public:
  CheckPrinter(bool asJson, bool showSteps)
      : asJson(asJson), showSteps(showSteps) {}

  void print(StringRef file, const Chunk &chunk, const CheckReport &report) {
    ++inputs;
    if (!report.error.empty()) {
      ++unreadable;
      status = worst(status, ExitStatus::BadInput);
      llvm::outs().flush();
      llvm::errs() << report.error << '\n';
    }
    if (!report.internalError.empty())
      status = fail(file + ": foldfuzz itself failed " + report.internalError,
                    ExitStatus::Internal);
    for (const FunctionVerdict &function : report.functions)
      ++verdicts[unsigned(function.verdict)];
    for (const Finding &finding : report.findings) {
      ++(finding.isDefinite() ? definite : disputed);
      if (finding.isDefinite())
        status = worst(status, ExitStatus::Finding);
    }
    if (asJson)
      printJson(file, chunk, report);
    else
      printText(file, chunk, report);
  }

  ExitStatus finish() const {
    llvm::outs().flush();
    raw_ostream &os = asJson ? llvm::errs() : llvm::outs();
    os << "checked " << inputs << (inputs == 1 ? " input: " : " inputs: ")
       << definite << " definite, " << disputed << " disputed";
    if (unreadable)
      os << ", " << unreadable << " unreadable";
    StringRef separator = "; functions: ";
    for (auto [verdict, count] : llvm::enumerate(verdicts))
      if (count)
        os << std::exchange(separator, ", ") << count << ' '
           << nameOf(Verdict(verdict));
    os << '\n';
    return status;
  }

private:
  static void printJson(StringRef file, const Chunk &chunk,
                        const CheckReport &report) {
    json::OStream out(llvm::outs());
    out.object([&] {
      out.attribute("file", jsonText(file));
      out.attribute("chunk", chunk.index);
      if (!report.error.empty())
        return out.attribute("error", jsonText(report.error));
      if (!report.internalError.empty())
        out.attribute("internal_error", jsonText(report.internalError));
      out.attributeArray("functions", [&] {
        for (const FunctionVerdict &function : report.functions) {
          json::Object object{{"name", jsonText(function.name)},
                              {"verdict", nameOf(function.verdict)}};
          if (!function.note.empty())
            object["note"] = jsonText(function.note);
          out.value(std::move(object));
        }
      });
      out.attribute("findings", report.findings);
    });
    llvm::outs() << '\n';
  }

  void printText(StringRef file, const Chunk &chunk,
                 const CheckReport &report) const {
    raw_ostream &os = llvm::outs();
    std::string place = file.str();
    if (chunk.index > 0)
      place += ':' + std::to_string(chunk.firstLine);
    for (const FunctionVerdict &function : report.functions) {
      os << place << ": @";
      llvm::printEscapedString(function.name, os);
      os << ": " << nameOf(function.verdict);
      if (!function.note.empty() && function.verdict != Verdict::Refuted)
        os << " (" << function.note << ')';
      os << '\n';
    }
    for (const Finding &finding : report.findings) {
      os << place << ": " << describe(finding);
      if (showSteps && !finding.before.empty())
        os << "// Before the step:\n" << finding.before;
      if (showSteps && !finding.after.empty())
        os << "// After the step:\n" << finding.after;
    }
  }

  bool asJson;
  bool showSteps;
  ExitStatus status = ExitStatus::Clean;
  unsigned inputs = 0, unreadable = 0, definite = 0, disputed = 0;
  VerdictCounts verdicts = {};
};

} // namespace

ExitStatus checkCommand(const Invocation &invocation) {
  cl::list<std::string> paths(cl::Positional, cl::OneOrMore,
                              cl::desc("PATH..."));
  cl::opt<bool> asJson("json",
                       cl::desc("Print one JSON object for each chunk"));
  cl::opt<bool> split("split-input-file",
                      cl::desc("Check each part between '// -----' alone"));
  cl::opt<bool> showSteps(
      "show-ir", cl::desc("Print the IR before and after each guilty step"));
  CheckFlags flags;
  if (auto status = invocation.parse(
          "  foldfuzz check case.mlir\n"
          "  foldfuzz check --show-ir foldfuzz-out/findings\n"
          "  foldfuzz check --json --split-input-file canonicalize.mlir\n"))
    return *status;
  std::unique_ptr<MLIRContext> context;
  if (Error error = flags.makeContext(invocation.registry).moveInto(context))
    return fail(std::move(error));

  Checker checker(*context, flags.options());
  CheckPrinter printer(asJson, showSteps);
  forEachChunk(
      paths, split,
      [&](StringRef file, const Chunk &chunk) {
        printer.print(file, chunk,
                      checker.check({chunk.text, file, chunk.firstLine}));
      },
      [&](StringRef file, std::string why) {
        printer.print(file, {}, {.error = std::move(why)});
      });
  return printer.finish();
}

} // namespace foldfuzz

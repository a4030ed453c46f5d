#include "lib/report/StockCommand.h"

#include "lib/pipeline/Pipeline.h"
#include "lib/report/Quoting.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

/// The flags of a second `mlir-opt`, which only parses what the first printed.
static ArrayRef<std::string> parserFlags(ArrayRef<std::string> flags) {
  return flags.drop_back();
}

std::string StockCommand::shell(StringRef file) const {
  std::string name = shellWords(program);
  std::string line = (name + " " + file + " " + shellWords(flags)).str();
  if (symptom == Symptom::Hang)
    return "timeout 10 " + line;
  if (symptom == Symptom::OutOfMemory)
    return "prlimit --data=" + std::to_string(ToolLimits().bytes) + " " + line;
  if (symptom == Symptom::Unparsable)
    return StringRef(line + " | " + name + " " + shellWords(parserFlags(flags)))
        .rtrim()
        .str();
  return line;
}

//===----------------------------------------------------------------------===//
// Recognizing a fault in valid output
//===----------------------------------------------------------------------===//

/// Whether two printed modules are the same, with or without `module { }`.
static bool isSameModule(StringRef a, StringRef b) {
  auto lines = [](StringRef text) {
    SmallVector<StringRef> kept;
    for (StringRef line : llvm::split(text, '\n'))
      if (!llvm::is_contained({"", "module {", "}"}, line.trim()))
        kept.push_back(line.trim());
    return kept;
  };
  return lines(a) == lines(b);
}

//===----------------------------------------------------------------------===//
// The search
//===----------------------------------------------------------------------===//

/// Options of `-canonicalize`.
using Options = SmallVector<std::string, 4>;

/// The label of no pattern, which leaves the folds.
constexpr StringLiteral noPatterns = "enable-patterns=none";

static std::optional<Options> optionsOfMode(const TargetSpec &target) {
  if (target.mode == Mode::BottomUp)
    return Options{"top-down=false"};
  if (target.mode == Mode::FoldsAlone)
    return Options{noPatterns.str()};
  if (target.mode != Mode::OnePattern)
    return Options{};
  if (target.patternDebugName.empty())
    return std::nullopt;
  return Options{"enable-patterns=\"" + target.patternDebugName + "\""};
}

/// The finding's own mode, and then ways to stop before a later step repairs
/// the fault, plainest first.
static std::vector<Options> candidatesFor(const Finding &finding) {
  std::vector<Options> candidates;
  std::optional<Options> mode = optionsOfMode(finding.target);
  if (!mode ||
      (finding.target.mode == Mode::Claims && finding.misledPass.empty()))
    return candidates;
  auto add = [&](const Options &more) {
    llvm::append_range(candidates.emplace_back(*mode), more);
  };
  add({});
  if (!finding.target.isStepwise())
    return candidates;
  if (finding.kind == Kind::Hang)
    add({"test-convergence"});
  // What does not finish cannot be repaired.
  if (finding.kind == Kind::Hang || finding.kind == Kind::Crash)
    return candidates;
  if (mode->empty() && isFold(finding.rule))
    add({noPatterns.str()});
  // Folds count as steps but not as rewrites, so the number is not known.
  constexpr unsigned mostRewrites = 6;
  // Simplifying regions erases broken ops that have no use.
  for (const Options &also : {Options{}, Options{"region-simplify=disabled"}}) {
    for (unsigned n = 1; n <= std::clamp(finding.step, 1U, mostRewrites); ++n) {
      add({"max-iterations=1", "max-num-rewrites=" + std::to_string(n)});
      llvm::append_range(candidates.back(), also);
    }
  }
  return candidates;
}

std::vector<std::string> pipelinesToTry(const Finding &finding) {
  if (!finding.target.isStepwise())
    return {finding.target.pipeline};
  std::vector<std::string> pipelines;
  for (const Options &options : candidatesFor(finding))
    pipelines.push_back("builtin.module(canonicalize{" +
                        llvm::join(options, " ") + "})");
  if (pipelines.empty())
    pipelines.emplace_back(canonicalizePipeline);
  return pipelines;
}

namespace {
struct Trial {
  const Tools &tools;
  StringRef text;
  const Finding &finding;
  IsMiscompiled isMiscompiled;
  /// The last output that a second run was asked to parse, and that run.
  mutable std::optional<std::pair<std::string, ToolRun>> lastParsed;

  bool isWrong(StringRef output) const {
    if (finding.kind == Kind::Miscompile)
      return isMiscompiled(output);
    StringRef type = finding.wrongType;
    if (!type.empty() && output.count(type) > text.count(type))
      return true;
    return !finding.after.empty() && isSameModule(output, finding.after) &&
           !isSameModule(finding.before, finding.after);
  }

  /// Broken IR or memory may end in any failure. A step that leaves valid IR
  /// is not to blame for one.
  bool fits(Symptom symptom) const {
    bool leavesValidIR = finding.kind > Kind::Invalid;
    return !leavesValidIR || symptom == Symptom::WrongOutput;
  }

  /// Sets the symptom of `command`, and what it printed.
  bool run(StockCommand &command) const {
    auto see = [&](Symptom symptom, std::string printed = "") {
      command.symptom = symptom;
      command.printed = std::move(printed);
      return fits(symptom);
    };
    ToolRun first = runTool(tools.opt, command.flags, text);
    switch (first.end) {
    case ToolRun::End::Unknown:
      return false;
    case ToolRun::End::Crashed:
      return see(Symptom::Crash);
    case ToolRun::End::OutOfTime:
      return see(Symptom::Hang);
    case ToolRun::End::OutOfMemory:
      return see(Symptom::OutOfMemory);
    case ToolRun::End::Failed:
      // That option fails the pass without a word.
      if (first.errors.empty() &&
          StringRef(command.flags.back()).contains("test-convergence"))
        return see(Symptom::NoConvergence);
      return StringRef(first.errors).starts_with("<stdin>:") &&
             see(Symptom::VerifierError, first.firstError());
    case ToolRun::End::Succeeded:
      break;
    }
    // Whoever found the output to be miscompiled has read it.
    if (finding.kind == Kind::Miscompile)
      return (first.output == command.printed || isWrong(first.output)) &&
             !first.output.empty() && see(Symptom::WrongOutput, first.output);
    if (!lastParsed || lastParsed->first != first.output)
      lastParsed = {first.output, runTool(tools.opt, parserFlags(command.flags),
                                          first.output)};
    const ToolRun &second = lastParsed->second;
    if (second.end == ToolRun::End::Failed)
      return see(Symptom::Unparsable, second.firstError());
    return second.succeeded() && isWrong(first.output) &&
           see(Symptom::WrongOutput, first.output);
  }

  /// A wild access may show on one run and not on the next.
  bool runReliably(StockCommand &command) const {
    if (!run(command))
      return false;
    unsigned repeats = command.symptom <= Symptom::OutOfMemory ? 2 : 1;
    for (unsigned i = 0; i < repeats && command.symptom != Symptom::Hang; ++i) {
      StockCommand again = command;
      if (!run(again))
        return false;
      if (again.symptom == command.symptom)
        continue;
      // A wild size may fail to be allocated, or be allocated and overrun.
      if (std::minmax({again.symptom, command.symptom}) !=
          std::pair(Symptom::Crash, Symptom::OutOfMemory))
        return false;
      command.symptom = Symptom::OutOfMemory;
    }
    return true;
  }
};
} // namespace

static StockCommand commandWith(const Tools &tools, const Options &options,
                                const Finding &finding) {
  const TargetSpec &target = finding.target;
  StockCommand command{options.empty() ? Reach::Plain : Reach::Flags};
  if (!target.opt.empty())
    command.program = target.opt;
  command.flags = tools.optArguments;
  if (target.allowUnregistered && target.opt.empty())
    command.flags.emplace_back("-allow-unregistered-dialect");
  if (target.mode == Mode::Claims) {
    command.reach = Reach::Flags;
    command.flags.push_back("-pass-pipeline=builtin.module(" +
                            finding.misledPass + ")");
    return command;
  }
  if (target.mode == Mode::Pipeline &&
      target.pipeline != canonicalizePipeline) {
    command.reach = Reach::Flags;
    command.flags.push_back("-pass-pipeline=" + target.pipeline);
    return command;
  }
  command.flags.push_back(options.empty()
                              ? "-canonicalize"
                              : "-canonicalize=" + llvm::join(options, " "));
  return command;
}

bool showsPlainly(const Tools &tools, StringRef text, const Finding &finding,
                  IsMiscompiled isMiscompiled) {
  StockCommand command = commandWith(tools, {}, finding);
  return Trial{tools, text, finding, isMiscompiled}.run(command);
}

StockCommand findStockCommand(const Tools &tools, StringRef text,
                              const Finding &finding,
                              IsMiscompiled isMiscompiled) {
  if (tools.opt.empty())
    return {Reach::Untried};
  Trial trial{tools, text, finding, isMiscompiled};
  for (const Options &options : candidatesFor(finding)) {
    StockCommand command = commandWith(tools, options, finding);
    bool shows = trial.runReliably(command);
    // A failure to read the input must not pass for the fault.
    bool hasRead = command.symptom >= Symptom::Unparsable ||
                   (!shows && command.symptom != Symptom::VerifierError);
    if (!hasRead &&
        !runTool(tools.opt, parserFlags(command.flags), text).succeeded())
      break;
    if (shows)
      return command;
  }
  return {Reach::OwnMode};
}

} // namespace foldfuzz

// A batch goes through --split-input-file. Between its inputs stand lines that
// do not parse: the program echoes each to standard error at once, which tells
// whose errors are whose, and on which input it died.
#include "lib/pipeline/OptProgram.h"

#include "lib/support/Printable.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Program.h"
#include "llvm/Support/Regex.h"

#include <map>

namespace foldfuzz {

using End = ToolRun::End;

constexpr StringLiteral splitMarker = "// -----";
constexpr StringLiteral sentinel = "! foldfuzz: next input";
constexpr StringLiteral trivialProgram =
    "func.func @trivial() {\n  return\n}\n";
constexpr double secondsToStart = 20;

/// One of MLIR's, which has a place before its severity.
static bool hasDiagnostic(const ToolRun &run) {
  static const llvm::Regex place("[0-9)]: (error|warning|remark): ");
  return place.match(StringRef(run.errors).take_front(1 << 20));
}

/// The start of what it said, after a colon.
static std::string wordsOf(const ToolRun &run) {
  StringRef line = StringRef(run.errors).trim().split('\n').first;
  return line.empty() ? "" : ": " + printable(line.take_front(200));
}

std::string whyBroken(const ToolRun &run, const Compilation &task) {
  if (run.end == End::Unknown)
    return run.cause + (run.fellAsleep ? "" : wordsOf(run));
  // Some parsers and verifiers fail without a word.
  if (run.status && !hasDiagnostic(run) &&
      !(run.errors.empty() && task.pipeline.empty()))
    return "exits with status " + std::to_string(run.status) +
           (run.errors.empty() ? ", without a word" : wordsOf(run));
  StringRef output = StringRef(run.output).trim();
  if (!run.succeeded() || output.find_first_of("{(") != StringRef::npos ||
      output.starts_with("ML\xEFR"))
    return "";
  return (output.empty() ? "prints nothing"
                         : "prints no IR, but '" +
                               printable(output.take_front(200)) + "'") +
         wordsOf(run);
}

static ToolRun runProgram(const OptProgram &program, const Compilation &task,
                          StringRef input, bool isBatch) {
  std::vector<std::string> arguments = program.arguments;
  arguments.emplace_back("--mlir-disable-threading");
  // An error then means that the pass declined, not that it broke the IR.
  if (!task.pipeline.empty())
    llvm::append_values(arguments, "--verify-each=0",
                        ("--pass-pipeline=" + task.pipeline).str());
  if (task.printGeneric)
    arguments.emplace_back("--mlir-print-op-generic");
  if (isBatch)
    arguments.emplace_back("--split-input-file");
  // To crash takes as long again as to start, and both vary with the load.
  double overhead = 0.2 + 3 * program.startSeconds;
  ToolRun run = runTool(program.path, arguments, input,
                        {.seconds = task.seconds + overhead,
                         .bytes = task.bytes,
                         .limitAllocation = false,
                         .heartbeat = sentinel});
  // A wrapper's pipe hides the status.
  if (run.succeeded() && StringRef(run.output).trim().empty() &&
      hasDiagnostic(run) && !run.firstError().empty())
    run.end = End::Failed;
  return run;
}

static ToolRun tryTrivial(const OptProgram &program, StringRef pipeline) {
  return runProgram(program, {.pipeline = pipeline, .seconds = secondsToStart},
                    trivialProgram, /*isBatch=*/false);
}

static std::string joinBatch(ArrayRef<std::string> inputs) {
  std::string text = sentinel.str();
  for (const std::string &input : inputs)
    text += ("\n" + splitMarker + "\n" + input + "\n" + splitMarker + "\n" +
             sentinel)
                .str();
  return text + "\n";
}

/// The results of the first inputs of a batch, as far as they came out whole.
static std::vector<ToolRun> splitBatch(const ToolRun &batch, size_t size) {
  SmallVector<StringRef> outputs, errors;
  StringRef(batch.output).split(outputs, splitMarker);
  StringRef(batch.errors).split(errors, sentinel);
  std::vector<ToolRun> runs;
  if (!batch.died() &&
      (outputs.size() != 2 * size + 1 || errors.size() != size + 2))
    return runs;
  for (size_t i = 0; 2 * i + 2 < outputs.size() && i + 2 < errors.size(); ++i) {
    StringRef output = outputs[2 * i + 1].trim();
    // The last line is the parser's complaint about the next sentinel.
    StringRef own = errors[i + 1].rtrim().rsplit('\n').first;
    runs.push_back({output.empty() ? End::Failed : End::Succeeded,
                    (output + "\n").str(), own.str()});
  }
  return runs;
}

static std::string whatWentWrong(const ToolRun &run) {
  std::string words =
      run.firstError().empty() ? wordsOf(run) : ": " + run.firstError();
  if (run.succeeded())
    return "it does not print the program that it is given" + words;
  if (run.end == End::OutOfTime)
    return "it does not finish";
  if (run.end == End::Unknown)
    return "it " + whyBroken(run, {});
  return (run.died() ? "it crashes" : "it fails") + words;
}

Expected<OptProgram> OptProgram::find(StringRef name,
                                      ArrayRef<std::string> arguments) {
  if (name.empty())
    return makeError("the name of the program is empty");
  llvm::ErrorOr<std::string> path = llvm::sys::findProgramByName(name);
  if (!path || !llvm::sys::fs::exists(*path))
    return makeError("there is no program '" + name + "'");
  if (!llvm::sys::fs::can_execute(*path))
    return makeError("'" + name + "' is not executable");
  OptProgram program{name.str(), *path, arguments, "unknown"};
  ToolRun run = tryTrivial(program, "");
  if (!run.succeeded() || !StringRef(run.output).contains("trivial"))
    return makeError("'" + name + "' does not work like mlir-opt on an empty " +
                     "function: " + whatWentWrong(run));
  program.startSeconds = run.processorSeconds;

  std::string about = runTool(*path, {"--version"}, "",
                              {.seconds = secondsToStart,
                               .bytes = UINT64_MAX,
                               .limitAllocation = false})
                          .output;
  SmallVector<StringRef, 2> match;
  if (llvm::Regex("LLVM version ([0-9][-.+~0-9a-z]*)").match(about, &match))
    program.version = match[1];

  std::vector<std::string> two(2, trivialProgram.str());
  std::vector<ToolRun> runs =
      splitBatch(runProgram(program, {.seconds = secondsToStart},
                            joinBatch(two), /*isBatch=*/true),
                 two.size());
  program.takesBatches =
      runs.size() == two.size() &&
      llvm::all_of(runs, [](const ToolRun &each) { return each.succeeded(); });
  return program;
}

Error OptProgram::checkPipeline(StringRef pipeline) const {
  ToolRun run = tryTrivial(*this, pipeline);
  // An error with a place in the input comes from a pass that did run.
  if ((run.succeeded() && whyBroken(run, {pipeline}).empty()) ||
      (run.end == End::Failed && StringRef(run.errors).starts_with("<stdin>:")))
    return Error::success();
  return makeError("'" + name + "' cannot run " + pipeline +
                   " on an empty function: " + whatWentWrong(run));
}

/// Bytecode does not, nor text that holds what separates a batch.
static bool fitsBatch(StringRef input) {
  return !input.contains(splitMarker) && !input.contains(sentinel) &&
         !input.contains('\0');
}

std::vector<ToolRun> OptProgram::run(ArrayRef<std::string> inputs,
                                     const Compilation &task) const {
  std::vector<ToolRun> runs;
  // The deaths that batches have shown, of inputs that are not yet reached.
  std::map<size_t, ToolRun> deaths;
  size_t width = takesBatches ? inputs.size() : 1;
  while (runs.size() < inputs.size()) {
    size_t first = runs.size();
    if (auto death = deaths.extract(first)) {
      runs.push_back(std::move(death.mapped()));
      if (task.untilDeath)
        break;
      continue;
    }
    SmallVector<size_t> chosen;
    std::vector<std::string> batch;
    for (size_t i = first; i < inputs.size() && batch.size() < width; ++i) {
      if (!fitsBatch(inputs[i]) || (deaths.contains(i) && task.untilDeath))
        break;
      if (deaths.contains(i))
        continue;
      chosen.push_back(i);
      batch.push_back(inputs[i]);
    }
    if (batch.size() < 2) {
      runs.push_back(runProgram(*this, task, inputs[first], false));
      if (runs.back().died() && task.untilDeath)
        break;
      if (runs.back().fellAsleep)
        runs.resize(inputs.size(), ToolRun(runs.back()));
      continue;
    }

    ToolRun all = runProgram(*this, task, joinBatch(batch), true);
    // To find the input would take as long again for each half.
    if (all.fellAsleep) {
      runs.resize(inputs.size(), {.cause = all.cause, .fellAsleep = true});
      break;
    }
    std::vector<ToolRun> parts = splitBatch(all, batch.size());
    for (auto [index, part] : llvm::zip(chosen, parts)) {
      while (runs.size() < index)
        runs.push_back(std::move(deaths.extract(runs.size()).mapped()));
      runs.push_back(std::move(part));
    }
    size_t begun = StringRef(all.errors).count(sentinel);
    if (all.died() && begun > parts.size() && begun <= batch.size()) {
      all.output.clear();
      all.errors = StringRef(all.errors).rsplit(sentinel).second.str();
      deaths[chosen[begun - 1]] = std::move(all);
    } else if (parts.empty()) {
      // Nothing says which input did it.
      width = batch.size() / 2;
    }
  }
  return runs;
}

/// LLVM prints a line for each frame: its number, file, address and name.
std::vector<std::string> stackOf(const ToolRun &run) {
  llvm::Regex frame("^ *#?[0-9]+ +([^ ]+ +)?0x[0-9a-f]+ *(in )?(.*)$");
  std::vector<std::string> names;
  for (StringRef line : llvm::split(run.errors, '\n')) {
    SmallVector<StringRef, 4> parts;
    if (!frame.match(line, &parts))
      continue;
    StringRef file = parts[1].trim();
    std::string name =
        parts[3].take_front(parts[3].find('(', 1)).take_front(200).str();
    if (StringRef(name).contains("OpToOpPassAdaptor"))
      break;
    if (name.empty())
      name = ("(in " + file + ")").str();
    // What comes before the C library's frames is how it died, not why.
    if (file.starts_with("libc.so") && names.size() <= 4)
      names.clear();
    else if (names.empty() || names.back() != name)
      names.push_back(name);
  }
  return names;
}

} // namespace foldfuzz

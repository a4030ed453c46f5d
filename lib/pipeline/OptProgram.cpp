// A batch goes through --split-input-file. Between its inputs stand lines that
// do not parse: the program echoes each to standard error at once, which tells
// whose errors are whose, and on which input it died.
#include "lib/pipeline/OptProgram.h"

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
  return runTool(program.path, arguments, input,
                 {.seconds = task.seconds + 2 * program.startSeconds,
                  .bytes = task.bytes,
                  .limitAllocation = false,
                  .heartbeat = sentinel});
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
  std::string words = run.firstError();
  if (words.empty())
    words = StringRef(run.errors).trim().split('\n').first.take_front(200);
  if (!words.empty())
    words = ": " + words;
  if (run.succeeded())
    return "it does not print the program that it is given";
  if (run.end == End::OutOfTime)
    return "it does not finish";
  return (run.died()               ? "it crashes"
          : run.end == End::Failed ? "it fails"
                                   : "it cannot be started") +
         words;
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
  if (run.succeeded() ||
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
      continue;
    }

    ToolRun all = runProgram(*this, task, joinBatch(batch), true);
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

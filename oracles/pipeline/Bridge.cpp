#include "oracles/pipeline/Bridge.h"

#include "lib/support/IR.h"

namespace foldfuzz {

using End = ToolRun::End;

/// A pass is many rules, and gets this many times the limit of one.
constexpr double patience = 3;

Bridge::Bridge(MLIRContext &context, const CheckOptions &options, bool useOpt)
    : context(context), ruleSeconds(options.ruleSeconds), useOpt(useOpt),
      backend(useOpt ? makeCompiler(*options.opt, options.memoryMegabytes)
                     : makeOwnCompiler(context, options.memoryMegabytes)) {}

double Bridge::secondsFor(StringRef text) const {
  return (isHasty ? 1 / patience : patience) * ruleSeconds +
         60 * (text.size() / 1e6);
}

OwningOpRef<ModuleOp> Bridge::parse(StringRef text) {
  progress->enter(Phase::Judge);
  OwningOpRef<ModuleOp> module;
  if (!blind)
    llvm::consumeError(parseModule(context, text).moveInto(module));
  return module;
}

ToolRun Bridge::echo(const std::string &text, bool generic) {
  return backend
      ->run(text, {.printGeneric = generic, .seconds = secondsFor(text)})
      .front();
}

std::optional<std::string> Bridge::genericForm(const std::string &text) {
  ToolRun run = echo(text, /*generic=*/true);
  return run.succeeded() ? std::optional(run.output) : std::nullopt;
}

static std::string whyUnread(const ToolRun &run) {
  if (run.died())
    return "the parser or the verifier dies on it";
  std::string error = run.firstError();
  return error.empty() ? "it fails without a word" : error;
}

Expected<Program> Bridge::admit(StringRef text, ModuleOp ours) {
  Program program{text.str()};
  if (isOwn()) {
    program.module = ours.clone();
    return program;
  }
  ToolRun read = echo(program.text);
  bool asGiven = read.succeeded();
  if (!asGiven) {
    std::string why = whyUnread(read);
    if (ours)
      read = echo(program.text = printGenericIR(ours));
    if (!read.succeeded())
      return makeError(why);
  }
  program.module = parse(read.output);
  if (!program.module && ours && asGiven)
    program.module = ours.clone();
  if (!program.module && !blind)
    program.module = parse(genericForm(program.text).value_or("?"));
  return program;
}

Rewrite Bridge::rewrite(const std::string &text, StringRef pipeline) {
  Rewrite result{
      backend->run(text, {.pipeline = pipeline, .seconds = secondsFor(text)})
          .front()};
  if (!result.run.succeeded())
    return result;
  ToolRun again = echo(result.run.output, /*generic=*/true);
  if (again.succeeded()) {
    result.after = parse(result.run.output);
    if (!result.after)
      result.after = parse(again.output);
    return result;
  }
  // What does not survive printing without the pass is not the pass's fault.
  if (again.end != End::Unknown && echo(echo(text).output).succeeded())
    result.invalid = whyUnread(again);
  return result;
}

void Bridge::retryAsGeneric(ArrayRef<std::string> texts,
                            const Compilation &task,
                            std::vector<ToolRun> &runs) {
  SmallVector<size_t> failed;
  std::vector<std::string> generic;
  for (auto [index, run] : llvm::enumerate(runs)) {
    if (run.end != End::Failed || isOwn())
      continue;
    if (OwningOpRef<ModuleOp> module = parse(texts[index])) {
      failed.push_back(index);
      generic.push_back(printGenericIR(*module));
    }
  }
  for (auto [index, run] : llvm::zip(failed, backend->run(generic, task)))
    runs[index] = run;
}

std::vector<Rewrite> Bridge::rewriteAll(ArrayRef<std::string> texts,
                                        const Compilation &task,
                                        bool tryGeneric) {
  std::vector<ToolRun> runs = backend->run(texts, task);
  if (tryGeneric)
    retryAsGeneric(texts, task, runs);
  std::vector<Rewrite> results;
  SmallVector<size_t> unread;
  std::vector<std::string> outputs;
  for (ToolRun &run : runs) {
    Rewrite &result = results.emplace_back(Rewrite{std::move(run)});
    if (!result.run.succeeded())
      continue;
    result.after = parse(result.run.output);
    if (!result.after) {
      unread.push_back(results.size() - 1);
      outputs.push_back(result.run.output);
    }
  }
  for (auto [index, again] :
       llvm::zip(unread, backend->run(outputs, {.printGeneric = true,
                                                .seconds = task.seconds}))) {
    if (again.succeeded())
      results[index].after = parse(again.output);
    else
      results[index].invalid = whyUnread(again);
  }
  return results;
}

std::vector<bool> Bridge::reads(ArrayRef<std::string> texts) {
  if (isOwn())
    return std::vector(texts.size(), true);
  Compilation task{.seconds = ruleSeconds};
  std::vector<ToolRun> runs = backend->run(texts, task);
  retryAsGeneric(texts, task, runs);
  std::vector<bool> result;
  for (const ToolRun &run : runs)
    result.push_back(run.succeeded());
  return result;
}

} // namespace foldfuzz

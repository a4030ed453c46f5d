// A request is the number of the first function to judge. Each message is the
// JSON of a CheckReport: first of every function's name, and then of one
// verdict.
#include "oracles/Verifier.h"

#include "lib/input/Hints.h"
#include "lib/isolation/Executor.h"
#include "lib/support/IR.h"
#include "lib/support/Json.h"

#include "mlir/IR/OperationSupport.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

#include <map>

namespace foldfuzz {
namespace {

using Functions = llvm::MapVector<std::string, FunctionOpInterface,
                                  std::map<std::string, unsigned>>;

/// The functions with a body. One in a nested module is "module::name".
Functions functionsOf(ModuleOp module) {
  Functions functions;
  module.walk([&](FunctionOpInterface function) {
    if (function.isExternal())
      return;
    std::string name = function.getName().str();
    for (Operation *parent = function->getParentOp(); parent != module;
         parent = parent->getParentOp())
      if (auto symbol = parent->getAttrOfType<StringAttr>("sym_name"))
        name = symbol.str() + "::" + name;
    // Modules without names may each have a function of one name.
    std::string unique = name;
    for (unsigned i = 2; functions.contains(unique); ++i)
      unique = name + "#" + std::to_string(i);
    functions[unique] = function;
  });
  return functions;
}

Error checkSignatures(const Functions &before, const Functions &after,
                      StringRef beforeFile, StringRef afterFile) {
  if (before.empty())
    return makeError(beforeFile + " has no function with a body");
  for (auto [name, was] : before) {
    FunctionOpInterface is = after.lookup(name);
    if (!is)
      return makeError(afterFile + " has no function @" + name +
                       " with a body");
    if (was.getFunctionType() != is.getFunctionType())
      return makeError("@" + name + " has the type " +
                       textOf(was.getFunctionType()) + " in " + beforeFile +
                       ", but " + textOf(is.getFunctionType()) + " in " +
                       afterFile);
  }
  return Error::success();
}

/// Whether the two are the same, and so is every symbol that they reach.
bool isUnchanged(Operation *before, Operation *after) {
  llvm::SetVector<std::pair<Operation *, Operation *>> pairs;
  pairs.insert({before, after});
  for (size_t i = 0; i < pairs.size(); ++i) {
    auto [was, is] = pairs[i];
    if (!was && !is)
      continue;
    if (!was || !is ||
        !OperationEquivalence::isEquivalentTo(
            was, is, OperationEquivalence::IgnoreLocations))
      return false;
    was->walk([&](Operation *op) {
      op->getAttrDictionary().walk([&](SymbolRefAttr symbol) {
        pairs.insert({SymbolTable::lookupNearestSymbolFrom(was, symbol),
                      SymbolTable::lookupNearestSymbolFrom(is, symbol)});
      });
    });
  }
  return true;
}

Finding findingOf(StringRef function, const RefinementResult &result) {
  Finding finding{.kind = Kind::Miscompile,
                  .certainty = result.certainty,
                  .message = result.note,
                  .cause = function.str(),
                  .function = function.str(),
                  .counterexample = result.counterexample};
  sign(finding);
  return finding;
}

class PairJudge {
public:
  PairJudge(MLIRContext &context, const CheckOptions &options,
            std::array<Source, 2> sources)
      : context(context), options(options), sources(sources) {}

  std::string serve(StringRef request, Progress &progress,
                    Executor::Send send) {
    if (Error error = load(progress))
      return encode({.error = llvm::toString(std::move(error))});
    auto &[before, after] = functions;
    CheckReport names;
    for (const auto &[name, was] : before)
      names.functions.push_back({name});
    send(encode(names));

    RefinementChecker checker(options.refinement);
    for (const auto &[name, was] :
         llvm::drop_begin(before, std::stoul(request.str()))) {
      progress.enter(Phase::Solver);
      RefinementResult result = isUnchanged(was, after[name])
                                    ? RefinementResult{Verdict::Unchanged}
                                    : checker.check({was, after[name]});
      CheckReport one{.functions = {{name, result.verdict, result.note}}};
      if (result.verdict == Verdict::Refuted)
        one.findings.push_back(findingOf(name, result));
      send(encode(one));
    }
    return "";
  }

private:
  static std::string encode(const CheckReport &report) {
    return textOf(toJSON(report));
  }

  /// The step of `progress` tells which of the two is being read.
  Error load(Progress &progress) {
    for (auto [side, source] : llvm::enumerate(sources)) {
      progress.site.step = side;
      if (Error error =
              parseModule(context, source.text, source.name, source.firstLine)
                  .moveInto(modules[side]))
        return makeError(withSyntaxHint(llvm::toString(std::move(error)),
                                        source.text, source.firstLine));
      functions[side] = functionsOf(*modules[side]);
    }
    return checkSignatures(functions[0], functions[1], sources[0].name,
                           sources[1].name);
  }

  MLIRContext &context;
  const CheckOptions &options;
  std::array<Source, 2> sources;
  std::array<OwningOpRef<ModuleOp>, 2> modules;
  std::array<Functions, 2> functions;
};

} // namespace

CheckReport
verifyPair(MLIRContext &context, const CheckOptions &options,
           const Source &before, const Source &after,
           function_ref<void(const FunctionVerdict &, const Finding *)> tell) {
  PairJudge judge(context, options, {before, after});
  Executor executor(std::bind_front(&PairJudge::serve, &judge),
                    options.memoryMegabytes);
  TimeLimits limits{.solver = options.solverSeconds};
  limits.other += 20 * ((before.text.size() + after.text.size()) / 1e6);

  CheckReport report;
  auto add = [&](const CheckReport &one) {
    report.functions.push_back(one.functions.front());
    llvm::append_range(report.findings, one.findings);
    tell(one.functions.front(),
         one.findings.empty() ? nullptr : &one.findings.front());
  };
  // A function that takes the executor down hides none of those after it.
  for (;;) {
    std::optional<CheckReport> opening;
    std::optional<Death> death;
    auto receive = [&](StringRef message) {
      auto part = llvm::expectedToOptional(json::parse<CheckReport>(message));
      if (part && opening)
        add(*part);
      else if (part)
        opening = std::move(part);
    };
    if (Error error =
            executor
                .call(std::to_string(report.functions.size()), limits, receive)
                .moveInto(death))
      return {.internalError = llvm::toString(std::move(error))};
    if (!death)
      return opening && !opening->error.empty() ? *opening : report;
    if (!opening)
      return {.error = unreadable(death->site.step ? after : before,
                                  death->describe())};
    if (report.functions.size() == opening->functions.size())
      return report;

    std::string name = opening->functions[report.functions.size()].name;
    if (death->cause == Death::Cause::OutOfTime ||
        death->cause == Death::Cause::OutOfMemory) {
      add({.functions = {{name, Verdict::Unsupported,
                          "judging it ran out of time or memory"}}});
      continue;
    }
    report.internalError = "while judging @" + name + ": " + death->describe();
    add({.functions = {{name, Verdict::Unsupported, "foldfuzz failed"}}});
  }
}

} // namespace foldfuzz

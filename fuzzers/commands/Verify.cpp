// `foldfuzz verify`: does each function of one file refine its namesake in
// another?
#include "fuzzers/commands/Command.h"
#include "lib/input/Hints.h"
#include "lib/input/Input.h"
#include "lib/support/IR.h"
#include "lib/support/Json.h"
#include "oracles/refinement/Refinement.h"

#include "mlir/IR/OperationSupport.h"
#include "mlir/IR/SymbolTable.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/SetVector.h"

#include <map>

namespace foldfuzz {
namespace {

Expected<OwningOpRef<ModuleOp>> readModule(MLIRContext &context,
                                           StringRef file) {
  Expected<Chunk> chunk = readOneChunk(file);
  if (!chunk)
    return chunk.takeError();
  auto module = parseModule(context, chunk->text, file, chunk->firstLine);
  if (module)
    return module;
  std::string message = llvm::toString(module.takeError());
  if (auto hint = olderSyntaxHint(message, chunk->text, chunk->firstLine))
    message += "\n" + *hint;
  return makeError(message);
}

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

void printText(StringRef function, const RefinementResult &result) {
  llvm::outs() << '@' << function << ": " << nameOf(result.verdict);
  if (result.certainty == Certainty::Disputed)
    llvm::outs() << " (disputed)";
  if (!result.note.empty())
    llvm::outs() << ": " << result.note;
  llvm::outs() << '\n';
  if (result.counterexample)
    llvm::outs() << describe(*result.counterexample);
}

} // namespace

ExitStatus verifyCommand(const Invocation &invocation) {
  cl::opt<std::string> beforeFile(cl::Positional, cl::Required,
                                  cl::desc("BEFORE"));
  cl::opt<std::string> afterFile(cl::Positional, cl::Required,
                                 cl::desc("AFTER"));
  cl::opt<bool> asJson("json", cl::desc("Print one JSON object"));
  cl::opt<bool> requireProof(
      "require-proof",
      cl::desc("Exit with 1 unless every function is unchanged, proved or "
               "bounded"));
  CheckFlags flags;
  if (auto status = invocation.parse(
          "  foldfuzz verify before.mlir after.mlir\n"
          "  mlir-opt -cse a.mlir | foldfuzz verify --require-proof a.mlir -\n"
          "  foldfuzz verify --dump-smt=queries before.mlir after.mlir\n"))
    return *status;
  std::unique_ptr<MLIRContext> context;
  if (Error error = flags.makeContext(invocation.registry).moveInto(context))
    return fail(std::move(error));

  CheckOptions options = flags.options();
  json::Object report{{"file", jsonText(beforeFile)}, {"chunk", 0}};
  auto reject = [&](Error error) {
    std::string message = llvm::toString(std::move(error));
    report["error"] = jsonText(message);
    if (asJson)
      llvm::outs() << json::Value(std::move(report)) << '\n';
    return fail(message);
  };

  auto beforeModule = readModule(*context, beforeFile);
  if (!beforeModule)
    return reject(beforeModule.takeError());
  auto afterModule = readModule(*context, afterFile);
  if (!afterModule)
    return reject(afterModule.takeError());
  Functions before = functionsOf(**beforeModule);
  Functions after = functionsOf(**afterModule);
  if (Error error = checkSignatures(before, after, beforeFile, afterFile))
    return reject(std::move(error));

  RefinementChecker checker(options.refinement);
  json::Array functions, findings;
  bool failed = false;
  for (const auto &[name, was] : before) {
    RefinementResult result = isUnchanged(was, after[name])
                                  ? RefinementResult{Verdict::Unchanged}
                                  : checker.check({was, after[name]});
    if (!asJson)
      printText(name, result);
    json::Object entry{{"name", jsonText(name)},
                       {"verdict", nameOf(result.verdict)}};
    if (!result.note.empty())
      entry["note"] = jsonText(result.note);
    functions.push_back(std::move(entry));
    if (result.verdict == Verdict::Refuted) {
      findings.push_back(toJSON(findingOf(name, result)));
      failed |= result.certainty == Certainty::Definite;
    }
    failed |= requireProof && result.verdict > Verdict::Bounded;
  }
  if (asJson) {
    report["functions"] = std::move(functions);
    report["findings"] = std::move(findings);
    llvm::outs() << json::Value(std::move(report)) << '\n';
  }
  return failed ? ExitStatus::Finding : ExitStatus::Clean;
}

} // namespace foldfuzz

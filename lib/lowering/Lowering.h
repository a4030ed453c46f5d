// Lowers a function by a user's pass pipeline, to learn what its ops mean.
#pragma once

#include "lib/isolation/Executor.h"
#include "lib/tracing/Optimizer.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"
#include "mlir/Interfaces/FunctionInterfaces.h"

namespace foldfuzz {

/// Loads the dialects that the passes of `pipeline` make ops of. An
/// error says what is wrong with the text, which may or may not be inside
/// "builtin.module(...)".
Error prepareLowering(MLIRContext &context, StringRef pipeline);

/// Whether `function`, or a symbol that it reaches, has ops without semantics.
bool needsLowering(FunctionOpInterface function);

struct Lowered {
  OwningOpRef<ModuleOp> module;
  FunctionOpInterface function;
  /// The passes did not work without upstream's folds, so one of those may have
  /// changed the meaning.
  bool folded = false;
  /// A type of some dialect in the signature has become another, which may have
  /// values that stand for none of its own.
  bool retyped = false;
};

/// Passes fold as they go. That would apply the very fold under test to the
/// source, or a faulty one to either side, so they run with folding off. They
/// run in a child, since they may crash.
///
/// The context's `loweringProgram` runs them instead if we lack one of them,
/// and on foreign ops. Only an agent can turn its folds off.
class Lowerer {
public:
  Lowerer(MLIRContext &context, const std::string &pipeline);

  /// Lowers a copy of `function`, with the symbols that it reaches. It is an
  /// error if the passes fail, or change the function's type by more than
  /// giving its values the types of the llvm dialect.
  Expected<Lowered> lower(FunctionOpInterface function);

private:
  Expected<Lowered> runInProgram(ModuleOp source);
  Expected<Lowered> runHere(ModuleOp source);

  MLIRContext &context;
  std::string pipeline;
  /// That of the `loweringProgram`, if it has an agent.
  std::unique_ptr<Optimizer> remote;
  bool hasPasses = true;
  /// One child for each way of running the passes, since neither can be undone.
  IsolatedFunction withoutFolds, withUpstreamFolds;
};

} // namespace foldfuzz

#include "lib/pipeline/ForeignDialects.h"

#include "lib/agent/RemoteOptimizer.h"
#include "lib/edit/Ops.h"
#include "lib/pipeline/OptProgram.h"

#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/DialectInterface.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {
namespace {

class ForeignDialect : public Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(ForeignDialect)

  ForeignDialect(StringRef name, MLIRContext *context)
      : Dialect(name, context, TypeID::get<ForeignDialect>()) {
    allowUnknownOperations();
    allowUnknownTypes();
  }

  Attribute parseAttribute(DialectAsmParser &parser, Type type) const override {
    return OpaqueAttr::get(StringAttr::get(getContext(), getNamespace()),
                           parser.getFullSymbolSpec(),
                           type ? type : NoneType::get(getContext()));
  }
};

struct Admitted {
  OptProgram program;
  /// Empty if it does not tell.
  std::vector<std::string> dialects;
};

/// The context holds this, so that every child and every part of it knows.
struct Programs : DialectInterface::Base<Programs> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(Programs)
  explicit Programs(Dialect *dialect) : Base(dialect) {}

  std::vector<Admitted> all;
  std::optional<OptProgram> lowering;
  /// Of the first.
  std::optional<agent::RemoteOptimizer> verifier;
};

} // namespace

/// Null if none has been admitted.
static Programs *programsOf(MLIRContext &context) {
  return context.getLoadedDialect<BuiltinDialect>()
      ->getRegisteredInterface<Programs>();
}

/// Releases differ in whether commas or lines separate the names.
static std::vector<std::string> dialectsOf(OptProgram program) {
  constexpr double seconds = 20;
  program.arguments.emplace_back("--show-dialects");
  ToolRun run = program.run(std::string(), {.seconds = seconds}).front();
  SmallVector<StringRef> names;
  llvm::SplitString(StringRef(run.output).split("Available Dialects:").second,
                    names, ", \r\n");
  if (!run.succeeded() || !llvm::is_contained(names, "builtin"))
    return {};
  return {names.begin(), names.end()};
}

bool isForeign(Dialect *dialect) {
  return dialect && dialect->getTypeID() == TypeID::get<ForeignDialect>();
}

bool isForeign(Operation *op) { return isForeign(op->getDialect()); }

void admitProgram(MLIRContext &context, const OptProgram &program) {
  if (!programsOf(context))
    context.getLoadedDialect<BuiltinDialect>()->addInterface<Programs>();
  std::vector<Admitted> &all = programsOf(context)->all;
  constexpr double secondsToVerify = 0.5;
  if (all.empty() && program.agent)
    programsOf(context)->verifier.emplace(context, program.agent,
                                          secondsToVerify);
  all.push_back({program, dialectsOf(program)});
  for (StringRef name : all.back().dialects) {
    // Tests use the ops of MLIR's test dialects only to keep values alive.
    if (name == "test" || name.starts_with("test_") ||
        !Dialect::isValidNamespace(name) || context.getLoadedDialect(name) ||
        context.getDialectRegistry().getDialectAllocator(name))
      continue;
    // The context does not copy the name.
    name = StringAttr::get(&context, name).getValue();
    context.getOrLoadDialect(name, TypeID::get<ForeignDialect>(), [&] {
      return std::make_unique<ForeignDialect>(name, &context);
    });
  }
}

void makeGeneric(MutableArrayRef<Chunk> chunks, MLIRContext &context) {
  const Programs *programs = programsOf(context);
  if (!programs)
    return;
  const OptProgram &program = programs->all.front().program;
  auto foreign =
      llvm::filter_to_vector(context.getLoadedDialects(),
                             [](Dialect *each) { return isForeign(each); });
  SmallVector<Chunk *> chosen;
  std::vector<std::string> texts;
  for (Chunk &chunk : chunks) {
    if (llvm::none_of(foreign, [&](Dialect *dialect) {
          return StringRef(chunk.text)
              .contains((dialect->getNamespace() + ".").str());
        }))
      continue;
    chosen.push_back(&chunk);
    texts.push_back(chunk.text);
  }
  for (auto [chunk, run] :
       llvm::zip(chosen, program.run(texts, {.printGeneric = true})))
    if (run.succeeded())
      chunk->text = run.output;
}

bool programHas(MLIRContext &context, StringRef dialect, StringRef program) {
  if (const Programs *programs = programsOf(context))
    for (const Admitted &each : programs->all)
      if (program.empty() || each.program.name == program)
        return each.dialects.empty() ||
               llvm::is_contained(each.dialects, dialect);
  return true;
}

StringRef missingDialect(Operation *root, StringRef program) {
  MLIRContext &context = *root->getContext();
  StringRef missing;
  if (programsOf(context))
    root->walk([&](Operation *op) {
      if (Dialect *dialect = op->getDialect();
          dialect && !programHas(context, dialect->getNamespace(), program))
        missing = dialect->getNamespace();
    });
  return missing;
}

bool isOutOfReach(Operation *root) {
  if (!verifiesForeignOps(*root->getContext()))
    return !missingDialect(root).empty();
  const OptProgram &program = programsOf(*root->getContext())->all[0].program;
  return !allOps(root, [&](Operation *op) {
    return !op->getDialect() ||
           program.agent->greeting.ops.contains(op->getName().getStringRef());
  });
}

bool verifiesForeignOps(MLIRContext &context) {
  const Programs *programs = programsOf(context);
  return programs && programs->verifier;
}

bool programAccepts(Operation *op) {
  MLIRContext &context = *op->getContext();
  return !verifiesForeignOps(context) ||
         allOps(op, [](Operation *each) { return !isForeign(each); }) ||
         !programsOf(context)->verifier->verifierError(op);
}

const OptProgram *loweringProgram(MLIRContext &context) {
  const Programs *programs = programsOf(context);
  return programs && programs->lowering ? &*programs->lowering : nullptr;
}

void setLoweringProgram(MLIRContext &context, const OptProgram &program) {
  programsOf(context)->lowering = program;
}

} // namespace foldfuzz

#include "lib/pipeline/NormalForm.h"

#include "lib/pipeline/OptProgram.h"
#include "lib/pipeline/Passes.h"
#include "lib/support/IR.h"

namespace foldfuzz {

std::string normalForm(ModuleOp module) {
  module.walk([](Block *block) {
    std::multimap<std::string, Operation *, std::greater<>> constants;
    for (Operation &op : *block)
      if (op.hasTrait<OpTrait::ConstantLike>())
        constants.emplace(textOf(op.getAttrDictionary()) +
                              textOf(op.getResult(0).getType()) +
                              textOf(op.getName()),
                          &op);
    for (Operation *constant : llvm::make_second_range(constants))
      constant->moveBefore(block, block->begin());
  });
  return printIR(module);
}

std::string normalForm(MLIRContext &context, const ToolRun &run) {
  OwningOpRef<ModuleOp> module =
      run.succeeded() ? tryParse(context, run.output) : nullptr;
  return module ? normalForm(*module) : "failure";
}

ToolRun runOwnPasses(MLIRContext &context, StringRef text, StringRef pipeline) {
  OwningOpRef<ModuleOp> module = tryParse(context, text);
  if (!module || llvm::errorToBool(runPasses(*module, pipeline)))
    return {ToolRun::End::Failed};
  return {ToolRun::End::Succeeded, printAnyIR(*module)};
}

std::optional<std::string> formReadBy(const OptProgram &program,
                                      const std::string &text,
                                      MLIRContext &context) {
  if (program.run(text, {}).front().succeeded())
    return text;
  if (OwningOpRef<ModuleOp> module = tryParse(context, text))
    if (std::string generic = printGenericIR(*module);
        program.run(generic, {}).front().succeeded())
      return generic;
  return std::nullopt;
}

} // namespace foldfuzz

// A text by which what two builds make of one program can be compared.
#pragma once

#include "lib/isolation/Tool.h"

#include "mlir/IR/BuiltinOps.h"

namespace foldfuzz {

/// `module` as we print it, with its constants in a fixed order. It is changed.
std::string normalForm(ModuleOp module);

/// The same for what another program printed. All failures have one form.
std::string normalForm(MLIRContext &context, const ToolRun &run);

/// What our own MLIR makes of `text`, as another program would tell it.
ToolRun runOwnPasses(MLIRContext &context, StringRef text, StringRef pipeline);

struct OptProgram;
/// `text` if `program` reads that, or else its generic form if it reads that.
std::optional<std::string> formReadBy(const OptProgram &program,
                                      const std::string &text,
                                      MLIRContext &context);

} // namespace foldfuzz

// Pipelines that come from a file, and not from the user.
#pragma once

#include "oracles/CheckOptions.h"

namespace foldfuzz {

/// An error says why what `options` test cannot run `pipeline`, or why it
/// should not unless the user asks.
Error checkRecorded(StringRef pipeline, bool useOpt, MLIRContext &context,
                    const CheckOptions &options);

/// The pipeline to run on `text` because it is a crash reproducer, or "". An
/// error says why the one that it records cannot be run.
Expected<std::string> pipelineOfReproducer(StringRef text, MLIRContext &context,
                                           const CheckOptions &options);

} // namespace foldfuzz

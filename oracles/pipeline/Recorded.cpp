#include "oracles/pipeline/Recorded.h"

#include "lib/input/Hints.h"
#include "lib/pipeline/Pipeline.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

Error checkRecorded(StringRef text, bool useOpt, MLIRContext &context,
                    const CheckOptions &options) {
  Expected<Pipeline> pipeline = Pipeline::parse(text);
  if (!pipeline)
    return pipeline.takeError();
  // The file may be a stranger's. A transform script can run any pass.
  // The "profiles" of a target are no files.
  std::string words = llvm::join(llvm::split(text.lower(), "profiles="), " ");
  for (StringRef word : {"file", "path", "-dir", "library", "toolkit",
                         "snapshot", "to-binary", "transform-"})
    if (StringRef(words).contains(word))
      return makeError("it may touch files, so it is run only if it is given "
                       "as --pass-pipeline");
  return useOpt ? options.opt->checkPipeline(pipeline->text)
                : checkOwnPipeline(*pipeline, context);
}

Expected<std::string> pipelineOfReproducer(StringRef text, MLIRContext &context,
                                           const CheckOptions &options) {
  std::optional<std::string> recorded = reproducerPipeline(text);
  if (!recorded || !options.pipeline.empty())
    return "";
  Expected<Pipeline> pipeline = Pipeline::parse(*recorded);
  if (!pipeline)
    return pipeline.takeError();
  // The tracer can blame a rule.
  if (!options.opt && pipeline->onlyCanonicalizes())
    return "";
  if (Error error = checkRecorded(pipeline->text, options.opt.has_value(),
                                  context, options))
    return error;
  return pipeline->text;
}

} // namespace foldfuzz

// A PipelineJudge in an executor, since it parses what a compiler printed and
// runs the solver.
#pragma once

#include "lib/isolation/Executor.h"
#include "lib/support/Json.h"
#include "oracles/pipeline/PipelineJudge.h"

#include <set>

namespace foldfuzz {

/// The methods are those of Checker, for Mode::Pipeline.
class PipelineService {
public:
  PipelineService(MLIRContext &context, const CheckOptions &options);

  CheckReport check(const Source &source, const DriverSettings &driver,
                    bool identify = true);
  std::optional<Finding> reproduce(StringRef text, const Finding &wanted);
  std::vector<bool> sift(ArrayRef<std::string> texts, const Finding &wanted);
  void screen(ArrayRef<std::string> texts, const DriverSettings &driver,
              function_ref<void(const Screening &)> tell);
  void restart() { executor.stop(); }

private:
  /// `driver` with the program that the options name, whichever it had. An
  /// error says why it cannot be run.
  Expected<DriverSettings> adopt(DriverSettings driver);
  Expected<std::optional<Death>>
  call(json::Object header, ArrayRef<std::string> texts,
       function_ref<void(const json::Value &)> receive);
  std::string serve(StringRef request, Progress &progress, Executor::Send send);

  MLIRContext &context;
  const CheckOptions &options;
  Executor executor;
  /// Programs and pipelines that `adopt` has found to go together.
  std::set<std::pair<std::string, std::string>> runnable;
  /// In the executor: for our own MLIR, and for the other program.
  std::array<std::optional<PipelineJudge>, 2> judges;
};

} // namespace foldfuzz

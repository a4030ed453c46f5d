// One trace of one input, run in an executor: the question and the answer.
#pragma once

#include "lib/isolation/Executor.h"
#include "oracles/CheckReport.h"
#include "oracles/Judge.h"

namespace foldfuzz {

struct TraceRequest {
  Plan plan;
  /// Use Rigor::Local if the module is too large for Rigor::Thorough.
  bool relaxIfLarge = true;
  /// Run MLIR's own pass, verifier and printer, and none of our code. The
  /// outcome is Unexplained if they find the result invalid.
  bool bare = false;
};

struct TraceReply {
  /// The input does not parse or verify.
  std::string inputError;
  std::string internalError;
  std::optional<Death> death;
  Outcome outcome = Outcome::Stopped;
  /// Their verdicts are set only if the executor lived.
  std::vector<FunctionVerdict> functions;
  std::vector<Sighting> sightings;
  std::map<std::string, VerdictCounts> fired;
  /// Under Mode::FoldsAlone: each pattern that the driver came to.
  std::vector<DriverSettings> patternsOffered;
  /// What a probe gave the sink.
  std::string probed;
  size_t numLoadedDialects = 0;
};

class TraceService {
public:
  TraceService(MLIRContext &context, const CheckOptions &options);

  TraceReply trace(const Source &source, const TraceRequest &request,
                   TimeLimits limits);
  void restart() { executor.stop(); }
  const FencedPoison &poison() const { return judge.poison(); }

private:
  std::string serve(StringRef request, Progress &progress, Executor::Send send);
  Error load(const Source &source, bool allowUnregistered);

  MLIRContext &context;
  Shared<VerdictCache> cache;
  Judge judge;
  Executor executor;

  /// A hash of the last input, if that made the executor load dialects. Their
  /// patterns must not reach an input for which mlir-opt would not load them.
  std::optional<uint64_t> loaderOfDialects;

  /// In the executor: the last input, which most requests share.
  std::string loadedText;
  OwningOpRef<ModuleOp> loaded;
};

} // namespace foldfuzz

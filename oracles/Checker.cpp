#include "oracles/Checker.h"

#include "oracles/pipeline/PipelineService.h"
#include "oracles/pipeline/Recorded.h"
#include "oracles/stepwise/StepChecker.h"

namespace foldfuzz {

struct Checker::Impl {
  MLIRContext &context;
  CheckOptions options;
  StepChecker steps{context, options};
  PipelineService pipelines{context, options};
};

Checker::Checker(MLIRContext &context, const CheckOptions &options)
    : impl(new Impl{context, options}) {}

Checker::~Checker() = default;

CheckReport Checker::check(const Source &source, const DriverSettings &driver,
                           StringRef onlyRule) {
  if (driver.mode == Mode::Pipeline)
    return impl->pipelines.check(source, driver);
  return impl->steps.check(source,
                           {.driver = driver, .onlyRule = onlyRule.str()});
}

CheckReport Checker::check(const Source &source) {
  const CheckOptions &options = impl->options;
  std::string recorded;
  std::string ignored =
      llvm::toString(pipelineOfReproducer(source.text, impl->context, options)
                         .moveInto(recorded));
  CheckReport report;
  if (recorded.empty() && !options.testsPipeline()) {
    report = impl->steps.checkEveryMode(source);
  } else {
    report = impl->pipelines.check(source, options.driver(recorded));
    if (!options.testsPipeline() && report.error.empty())
      report.absorb(impl->steps.checkEveryMode(source));
  }
  if (report.error.empty())
    report.ignoredPipeline = ignored;
  return report;
}

std::optional<Finding> Checker::reproduce(StringRef text,
                                          const Finding &wanted) {
  return wanted.driver.mode == Mode::Pipeline
             ? impl->pipelines.reproduce(text, wanted)
             : impl->steps.reproduce(text, wanted);
}

std::vector<bool> Checker::sift(ArrayRef<std::string> texts,
                                const Finding &wanted) {
  return impl->pipelines.sift(texts, wanted);
}

void Checker::screen(ArrayRef<std::string> texts,
                     function_ref<void(const Screening &)> tell) {
  impl->pipelines.screen(texts, impl->options.driver(), tell);
}

void Checker::restart() {
  impl->steps.restart();
  impl->pipelines.restart();
}

} // namespace foldfuzz

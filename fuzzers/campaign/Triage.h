// From a heap of inputs to one bug report for each cause.
#pragma once

#include "fuzzers/campaign/BugReport.h"
#include "fuzzers/campaign/InputClassifier.h"
#include "lib/input/Input.h"
#include "lib/store/KnownIssues.h"

namespace foldfuzz {

enum class InputStatus : uint8_t {
  Fails,
  Passes,
  /// Nothing was found, but it is a reproducer of passes that cannot be run.
  OtherPipeline,
  BadInput,
  InternalError,
  /// The program under test cannot read it.
  Skipped,
};
template <>
inline constexpr StringLiteral namesOf<InputStatus>[] = {
    "fails",     "passes",         "other-pipeline",
    "bad-input", "internal-error", "skipped"};

/// What came of one chunk of one file.
struct TriagedInput {
  std::string file;
  unsigned chunk = 0;
  InputStatus outcome = InputStatus::Passes;
  /// The error, the pipeline, or what could not be checked of one that passes.
  std::string detail;
  std::vector<std::string> signatures;

  /// The file, with "#N" for any chunk but the first.
  std::string name() const;
};

/// The inputs that show one signature.
struct TriagedFinding {
  std::vector<std::string> inputs;
  /// The most promising of them, and the finding as it shows there.
  std::string text;
  Finding finding;
  /// Set by `Triage::compile`.
  BugReport report;
};

class Triage {
public:
  Triage(MLIRContext &context, const CheckOptions &options)
      : context(context), checker(context, options),
        classifier(context, checker.options) {}

  void check(StringRef file, const Chunk &chunk);
  /// Records a file that could not be read.
  void refuse(StringRef file, std::string why);
  ArrayRef<TriagedInput> inputs() const { return seen; }

  /// Writes each signature's bug report in another process, hands it to
  /// `done` at once, and returns them all in the order of their rank.
  Expected<std::vector<TriagedFinding>>
  compile(double reduceSeconds, const KnownIssues &known,
          function_ref<Error(const TriagedFinding &)> done);

private:
  MLIRContext &context;
  Checker checker;
  InputClassifier classifier;
  std::vector<TriagedInput> seen;
  std::map<std::string, TriagedFinding> groups;
};

} // namespace foldfuzz

// A stock opt program shows only whole passes, in which a later step may repair
// a fault. So a fault is present if the baseline shows it, with any of the
// options that stop the pass early; or else if under all of them it prints what
// the build under test prints.
#include "fuzzers/campaign/Baseline.h"

#include "fuzzers/campaign/ReduceFinding.h"
#include "lib/pipeline/NormalForm.h"
#include "lib/support/IR.h"

namespace foldfuzz {

using namespace std::chrono_literals;

constexpr auto timeToReduce = 10s;
constexpr double secondsToAnswer = 120;

struct Baseline::Request {
  Question question = Question::Reduced;
  Finding finding;
  Bytes text;

  void mapFields(auto &fields) { fields.unnamed(question, finding, text); }
};

Baseline::Baseline(MLIRContext &context, const CheckOptions &options,
                   OptProgram base)
    : program(std::move(base)), context(context), options(options),
      checker(context, options), ownTools(toolsFor(options)),
      baseTools{.opt = program.path, .optArguments = program.arguments},
      child(
          [this](StringRef request) -> Expected<std::string> {
            return encode(answer(decode<Request>(request).value()));
          },
          3 * options.target.memoryMegabytes) {
  if (const auto &opt = options.target.opt)
    ownTools = {.opt = opt->path, .optArguments = opt->arguments};
}

/// Whether a stock command shows the fault there; Unknown if the baseline
/// cannot read it. Leaves in `found` the form of its text that it reads.
Presence Baseline::tryCommands(Case &found) {
  std::optional<std::string> read = formReadBy(program, found.text, context);
  if (!read)
    return Presence::Unknown;
  found.text = *read;
  // Its arguments have that flag already.
  Finding wanted = found.finding;
  wanted.target.allowUnregistered = false;
  StockCommand command =
      findStockCommand(baseTools, found.text, wanted, [&](StringRef output) {
        return isMiscompiled({context, checker, baseTools}, found, output);
      });
  return command.shows() ? Presence::Present : Presence::Absent;
}

Presence Baseline::compare(Case found) {
  const Finding &finding = found.finding;
  if (Presence shown = tryCommands(found); shown != Presence::Absent)
    return shown;
  if (!finding.target.isStepwise() &&
      llvm::errorToBool(program.checkPipeline(finding.target.pipeline)))
    return Presence::Unknown;
  bool isOfProgram = !finding.target.opt.empty();
  if (isOfProgram && !options.target.hasAgent())
    return Presence::Absent;

  IsolatedFunction ownOutput([&](StringRef pipeline) -> Expected<std::string> {
    return normalForm(
        context, isOfProgram
                     ? options.target.opt->run(found.text, {pipeline}).front()
                     : runOwnPasses(context, found.text, pipeline));
  });
  for (const std::string &pipeline : pipelinesToTry(finding)) {
    ToolRun first = program.run(found.text, {pipeline}).front();
    std::string theirs = normalForm(context, first);
    if (theirs == llvm::expectedToOptional(
                      ownOutput(pipeline, options.target.ruleSeconds)))
      continue;
    // A wild access does not end the same way on every run.
    ToolRun second = program.run(found.text, {pipeline}).front();
    bool isWild = normalForm(context, second) != theirs ||
                  (first.died() && finding.kind <= Kind::Invalid);
    return isWild ? Presence::Present : Presence::Absent;
  }
  return Presence::Present;
}

Presence Baseline::answer(Request request) {
  Case found{.text = request.text, .finding = request.finding};
  context.allowUnregisteredDialects(options.target.spec.allowUnregistered ||
                                    found.finding.target.allowUnregistered);
  if (request.question == Question::Unreduced)
    if (auto reduced =
            reduceFinding(context, checker, found.text, found.finding,
                          {ReduceLimits::Clock::now() + timeToReduce}))
      found = {.text = reduced->text, .finding = reduced->finding};
  if (request.question != Question::IsRegression)
    return compare(found);

  std::optional<Finding> again = checker.reproduce(found.text, found.finding);
  if (!again || ownTools.opt.empty())
    return Presence::Unknown;
  found.finding = *again;
  if (!showsPlainly(ownTools, found.text, *again, [&](StringRef output) {
        return isMiscompiled({context, checker, ownTools}, found, output);
      }))
    return Presence::Unknown;
  return tryCommands(found);
}

Presence Baseline::ask(Question question, const Finding &finding,
                       StringRef text) {
  auto reply = llvm::expectedToOptional(
      child(encode(Request{question, finding, text}), secondsToAnswer));
  return decode<Presence>(reply.value_or("")).value_or(Presence::Unknown);
}

Presence Baseline::presenceOf(const Finding &finding, StringRef text,
                              bool isReduced) {
  return ask(isReduced ? Question::Reduced : Question::Unreduced, finding,
             text);
}

bool Baseline::isRegression(const Finding &finding, StringRef text) {
  return ask(Question::IsRegression, finding, text) == Presence::Absent;
}

/// A rule that had a fault may get another of the same signature. If one of the
/// other samples is right on the baseline and wrong here, it becomes the
/// finding's program. It is not reduced, which could lead back to the old one.
Error Baseline::preferRegression(Campaign &campaign, StoredFinding &stored) {
  std::vector<std::string> samples =
      TRY(campaign.samples(stored.finding.signature));
  for (const std::string &sample : samples) {
    if (!isRegression(stored.finding, sample))
      continue;
    IsolatedFunction write([&](StringRef text) -> Expected<std::string> {
      return encode(writeBugReport(
          {context, checker, toolsFor(options)}, text,
          checker.reproduce(text, stored.finding).value_or(stored.finding),
          {ReduceLimits::Clock::now()}));
    });
    auto report = decode<BugReport>(
        llvm::expectedToOptional(write(sample, secondsToAnswer)).value_or(""));
    if (!report)
      continue;
    report->stored.hits = stored.hits;
    report->stored.hitsByRun = stored.hitsByRun;
    report->stored.history = stored.history;
    report->stored.firstSeconds = stored.firstSeconds;
    report->files[inputFile] = sample;
    stored = report->stored;
    stored.finding.baseline = Presence::Absent;
    return campaign.replaceFinding(stored, report->files, samples);
  }
  return Error::success();
}

Error Baseline::mark(Campaign &campaign, ArrayRef<Focus> focuses,
                     const std::atomic<bool> &stop) {
  for (StoredFinding &stored : TRY(campaign.findings())) {
    Finding &finding = stored.finding;
    std::optional<std::string> reduced =
        campaign.readFindingFile(finding.signature, reducedFile);
    std::optional<std::string> text =
        reduced ? reduced
                : campaign.readFindingFile(finding.signature, inputFile);
    finding.baseline = text && !stop
                           ? presenceOf(finding, *text, reduced.has_value())
                           : Presence::Unknown;
    TRY(campaign.saveFinding(stored));
    if (finding.baseline == Presence::Present && finding.isDefinite() &&
        isInFocus(focuses, finding))
      TRY(preferRegression(campaign, stored));
  }
  return Error::success();
}

} // namespace foldfuzz

// A request is a line of JSON, and then the texts whose sizes it gives. Each
// reply is JSON.
#include "oracles/pipeline/PipelineService.h"

#include "lib/isolation/Stack.h"
#include "lib/support/IR.h"
#include "oracles/pipeline/Core.h"
#include "oracles/pipeline/Recorded.h"

namespace foldfuzz {

static json::Value toJSON(const Caution &caution) {
  return json::Object{{"solver", caution.noSolver},
                      {"meaning", caution.noMeaning},
                      {"cores", caution.noCores},
                      {"blind", caution.blind}};
}

static bool fromJSON(const json::Value &value, Caution &caution,
                     json::Path path) {
  json::ObjectMapper in(value, path);
  return in && in.map("solver", caution.noSolver) &&
         in.map("meaning", caution.noMeaning) &&
         in.map("cores", caution.noCores) && in.map("blind", caution.blind);
}

static json::Value toJSON(const Screening &result) {
  return json::Object{{"verdict", nameOf(result.verdict)},
                      {"ops", result.ops},
                      {"skipped", result.skipped},
                      {"declined", result.declined},
                      {"died", result.died},
                      {"key", result.key},
                      {"cut", result.isCut},
                      {"lead", jsonText(result.lead)}};
}

static bool fromJSON(const json::Value &value, Screening &result,
                     json::Path path) {
  json::ObjectMapper in(value, path);
  return in &&
         mapEnum(value, "verdict", result.verdict, Verdict::Failed, path) &&
         in.map("ops", result.ops) && in.map("skipped", result.skipped) &&
         in.map("declined", result.declined) && in.map("died", result.died) &&
         in.map("key", result.key) && in.map("cut", result.isCut) &&
         in.map("lead", result.lead);
}

template <typename T>
static T read(const json::Value *value) {
  T result{};
  json::Path::Root root;
  if (value)
    fromJSON(*value, result, root);
  return result;
}

PipelineService::PipelineService(MLIRContext &context,
                                 const CheckOptions &options)
    : context(context), options(options),
      executor(
          [this](StringRef request, Progress &progress, Executor::Send send) {
            return serve(request, progress, send);
          },
          // The compiler's own executor is its child, and must fit within it.
          2 * options.memoryMegabytes) {}

std::string PipelineService::serve(StringRef request, Progress &progress,
                                   Executor::Send send) {
  auto [line, rest] = request.split('\n');
  json::Value parsed = llvm::cantFail(json::parse(line));
  const json::Object &header = *parsed.getAsObject();
  std::vector<std::string> texts;
  for (uint64_t size : read<std::vector<uint64_t>>(header.get("sizes")))
    texts.push_back(
        std::exchange(rest, rest.drop_front(size)).take_front(size).str());

  auto driver = read<DriverSettings>(header.get("driver"));
  bool useOpt = !driver.opt.empty();
  std::optional<PipelineJudge> &judge = judges[useOpt];
  if (!judge)
    judge.emplace(context, options, useOpt);
  judge->prepare(driver, read<Caution>(header.get("caution")), progress);

  if (const json::Value *wanted = header.get("sift"))
    return textOf(json::Value(judge->sift(texts, read<Finding>(wanted))));
  if (std::optional<bool> identify = header.getBoolean("identify"))
    return textOf(
        toJSON(judge->check({texts.front(), *header.getString("name"),
                             static_cast<unsigned>(*header.getInteger("line"))},
                            *identify)));
  judge->screen(texts,
                [&](const Screening &result) { send(textOf(toJSON(result))); });
  return "";
}

Expected<std::optional<Death>>
PipelineService::call(json::Object header, ArrayRef<std::string> texts,
                      function_ref<void(const json::Value &)> receive) {
  json::Array sizes;
  std::string body;
  for (const std::string &text : texts) {
    sizes.push_back(text.size());
    body += text;
  }
  header["sizes"] = std::move(sizes);
  return executor.call(
      textOf(json::Value(std::move(header))) + '\n' + body,
      {.solver = options.solverSeconds, .other = 30 + 60 * (body.size() / 1e6)},
      [&](StringRef message) {
        if (auto value = llvm::expectedToOptional(json::parse(message)))
          receive(*value);
      });
}

Expected<DriverSettings> PipelineService::adopt(DriverSettings driver) {
  bool useOpt = !driver.opt.empty();
  if (useOpt && !options.opt)
    return makeError("it needs --opt, since it was found with " + driver.opt);
  DriverSettings given = options.driver();
  if (useOpt) {
    driver.opt = given.opt;
    driver.optVersion = given.optVersion;
  }
  if (driver.pipeline == given.pipeline && driver.opt == given.opt)
    return driver;
  if (!runnable.contains({driver.opt, driver.pipeline}))
    if (Error error = checkRecorded(driver.pipeline, useOpt, context, options))
      return error;
  runnable.emplace(driver.opt, driver.pipeline);
  return driver;
}

CheckReport PipelineService::check(const Source &source,
                                   const DriverSettings &settings,
                                   bool identify) {
  Expected<DriverSettings> driver = adopt(settings);
  if (!driver)
    return {.error = llvm::toString(driver.takeError())};
  for (Caution caution;;) {
    CheckReport report;
    Expected<std::optional<Death>> death =
        call(json::Object{{"driver", *driver},
                          {"caution", toJSON(caution)},
                          {"identify", identify},
                          {"name", jsonText(source.name)},
                          {"line", source.firstLine}},
             source.text.str(), [&](const json::Value &value) {
               report = read<CheckReport>(&value);
             });
    if (!death)
      return {.internalError = llvm::toString(death.takeError())};
    if (!*death)
      return report;
    Phase phase = (*death)->phase;
    bool &next = phase == Phase::Solver
                     ? (caution.noSolver ? caution.noMeaning : caution.noSolver)
                 : caution.noCores ? caution.blind
                                   : caution.noCores;
    bool isLast =
        std::exchange(next, true) || (caution.blind && driver->opt.empty());
    if (isLast && phase == Phase::Input)
      return {.error = unreadable(source, (*death)->describe())};
    if (!isLast)
      continue;
    report = {.internalError = "while judging " + driver->pipeline + ": " +
                               (*death)->describe()};
    for (const std::string &frame : StackNamer().name((*death)->stack))
      report.internalError += "\n  " + frame;
    return report;
  }
}

std::optional<Finding> PipelineService::reproduce(StringRef text,
                                                  const Finding &wanted) {
  for (Finding &found :
       check({text}, wanted.driver, /*identify=*/false).findings) {
    if (found.rule != wanted.rule || !failsAlike(found, wanted) ||
        !hasOpsOf(wanted, found.before))
      continue;
    found.op = wanted.op;
    found.core = wanted.core;
    found.cause = wanted.cause;
    found.signature = wanted.signature;
    return found;
  }
  return std::nullopt;
}

std::vector<bool> PipelineService::sift(ArrayRef<std::string> texts,
                                        const Finding &wanted) {
  std::vector<bool> mayShow{true};
  auto driver = llvm::expectedToOptional(adopt(wanted.driver));
  // One run of several passes may hide what one of them did.
  if (!driver ||
      llvm::cantFail(Pipeline::parse(driver->pipeline)).passes.size() > 1)
    return mayShow;
  llvm::consumeError(call(json::Object{{"driver", *driver}, {"sift", wanted}},
                          texts,
                          [&](const json::Value &value) {
                            mayShow.clear();
                            for (const json::Value &each : *value.getAsArray())
                              mayShow.push_back(*each.getAsBoolean());
                          })
                         .takeError());
  return mayShow;
}

void PipelineService::screen(ArrayRef<std::string> texts,
                             const DriverSettings &driver,
                             function_ref<void(const Screening &)> tell) {
  size_t told = 0;
  auto death = llvm::expectedToOptional(call(
      json::Object{{"driver", driver}}, texts, [&](const json::Value &value) {
        ++told;
        tell(read<Screening>(&value));
      }));
  texts = texts.drop_front(told);
  if (!death || !*death || texts.empty())
    return;
  // Our side died. The careful check knows what to do about that.
  if (texts.size() == 1 || (*death)->phase == Phase::Solver) {
    bool gaveUp = (*death)->phase == Phase::Solver;
    tell({.verdict = gaveUp ? Verdict::Tested : Verdict::Unsupported,
          .lead = gaveUp ? "" : texts.front()});
    return screen(texts.drop_front(), driver, tell);
  }
  screen(texts.take_front(texts.size() / 2), driver, tell);
  screen(texts.drop_front(texts.size() / 2), driver, tell);
}

} // namespace foldfuzz

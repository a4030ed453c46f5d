#include "oracles/stepwise/CarefulTracer.h"

#include "oracles/Crash.h"

namespace foldfuzz {

/// A suspected hang is confirmed with this many times the limit.
constexpr double patience = 3;

TimeLimits CarefulTracer::limitsFor(const Source &source, double factor) const {
  double megabytes = source.text.size() / 1e6;
  return {options.ruleSeconds * factor + megabytes, options.solverSeconds,
          std::max(options.ruleSeconds, 1.0) * factor * 5 + 20 * megabytes};
}

TraceReply CarefulTracer::traceSurely(const Source &source,
                                      const TraceRequest &request) {
  // A probe only asks whether a known spin is still there.
  bool isProbe = request.plan.probe.has_value();
  TraceReply reply =
      service.trace(source, request, limitsFor(source, isProbe ? 0.25 : 1));
  if (reply.death && reply.death->phase != Phase::Aftermath) {
    bool slow = reply.death->cause == Death::Cause::OutOfTime;
    if (slow ? !isProbe && reply.death->phase != Phase::Solver
             : !reply.death->wasFresh)
      reply = service.trace(source, request, limitsFor(source, patience));
  }
  // A rule that mishandled an operand may also have harmed the heap.
  if (llvm::any_of(reply.sightings, [](const Sighting &sighting) {
        return sighting.isFatal() && sighting.site.triggers;
      }))
    service.restart();
  return reply;
}

/// Turns the death in `reply` into a finding or an error.
void CarefulTracer::settleDeath(const Source &source,
                                const TraceRequest &request,
                                TraceReply &reply) {
  Death death = *std::exchange(reply.death, std::nullopt);
  if (death.phase == Phase::Aftermath)
    return;
  if (death.phase == Phase::Input) {
    reply.inputError = unreadable(source, death.describe());
    return;
  }
  std::vector<std::string> stack = namer.name(death.stack);
  if (!isMLIRsFault(death)) {
    // Our code died. Was it on IR that a rule had ruined?
    TraceReply bare = traceSurely(source, {.plan = request.plan, .bare = true});
    if (death.cause != Death::Cause::Signal ||
        (!bare.death && bare.outcome == Outcome::Finished)) {
      reply.internalError = "while judging " + death.rule + ": " +
                            death.describe() + ' ' + death.lastWords;
      for (const std::string &frame : stack)
        reply.internalError += "\n  " + frame;
      return;
    }
    stack =
        bare.death ? namer.name(bare.death->stack) : std::vector<std::string>();
  }
  Sighting &sighting = reply.sightings.emplace_back(sightingOf(death));
  if (service.poison().isBehindFence(death.address))
    sighting.finding.message = FencedPoison::message;
  sighting.finding.stack = std::move(stack);
  sighting.finding.driver = request.plan.driver;
  if (size_t(death.site.function) < reply.functions.size())
    sighting.finding.function = reply.functions[death.site.function].name;
}

TraceReply CarefulTracer::trace(const Source &source, TraceRequest request) {
  TraceReply reply = traceSurely(source, request);
  // A query that takes the executor down is then remembered as undecided, so
  // the next try gets further. After a few, go on without queries.
  std::string ourFault;
  for (unsigned tries = 0; reply.death && reply.death->phase == Phase::Solver &&
                           request.plan.judgeMeaning;
       ++tries) {
    if (reply.death->cause == Death::Cause::Signal) {
      TraceReply failed = reply;
      settleDeath(source, request, failed);
      if (failed.internalError.empty())
        return failed;
      ourFault = failed.internalError;
    }
    request.plan.useSolver = tries < 2;
    request.plan.judgeMeaning = tries < 3;
    reply = traceSurely(source, request);
  }
  if (reply.outcome == Outcome::Unexplained) {
    request.plan.rigor = Rigor::Thorough;
    request.relaxIfLarge = false;
    reply = traceSurely(source, request);
  }
  if (reply.death)
    settleDeath(source, request, reply);
  if (reply.internalError.empty())
    reply.internalError = ourFault;
  llvm::erase_if(reply.sightings, [&](Sighting &sighting) {
    return !sighting.lead.empty() && !followLead(sighting, request.plan.driver);
  });
  return reply;
}

/// Replaces what was seen on a step alone by what rewriting that step, as a
/// program of its own, shows.
bool CarefulTracer::followLead(Sighting &sighting,
                               const DriverSettings &driver) {
  Finding &finding = sighting.finding;
  TraceRequest request{{.driver = driver, .onlyRule = finding.rule}};
  for (Sighting &alone : traceSurely({sighting.lead}, request).sightings) {
    if (alone.finding.kind != Kind::Miscompile || !alone.lead.empty())
      continue;
    alone.finding.message +=
        "; the counterexample is for the step alone, cut out of @" +
        finding.function;
    finding = std::move(alone.finding);
    return true;
  }
  return false;
}

} // namespace foldfuzz

// What a sighting is a sighting of. Reruns with one thing changed tell.
#pragma once

#include "oracles/stepwise/CarefulTracer.h"

namespace foldfuzz {

/// A sighting, with the input and the plan that showed it.
class Identity {
public:
  Identity(CarefulTracer &tracer, const Source &source, const Plan &plan,
           const Sighting &sighting)
      : tracer(tracer), source(source), plan(plan), sighting(sighting) {}

  /// The finding, with its cause, signature and certainty.
  Finding establish();
  /// A dead executor could not print the IR that it had; a rerun can.
  void recoverBefore(Finding &finding);

private:
  TraceReply rerun(Probe probe);
  bool failsWithout(uint8_t triggers);
  std::optional<Trigger> neededTrigger();
  std::optional<std::string> faultyHelper();

  CarefulTracer &tracer;
  const Source &source;
  const Plan &plan;
  const Sighting &sighting;
};

} // namespace foldfuzz

// Traces in an executor, and again until the reply can be believed.
#pragma once

#include "lib/isolation/Stack.h"
#include "oracles/stepwise/TraceService.h"

namespace foldfuzz {

class CarefulTracer {
public:
  CarefulTracer(MLIRContext &context, const CheckOptions &options)
      : options(options), service(context, options) {}

  /// One trace, with deaths and late surprises made into sightings.
  TraceReply trace(const Source &source, TraceRequest request);
  /// One trace that may end in a death. That has then happened in a fresh
  /// process, and a time-out has lasted through a longer limit.
  TraceReply traceSurely(const Source &source, const TraceRequest &request);

  void restart() { service.restart(); }

private:
  TimeLimits limitsFor(const Source &source, double factor) const;
  void settleDeath(const Source &source, const TraceRequest &request,
                   TraceReply &reply);
  bool followLead(Sighting &sighting, const DriverSettings &driver);

  const CheckOptions &options;
  TraceService service;
  StackNamer namer;
};

} // namespace foldfuzz

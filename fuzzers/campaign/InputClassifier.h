// Gives findings their `input`, for a process that must not parse IR itself.
#pragma once

#include "fuzzers/campaign/Degeneracy.h"
#include "oracles/Checker.h"

namespace foldfuzz {

class InputClassifier {
public:
  InputClassifier(MLIRContext &context, const CheckOptions &options);

  /// The class of `text` itself, on which `finding` shows.
  InputClass classOf(const Finding &finding, StringRef text);
  /// The same, but where that is degenerate it spends a moment on trying to
  /// show the fault on ordinary input.
  InputClass plainestFor(const Finding &finding, StringRef text);

private:
  struct Request;

  InputClass ask(const Request &request);
  InputClass answer(Request request);

  MLIRContext &context;
  const CheckOptions &options;
  IsolatedFunction child;
  /// In the child.
  DegeneracyMeter meter;
  std::optional<Checker> checker;
};

} // namespace foldfuzz

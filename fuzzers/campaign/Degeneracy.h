// Tells whether the input on which a finding shows is ordinary or degenerate.
#pragma once

#include "lib/findings/Finding.h"
#include "oracles/refinement/Refinement.h"

namespace foldfuzz {

/// How far an input is from ordinary. Less is nearer.
struct Degeneracy {
  /// 0 for ordinary input; 1 if only running the program tells; and otherwise
  /// one more than the odd things in its text.
  unsigned degree = 0;
  /// The first reason, such as "poison".
  StringRef reason;

  InputClass inputClass() const {
    return degree ? InputClass::Degenerate : InputClass::Ordinary;
  }
};

/// It parses and interprets IR, in the process that calls it.
class DegeneracyMeter {
public:
  DegeneracyMeter(MLIRContext &context, const RefinementLimits &limits)
      : context(context), limits(limits) {}

  /// From the text alone, which is quick. Of several functions, only the one
  /// that is named counts.
  Degeneracy ofText(StringRef text, StringRef function) const;
  /// Whether that function is shown to be undefined on every input.
  bool isUndefined(StringRef text, StringRef function);
  /// Sets the `input` of `finding`, which is as `text` shows it. Where only its
  /// counterexample is degenerate, this looks for another and puts that in.
  Degeneracy measure(StringRef text, Finding &finding);

private:
  RefinementResult check(const RefinementQuery &query);
  StringRef mendCounterexample(Finding &finding);

  MLIRContext &context;
  RefinementLimits limits;
  std::optional<RefinementChecker> checker;
};

} // namespace foldfuzz

#include "lib/findings/Finding.h"

#include "lib/support/Printable.h"

namespace foldfuzz {

bool Finding::hasSignature(StringRef name) const {
  // A finding of a pass still has its former signature under another program,
  // unless that is only a coarser one of the same pattern.
  bool isCoarser =
      (target.isStepwise() || isOfCanonicalization()) &&
      name.rsplit('-').first == StringRef(signature).rsplit('-').first;
  if (name == signature || ((!target.isStepwise() || !target.opt.empty()) &&
                            answersTo(name) && !isCoarser))
    return true;
  if (key.conditions.empty() ||
      !StringRef(key.conditions.back()).starts_with(atAssertion))
    return false;
  BugKey unchecked = key;
  unchecked.conditions.pop_back();
  return name == unchecked.signature();
}

bool Finding::isFaultOf(const Finding &earlier) const {
  return earlier.signatureVersion < currentSignatureVersion
             ? answersTo(earlier.signature)
             : hasSignature(earlier.signature);
}

std::string describe(const RuleSource &source) {
  return source.function + " (" + source.file +
         (source.line ? ":" + std::to_string(source.line) : "") + ")";
}

std::string describe(const Counterexample &counterexample) {
  std::string text;
  llvm::raw_string_ostream os(text);
  for (const Counterexample::Argument &argument : counterexample.arguments)
    os << "  "
       << printable(argument.name + " : " + argument.type + " = " +
                    argument.value)
       << '\n';
  os << "  differs at: " << printable(counterexample.place) << '\n'
     << "  before: " << printable(counterexample.before) << '\n'
     << "  after:  " << printable(counterexample.after) << '\n';
  if (!counterexample.note.empty())
    os << "  note: " << printable(counterexample.note) << '\n';
  return text;
}

std::string describe(const Finding &finding) {
  std::string text;
  llvm::raw_string_ostream os(text);
  os << nameOf(finding.kind) << " (" << nameOf(finding.certainty) << ") in "
     << finding.rule;
  if (!finding.pattern.empty())
    os << ", by " << finding.pattern;
  if (!finding.op.empty())
    os << " on " << printable(finding.op);
  os << "\n  " << printable(finding.message) << '\n';
  if (finding.counterexample)
    os << describe(*finding.counterexample);
  for (auto [depth, frame] :
       llvm::enumerate(ArrayRef(finding.stack).take_front(8)))
    os << "  #" << depth << ' ' << frame << '\n';
  if (!finding.misledPass.empty())
    os << "  misleads: " << finding.misledPass << '\n';
  if (finding.source)
    os << "  source: " << describe(*finding.source) << '\n';
  os << "  mode: " << nameOf(finding.target.mode);
  const TargetSpec &target = finding.target;
  for (StringRef detail : {target.pattern, target.pipeline})
    os << (detail.empty() ? "" : " ") << detail;
  if (!target.opt.empty())
    os << " in " << target.opt;
  if (finding.baseline)
    os << "\n  baseline: " << nameOf(*finding.baseline);
  os << "\n  signature: " << finding.signature << '\n';
  if (finding.input)
    os << "  input: " << nameOf(*finding.input) << '\n';
  return text;
}

} // namespace foldfuzz

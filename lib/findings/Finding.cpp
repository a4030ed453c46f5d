#include "lib/findings/Finding.h"

namespace foldfuzz {

std::string describe(const Counterexample &counterexample) {
  std::string text;
  llvm::raw_string_ostream os(text);
  for (const Counterexample::Argument &argument : counterexample.arguments)
    os << "  " << argument.name << " : " << argument.type << " = "
       << argument.value << '\n';
  os << "  differs at: " << counterexample.place << '\n'
     << "  before: " << counterexample.before << '\n'
     << "  after:  " << counterexample.after << '\n';
  if (!counterexample.note.empty())
    os << "  note: " << counterexample.note << '\n';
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
    os << " on " << finding.op;
  os << "\n  " << finding.message << '\n';
  if (finding.counterexample)
    os << describe(*finding.counterexample);
  for (auto [depth, frame] :
       llvm::enumerate(ArrayRef(finding.stack).take_front(8)))
    os << "  #" << depth << ' ' << frame << '\n';
  if (!finding.misledPass.empty())
    os << "  misleads: " << finding.misledPass << '\n';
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

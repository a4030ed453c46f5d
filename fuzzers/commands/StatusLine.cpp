#include "fuzzers/commands/StatusLine.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

namespace foldfuzz {

static std::string clockTime(double seconds) {
  auto whole = static_cast<unsigned>(seconds);
  return llvm::formatv("[{0}:{1,0+2}:{2,0+2}]", whole / 3600, whole / 60 % 60,
                       whole % 60);
}

void StatusLine::clear() {
  if (std::exchange(showing, false))
    os << "\r\033[K";
  os.flush();
}

void StatusLine::onProgress(const Snapshot &snapshot) {
  const Stats &run = snapshot.run;
  bool onTerminal = os.is_displayed();
  if (!onTerminal &&
      sincePlainLine.seconds() < std::clamp(run.seconds / 6, 5.0, 600.0))
    return;
  sincePlainLine.lap();
  // Most builds count none.
  std::string edges = run.edges ? std::to_string(run.edges) + " edges, " : "";
  std::string line =
      snapshot.fuzzing
          ? llvm::formatv("{0} {1} programs, {2}/s, {3} rules, {4}"
                          "corpus {5}, {6} findings",
                          clockTime(run.seconds), run.programs,
                          uint64_t(run.programs / run.seconds), run.rules(),
                          edges, snapshot.corpus, snapshot.findings)
                .str()
          : llvm::formatv("reducing findings: {0} to go (Ctrl-C skips this)",
                          snapshot.waiting)
                .str();
  clear();
  // A line that wraps could not be redrawn.
  unsigned columns = llvm::sys::Process::StandardOutColumns();
  if (onTerminal)
    os << StringRef(line).take_front((columns ? columns : 80) - 1);
  else
    os << line << '\n';
  showing = onTerminal;
  os.flush();
}

void StatusLine::onNewFinding(const Finding &finding, double seconds) {
  clear();
  os << clockTime(seconds) << " new " << nameOf(finding.kind)
     << (finding.isDefinite() ? ": " : " (disputed): ") << finding.signature
     << '\n';
  os.flush();
}

void StatusLine::onWarning(const Twine &warning) {
  clear();
  printWarning(warning);
}

} // namespace foldfuzz

// The helper of scripts/bench-reduce: hides a failing case among generated ops,
// and measures programs.
#include "generators/Generator.h"
#include "lib/edit/Functions.h"
#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"
#include "lib/input/Input.h"
#include "lib/reduce/Complexity.h"
#include "lib/store/Files.h"
#include "lib/support/IR.h"
#include "oracles/Checker.h"

#include "llvm/Support/CommandLine.h"

using namespace foldfuzz;
namespace cl = llvm::cl;

/// Adds about `count` live ops, which may use the values of the case.
static void addOps(ModuleOp module, Generator &generator, Random &random,
                   unsigned count) {
  for (unsigned goal = countOps(module) + count, attempts = count;
       countOps(module) < goal && attempts--;) {
    auto points = llvm::filter_to_vector(opsUnder(module), [](Operation *op) {
      return isa<FunctionOpInterface>(op->getParentOp());
    });
    if (points.empty())
      return;
    Contributors unused;
    for (Value value : generator.extend(random.pick(points), random, unused))
      (void)returnValue(value);
  }
}

/// Grows `module` in small steps, and takes back each that hides the finding,
/// as a new use of a value or an earlier crash can.
static Expected<std::string> bury(OwningOpRef<ModuleOp> module,
                                  Checker &checker, const Finding &finding,
                                  unsigned count, uint64_t seed) {
  constexpr unsigned stride = 20, maxFailures = 40;
  Generator generator(*module->getContext(), {});
  Random random(seed);
  unsigned goal = countOps(*module) + count;
  for (unsigned failures = 0; countOps(*module) < goal;) {
    OwningOpRef<ModuleOp> larger = module->clone();
    addOps(*larger, generator, random, std::max(stride / (failures + 1), 2u));
    if (countOps(*larger) > countOps(*module) && isWellFormed(*larger) &&
        checker.reproduce(printIR(*larger), finding)) {
      module = std::move(larger);
      failures = 0;
    } else if (++failures == maxFailures) {
      return makeError("the finding is lost beyond " +
                       Twine(countOps(*module)) + " ops");
    }
  }
  return printIR(*module);
}

int main(int argc, char **argv) {
  cl::ResetCommandLineParser();
  cl::opt<std::string> path(cl::Positional, cl::Required, cl::desc("CASE"));
  cl::opt<std::string> output("o", cl::value_desc("FILE"),
                              cl::desc("Where to write the buried case"));
  cl::opt<std::string> findingFile(
      "finding", cl::value_desc("FILE"),
      cl::desc("Where the finding of the case is written, or read from"));
  cl::opt<unsigned> count("ops", cl::init(200), cl::desc("Ops to add"));
  cl::opt<uint64_t> seed("seed", cl::init(0), cl::desc("Seed of the new ops"));
  cl::ParseCommandLineOptions(
      argc, argv,
      "With -o and --finding, buries CASE and prints the signature of its "
      "first "
      "definite finding.\nWith --finding alone, exits 1 if CASE shows that "
      "finding.\nWith neither, prints its size as OPS/VALUES.\n");
  llvm::ExitOnError orExit("foldfuzz-bury: ", /*DefaultErrorExitCode=*/2);

  std::unique_ptr<MLIRContext> context = makeContext();
  Chunk input = orExit(readOneChunk(path));
  OwningOpRef<ModuleOp> module =
      orExit(parseModule(*context, input.text, path, input.firstLine));
  if (findingFile.empty()) {
    Complexity size = complexityOf(*module);
    llvm::outs() << size.ops << '/' << size.values << '\n';
    return 0;
  }

  Checker checker(*context, {});
  if (output.empty()) {
    auto wanted =
        orExit(json::parse<Finding>(orExit(readWholeFile(findingFile))));
    return checker.reproduce(input.text, wanted).has_value();
  }
  std::vector<Finding> findings = checker.check({input.text}).findings;
  auto finding = llvm::find_if(findings, std::mem_fn(&Finding::isDefinite));
  if (finding == findings.end())
    orExit(makeError("no definite finding"));
  std::string buried =
      orExit(bury(std::move(module), checker, *finding, count, seed));
  orExit(writeAtomically(output, buried));
  orExit(writeAtomically(findingFile, encode(*finding)));
  llvm::outs() << finding->signature << '\n';
  return 0;
}

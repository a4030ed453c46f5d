// The search that every reduction shares.
#include "lib/reduce/Reducer.h"

#include "lib/edit/WellFormed.h"
#include "lib/support/IR.h"

#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/CrashRecoveryContext.h"
#include "llvm/Support/xxhash.h"

namespace foldfuzz {

Expected<Reducer> Reducer::create(MLIRContext &context, StringRef text,
                                  Predicate predicate,
                                  const ReduceLimits &limits) {
  OwningOpRef<ModuleOp> module = TRY(parseModule(context, text));
  return Reducer(std::move(module), text, std::move(predicate), limits);
}

Reducer::Reducer(OwningOpRef<ModuleOp> module, StringRef text,
                 Predicate predicate, const ReduceLimits &limits)
    : module(std::move(module)), bestText(text),
      bestComplexity(complexityOf(*this->module)),
      predicate(std::move(predicate)), limits(limits) {
  isPrinted = printIR(*this->module) == text;
}

/// Any dialect's verifier may read through a null that an edit has left. That
/// harms nothing, and only says that the candidate is invalid.
static bool survivesVerifier(ModuleOp candidate) {
  ScopedDiagnosticHandler quiet(candidate.getContext(), [](Diagnostic &) {});
  bool isValid = false;
  llvm::CrashRecoveryContext::Enable();
  llvm::CrashRecoveryContext().RunSafely(
      [&] { isValid = isWellFormed(candidate); });
  llvm::CrashRecoveryContext::Disable();
  return isValid;
}

/// DenseSet reserves the two largest keys.
static uint64_t keyOf(StringRef text) { return llvm::xxh3_64bits(text) >> 1; }

/// Along with `text` go the candidates that would come next, were all refused.
bool Reducer::passesSieve(const std::string &text) {
  if (!sieve || sifted.contains(keyOf(text)))
    return true;
  constexpr size_t largestBatch = 24;
  std::vector<std::string> batch{text};
  std::atomic<bool> isFull = false;
  Reducer ahead(module->clone(), bestText,
                [&](StringRef next) {
                  batch.push_back(next.str());
                  isFull = batch.size() == largestBatch;
                  return false;
                },
                {limits.deadline, &isFull});
  ahead.tried = tried;
  ahead.keepsMaps = keepsMaps;
  ahead.run();
  std::vector<bool> mayHold = sieve(batch);
  for (size_t i = 0; i < mayHold.size(); ++i)
    (mayHold[i] ? sifted : tried).insert(keyOf(batch[i]));
  return mayHold.empty() || mayHold.front();
}

bool Reducer::attempt(ModuleOp candidate) {
  if (!survivesVerifier(candidate))
    return false;
  auto isSimpler = [&](const Complexity &complexity) {
    return isPrinted ? complexity < bestComplexity
                     : complexity <= bestComplexity;
  };
  if (!isSimpler(complexityOf(candidate)))
    return false;
  std::string text = printIR(candidate);
  if (!tried.insert(keyOf(text)).second)
    return false;
  // The verifier passes some IR that does not parse, and the parser fills in
  // defaults, so it is the parsed module that counts.
  auto parsed = tryParse(*candidate.getContext(), text);
  if (!parsed)
    return false;
  Complexity complexity = complexityOf(*parsed);
  if (!isSimpler(complexity) || !passesSieve(text) || !predicate(text))
    return false;
  module = std::move(parsed);
  bestText = std::move(text);
  bestComplexity = complexity;
  isPrinted = true;
  return true;
}

bool Reducer::offer(StringRef text) {
  auto parsed = tryParse(*module->getContext(), text);
  return parsed && !limits.reached() && attempt(*parsed);
}

bool Reducer::apply(function_ref<Reduction> reduction, Pace pace) {
  auto countEdits = [&] {
    Chooser none(0, 0);
    reduction(*module, none);
    return none.numOffered();
  };
  bool improved = false;
  unsigned count = countEdits();
  for (unsigned chunk = pace == Pace::InChunks ? count : 1; chunk && count;
       chunk = chunk == 1 ? 0 : (std::min(chunk, count) + 1) / 2) {
    for (unsigned first = 0; first < count && !limits.reached();) {
      OwningOpRef<ModuleOp> candidate = module->clone();
      Chooser chooser(first, chunk);
      reduction(*candidate, chooser);
      if (attempt(*candidate)) {
        // The edits that were made are gone, so later ones move up.
        improved = true;
        count = countEdits();
      } else {
        first += chunk;
      }
    }
  }
  return improved;
}

void Reducer::focusOn(StringRef opName) {
  apply([&](ModuleOp candidate,
            Chooser &chooser) { keepOnlyAround(opName, candidate, chooser); },
        Pace::OneByOne);
}

void Reducer::run() {
  constexpr std::pair<Reduction *, Pace> reductions[] = {
#define REDUCTION(FUNCTION, PACE) {FUNCTION, Pace::PACE},
#include "lib/reduce/Reductions.def"
  };
  if (!isPrinted && !limits.reached())
    attempt(*module);
  for (bool improved = true; improved;) {
    improved = false;
    for (auto [reduction, pace] : reductions) {
      if (limits.reached())
        return;
      if (keepsMaps && reduction == simplifyAffineMaps)
        continue;
      unsigned opsBefore = bestComplexity.ops;
      improved |= apply(*reduction, pace);
      // The finer reductions cost more on a larger program, so they wait while
      // the coarse ones still cut.
      if (bestComplexity.ops < opsBefore)
        break;
    }
  }
}

} // namespace foldfuzz

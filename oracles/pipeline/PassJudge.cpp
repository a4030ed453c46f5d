#include "oracles/pipeline/PassJudge.h"

#include "lib/isolation/Executor.h"
#include "oracles/Crash.h"
#include "oracles/Judge.h"
#include "oracles/pipeline/ModuleTags.h"

#include "mlir/IR/OperationSupport.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

using End = ToolRun::End;

constexpr StringLiteral invalidOutput =
    "the output does not parse and verify: ";

std::vector<FunctionVerdict> allFunctions(ModuleOp module, Verdict verdict,
                                          const Twine &note) {
  std::vector<FunctionVerdict> functions;
  if (module)
    for (FunctionOpInterface function : functionsOf(module))
      functions.push_back({function.getName().str(), verdict, note.str()});
  return functions;
}

/// The plain words of an error, which do not vary with types and names.
static SmallVector<StringRef> gistOf(StringRef message) {
  message.consume_front(invalidOutput);
  SmallVector<StringRef> words;
  for (StringRef word : llvm::split(message, ' '))
    if (words.size() < 4 && !word.empty() && llvm::all_of(word, llvm::isAlpha))
      words.push_back(word);
  return words;
}

bool failsAlike(const Finding &found, const Finding &wanted) {
  return found.kind == wanted.kind && found.certainty <= wanted.certainty &&
         (found.kind != Kind::Invalid ||
          gistOf(found.message) == gistOf(wanted.message));
}

/// What an assertion, a sanitizer or a fatal error said.
static StringRef lastWordsOf(const ToolRun &run) {
  for (StringRef line : llvm::split(run.errors, '\n'))
    for (StringRef start : {"Assertion ", "LLVM ERROR: ", "UNREACHABLE ",
                            "SUMMARY: ", "terminate called"})
      if (size_t at = line.find(start); at != StringRef::npos)
        return line.substr(at, 300);
  return "";
}

static Alarm alarmForDeath(const ToolRun &run) {
  if (run.end == End::OutOfTime)
    return {Kind::Hang, "the pass does not finish", plainCrash};
  Death death{.cause = run.end == End::OutOfMemory ? Death::Cause::OutOfMemory
                                                   : Death::Cause::Signal,
              .code = run.signal};
  std::string message = "the pass crashes";
  if (run.signal || run.end == End::OutOfMemory)
    message += ": " + death.describe();
  if (StringRef words = lastWordsOf(run); !words.empty())
    message += (" (" + words + ")").str();
  return {Kind::Crash, message, plainCrash};
}

static Finding findingOf(Alarm alarm, StringRef function = "") {
  return {.kind = alarm.kind,
          .certainty = alarm.certainty,
          .message = std::move(alarm.message),
          .cause = std::move(alarm.cause),
          .function = function.str(),
          .counterexample = std::move(alarm.counterexample)};
}

/// The names of `op` and of the symbol tables around it.
static std::string pathOf(Operation *op) {
  std::string path;
  for (; op; op = op->getParentOp())
    if (auto name = op->getAttrOfType<StringAttr>("sym_name"))
      path += name.str() + '\0';
  return path;
}

static bool isSame(Operation *a, Operation *b) {
  return OperationEquivalence::isEquivalentTo(
      a, b, OperationEquivalence::IgnoreLocations);
}

static bool namesSymbols(Operation *function) {
  std::optional<SymbolTable::UseRange> uses =
      SymbolTable::getSymbolUses(function);
  return !uses || !uses->empty();
}

/// The functions without a body that only `after` has. A pass that adds one
/// knows what it computes, and we do not.
static llvm::StringSet<> newExternals(ModuleOp before, ModuleOp after) {
  llvm::StringSet<> names;
  after.walk([&](FunctionOpInterface function) {
    if (function.isExternal())
      names.insert(function.getName());
  });
  before.walk(
      [&](FunctionOpInterface function) { names.erase(function.getName()); });
  return names;
}

/// Why a difference between `was` and what `pass` made of it is no fault.
static std::string excuseFor(FunctionOpInterface was, const Pass &pass,
                             const llvm::StringSet<> &externals) {
  // A pass may rely on what the callers pass, if it can see them all.
  if (SymbolTable::getSymbolVisibility(was) != SymbolTable::Visibility::Public)
    return "it is private, so only its callers are judged";
  if (!externals.empty())
    return "the pass adds calls of @" + externals.begin()->getKey().str() +
           ", which has no body";
  // Under deallocation, the caller owns what is returned, so that is a copy.
  if (StringRef(pass.pipeline).contains("dealloc") &&
      llvm::any_of(was.getResultTypes(), llvm::IsaPred<BaseMemRefType>))
    return "the pass changes who owns a returned buffer";
  return "";
}

void PassJudge::compare(ModuleOp before, ModuleOp after, const Pass &pass,
                        const RefinementQuery *effort, Progress &progress,
                        Judgement &judgement) {
  // Unnamed modules may hold functions of one name, which then pair in order.
  llvm::StringMap<SmallVector<FunctionOpInterface, 1>> counterparts;
  SmallVector<FunctionOpInterface> results = functionsOf(after);
  for (FunctionOpInterface function : llvm::reverse(results))
    counterparts[pathOf(function)].push_back(function);
  llvm::StringMap<int> surplus;
  SmallVector<FunctionOpInterface> originals = functionsOf(before);
  for (FunctionOpInterface function : originals)
    ++surplus[pathOf(function)];
  for (auto &entry : surplus)
    entry.second -= counterparts[entry.first()].size();

  bool allSame = isSame(before, after);
  for (auto [was, verdict] : llvm::zip(originals, judgement.functions)) {
    auto unsupported = [&](StringRef why) {
      verdict = {verdict.name, Verdict::Unsupported, why.str()};
    };
    if (surplus[pathOf(was)] != 0) {
      unsupported("the pass removed or renamed it");
      continue;
    }
    FunctionOpInterface now = counterparts[pathOf(was)].pop_back_val();
    // A function changes with the globals and the callees that it names.
    if (allSame || (isSame(was, now) && !namesSymbols(was)))
      continue;
    if (was.getFunctionType() != now.getFunctionType()) {
      unsupported("the signature changed");
      continue;
    }
    if (!effort) {
      unsupported("not judged");
      continue;
    }
    RefinementQuery query = *effort;
    query.before = was;
    query.after = now;
    progress.enter(Phase::Solver);
    RefinementResult result = checker.check(query);
    progress.enter(Phase::Judge);
    verdict = {verdict.name, result.verdict, result.note};
    if (result.verdict != Verdict::Refuted)
      continue;
    if (std::string excuse = excuseFor(was, pass, newExternals(before, after));
        !excuse.empty())
      unsupported(excuse);
    else
      judgement.findings.push_back(
          findingOf({Kind::Miscompile, result.note, wrongRewrite,
                     result.certainty, result.counterexample},
                    verdict.name));
  }
}

Judgement PassJudge::judge(ModuleOp before, const Rewrite &rewrite,
                           const Pass &pass, const RefinementQuery *effort,
                           Progress &progress) {
  const ToolRun &run = rewrite.run;
  if (run.died())
    return {allFunctions(before, Verdict::Failed),
            {findingOf(alarmForDeath(run))}};
  if (rewrite.invalid)
    return {allFunctions(before, Verdict::Failed),
            {findingOf({Kind::Invalid, invalidOutput.str() + *rewrite.invalid,
                        wrongRewrite})}};
  if (!run.succeeded()) {
    std::string why = run.firstError();
    return {allFunctions(before, Verdict::Unsupported,
                         pass.name + " declines the input" +
                             (why.empty() ? "" : ": ") + why)};
  }
  if (!before || !rewrite.after)
    return {allFunctions(before, Verdict::Unsupported,
                         "foldfuzz cannot read the output of " + pass.name),
            {},
            /*goesOn=*/true};

  Judgement judgement{allFunctions(before, Verdict::Unchanged), {}, true};
  Answer tags;
  if (pass.has("use-encoding-for-memory-space"))
    tags = checkEncodingsBecomeSpaces(before, *rewrite.after);
  if (!tags.alarm)
    tags.alarm = checkTagsAreKept(before, *rewrite.after, strictEncodings);
  if (tags.alarm)
    judgement.findings.push_back(findingOf(*tags.alarm));
  compare(before, *rewrite.after, pass, effort, progress, judgement);
  for (FunctionVerdict &function : judgement.functions)
    if (!tags.note.empty() && function.verdict != Verdict::Unchanged &&
        function.verdict != Verdict::Refuted)
      function.note += (function.note.empty() ? "" : "; ") + tags.note;
  return judgement;
}

} // namespace foldfuzz

#include "lib/target/Target.h"

#include "lib/input/Hints.h"
#include "lib/support/IR.h"
#include "lib/support/Printable.h"

namespace foldfuzz {

OwningOpRef<ModuleOp> RunContext::parse(MLIRContext &context,
                                        const Source &source) {
  auto module =
      optimizer
          ? optimizer->parse(source.text, source.name, source.firstLine)
          : parseModule(context, source.text, source.name, source.firstLine);
  if (module)
    return std::move(*module);
  ParseError error = *asParseError(module.takeError());
  auto hint = olderSyntaxHint(error, source.text, source.firstLine);
  result.error = printable(error.message());
  for (const std::optional<std::string> &each : {hint, splitHint(source.text)})
    result.error += each ? "\nhint: " + *each : "";
  return nullptr;
}

void RunContext::skip(const Twine &why) {
  result.skipped = plan.target.opt + " cannot read it";
  if (std::string reason = why.str(); !reason.empty())
    result.skipped += ": " + reason;
  lowerVerdicts(Verdict::Unsupported, result.skipped);
  result.outcome = Outcome::Finished;
}

void RunContext::checkReadable(Operation *op) {
  if (optimizer && unreadable.empty())
    unreadable = optimizer->whyUnreadable(op);
}

void RunContext::begin(ModuleOp input) {
  if (input) {
    for (FunctionOpInterface function : functionsOf(input))
      result.functions.push_back({function.getName().str()});
    result.ops = countOps(input);
  }
  opBudget = 20000 + 10 * result.ops;
  flush();
}

void RunContext::blame(const Rule &rule, StringRef op, const TraceSite &site) {
  blamed = &rule;
  progress.site = site;
  bool isInsidePass = site.isPass && rule.sort != Rule::Sort::Pass;
  if (!isInsidePass)
    progress.rule.assign(rule.name);
  progress.pattern.assign(isInsidePass ? StringRef(rule.name) : "");
  progress.op.assign(op);
}

void RunContext::report(Candidate candidate) {
  TraceSite site = progress.site;
  // Unnamed patterns cannot be told to be one function. But it is rare to fail
  // after a change, and several of one dialect that do are one helper.
  site.ruleIsGeneric |= candidate.key.cause == cause::declined &&
                        blamed->sort == Rule::Sort::Pattern &&
                        blamed->debugName.empty();
  candidate.pattern = progress.pattern.str();
  candidate.blame(candidate.pattern.empty() ? StringRef(blamed->name)
                                            : progress.rule.str(),
                  progress.op.str(), site);
  candidate.target = plan.target;
  if (plan.rigor != Rigor::Quick && candidate.address.table.object.empty())
    candidate.address = optimizer ? optimizer->addressOf(blamed->code)
                                  : addressOf(blamed->code);
  if (site.function >= 0)
    candidate.function = result.functions[site.function].name;
  // Where nobody is to blame, only the place tells faults apart.
  if (blamed->sort == Rule::Sort::Unknown)
    candidate.key = {.cause = candidate.function};
  if (amend)
    amend(candidate);
  result.candidates.push_back(std::move(candidate));
  ++numReported;
  flush();
}

OracleResult RunContext::judge(const Rewrite &rewrite) {
  OracleResult answer =
      plan.withoutOracles ? OracleResult() : askOracles(rewrite);
  std::optional<Candidate> candidate = std::exchange(answer.candidate, {});
  if (!candidate)
    return answer;
  candidate->before = rewrite.beforeText;
  candidate->after = rewrite.afterText;
  if (FunctionOpInterface function = rewrite.oldFunction)
    candidate->function = function.getName();
  // One fault may show at many steps, and printing a module is costly.
  if (rewrite.step &&
      !reported
           .insert((progress.op.str() + rewrite.rule.name +
                    candidate->key.describe() + nameOf(candidate->certainty) +
                    encode(candidate->evidence) +
                    // The failure of a pass is explained function by function.
                    Twine(plan.tracesPasses ? progress.site.function : 0))
                       .str())
           .second)
    return answer;
  if (rewrite.step && plan.rigor != Rigor::Quick && !plan.probe) {
    progress.enter(Phase::Validate);
    candidate->before = optimizer->print(rewrite.before);
    candidate->after = optimizer->print(rewrite.after);
  }
  report(std::move(*candidate));
  return answer;
}

OracleResult RunContext::judgePair(Rewrite rewrite, const FunctionPair &pair) {
  progress.enter(Phase::Oracle);
  if (!pair.after)
    return {{}, Verdict::Unsupported, "the pass removed or renamed it"};
  if (pair.isUnchanged())
    return {};
  if (plan.rigor != Rigor::Quick)
    flush();
  rewrite.oldFunction = pair.before;
  rewrite.newFunction = pair.after;
  return judge(rewrite);
}

void RunContext::judgeFunctions(const Rewrite &whole, StringRef remark) {
  std::vector<FunctionPair> pairs =
      pairFunctions(whole.before, whole.after, whole.may.removeFunctions);
  // A later pass may see functions that the input did not have.
  if (indices.empty() && pairs.size() == result.functions.size())
    for (auto [index, pair] : llvm::enumerate(pairs))
      indices[pair.name] = index;
  std::optional<Callers> callers;
  DenseMap<Operation *, Verdict> verdicts;
  SmallVector<std::pair<int, SmallVector<Operation *>>> leftToCallers;
  const unsigned numEarlier = result.numPairs;
  for (auto [position, pair] : llvm::enumerate(pairs)) {
    // A run that resumes must come again to what is left to its callers.
    if (leftToCallers.empty())
      result.numPairs = numEarlier + position;
    if (numEarlier + position < plan.skippedPairs)
      continue;
    auto known = indices.find(pair.name);
    int index = progress.site.function =
        known == indices.end() ? -1 : known->second;
    Rewrite part = whole;
    SmallVector<Operation *> entries;
    if (whole.may.relyOnCallers && !isExported(pair.before)) {
      if (!callers)
        callers.emplace(whole.before);
      entries = callers->entriesOf(pair.before);
      part.may.relyOnCallers = !entries.empty() || whole.may.removeFunctions;
    }
    OracleResult answer = judgePair(part, pair);
    // Nothing can have run it.
    if (!pair.after && whole.may.removeFunctions && !isExported(pair.before) &&
        SymbolTable::symbolKnownUseEmpty(pair.before, whole.before) &&
        pair.before->getParentOp() == whole.before)
      answer = {
          {}, Verdict::Proved, "it is private and unused, and was removed"};
    verdicts[pair.before] = answer.verdict;
    if (!entries.empty() && answer.verdict == Verdict::Unsupported) {
      leftToCallers.emplace_back(index, std::move(entries));
      continue;
    }
    if (!remark.empty() && answer.verdict != Verdict::Refuted &&
        answer.verdict != Verdict::Unchanged)
      answer.note += (answer.note.empty() ? "" : "; ") + remark.str();
    lowerVerdict(index, answer.verdict, answer.note);
  }
  for (auto &[index, entries] : leftToCallers) {
    Verdict verdict = Verdict::Proved;
    for (Operation *entry : entries)
      verdict =
          weakest(verdict, verdicts.lookup_or(entry, Verdict::Unsupported));
    lowerVerdict(index, std::min(verdict, Verdict::Unsupported),
                 onlyThroughCallers);
  }
  result.numPairs = numEarlier + pairs.size();
  progress.site.function = -1;
}

void RunContext::lowerVerdict(int function, Verdict verdict,
                              const Twine &note) {
  result.verdict = weakest(result.verdict, verdict);
  if (function < 0)
    return;
  FunctionVerdict &entry = result.functions[function];
  if (verdict > entry.verdict ||
      (verdict == entry.verdict && entry.note.empty()))
    entry = {entry.name, verdict, note.str()};
}

void RunContext::lowerVerdicts(Verdict verdict, const Twine &note) {
  for (int index = -1; index < int(result.functions.size()); ++index)
    lowerVerdict(index, verdict, note);
}

} // namespace foldfuzz

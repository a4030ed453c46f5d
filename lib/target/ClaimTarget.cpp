// What each op of a program says about itself. The program is not changed: its
// ops are copied out, and lib/claims makes a small rewrite of each claim.
#include "lib/claims/Claim.h"
#include "lib/claims/Speculation.h"
#include "lib/isolation/SharedMemory.h"
#include "lib/pipeline/Passes.h"
#include "lib/support/IR.h"
#include "lib/target/Doubt.h"
#include "lib/target/Targets.h"

#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "mlir/Interfaces/ValueBoundsOpInterface.h"
#include "llvm/Support/SaveAndRestore.h"
#include "llvm/Support/xxhash.h"

#include <bit>

namespace foldfuzz {
namespace {

struct Family {
  /// The interface or trait, which a finding gives as its rule.
  StringLiteral name;
  bool (*isOf)(Operation *);
  ClaimsOf *claims;
};

template <typename... Interfaces>
bool implements(Operation *op) {
  return isa<Interfaces...>(op);
}
template <template <typename> class Trait>
bool has(Operation *op) {
  return op->hasTrait<Trait>();
}

/// A crash ends the look at a function, so those that compute most come last.
constexpr Family families[] = {
    {"Commutative", has<OpTrait::IsCommutative>, commutativeClaims},
    {"Idempotent", has<OpTrait::IsIdempotent>, idempotentClaims},
    {"Involution", has<OpTrait::IsInvolution>, involutionClaims},
    {"MemoryEffectOpInterface", implements<MemoryEffectOpInterface>,
     effectClaims},
    {speculationRule, implements<ConditionallySpeculatable>, speculationClaims},
    {"InferTypeOpInterface", implements<InferTypeOpInterface>,
     inferredTypeClaims},
    {"InferShapedTypeOpInterface", implements<InferShapedTypeOpInterface>,
     inferredShapeClaims},
    {"ReifyRankedShapedTypeOpInterface",
     implements<ReifyRankedShapedTypeOpInterface>, reifiedShapeClaims},
    {"InferIntRangeInterface", implements<InferIntRangeInterface>, rangeClaims},
    {"ValueBoundsOpInterface",
     implements<ValueBoundsOpInterface, DestinationStyleOpInterface>,
     boundClaims},
    {"LoopLikeOpInterface", implements<LoopLikeOpInterface>,
     counterRangeClaims},
};

/// What quick runs have met, by a hash of the op and the claim. It outlasts an
/// executor, and lets a campaign spend ever less on a fault that it has seen.
class ClaimCounters {
public:
  struct Entry {
    uint64_t times, deaths;
  };

  Entry &operator[](const Twine &key) {
    return entries[llvm::xxh3_64bits(key.str()) % entries.size()];
  }

private:
  std::array<Entry, 1 << 16> entries;
};

/// One run, on one program.
class Examination : public ClaimJudge {
public:
  Examination(const Source &source, RunContext &run, ClaimCounters &counters,
              double passSeconds)
      : run(run), counters(counters), passSeconds(passSeconds),
        isQuick(run.plan.rigor == Rigor::Quick),
        random(llvm::xxh3_64bits(source.text)) {}

  /// Returns false if a probe has ended the run.
  bool examine(FunctionOpInterface function, int index) {
    std::vector<std::pair<Operation *, std::optional<Standalone>>> ops;
    run.progress.enter(Phase::Oracle);
    function.getFunctionBody().walk([&](Operation *op) {
      if (op->getParentOfType<FunctionOpInterface>() == function &&
          op->isRegistered() && !op->hasTrait<OpTrait::IsTerminator>() &&
          !isa<SymbolOpInterface>(op) && doubtAbout(op).empty())
        ops.emplace_back(op,
                         Standalone::cut(op, Standalone::Context::Constants));
    });
    for (const Family &family : families) {
      rule.name = family.name;
      if (!run.plan.onlyRule.empty() && run.plan.onlyRule != rule.name)
        continue;
      excused.clear();
      for (auto &[op, alone] : ops) {
        if (!family.isOf(op))
          continue;
        current = op;

        run.blame(rule, op->getName().getStringRef(),
                  {.attempt = ++attempts, .function = index});
        if (run.plan.probe && run.plan.probe->attempt == attempts) {
          run.result.probedIR = alone ? printIR(*alone->module) : "";
          return false;
        }
        if (!alone)
          lower(Verdict::Unsupported, op->getName().getStringRef() +
                                          " cannot leave the op that holds it");
        else if (!run.plan.probe && !excused.contains(op))
          examine(family, *alone);
      }
    }
    return true;
  }

private:
  /// Outside a campaign the samples are fixed, so that a finding does not
  /// depend on what else its program holds.
  void examine(const Family &family, const Standalone &alone) {
    if (!isQuick)
      return family.claims(current, alone, *this);
    // Many ops crash on one kind of type only.
    StringRef kind =
        current->getNumResults()
            ? current->getResultTypes()[0].getAbstractType().getName()
            : "";
    ClaimCounters::Entry &met =
        counters[current->getName().getStringRef() + rule.name + kind];
    if (met.deaths > 2 && random.below(met.deaths * met.deaths / 4))
      return lower(Verdict::Unsupported,
                   "the op often crashes when it is asked");
    seed = random.next();
    // A rare op gets as many samples in a few programs as others do in many.
    numSamples = 2 + 256 / (4 + met.times++);
    ++met.deaths;
    family.claims(current, alone, *this);
    --met.deaths;
  }

  void lower(Verdict verdict, const Twine &note) {
    run.lowerVerdict(run.progress.site.function, verdict, note);
  }

  void ask(function_ref<void()> question) override {
    run.progress.enter(Phase::Rule);
    question();
    run.progress.enter(Phase::Oracle);
  }

  enum class Effort : uint8_t {
    /// As the plan says.
    Planned,
    /// A few concrete inputs.
    Glance,
    /// A small part of the solver's steps, and no long runs.
    Thrifty,
    /// All that it takes to describe a counterexample.
    Explain,
  };

  /// A program makes many claims, and those about memory or loops would each
  /// take all that the solver and the interpreter are given.
  Effort firstEffortFor(const Claim &claim) const {
    if (isQuick)
      return Effort::Planned;
    if (claim.isSample)
      return Effort::Glance;
    bool isCostly =
        current->getNumRegions() ||
        llvm::any_of(current->getOperandTypes(), llvm::IsaPred<BaseMemRefType>);
    return isCostly ? Effort::Thrifty : Effort::Planned;
  }

  OracleResult compare(const Standalone &before, ModuleOp after,
                       Effort effort) {
    RunPlan plan = run.plan;
    if (effort != Effort::Planned)
      plan.rigor = effort == Effort::Explain ? Rigor::Local : Rigor::Quick;
    if (effort == Effort::Glance || effort == Effort::Explain)
      plan.useSolver = effort == Effort::Explain;
    if (effort == Effort::Thrifty) {
      plan.concreteInputs = 24;
      plan.economy = 10;
    }
    llvm::SaveAndRestore planned(run.plan, plan);
    func::FuncOp was = before.function;
    return run.askOracles(
        {.rule = rule,
         .before = *before.module,
         .after = after,
         .oldFunction = was,
         .newFunction =
             after.lookupSymbol<FunctionOpInterface>(was.getName())});
  }

  bool judge(Claim claim) override {
    if (std::optional<std::string> error = verifierError(*claim.after.module)) {
      if (!claim.isBuiltByOp) {
        lower(Verdict::Unsupported, "a claim cannot be written as a program");
        return true;
      }
      report({Kind::Invalid,
              "what the op builds does not verify: " + *error,
              {cause::wrong}},
             claim);
      return false;
    }
    Effort effort = firstEffortFor(claim);
    OracleResult answer = compare(claim.before, *claim.after.module, effort);
    if (answer.verdict != Verdict::Refuted) {
      if (!claim.isSample)
        lower(answer.verdict, answer.note);
      return true;
    }
    // What holds the op would only repeat its claim.
    for (Operation *outer = current; outer; outer = outer->getParentOp())
      excused.insert(outer);
    if (isQuick && !isWorthExplaining(claim)) {
      lower(Verdict::Refuted, "");
      return false;
    }
    if (isQuick || effort != Effort::Planned)
      answer = compare(claim.before, *claim.after.module, Effort::Explain);
    if (answer.verdict == Verdict::Refuted)
      reportFalse(std::move(*answer.candidate), claim);
    else
      lower(Verdict::Unsupported, "a counterexample was not found again");
    return false;
  }

  /// Only a counterexample tells how certain a finding is. And a campaign takes
  /// one candidate from a program, so a common one must not always be there.
  bool isWorthExplaining(const Claim &claim) {
    return std::popcount(++counters[current->getName().getStringRef() +
                                    rule.name + claim.cause]
                               .times) <= 2;
  }

  void reportFalse(Candidate candidate, const Claim &claim) {
    StringRef harm = candidate.message;
    harm.consume_front("the rewrite");
    candidate.message =
        "the op claims that " + claim.statement +
        (claim.before.asserts ? ", but an assertion of that fails"
                              : ", but trusting it" + harm.str());
    candidate.key = {claim.cause.str()};
    if (claim.qualify)
      claim.qualify(current, candidate);
    if (!isQuick && !claim.pass.empty() && misleadsPass(claim))
      candidate.misledPass = claim.pass;
    report(std::move(candidate), claim);
  }

  void report(Candidate candidate, const Claim &claim) {
    lower(candidate.isFatal() ? Verdict::Failed : Verdict::Refuted,
          candidate.message);
    candidate.before = printIR(*claim.before.module);
    candidate.after = printAnyIR(*claim.after.module);
    if (isQuick)
      candidate.core = candidate.before;
    run.report(std::move(candidate));
  }

  /// The pass runs in a child, so that its crash does not lose the finding.
  bool misleadsPass(const Claim &claim) {
    ModuleOp module = *claim.before.module;
    IsolatedFunction runPass([&](StringRef pass) -> Expected<std::string> {
      TRY(runPasses(module, ("builtin.module(" + pass + ")").str()));
      return printAnyIR(module);
    });
    auto text = llvm::expectedToOptional(runPass(claim.pass, passSeconds));
    auto output = text ? tryParse(*module.getContext(), *text) : nullptr;
    return output && compare(claim.before, *output, Effort::Planned).verdict ==
                         Verdict::Refuted;
  }

  RunContext &run;
  ClaimCounters &counters;
  double passSeconds;
  const bool isQuick;
  Random random;
  Rule rule{Rule::Sort::Claim};
  Operation *current = nullptr;
  /// The ops that hold one whose claim of this family is false.
  llvm::SmallPtrSet<Operation *, 8> excused;
  uint64_t attempts = 0;
};

class ClaimTarget : public Target {
public:
  ClaimTarget(MLIRContext &context, const TargetOptions &options)
      : context(context), options(options) {}

  void run(const Source &source, RunContext &run) override {
    OwningOpRef<ModuleOp> module = run.parse(context, source);
    if (!module)
      return;
    run.begin(*module);
    // Outside `ask`, all the code that runs here is ours.
    if (!run.plan.withoutOracles) {
      Examination examination(source, run, *counters, options.ruleSeconds);
      for (auto [index, function] : llvm::enumerate(functionsOf(*module)))
        if (!llvm::is_contained(run.plan.skippedFunctions, int(index)) &&
            !examination.examine(function, index))
          return;
    }
    run.result.outcome = Outcome::Finished;
  }

private:
  MLIRContext &context;
  const TargetOptions &options;
  Shared<ClaimCounters> counters;
};

} // namespace

std::unique_ptr<Target> makeClaimTarget(MLIRContext &context,
                                        const TargetOptions &options) {
  return std::make_unique<ClaimTarget>(context, options);
}

} // namespace foldfuzz

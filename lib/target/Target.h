// What is under test: something that rewrites programs.
#pragma once

#include "lib/findings/CheckReport.h"
#include "lib/isolation/Executor.h"
#include "lib/target/Functions.h"
#include "lib/target/Rewrite.h"
#include "lib/target/Trigger.h"

#include "llvm/ADT/StringSet.h"

namespace foldfuzz {

/// How much a run may spend, and what its candidates are then worth.
enum class Rigor : uint8_t {
  /// Cut corners, for one of many programs. A candidate must be checked again.
  Quick,
  /// Look at what each step touched, but confirm on the whole function.
  Local,
  /// Look at the whole function after every step.
  Thorough,
};

/// An experiment at one attempt of a run, which then ends.
struct Probe {
  uint64_t attempt = 0;
  /// The operands to replace before the rule runs. If there is nothing to
  /// change, it does not run, and the result has the IR that it would have been
  /// given.
  unsigned triggers = 0;
  Substitute substitute = Substitute::Argument;
  /// The traits to take away before the rule runs, as `traitsOf` names them.
  std::vector<std::string> without;

  void mapFields(auto &fields) {
    fields.unnamed(attempt, triggers, substitute, without);
  }
};

/// How to run a target on a program, and judge what it does.
struct RunPlan {
  TargetSpec target;
  Rigor rigor = Rigor::Thorough;
  /// Use Rigor::Local if the module is too large for Rigor::Thorough.
  bool relaxIfLarge = true;
  /// Many large steps of one function may be judged as one.
  bool mergesSteps = true;
  /// Check the refinement of only this rule's rewrites, if it is not empty.
  std::string onlyRule;
  bool checkRefinement = true;
  bool useSolver = true;
  /// For Rigor::Quick: as in RefinementQuery.
  unsigned concreteInputs = 4;
  unsigned economy = 25;
  /// The share of `--rule-seconds` that it gets. Below 1, a hang is taken at
  /// its word.
  double patience = 1;
  /// Check the printed form of the final IR.
  bool reparseAtEnd = true;
  /// Of a batch, only the programs up to the first death are wanted.
  bool untilDeath = false;
  /// Try the generic form of each program of a batch that is refused.
  bool tryGeneric = false;
  /// Leave all parsing to the target, since ours died on something.
  bool targetParses = false;
  /// Run only the target's own code, and no oracle.
  bool withoutOracles = false;
  /// Judge the steps inside each pass, in place of its result. It is for a
  /// target that `seesInsidePasses`.
  bool tracesPasses = false;
  /// For such a target too: passes do without the rules whose names end so.
  std::string skippedRules;
  /// And the result has the IR that the last pass gave, as its `probedIR`.
  bool keepsOutput = false;
  /// Functions to leave alone, by index.
  std::vector<int> skippedFunctions;
  /// How many pairs of functions a run that died has judged already.
  unsigned skippedPairs = 0;
  std::optional<Probe> probe;

  void mapFields(auto &fields) {
    fields.unnamed(target, rigor, relaxIfLarge, onlyRule, checkRefinement,
                   useSolver, concreteInputs, economy, patience, reparseAtEnd,
                   untilDeath, tryGeneric, targetParses, withoutOracles,
                   tracesPasses, skippedRules, keepsOutput, skippedFunctions,
                   skippedPairs, probe, mergesSteps);
  }
};

enum class Outcome : uint8_t {
  Finished,
  /// A fault or a probe ended the run.
  Stopped,
  /// The final IR is invalid, but no step was blamed: it takes Rigor::Thorough.
  Unexplained,
};

/// What one run of one target on one program tells. It has no findings yet.
struct RunResult : CheckReport {
  Outcome outcome = Outcome::Stopped;
  std::vector<Candidate> candidates;
  /// The weakest of all its rewrites.
  Verdict verdict = Verdict::Unchanged;
  uint64_t ops = 0;
  /// Steps have been merged that have no verdict, so the rest tells nothing.
  bool isMerging = false;
  /// How many pairs of functions, from the first, have their verdicts.
  unsigned numPairs = 0;
  /// Other ways to run the target that may show more of this program.
  std::vector<TargetSpec> variants;
  /// The file that was read last, if that was not the program's own.
  std::string lastFile;
  /// For a probe: the IR, and its op's misreadConstant and doubtAbout.
  std::string probedIR, misread, doubt;
  /// And the op's traits, and where the rule is.
  std::vector<std::string> traits;
  RuleAddress address;
  /// What the oracles took, and how many dialects are loaded by now.
  double oracleSeconds = 0;
  uint64_t numDialects = 0;

  void mapFields(auto &fields) {
    fields.unnamed(error, internalError, skipped, declined, functions, fired,
                   outcome, candidates, verdict, ops, numPairs, variants,
                   lastFile, probedIR, misread, doubt, oracleSeconds,
                   numDialects, traits, address, isMerging, programFailed,
                   isUncompared);
  }
};

/// What a target tells of one run, and what judges its rewrites.
class RunContext {
public:
  RunContext(RunPlan plan, Progress &progress)
      : plan(std::move(plan)), progress(progress) {}
  virtual ~RunContext() = default;

  /// Null, with an error in the result, if `source` is not valid. The parser is
  /// that of `optimizer`, if there is one.
  OwningOpRef<ModuleOp> parse(MLIRContext &context, const Source &source);
  /// Ends a run on a program that another program cannot read.
  void skip(const Twine &why);
  /// If our semantics cannot be trusted with `op`, as `optimizer` has it, no
  /// more meaning is judged in this run.
  void checkReadable(Operation *op);
  /// The program has been read. `input` is null if only the target can read it.
  void begin(ModuleOp input);
  /// `rule` is to blame for what happens from now on, a crash too. If `site` is
  /// in a pass, any other rule is a pattern of the pass that was blamed last.
  void blame(const Rule &rule, StringRef op, const TraceSite &site);

  /// Asks the oracles about `rewrite`, and reports what they find.
  OracleResult judge(const Rewrite &rewrite);
  /// Judges the functions that `whole`, a rewrite of the module, has changed.
  /// `remark` is added to their notes.
  void judgeFunctions(const Rewrite &whole, StringRef remark = "");
  /// Reports a fault that only the target can see, such as its own hang.
  void report(Candidate candidate);
  /// Weakens the verdict of the function with this index, or of none for -1.
  void lowerVerdict(int function, Verdict verdict, const Twine &note = "");
  /// The same for every function.
  void lowerVerdicts(Verdict verdict, const Twine &note);

  /// The result has grown, and may now be taken, lest a crash lose it.
  virtual void flush() = 0;
  /// `rule` is about to be tried. Returns whether the run goes on.
  virtual bool onAttempt(const Rule &, Operation *, const TraceSite &) {
    return true;
  }
  virtual void onMatchFailure(const Rule &, function_ref<void(Diagnostic &)>) {}

  RunPlan plan;
  Progress &progress;
  RunResult result;
  /// The MLIR under test, if the target rewrites in memory.
  Optimizer *optimizer = nullptr;
  /// Why `checkReadable` has failed, if it has.
  std::string unreadable;
  unsigned numReported = 0;
  /// How many more ops this run may spend on looking at whole functions. It
  /// keeps the cost linear where one fault fires all over a large function.
  int64_t opBudget = 0;
  unsigned numLargeQueries = 0;
  /// If set, it gets each candidate just before that is reported.
  function_ref<void(Candidate &)> amend;

  /// `judge` without the report, for a target that words its own.
  virtual OracleResult askOracles(const Rewrite &rewrite) = 0;

private:
  OracleResult judgePair(Rewrite rewrite, const FunctionPair &pair);

  const Rule *blamed = nullptr;
  llvm::StringSet<> reported;
  /// By qualified name: the index of each function of the input.
  llvm::StringMap<int> indices;
};

/// It lives in an executor, so it may crash and hang.
class Target {
public:
  virtual ~Target() = default;

  /// Reads `source`, rewrites it as `run.plan` says, has `run` judge each
  /// rewrite, and sets the outcome.
  virtual void run(const Source &source, RunContext &run) = 0;

  /// Whether many programs at once cost it less than one at a time.
  virtual bool takesBatches() const { return false; }
  /// If so: `run` is about to get each of these, under this plan.
  virtual void prefetch(ArrayRef<std::string>, RunContext &) {}

  /// Whether it has a parser of its own, and so can follow
  /// `RunPlan::targetParses`.
  virtual bool parsesForItself() const { return false; }
  /// Whether it can follow `RunPlan::tracesPasses`.
  virtual bool seesInsidePasses() const { return false; }
  /// Adds what it knows to the candidate that its `death` has become.
  virtual void explain(const Death &, Candidate &) const {}
};

} // namespace foldfuzz

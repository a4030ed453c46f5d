// Runs two functions on one input, and says where they may differ.
#pragma once

#include "lib/semantics/State.h"
#include "oracles/refinement/Refinement.h"

#include <array>

namespace foldfuzz::refinement {

using namespace semantics;

/// One way in which the rewritten function can fail to refine the source.
struct Difference {
  Mismatch mismatch;
  Certainty certainty = Certainty::Definite;
  Term holds;
  /// In a described comparison, of the first place where it holds.
  std::string place, before, after;
};

/// The same code serves known inputs, where every answer is true or false, and
/// symbolic ones, where each is a question for the solver.
class Comparison {
public:
  struct Options {
    RunOptions run;
    /// For a concrete run: put each difference in words.
    bool describe = false;
  };

  Comparison(const RefinementQuery &query, Inputs &inputs,
             const Options &options);

  /// The source has one of the behaviours that the rewrite must keep.
  Term sourceIsDefined() const;
  /// That, and both runs are modelled to their end.
  Term isJudged() const;
  /// In the order in which they are asked about.
  ArrayRef<Difference> differences() const { return found; }
  /// In a concrete comparison: the first difference that holds, if the input is
  /// judged.
  const Difference *firstDifference() const;
  /// In a concrete comparison: a difference that the source may not show too,
  /// by choosing otherwise or by being undefined where it was not tested.
  const Difference *refutation() const;

  const Outcome &source() const { return before.outcome(); }
  const Outcome &target() const { return after.outcome(); }
  /// Every element was compared.
  bool isExhaustive() const { return exhaustive; }
  /// Two floats were taken as equal only by the tolerance.
  bool usedTolerance() const { return tolerated; }

private:
  /// What is being compared, and under which condition it matters.
  struct Subject {
    Term matters;
    /// Called only for a description.
    function_ref<std::string()> name;
    /// For differences in value or poison; otherwise each keeps its own kind.
    std::optional<Mismatch> kind;
    Memory::Time beforeTime, afterTime;
  };

  void record(Mismatch mismatch, const Term &holds, const Subject &subject,
              function_ref<std::string()> was, function_ref<std::string()> is);
  void recordUndefined(Difference &difference, const Condition &condition);
  void compare(const Val &a, const Val &b, Type type, const Subject &subject);
  void compareScalars(const Scalar &a, const Scalar &b, Type type,
                      const Subject &subject);
  /// Returns where the sizes are equal.
  Term compareSizes(ArrayRef<Term> a, ArrayRef<Term> b, const Subject &subject);
  void compareArrays(const Array &a, const Array &b, const Subject &subject);
  void compareElements(const Array &a, const Array &b, const Subject &subject);
  void compareViews(const View &a, const View &b, const Subject &subject);
  void compareMemory(const Subject &subject);
  void compareBlock(const Memory::Block &block, const Subject &subject);
  void compareEvents();

  Options options;
  State before;
  State after;
  SmallVector<Difference, 6> found;
  bool exhaustive = true;
  bool tolerated = false;
};

/// How far apart, in units of the last place, the results of a run that used an
/// approximate function may be.
constexpr unsigned ulpTolerance = 16;

} // namespace foldfuzz::refinement

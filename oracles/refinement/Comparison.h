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

/// A number that differs between two concrete runs.
struct Spot {
  /// The same in every comparison of the two functions, and not zero.
  uint64_t place;
  Scalar was, is;
  /// Null for an integer.
  const Format *format;
};

/// The same code serves known inputs, where every answer is true or false, and
/// symbolic ones, where each is a question for the solver.
class Comparison {
public:
  struct Options {
    RunOptions run;
    /// For a concrete run: put each difference in words.
    bool describe = false;
    /// Of all numbers, compare only the one at this `Spot::place`.
    std::optional<uint64_t> focus;
    /// If not zero, how often the source's loops are unrolled.
    unsigned sourceUnroll = 0;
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
  /// The same, unless the source may be undefined where it was not tested, or
  /// made a choice that no value carries. `confirm` asks about the others.
  const Difference *refutation() const;
  /// The first number that differs in each result, effect and block.
  ArrayRef<Spot> spots() const { return differing; }
  /// The source has ended, and the rewritten function was cut off in a loop
  /// that may not.
  Term runsOn() const;
  /// Whether either run writes or frees memory from outside.
  bool changesMemory() { return hasChanged(before) || hasChanged(after); }

  const Behaviour &source() const { return before.outcome(); }
  const Behaviour &target() const { return after.outcome(); }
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
    /// Hashes of the whole that it is a part of, and of the way from there.
    uint64_t root = 0, path = 0;
    Certainty certainty = Certainty::Definite;

    Subject part(uint64_t step, function_ref<std::string()> partName) const;
  };

  /// Views of new memory, or of a private constant, that the outside world has
  /// been given in the same place.
  struct Exposed {
    Term matters;
    View before, after;
    std::string name;
    /// It was given to an effect, which may keep it.
    bool isKept;
  };

  static bool hasChanged(State &run) {
    return run.memory().hasChanged(run.memory().now());
  }
  static auto text(const char *words) {
    return [words] { return std::string(words); };
  }

  void record(Mismatch mismatch, const Term &holds, const Subject &subject,
              function_ref<std::string()> was, function_ref<std::string()> is);
  void recordUndefined(Difference &difference, const Condition &condition,
                       StringRef what);
  void compare(const Val &a, const Val &b, Type type, const Subject &subject);
  void compareScalars(const Scalar &a, const Scalar &b, Type type,
                      const Subject &subject);
  /// Returns where the sizes are equal.
  Term compareSizes(ArrayRef<Term> a, ArrayRef<Term> b, const Subject &subject);
  void compareArrays(const Array &a, const Array &b, const Subject &subject);
  void compareElements(const Array &a, const Array &b, const Subject &subject);

  // In Buffers.cpp.
  void compareViews(const View &a, const View &b, const Subject &subject);
  void compareAlignments(const View &a, const View &b, const Subject &subject);
  void compareAnonymous(const View &a, const View &b, const Subject &subject);
  void compareKept(const Subject &subject, size_t count);
  void compareMemory(const Subject &subject);
  void compareBlock(const Memory::Block &block, const Subject &subject);
  void compareInitializers();

  // In Effects.cpp.
  void requireSameUnregistered();
  void compareEvents();
  void compareEvent(const Event &a, const Event &b, const Term &paired);
  void compareEndings();

  Options options;
  State before;
  State after;
  SmallVector<Difference, 7> found;
  SmallVector<Spot, 0> differing;
  uint64_t lastRoot = 0;
  std::vector<Exposed> exposed;
  /// Set while the operands of an effect are compared.
  bool isKeeping = false;
  bool exhaustive = true;
  bool tolerated = false;
};

/// Whether two of `values` are views of one block.
Term shareBlock(ArrayRef<Val> values);

/// How far apart, in units of the last place, the results of a run that used an
/// approximate function may be.
constexpr unsigned ulpTolerance = 16;

} // namespace foldfuzz::refinement

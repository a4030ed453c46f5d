// One run of one function: the interface that the semantics of ops are written
// against.
#pragma once

#include "lib/semantics/Inputs.h"
#include "lib/semantics/Memory.h"
#include "lib/semantics/Val.h"

#include "mlir/IR/OpDefinition.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/ADT/DenseMap.h"

#include <string>

namespace foldfuzz::semantics {

/// What a run does where an op may give one of several results.
enum class Choosing : uint8_t {
  /// As the inputs say, so that two runs which share them choose alike.
  Asked,
  /// Always the usual result, or always the other one.
  Usual,
  Other,
  /// The first few choices follow `RunOptions::listed`, and every other result
  /// that is free is poison. So the runs of all lists cover all that the
  /// function may do.
  Listed,
};

/// How many choices a list decides.
constexpr unsigned maxListed = 4;

/// What a function leaves to the compiler.
struct Liberties {
  /// As arith::FastMathFlags.
  uint32_t fastMath = ~0U;
  /// The order of the iterations of a parallel loop.
  bool order = true;
};

struct RunOptions {
  unsigned indexWidth = 64;
  /// How many times a loop is entered on a condition that is not known.
  unsigned unroll = 4;
  /// How many ops and elements may be computed.
  unsigned fuel = 20000;
  /// Moves the result of every approximate function by this many ULPs, and a
  /// float reduction by as many times its rounding error. Unless it is zero,
  /// parallel loops run backwards too.
  int nudge = 0;
  /// For a concrete run: an element is computed, and can be undefined, only
  /// when it is asked for. The caller must show that the others are defined.
  bool onDemand = false;
  /// For a symbolic run, if not zero: a loop of more trips than this is
  /// summarized, as Summaries.h describes.
  unsigned longestLoop = 0;
  Choosing choosing = Choosing::Asked;
  /// A bit for each choice, which is set for the other result.
  unsigned listed = 0;
  /// Those that a run takes when it is asked to.
  Liberties liberties;
  /// Whether an unregistered op has a meaning, which is not known. Otherwise it
  /// may do anything.
  bool unregisteredHaveMeaning = false;
  /// Whether an affine expression that overflows is undefined, not unjudged.
  bool affineMayNotOverflow = false;
};

/// Something that may have happened in a run, with the first reason given.
struct Condition {
  Term holds;
  const char *reason = "";
  Operation *op = nullptr;
};

/// An op with effects but no semantics, as the outside world sees it.
struct Event {
  Operation *op;
  /// Equal for ops that do the same.
  uint64_t identity;
  Term reached;
  /// How many events came before.
  Term position;
  ValueRange operands;
  /// Of the operands, and then views of the objects that pointers reach.
  Vals contents;
  Memory::Time time;
  /// Otherwise it is only output.
  bool seesMemory = true;
  /// It is in a parallel loop, so its position is not promised.
  bool isShuffled = false;
};

/// All that a run did besides returning values and changing memory. Computing
/// an element of a lazy array may add to it.
struct Behaviour {
  // See the methods of State that raise them.
  Condition undefined, unspecified, ignored, cut, aborted, failed, diverges;
  /// The run has aborted, or is in a call that never returns.
  Term halted;
  /// The part of `cut` that is in a loop or a recursion which may never end.
  Term runsOn;
  /// Some result was one of several, and what the first such choice was of.
  Term chose;
  const char *choice = "";
  /// The part of `chose` that no value carries, so that anything may differ.
  Term adrift;
  /// How many choices a list could have decided.
  unsigned numChoices = 0;
  bool approximated = false;
  bool unordered = false;
  /// An array was too large to test every element for undefined behaviour.
  bool sampled = false;
  /// A limit that holds on every input, or empty.
  std::string bound;
  /// The first op or type without semantics, or empty. No counterexample
  /// stands if this is set.
  std::string unsupported;
  /// The run stopped early, and says nothing.
  bool abandoned = false;
  bool outOfFuel = false;
  /// The fuel that was spent.
  uint64_t steps = 0;
  std::vector<Event> events;
  Term numEvents = Term::integer(32, 0);
};

/// What a region yields. Nothing means that no path gets to its end.
using Yield = std::optional<Vals>;

/// A run is concrete if its inputs are known, and symbolic otherwise. A
/// symbolic run takes every path, each under the condition that it is reached.
class State {
public:
  State(Inputs &inputs, const RunOptions &options);
  State(const State &) = delete;
  State &operator=(const State &) = delete;

  const RunOptions &options() const { return settings; }
  Inputs &inputs() { return source; }
  bool isSymbolic() const { return symbolic; }
  Memory &memory() { return heap; }
  const Behaviour &outcome() const { return result; }
  Operation *currentOp() const { return current; }

  //===--- Values ---------------------------------------------------------===//

  Val get(Value value);
  Vals get(ValueRange values);
  Scalar scalar(Value value) { return get(value).scalar(); }
  Array array(Value value) { return get(value).array(); }
  View view(Value value) { return get(value).view(); }
  /// The bits of an index, a size or a condition, for which poison is
  /// undefined.
  Term defined(const Scalar &scalar);
  Term defined(Value value) { return defined(scalar(value)); }
  Term defined(OpFoldResult value);
  Terms defined(ValueRange values);
  Terms defined(ArrayRef<OpFoldResult> values);

  /// A type is a claim: a rank, size, offset or stride of `content` that
  /// differs from the static one is undefined.
  void bind(Value value, Val content);
  void bind(ValueRange values, const Yield &contents);

  Term index(int64_t value) const {
    return Term::integer(settings.indexWidth, value);
  }
  Terms indices(ArrayRef<int64_t> values) const;
  /// The bits in a scalar of this type.
  unsigned widthOf(Type type);
  /// Always known. A symbolic check is repeated for a few values.
  Term vscale();
  /// The indices that stand for any element of an array of this rank.
  Terms witness(unsigned rank);

  //===--- What can go wrong ----------------------------------------------===//
  // Each applies only where the current op is reached, and then ends the run.
  // The op goes on to its end, so it must cope with whatever it has rejected.

  /// Undefined behaviour. Only in the rewritten function, it is a finding.
  void undefinedIf(const Term &condition, const char *reason);
  /// A case that MLIR's documents leave open. It is assumed away in the source;
  /// only in the rewritten function, it is a disputed finding.
  void unspecifiedIf(const Term &condition, const char *reason);
  /// A case that is assumed away in both functions.
  void ignoreIf(const Term &condition, const char *reason);
  /// A case that the model does not reach, so that a proof is `bounded`.
  /// `bound` says what is covered.
  void cutIf(const Term &condition, const char *bound);
  /// The program stops, which the outside world sees.
  void abortIf(const Term &condition, const char *reason);
  /// The program may abort, here or later, or go on. The run goes on.
  void failIf(const Term &condition, const char *reason);
  /// The model does not cover `what` at all.
  void abandon(const Twine &what);

  /// A limit that makes a proof `bounded` and excludes no input.
  void noteBound(StringRef bound);

  //===--- Free choices ---------------------------------------------------===//
  // `what` names the choice for a person, as in "the sign of a zero".

  /// Whether this run stands for every way that its choices may go.
  bool coversChoices() const { return settings.choosing == Choosing::Listed; }
  /// Where `condition` holds, the op may give `other` in place of `usual`.
  /// Unless `isAsked`, a rewrite may rely on that but is not held to it.
  Scalar choose(const Term &condition, const Scalar &usual, const Term &other,
                const char *what, bool isAsked = true);
  /// Where `condition` holds, the op may give results that are not modelled.
  /// Returns the poison to add to the one that is.
  [[nodiscard]] Term release(const Term &condition, const char *what);
  /// The same for a choice that no one value carries. No difference refutes
  /// anything where it is made.
  void releaseAll(const Term &condition, const char *what);
  /// The order of some steps is not promised. See RunOptions::nudge.
  void noteUnordered() { result.unordered = true; }
  /// A function whose accuracy is not promised. `compute` gets known operands;
  /// for others the function is uninterpreted. Results are then compared with a
  /// tolerance.
  Float approximate(StringRef name, ArrayRef<Float> operands,
                    const Format &format,
                    function_ref<double(ArrayRef<double>)> compute);

  //===--- Control flow ---------------------------------------------------===//

  const Term &reached() const { return reach; }
  bool isLive() const { return !reach.isFalse() && !result.abandoned; }

  /// Runs a function in a frame of its own.
  Yield call(FunctionOpInterface function, ArrayRef<Val> arguments);
  /// Returns the operands of the terminator that leaves the region.
  Yield run(Region &region, ArrayRef<Val> arguments = {});
  /// Runs one op. One without semantics is opaque.
  void run(Operation *op);
  /// Treats `op` as opaque: equal operands give equal results.
  void runOpaque(Operation *op);
  /// The same for an op that reads and writes all the memory that it can see or
  /// has been shown. Those of one `name` do the same.
  void runEffect(Operation *op, StringRef name, ValueRange arguments);
  /// The same for a call of a function without a body, which may never return.
  void runExternal(Operation *op, StringRef callee, ValueRange arguments);
  /// For an op that shows its operands to the outside world, and does no more.
  void runOutput(Operation *op);
  /// Makes `content`, of the type of `like`, an effect of `op` that a rewrite
  /// must keep.
  void observe(Operation *op, OpOperand &like, const Val &content);
  /// For a terminator: go to `block` where `condition` holds. The conditions of
  /// one terminator exclude each other.
  void jump(const Term &condition, mlir::Block *block, Vals arguments);

  /// Runs `body` only where `condition` holds.
  void when(const Term &condition, function_ref<void()> body);
  Yield branch(const Term &condition, function_ref<Yield()> then,
               function_ref<Yield()> otherwise);

  struct Test {
    Term again;
    /// The arguments of the body, or else the results of the loop.
    Vals values;
  };
  /// `while (test(carried).again) carried = body(test(carried).values)`. Unless
  /// it `counts`, the two read nothing that changes but `carried` and memory.
  Yield loop(Vals carried,
             function_ref<std::optional<Test>(ArrayRef<Val>)> test,
             function_ref<Yield(ArrayRef<Val>)> body, bool counts = true);

  /// An array whose elements may run regions, read SSA values and memory, and
  /// be undefined. A small one is computed at once, in row-major order. A large
  /// one is lazy, so `element` captures by value. It returns nothing where the
  /// run has ended.
  Array tabulate(Type elementType, ArrayRef<Term> sizes,
                 std::function<std::optional<Val>(Indices)> element);

  //===--- Limits on work -------------------------------------------------===//

  /// Returns false, having abandoned the run, once the fuel is gone.
  bool spend(unsigned amount = 1);

  /// Held for the length of a recursive call. Too many use up the fuel.
  class Nesting {
  public:
    explicit Nesting(State &state) : state(state) { ++state.depth; }
    ~Nesting() { --state.depth; }

  private:
    State &state;
  };

private:
  using Frame = llvm::SmallDenseMap<Value, Val, 16>;
  struct Jump {
    Term condition;
    mlir::Block *block;
    Vals arguments;
  };

  struct Call {
    Operation *function;
    Vals arguments;
    Memory::Time time;
  };

  /// Where the current op is reached by a run that has not halted.
  Term running() const { return reach & !result.halted; }
  void raise(Condition &kind, const Term &condition, const char *reason);
  Val conform(Val content, ShapedType type);
  Yield runFrom(mlir::Block *block, Vals arguments, unsigned guesses);
  Yield follow(ArrayRef<Jump> edges, unsigned guesses);
  void cutEndlessIf(const Term &condition, const char *bound);
  Vals valuesAcrossBlocks(Region &region);
  Vals leave(Operation *terminator);
  bool meetUnknown(Operation *op);
  Event &addEvent(Operation *op, uint64_t identity, ValueRange arguments);
  void runEvent(Operation *op, uint64_t identity, ValueRange arguments,
                bool mayNotReturn = false);

  Inputs &source;
  RunOptions settings;
  bool symbolic;
  Memory heap;
  Behaviour result;
  Frame frame;
  Term reach = Term::boolean(true);
  Operation *current = nullptr;
  SmallVector<Jump, 0> jumps;
  SmallVector<Call, 1> callers;
  unsigned depth = 0;
  /// How often the run has tested something that could have ended it.
  unsigned tests = 0;
  /// Set while an element is computed again, whose faults are already known.
  bool muted = false;
};

} // namespace foldfuzz::semantics

// Arrays give their elements on demand, and loops skip the trips that an
// element does not need. Nothing is scaled down, so a difference is one of the
// real functions, once the rest of the source is shown to be defined.
#include "oracles/refinement/RealSizes.h"

#include "lib/compat/Create.h"
#include "lib/edit/Ops.h"
#include "lib/support/Random.h"
#include "oracles/refinement/Confirmation.h"
#include "oracles/refinement/Counterexamples.h"
#include "oracles/refinement/Demand.h"
#include "oracles/refinement/Excerpts.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Linalg/IR/Linalg.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"
#include "mlir/Dialect/UB/IR/UBOps.h"
#include "mlir/Interfaces/VectorInterfaces.h"
#include "llvm/ADT/StringExtras.h"

namespace foldfuzz::refinement {
namespace {

/// Bounds the memory that a run takes.
constexpr int64_t longestRun = 3000000;

/// A result, or what is left in a memref argument.
struct Output {
  bool isResult;
  unsigned position;
  ShapedType type;
};

/// Whether only the elements of `memref` matter, and not where they are.
bool isOnlyAccessed(Value memref) {
  return llvm::all_of(memref.getUsers(), [](Operation *user) {
    if (isa<memref::SubViewOp>(user))
      return isOnlyAccessed(user->getResult(0));
    return !user->getAttr("alignment") &&
           isa<memref::LoadOp, memref::StoreOp, memref::CopyOp, memref::DimOp,
               affine::AffineLoadOp, affine::AffineStoreOp, linalg::LinalgOp,
               VectorTransferOpInterface>(user);
  });
}

/// Whether a copy can stand in for a memref argument, on both sides.
bool canCopy(const RefinementQuery &query, unsigned position) {
  FunctionOpInterface before = query.before, after = query.after;
  auto type = dyn_cast<MemRefType>(before.getArgumentTypes()[position]);
  return type && type.hasStaticShape() && type.getLayout().isIdentity() &&
         isOnlyAccessed(before.getArgument(position)) &&
         isOnlyAccessed(after.getArgument(position));
}

bool isWritten(Value memref) {
  return llvm::any_of(memref.getUsers(), [&](Operation *user) {
    return isa<memref::SubViewOp>(user)
               ? isWritten(user->getResult(0))
               : hasEffect<MemoryEffects::Write>(user, memref);
  });
}

SmallVector<Output> outputsOf(const RefinementQuery &query) {
  FunctionOpInterface before = query.before, after = query.after;
  SmallVector<Output> outputs;
  for (FunctionOpInterface function : {before, after})
    if (!function.getFunctionBody().hasOneBlock() ||
        returnOps(function).empty())
      return outputs;
  auto offer = [&](bool isResult, unsigned position, Type type) {
    auto shaped = dyn_cast<ShapedType>(type);
    if (isa<RankedTensorType, MemRefType>(type) && shaped.hasStaticShape() &&
        !llvm::is_contained(shaped.getShape(), 0))
      outputs.push_back({isResult, position, shaped});
  };
  for (auto [i, value] : llvm::enumerate(before.front().back().getOperands()))
    if (!value.getDefiningOp<ub::PoisonOp>())
      offer(true, i, value.getType());
  for (auto [i, type] : llvm::enumerate(before.getArgumentTypes()))
    if (canCopy(query, i) &&
        (isWritten(before.getArgument(i)) || isWritten(after.getArgument(i))))
      offer(false, i, type);
  return outputs;
}

/// The first and the last element, other corners, and then any.
SmallVector<int64_t> elementOf(ArrayRef<int64_t> shape, unsigned trial) {
  Random random(trial);
  SmallVector<int64_t> element;
  for (auto [i, size] : llvm::enumerate(shape)) {
    bool isLast = trial < 2 ? trial == 0 : (trial + i) % 2;
    element.push_back(trial < 4 ? isLast * (size - 1)
                                : random.between(0, size - 1));
  }
  return element;
}

/// Makes the excerpt return one element of an output, and do little else.
void focus(const RefinementQuery &query, Excerpt &excerpt, const Output &output,
           ArrayRef<int64_t> element, bool looksBeyond) {
  FunctionOpInterface function = excerpt.function();
  Location location = function.getLoc();
  Operation *last = &function.front().back();
  Value array = output.isResult ? last->getOperand(output.position) : Value();
  // What the caller sees of memory would be compared in full.
  auto builder = OpBuilder::atBlockBegin(&function.front());
  for (BlockArgument argument : function.getArguments()) {
    if (!canCopy(query, argument.getArgNumber()))
      continue;
    Value copy = memref::AllocOp::create(builder, location,
                                         cast<MemRefType>(argument.getType()));
    argument.replaceAllUsesWith(copy);
    memref::CopyOp::create(builder, location, argument, copy);
    if (!output.isResult && output.position == argument.getArgNumber())
      array = copy;
  }

  builder.setInsertionPoint(last);
  SmallVector<Value> indices;
  Box box(std::in_place);
  for (auto [index, size] : llvm::zip(element, output.type.getShape())) {
    indices.push_back(
        compat::create<arith::ConstantIndexOp>(builder, location, index));
    box->push_back({index - (looksBeyond && index == 0),
                    index + (looksBeyond && index == size - 1)});
  }
  Operation *read =
      isa<MemRefType>(output.type)
          ? memref::LoadOp::create(builder, location, array, indices)
                .getOperation()
          : tensor::ExtractOp::create(builder, location, array, indices);
  last->setOperands(read->getResults());
  excerpt.setResultType(output.type.getElementType());
  skipNeedlessTrips(function, array, box);
}

class LargeTest {
public:
  LargeTest(const RefinementQuery &query, const Mentions &mentions,
            const RunOptions &options, int64_t fuel, Definedness &definedness,
            Trials &trials)
      : query(query), mentions(mentions), options(options), fuel(fuel),
        definedness(definedness), trials(trials) {
    this->options.onDemand = true;
  }

  void run(bool patternsOnly) {
    constexpr unsigned patterns = 6, elements = 12;
    SmallVector<Output> outputs =
        patternsOnly ? SmallVector<Output>() : outputsOf(query);
    int64_t share = fuel / 4;
    for (unsigned trial = 0; trial < elements; ++trial)
      for (const Output &output : outputs)
        if (goesOn() && fuel > share)
          tryElement(output, trial);
    // With loops left whole, a run is either short or hopeless.
    if (trials.finished > 0)
      share = std::min<int64_t>(share, 1000000);
    bool fits = true;
    for (unsigned seed = 0; seed < patterns && fits && goesOn(); ++seed)
      fits = tryPattern(query, seed, share);
    if (fits && goesOn() && !patternsOnly)
      trySamples(share);
  }

private:
  bool goesOn() const {
    return fuel > 0 && trials.result.verdict != Verdict::Refuted;
  }

  /// Keeps a refutation if the source is defined on its input.
  void accept(const RefinementResult &refuted) {
    if (definedness.holds({query, *refuted.inputs, options.indexWidth}))
      trials.result = refuted;
    else
      trials.isUnconfirmed = true;
  }

  /// Returns whether the runs had enough fuel.
  bool tryPattern(const RefinementQuery &pair, unsigned seed, int64_t share,
                  StringRef place = "") {
    constexpr unsigned singlePrecision = 24;
    bool isShort = llvm::any_of(mentions.precisions, [](unsigned precision) {
      return precision < singlePrecision;
    });
    auto pattern = std::make_shared<Pattern>(query, mentions, seed,
                                             isShort || seed % 3 == 2
                                                 ? Pattern::Style::Sparse
                                                 : Pattern::Style::Periodic);
    options.fuel = std::min(share, longestRun);
    Comparison comparison(pair, *pattern, {options});
    uint64_t steps = stepsOf(comparison);
    std::optional<Confirmed> found =
        confirm(pair, comparison, *pattern, options, steps);
    fuel -= int64_t(steps);
    const Behaviour &source = comparison.source();
    bool isPrefix = (source.halted & !source.aborted.holds).isTrue();
    trials.finished += comparison.isJudged().isTrue() && !isPrefix;
    if (found) {
      found->options.describe = true;
      Comparison described(pair, *pattern, found->options);
      const Difference *difference = described.firstDifference();
      RefinementQuery terse = pair;
      terse.explain = false;
      if (auto refuted = refute(terse, comparison, *pattern, options)) {
        refuted->inputs = pattern;
        describe(*refuted, difference ? *difference : found->difference,
                 *pattern, place);
        accept(*refuted);
      }
    }
    return !isPrefix && !source.outOfFuel && !comparison.target().outOfFuel;
  }

  void describe(RefinementResult &refuted, const Difference &difference,
                Pattern &pattern, StringRef place) const {
    Counterexample example{
        {}, difference.place, difference.before, difference.after};
    if (!place.empty() && StringRef(example.place).starts_with("result 0"))
      example.place.replace(0, strlen("result 0"), place);
    SmallVector<std::string> notes;
    if (options.indexWidth != 64)
      notes.push_back("index has " + llvm::utostr(options.indexWidth) +
                      " bits");
    describeArguments(query, pattern, options, example, notes);
    for (auto [i, argument] : llvm::enumerate(example.arguments))
      pattern.describe(i, argument);
    example.note = llvm::join(notes, "; ");
    refuted.note += ": " + example.place +
                    (difference.mismatch == Mismatch::Undefined
                         ? ""
                         : " was " + example.before + " and") +
                    " is " + example.after;
    refuted.counterexample = std::move(example);
  }

  void tryElement(const Output &output, unsigned trial) {
    // Two trials look for a trip that runs off either end.
    bool looksBeyond = trial == 4 || trial == 5;
    SmallVector<int64_t> element =
        elementOf(output.type.getShape(), looksBeyond ? trial % 2 : trial);
    ExcerptPair pair(query);
    focus(query, pair.before, output, element, looksBeyond);
    focus(query, pair.after, output, element, looksBeyond);
    std::string place;
    llvm::raw_string_ostream os(place);
    os << (output.isResult ? "result " : "the memory of %arg")
       << output.position << ", element [";
    llvm::interleaveComma(element, os);
    os << ']';
    // An element that is too costly says the same of the others.
    if (!tryPattern(pair.query, trial, fuel / 2, place))
      fuel /= 2;
  }

  /// Faults in the arithmetic around a long loop need the usual odd values.
  void trySamples(int64_t share) {
    RefinementQuery explained = query;
    explained.explain = true;
    options.fuel = std::min(share, longestRun);
    Trials more = test(explained, mentions, options, fuel / 2);
    trials.finished += more.finished;
    if (more.result.verdict == Verdict::Refuted)
      accept(more.result);
  }

  const RefinementQuery &query;
  const Mentions &mentions;
  RunOptions options;
  int64_t fuel;
  Definedness &definedness;
  Trials &trials;
};

} // namespace

void testAtRealSizes(const RefinementQuery &query, const Mentions &mentions,
                     const RunOptions &options, int64_t fuel,
                     Definedness &definedness, Trials &trials,
                     bool patternsOnly) {
  LargeTest(query, mentions, options, fuel, definedness, trials)
      .run(patternsOnly);
}

} // namespace foldfuzz::refinement

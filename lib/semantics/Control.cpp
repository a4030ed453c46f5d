// Runs ops, regions, branches and loops.
#include "lib/semantics/Layout.h"
#include "lib/semantics/Registry.h"
#include "lib/semantics/Repeats.h"
#include "lib/semantics/Shapes.h"
#include "lib/semantics/State.h"
#include "lib/semantics/Summaries.h"
#include "lib/semantics/llvm/Hooks.h"
#include "lib/support/IR.h"

#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "llvm/Support/SaveAndRestore.h"

namespace foldfuzz::semantics {

using llvm::SaveAndRestore;

static constexpr const char *loopBound = "loops are unrolled";
static constexpr const char *repeats = "its state repeats";

/// Whether the numbers of `type` are floats without a sign.
static bool lacksSign(Type type) {
  while (auto shaped = dyn_cast<ShapedType>(type))
    type = shaped.getElementType();
  if (auto pair = dyn_cast<ComplexType>(type))
    type = pair.getElementType();
  auto real = dyn_cast<FloatType>(type);
  return real && !APFloat::semanticsHasSignedRepr(real.getFloatSemantics());
}

void State::run(Operation *op) {
  if (!spend())
    return;
  SaveAndRestore restore(current, op);
  // The formulas of these ops start from a zero, or negate.
  StringRef name = op->getName().getStringRef();
  if (name.starts_with("complex.") || name == "linalg.softmax")
    for (Type type : op->getOperandTypes())
      if (lacksSign(type))
        return abandon(textOf(type));
  const Registry::Entry *entry = registry().find(op->getName());
  if (!entry)
    return runOpaque(op);
  if (!entry->passesValuesOn) {
    for (Value operand : op->getOperands()) {
      if (!isa<TensorType, BaseMemRefType>(operand.getType()))
        continue;
      Val content = get(operand);
      const Term &poison = content.isView() ? content.view().poison
                                            : content.array().shapeIsPoison();
      if (!poison.isFalse())
        ignoreIf(poison, "the shape of an operand is poison");
    }
  }
  if (isLive())
    entry->run(*this, op);
}

static void requireNoAlias(State &state, FunctionOpInterface function,
                           ArrayRef<Val> arguments) {
  if (!function.getAllArgAttrs())
    return;
  for (auto [i, a] : llvm::enumerate(arguments))
    for (auto [j, b] : llvm::enumerate(arguments))
      if (i != j && a.isView() && b.isView() &&
          function.getArgAttr(i, "llvm.noalias"))
        requireApart(state, a.view(), b.view(), Term(),
                     "an argument that is noalias overlaps another");
}

Yield State::call(FunctionOpInterface function, ArrayRef<Val> arguments) {
  requireNoAlias(*this, function, arguments);
  unsigned active = 0;
  for (const Call &caller : callers) {
    if (caller.function != function)
      continue;
    ++active;
    if (llvm::equal(caller.arguments, arguments, isPlainlySame) &&
        heap.isUnchangedSince(caller.time))
      raise(result.diverges, Term::boolean(true), repeats);
  }
  if (!reach.isKnown() && active >= settings.unroll)
    cutEndlessIf(Term::boolean(true), "recursion is unrolled");
  if (active && !isLive())
    return std::nullopt;
  callers.push_back({function, Vals(arguments), heap.now()});
  if (callers.size() == 1)
    return llvmir::runBody(*this, function, arguments);
  SaveAndRestore restore(frame, Frame());
  Yield results;
  heap.inStackScope(
      [&] { results = llvmir::runBody(*this, function, arguments); });
  callers.pop_back();
  return results;
}

Yield State::run(Region &region, ArrayRef<Val> arguments) {
  if (region.empty())
    return Vals();
  return runFrom(&region.front(), Vals(arguments), 0);
}

void State::jump(const Term &condition, mlir::Block *block, Vals arguments) {
  ++tests;
  if (!condition.isFalse())
    jumps.push_back({condition, block, std::move(arguments)});
}

Vals State::valuesAcrossBlocks(Region &region) {
  Vals values;
  auto add = [&](Value value) {
    if (auto found = frame.find(value); found != frame.end())
      values.push_back(found->second);
  };
  for (mlir::Block &block : region) {
    llvm::for_each(block.getArguments(), add);
    for (Operation &op : block)
      if (op.isUsedOutsideOfBlock(&block))
        llvm::for_each(op.getResults(), add);
  }
  return values;
}

Yield State::runFrom(mlir::Block *block, Vals arguments, unsigned guesses) {
  // A region takes several times the stack that an element does.
  Nesting first(*this), second(*this), third(*this);
  Repeats states(heap);
  while (spend()) {
    for (auto [argument, content] : llvm::zip(block->getArguments(), arguments))
      bind(argument, std::move(content));
    if (states.isBack(block,
                      [&] { return valuesAcrossBlocks(*block->getParent()); }))
      raise(result.diverges, Term::boolean(true), repeats);
    for (Operation &op : *block) {
      if (!isLive())
        return std::nullopt;
      if (op.hasTrait<OpTrait::IsTerminator>() && !op.hasSuccessors() &&
          !registry().find(op.getName()))
        return leave(&op);
      run(&op);
    }
    auto edges = std::exchange(jumps, {});
    if (!isLive())
      return std::nullopt;
    if (edges.empty())
      return Vals();
    if (edges.size() > 1)
      return follow(edges, guesses + 1);
    block = edges[0].block;
    arguments = std::move(edges[0].arguments);
  }
  return std::nullopt;
}

Yield State::follow(ArrayRef<Jump> edges, unsigned guesses) {
  // A path without a cycle decides at most once in each block.
  Region *region = edges[0].block->getParent();
  auto decisions = llvm::count_if(
      *region, [](mlir::Block &block) { return block.getNumSuccessors() > 1; });
  if (guesses > decisions + settings.unroll) {
    cutEndlessIf(Term::boolean(true), loopBound);
    return std::nullopt;
  }
  auto take = [&] {
    SaveAndRestore restore(frame);
    spend(frame.size() / 8);
    return runFrom(edges[0].block, edges[0].arguments, guesses);
  };
  if (edges.size() == 1)
    return take();
  return branch(edges[0].condition, take,
                [&] { return follow(edges.drop_front(), guesses); });
}

void State::when(const Term &condition, function_ref<void()> body) {
  ++tests;
  if (condition.isFalse() || !isLive())
    return;
  if (condition.isTrue())
    return body();
  SaveAndRestore restore(reach, reach & condition);
  body();
}

Yield State::branch(const Term &condition, function_ref<Yield()> then,
                    function_ref<Yield()> otherwise) {
  Yield a, b;
  when(condition, [&] { a = then(); });
  when(!condition, [&] { b = otherwise(); });
  if (a && b && a->size() != b->size())
    abandon("paths that leave a region with different numbers of values");
  if (a && b)
    return merge(*this, condition, *a, *b);
  if (!a && !b)
    reach = Term();
  return a ? a : b;
}

Yield State::loop(Vals carried,
                  function_ref<std::optional<Test>(ArrayRef<Val>)> test,
                  function_ref<Yield(ArrayRef<Val>)> body, bool counts) {
  Term entry = reach;
  Repeats states(heap);
  SmallVector<Test, 1> exits;
  while (isLive() && spend()) {
    ++tests;
    if (!counts && states.isBack(this, [&] { return carried; })) {
      raise(result.diverges, Term::boolean(true), repeats);
      break;
    }
    std::optional<Test> next = test(carried);
    if (!next || !isLive())
      break;
    if (!next->again.isTrue())
      exits.push_back(*next);
    if (next->again.isFalse())
      break;
    if (exits.size() > settings.unroll) {
      if (counts)
        cutIf(next->again, loopBound);
      else
        cutEndlessIf(next->again, loopBound);
      break;
    }
    reach &= next->again;
    Yield yielded = body(next->values);
    if (!yielded)
      break;
    carried = std::move(*yielded);
  }
  if (exits.empty() || result.abandoned) {
    reach = Term();
    return std::nullopt;
  }
  reach = entry;
  Vals results = exits.pop_back_val().values;
  for (const Test &exit : llvm::reverse(exits))
    results = merge(*this, exit.again, results, exit.values);
  return results;
}

Array State::tabulate(Type elementType, ArrayRef<Term> sizes,
                      std::function<std::optional<Val>(Indices)> element) {
  constexpr uint64_t maxConcrete = 1024;
  constexpr uint64_t maxSymbolic = 16;
  bool hasEffects = current && !isMemoryEffectFree(current);
  bool isLazy = (settings.onDemand || settings.longestLoop) && current &&
                !holdsEffects(current);
  if (!isLazy &&
      knownCount(sizes, symbolic && !hasEffects ? maxSymbolic : maxConcrete)) {
    std::vector<Val> elements;
    forEachIndex(sizes, [&](Indices indices) {
      std::optional<Val> value = element(indices);
      if (value)
        elements.push_back(std::move(*value));
      return value && spend() && isLive();
    });
    return Array::fromElements(*this, elementType, sizes, std::move(elements));
  }

  // Both functions are tested at one witness. That finds any element that is
  // undefined in the rewritten one, and assumes less than it might of the
  // source.
  Memory::Time time = heap.now();
  bool isTested = !(isLazy && settings.onDemand);
  if (isTested)
    forSomeIndices(*this, sizes, 0, [&](Indices indices) {
      when(inBounds(indices, sizes), [&] {
        unsigned before = tests;
        heap.asOf(time, [&] { element(indices); });
        result.sampled |= !symbolic && tests != before;
      });
    });
  Array lazy(*this, elementType, sizes,
             [this, elementType, time, element = std::move(element),
              saved = frame, op = current, isTested](Indices indices) {
               SaveAndRestore restoreFrame(frame, saved);
               SaveAndRestore restoreReach(reach, Term::boolean(true));
               SaveAndRestore restoreMuted(muted, isTested);
               SaveAndRestore restoreOp(current, op);
               spend(saved.size() / 8);
               std::optional<Val> value;
               heap.asOf(time, [&] { value = element(indices); });
               return value ? *value : poisonOf(*this, elementType);
             });
  return isTested ? lazy : memoized(*this, lazy);
}

} // namespace foldfuzz::semantics

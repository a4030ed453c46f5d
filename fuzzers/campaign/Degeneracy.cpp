#include "fuzzers/campaign/Degeneracy.h"

#include "lib/compat/Create.h"
#include "lib/edit/Dimensions.h"
#include "lib/edit/MixedList.h"
#include "lib/edit/Symbols.h"
#include "lib/explain/Oddities.h"
#include "lib/support/IR.h"
#include "lib/target/Functions.h"
#include "oracles/refinement/Testing.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/MemRef/IR/MemRef.h"
#include "mlir/Dialect/Tensor/IR/Tensor.h"

namespace foldfuzz {

/// The one function that is called so, or else the only one. May be null.
static FunctionOpInterface functionNamed(ModuleOp module, StringRef name) {
  if (!module)
    return nullptr;
  SmallVector<FunctionOpInterface> functions = functionsOf(module);
  if (functions.size() > 1)
    llvm::erase_if(functions, [&](FunctionOpInterface function) {
      return function.getName() != name;
    });
  return functions.size() == 1 ? functions.front() : nullptr;
}

Degeneracy DegeneracyMeter::ofText(StringRef text, StringRef function) const {
  OwningOpRef<ModuleOp> module = tryParse(context, text);
  if (!module)
    return {};
  if (FunctionOpInterface guilty = functionNamed(*module, function))
    module = cloneWithSymbols(guilty);
  SmallVector<StringRef> oddities = odditiesOf(*module);
  if (oddities.empty())
    return {};
  return {unsigned(oddities.size()) + 1, oddities.front()};
}

RefinementResult DegeneracyMeter::check(const RefinementQuery &query) {
  if (!checker)
    checker.emplace(limits);
  return checker->check(query);
}

static StringRef oddityOf(const Counterexample &counterexample) {
  for (const Counterexample::Argument &argument : counterexample.arguments) {
    StringRef value = argument.value;
    int64_t number = 0;
    if (value.contains("poison"))
      return "a poison argument";
    if (argument.type == "index" && !value.getAsInteger(10, number) &&
        (number > largestOrdinaryIndex || number < -largestOrdinaryIndex))
      return "a huge index as an argument";
    if (value.consume_front("sizes [") &&
        StringRef(argument.type).contains('?') &&
        llvm::is_contained(llvm::split(value.split(']').first, ", "), "0"))
      return "an empty shape as an argument";
  }
  return "";
}

/// The least ordinary value of `index`, given what it is used for.
static int64_t leastFor(Value index) {
  for (Operation *user : index.getUsers())
    for (const MixedList &list : mixedListsOf(user))
      if (list.role() != MixedList::Role::Offset &&
          llvm::is_contained(list.get(), OpFoldResult(index)))
        return 1;
  return -largestOrdinaryIndex;
}

/// Makes `function` undefined on degenerate arguments, as far as ops can tell
/// those.
static void assumeOrdinaryArguments(FunctionOpInterface function) {
  auto builder =
      ImplicitLocOpBuilder::atBlockBegin(function.getLoc(), &function.front());
  // To divide by false or by poison is undefined.
  auto require = [&](Value truth) {
    arith::DivUIOp::create(builder, truth, truth);
  };
  auto requireWithin = [&](Value index, int64_t least) {
    for (auto [predicate, bound] :
         {std::pair(arith::CmpIPredicate::sge, least),
          std::pair(arith::CmpIPredicate::sle, largestOrdinaryIndex)})
      require(arith::CmpIOp::create(builder, predicate, index,
                                    compat::create<arith::ConstantIndexOp>(
                                        builder, builder.getLoc(), bound)));
  };
  for (Value argument : function.getArguments()) {
    Type type = argument.getType();
    if (type.isIndex())
      requireWithin(argument, leastFor(argument));
    else if (type.isSignlessInteger())
      require(arith::CmpIOp::create(builder, arith::CmpIPredicate::eq, argument,
                                    argument));
    else if (isa<FloatType>(type))
      require(arith::CmpFOp::create(builder, arith::CmpFPredicate::UEQ,
                                    argument, argument));
    for (auto [dim, size] : llvm::enumerate(rankedShapeOf(type)))
      if (ShapedType::isDynamic(size))
        requireWithin(
            isa<TensorType>(type)
                ? tensor::DimOp::create(builder, argument, dim).getResult()
                : memref::DimOp::create(builder, argument, dim).getResult(),
            1);
  }
}

bool DegeneracyMeter::isUndefined(StringRef text, StringRef name) {
  OwningOpRef<ModuleOp> module = tryParse(context, text);
  FunctionOpInterface function = functionNamed(module.get(), name);
  if (!function)
    return false;
  assumeOrdinaryArguments(function);
  RefinementQuery query{.before = function,
                        .after = function,
                        .concreteInputs = 4,
                        .economy = 10,
                        .explain = false};
  return !refinement::test(query, refinement::Mentions(query), {}).sawDefined &&
         check(query).verdict == Verdict::Vacuous;
}

/// Returns what is odd about the best counterexample, if anything.
StringRef DegeneracyMeter::mendCounterexample(Finding &finding) {
  StringRef oddity = oddityOf(*finding.counterexample);
  if (oddity.empty())
    return oddity;
  OwningOpRef<ModuleOp> before = tryParse(context, finding.before);
  OwningOpRef<ModuleOp> after = tryParse(context, finding.after);
  RefinementQuery query{.before = functionNamed(before.get(), finding.function),
                        .after = functionNamed(after.get(), finding.function),
                        .isOfPass = !finding.target.pipeline.empty()};
  if (!query.before || !query.after)
    return oddity;
  assumeOrdinaryArguments(query.before);
  RefinementResult result = check(query);
  if (!result.counterexample || result.certainty > finding.certainty ||
      !oddityOf(*result.counterexample).empty())
    return oddity;
  // The message quotes the values that differ.
  const Counterexample &old = *finding.counterexample;
  if (StringRef message = finding.message;
      message.contains(old.place) && finding.target.mode != Mode::Claims)
    finding.message = result.note + message.substr(message.find("; ")).str();
  finding.counterexample = result.counterexample;
  return "";
}

Degeneracy DegeneracyMeter::measure(StringRef text, Finding &finding) {
  Degeneracy found = ofText(text, finding.function);
  // Earlier steps may have computed the odd number. What stands before a claim
  // is our own making.
  if (finding.target.mode != Mode::Claims && finding.before != text)
    if (Degeneracy later = ofText(finding.before, finding.function);
        later.degree > found.degree)
      found = later;
  if (!found.degree) {
    // A counterexample is an input on which the program is defined.
    if (finding.counterexample)
      found.reason = mendCounterexample(finding);
    else if (isUndefined(text, finding.function))
      found.reason = "a program that is undefined on all ordinary arguments";
    found.degree = !found.reason.empty();
  }
  finding.input = found.inputClass();
  return found;
}

} // namespace foldfuzz

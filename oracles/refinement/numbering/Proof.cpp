#include "oracles/refinement/numbering/Proof.h"

#include "oracles/refinement/numbering/Run.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/SetOperations.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace foldfuzz::refinement {
namespace {

using namespace numbering;

/// The ops that one attempt may run of each function: about a second's worth.
/// More could use up the time that a search for a counterexample needs.
constexpr int64_t usualFuel = 30'000'000;
constexpr double mostCases = 100'000;

enum class Answer : uint8_t { Refines, Vacuous, Unknown };

class Proof {
public:
  Proof(const RefinementQuery &query, Code source, Code target)
      : source(std::move(source)), target(std::move(target)),
        fuel(usualFuel / query.economy / query.economy),
        areApart(query.argumentsAreApart) {
    for (BlockArgument value : this->source.function.getArguments()) {
      Argument &argument = arguments.emplace_back();
      if (isDense(value.getType()))
        argument.sizes.emplace(cast<MemRefType>(value.getType()).getShape());
    }
  }

  std::optional<RefinementResult> run(unsigned smallSize) {
    setOverlaps(true);
    int64_t sourceFuel = fuel, targetFuel = fuel;
    if (compare(/*summarizes=*/true, sourceFuel, targetFuel) == Answer::Refines)
      return {{Verdict::Proved}};
    if (std::optional<RefinementResult> result = prove(""))
      return result;
    if (!findVariables(smallSize))
      return std::nullopt;
    return prove(llvm::formatv("dynamic sizes are at most {0}, and index "
                               "arguments are from -1 to {0}",
                               smallSize));
  }

private:
  /// A size or an index that takes each value from `least` to `most`.
  struct Variable {
    int64_t *value;
    int64_t least, most;
  };

  bool isUsed(unsigned position) {
    return !source.function.getArgument(position).use_empty() ||
           !target.function.getArgument(position).use_empty();
  }

  /// Returns whether there are some, and not too many.
  bool findVariables(int64_t most) {
    for (auto [i, argument] : llvm::enumerate(arguments)) {
      if (!isUsed(i))
        continue;
      if (source.function.getArgument(i).getType().isIndex())
        variables.push_back({&argument.value.emplace(), -1, most});
      if (argument.sizes)
        for (int64_t &size : *argument.sizes)
          if (ShapedType::isDynamic(size))
            variables.push_back({&size, 0, most});
    }
    double cases = 1;
    for (const Variable &variable : variables)
      cases *= double(variable.most - variable.least + 1);
    return !variables.empty() && cases <= mostCases;
  }

  /// Returns whether any two buffers are then taken to overlap.
  bool setOverlaps(bool mayOverlap) {
    auto spaceOf = [&](unsigned i) -> uint64_t {
      if (!mayOverlap || areApart || !arguments[i].sizes || !isUsed(i) ||
          (i < source.function.getNumArguments() &&
           source.function.getArgAttr(i, "llvm.noalias")))
        return 0;
      Type type = source.function.getArgument(i).getType();
      return addressOf(cast<MemRefType>(type).getMemorySpace()) + 1;
    };
    auto spaces = llvm::map_to_vector(llvm::seq(arguments.size()), spaceOf);
    bool any = false;
    for (auto [argument, space] : llvm::zip(arguments, spaces)) {
      argument.overlap = llvm::count(spaces, space) > 1 ? space : 0;
      any |= argument.overlap != 0;
    }
    return any;
  }

  Answer compare(bool summarizes, int64_t &sourceFuel, int64_t &targetFuel) {
    Trace was = numbering::run(source, arguments, summarizes, sourceFuel);
    if (was.end != Trace::End::Returns)
      return was.end == Trace::End::Undefined ? Answer::Vacuous
                                              : Answer::Unknown;
    Trace is = numbering::run(target, arguments, summarizes, targetFuel);
    return is.end == Trace::End::Returns && is.behaviour == was.behaviour &&
                   llvm::set_is_subset(is.risks, was.risks)
               ? Answer::Refines
               : Answer::Unknown;
  }

  Answer compareAllCases() {
    for (Variable &variable : variables)
      *variable.value = variable.least;
    auto advance = [](Variable &variable) {
      bool wraps = *variable.value == variable.most;
      *variable.value = wraps ? variable.least : *variable.value + 1;
      return !wraps;
    };
    // A rewrite may add the arithmetic of its new loops.
    int64_t sourceFuel = fuel, targetFuel = 2 * fuel;
    Answer all = Answer::Vacuous;
    do {
      Answer answer = compare(/*summarizes=*/false, sourceFuel, targetFuel);
      if (answer == Answer::Unknown)
        return answer;
      all = std::min(all, answer);
    } while (llvm::any_of(variables, advance));
    return all;
  }

  /// What fails where the buffers are apart fails anyway, so that goes first.
  std::optional<RefinementResult> prove(std::string bound) {
    setOverlaps(false);
    Answer answer = compareAllCases();
    if (answer != Answer::Unknown && setOverlaps(true)) {
      Answer apart = std::exchange(answer, compareAllCases());
      if (answer == Answer::Unknown && apart == Answer::Refines) {
        answer = apart;
        bound += bound.empty() ? "" : "; ";
        bound += "memref arguments do not overlap";
      }
    }
    if (answer == Answer::Refines)
      return {{bound.empty() ? Verdict::Proved : Verdict::Bounded, bound}};
    if (answer == Answer::Vacuous && bound.empty())
      return {{Verdict::Vacuous, "the source is always undefined"}};
    return std::nullopt;
  }

  Code source, target;
  const int64_t fuel;
  const bool areApart;
  SmallVector<Argument> arguments;
  SmallVector<Variable> variables;
};

} // namespace

std::optional<RefinementResult> proveByNumbering(const RefinementQuery &query,
                                                 unsigned smallSize) {
  FunctionOpInterface before = query.before, after = query.after;
  if (before.getAllArgAttrs() != after.getAllArgAttrs() ||
      before.getAllResultAttrs() != after.getAllResultAttrs() ||
      before.front().getArgumentTypes() != after.front().getArgumentTypes())
    return std::nullopt;
  std::optional<Code> source = Code::decode(before, query.mayKnowUnregistered),
                      target = Code::decode(after, query.mayKnowUnregistered);
  if (!source || !target)
    return std::nullopt;
  return Proof(query, std::move(*source), std::move(*target)).run(smallSize);
}

} // namespace foldfuzz::refinement

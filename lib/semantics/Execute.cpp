// A concrete run on constants.
#include "lib/semantics/Execute.h"

#include "lib/semantics/Attributes.h"
#include "lib/semantics/Layout.h"
#include "lib/semantics/Shapes.h"

namespace foldfuzz::semantics {
namespace {

class ZeroInputs : public Inputs {
public:
  explicit ZeroInputs(unsigned vscale) : vscale(vscale) {}

  Term get(const Unknown &unknown, Indices) override {
    return Term::integer(unknown.width,
                         unknown.role == Unknown::Role::Vscale ? vscale : 0);
  }

private:
  unsigned vscale;
};

std::optional<Val> argumentOf(State &state, Attribute attribute, Type type) {
  auto memref = dyn_cast<BaseMemRefType>(type);
  auto elements = dyn_cast<ElementsAttr>(attribute);
  if (!memref || !elements)
    return valueOf(state, attribute, type);
  std::optional<Val> value = valueOf(state, attribute, elements.getType());
  if (!value)
    return std::nullopt;
  ArrayRef<Term> sizes = value->array().sizes();
  if (memref.hasRank() && memref.getRank() != int64_t(sizes.size()))
    return std::nullopt;
  Terms strides = rowMajorStrides(state, sizes);
  View view = state.memory().allocate(
      layOut(state, memref, sizes,
             [&](int i) { return i < 0 ? state.index(0) : strides[i]; }),
      Memory::Storage::Heap);
  state.memory().storeAll(view, value->array());
  return view;
}

} // namespace

Execution execute(FunctionOpInterface function, ArrayRef<Attribute> arguments,
                  const RunOptions &options, unsigned vscale) {
  Execution execution;
  ZeroInputs inputs(vscale);
  State state(inputs, options);
  Vals contents;
  for (auto [attribute, type] :
       llvm::zip(arguments, function.getArgumentTypes()))
    if (std::optional<Val> content = argumentOf(state, attribute, type))
      contents.push_back(*content);
  if (contents.size() != function.getNumArguments() ||
      contents.size() != arguments.size()) {
    execution.reason = "the arguments do not fit the function";
    return execution;
  }

  if (Yield results = state.call(function, contents)) {
    for (auto [value, type] : llvm::zip(*results, function.getResultTypes())) {
      execution.results.push_back(attributeOf(state, value, type));
      execution.texts.push_back(describe(state, value, type));
    }
    for (auto [value, type] : llvm::zip(contents, function.getArgumentTypes()))
      execution.arguments.push_back(attributeOf(state, value, type));
  }

  const Behaviour &outcome = state.outcome();
  execution.chose = outcome.chose.isTrue();
  execution.approximated = outcome.approximated;
  for (const Condition *condition :
       {&outcome.undefined, &outcome.unspecified, &outcome.ignored,
        &outcome.aborted, &outcome.diverges}) {
    if (condition->holds.isTrue()) {
      execution.status = Execution::Status::Undefined;
      execution.reason = condition->reason;
      return execution;
    }
  }
  if (outcome.abandoned)
    execution.reason = outcome.outOfFuel ? "out of fuel" : outcome.unsupported;
  else if (outcome.cut.holds.isTrue())
    execution.reason = outcome.cut.reason;
  else
    execution.status = Execution::Status::Defined;
  return execution;
}

} // namespace foldfuzz::semantics

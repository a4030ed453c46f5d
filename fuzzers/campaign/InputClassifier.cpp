#include "fuzzers/campaign/InputClassifier.h"

#include "fuzzers/campaign/ReduceFinding.h"
#include "lib/support/IR.h"

namespace foldfuzz {

constexpr std::chrono::seconds timeToSearch(3);
/// A larger program is reduced, since most of it has no part in the fault.
constexpr unsigned mostOpsUnreduced = 8;

struct InputClassifier::Request {
  Finding finding;
  Bytes text;
  bool searches = false;

  void mapFields(auto &fields) { fields.unnamed(finding, text, searches); }
};

InputClassifier::InputClassifier(MLIRContext &context,
                                 const CheckOptions &options)
    : context(context), options(options),
      child(
          [this](StringRef request) -> Expected<std::string> {
            return encode(answer(decode<Request>(request).value()));
          },
          3 * options.target.memoryMegabytes),
      meter(context, options.refinement) {}

InputClass InputClassifier::answer(Request request) {
  Finding &finding = request.finding;
  context.allowUnregisteredDialects(options.target.spec.allowUnregistered ||
                                    finding.target.allowUnregistered);
  if (!request.searches)
    return meter.measure(request.text, finding).inputClass();

  if (!checker)
    checker.emplace(context, options);
  std::atomic<bool> isFound = false;
  ReduceLimits limits{ReduceLimits::Clock::now() + timeToSearch, &isFound};
  auto module = tryParse(context, request.text);
  if (module && countOps(*module) <= mostOpsUnreduced) {
    ReducedFinding best{request.text, finding};
    makeOrdinary(context, *checker, best, limits);
    return *best.finding.input;
  }
  reduceFinding(context, *checker, request.text, finding, limits,
                [&](const ReducedFinding &best) {
                  if (best.finding.input == InputClass::Ordinary)
                    isFound = true;
                });
  return isFound ? InputClass::Ordinary : InputClass::Degenerate;
}

/// What cannot even be looked at is not called ordinary.
InputClass InputClassifier::ask(const Request &request) {
  auto reply = llvm::expectedToOptional(
      child(encode(request), options.solverSeconds + timeToSearch.count()));
  return decode<InputClass>(reply.value_or(""))
      .value_or(InputClass::Degenerate);
}

InputClass InputClassifier::classOf(const Finding &finding, StringRef text) {
  return ask({finding, text});
}

InputClass InputClassifier::plainestFor(const Finding &finding,
                                        StringRef text) {
  InputClass own = classOf(finding, text);
  // Each try of a spin would take its whole time limit.
  bool spins = finding.kind == Kind::Hang && finding.cycle.empty();
  // Its key says that the fault went away without the odd operand.
  bool needsOperand = llvm::any_of(
      ArrayRef{Trigger::Poison, Trigger::DynamicMarker},
      [&](Trigger trigger) { return finding.key.cause == causeOf(trigger); });
  if (own == InputClass::Ordinary || spins || needsOperand)
    return own;
  return ask({finding, text, /*searches=*/true});
}

} // namespace foldfuzz

#include "fuzzers/campaign/ProgramMaker.h"

#include "lib/edit/Ops.h"
#include "lib/edit/WellFormed.h"
#include "lib/isolation/Executor.h"
#include "lib/pipeline/ForeignDialects.h"
#include "lib/support/IR.h"

namespace foldfuzz {

ProgramMaker::ProgramMaker(MLIRContext &context,
                           const GeneratorOptions &options)
    : context(context), generator(context, options),
      mutator(context, generator, options) {}

struct SurveyReply {
  Generator::Survey survey;
  void mapFields(auto &fields) { fields.unnamed(survey); }
};

void ProgramMaker::prepareForOps() {
  // A recipe that crashes here will do so again where that is counted.
  IsolatedFunction survey([&](StringRef) {
    return encode(SurveyReply{generator.surveyRecipes()});
  });
  if (std::optional<std::string> reply = llvm::expectedToOptional(survey("")))
    generator.adopt(decode<SurveyReply>(*reply).value_or(SurveyReply()).survey);
}

ModuleOp ProgramMaker::Parsed::of(MLIRContext &context, StringRef wanted) {
  if (text != wanted) {
    text = wanted;
    module = tryParse(context, text);
  }
  return *module;
}

/// Empty if the module has no op that takes operands.
static StringRef anyOpName(ModuleOp module, Random &random) {
  auto ops = llvm::filter_to_vector(opsUnder(module), [](Operation *op) {
    return op->getNumOperands() && !op->hasTrait<OpTrait::IsTerminator>();
  });
  return ops.empty() ? "" : random.pick(ops)->getName().getStringRef();
}

OwningOpRef<ModuleOp> ProgramMaker::mutate(const FuzzRequest &request,
                                           Random &random,
                                           Contributors &contributors) {
  ModuleOp start = parent.of(context, request.text);
  if (!start)
    return nullptr;
  OwningOpRef<ModuleOp> module = start.clone();
  bool changed = false;
  StringRef centre = request.ops.empty() ? "" : StringRef(request.ops.front());
  if (request.isFine)
    centre = anyOpName(*module, random);
  bool isFocused = !centre.empty();
  if (!request.donor.empty() && random.chance(isFocused ? 3 : 15))
    if (ModuleOp other = donor.of(context, request.donor))
      changed =
          succeeded(mutator.crossOver(*module, other, random, contributors));
  // A mutator relies on valid IR, so each one after the first costs a check.
  while (!changed || (random.chance(40) && !verifierError(*module))) {
    if (failed(isFocused
                   ? mutator.mutateAround(*module, centre, random, contributors)
                   : mutator.mutate(*module, random, contributors)))
      break;
    changed = true;
  }
  return changed ? std::move(module) : nullptr;
}

OwningOpRef<ModuleOp> ProgramMaker::make(const FuzzRequest &request,
                                         uint64_t seed,
                                         Contributors &contributors) {
  if (request.task == FuzzRequest::Task::Judge)
    return tryParse(context, request.text);
  Random random(seed);
  if (!random.chance(request.freshPercent))
    if (OwningOpRef<ModuleOp> module = mutate(request, random, contributors))
      return verifierError(*module) || !hasValidEncodings(*module) ||
                     !programAccepts(*module)
                 ? nullptr
                 : std::move(module);
  // What is generated is valid by construction.
  if (request.recipe < allowed.size())
    return generator.generateFrom(*allowed[request.recipe], random,
                                  contributors);
  return generator.generateWith(request.ops, random, contributors);
}

} // namespace foldfuzz

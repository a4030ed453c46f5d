#include "fuzzers/campaign/ProgramMaker.h"

#include "generators/UserRecipes.h"
#include "generators/examples/Examples.h"
#include "lib/edit/WellFormed.h"
#include "lib/support/IR.h"

#include "llvm/ADT/StringExtras.h"

namespace foldfuzz {

Error checkDialects(MLIRContext &context, const GeneratorOptions &options) {
  std::vector<StringRef> known = Generator::dialects(context);
  if (options.examples)
    llvm::append_range(known, options.examples->dialects().keys());
  for (const std::string &name : options.dialects)
    if (!llvm::is_contained(known, name))
      return makeError("--dialects: there is no generator for '" + name +
                       "'; choose from " + llvm::join(known, ", ") +
                       ", or give examples of it with --corpus");
  return tryUserRecipes(context);
}

std::string Order::encode() const {
  std::pair header(terms, text.size());
  std::string bytes(reinterpret_cast<const char *>(&header), sizeof(header));
  return bytes.append(text).append(donor);
}

Order Order::decode(StringRef bytes) {
  std::pair<Terms, size_t> header;
  std::copy_n(bytes.begin(), sizeof(header), reinterpret_cast<char *>(&header));
  bytes = bytes.drop_front(sizeof(header));
  return {header.first, bytes.take_front(header.second),
          bytes.drop_front(header.second)};
}

ProgramMaker::ProgramMaker(MLIRContext &context,
                           const GeneratorOptions &options)
    : context(context), generator(context, options),
      mutator(context, generator, options) {}

ModuleOp ProgramMaker::Parsed::of(MLIRContext &context, StringRef wanted) {
  if (text != wanted) {
    text = wanted;
    module = nullptr;
    llvm::consumeError(parseModule(context, text).moveInto(module));
  }
  return *module;
}

OwningOpRef<ModuleOp> ProgramMaker::mutate(const Order &order, Random &random,
                                           Contributors &contributors) {
  ModuleOp start = parent.of(context, order.text);
  if (!start)
    return nullptr;
  OwningOpRef<ModuleOp> module = start.clone();
  bool changed = false;
  if (!order.donor.empty() && random.chance(15))
    if (ModuleOp other = donor.of(context, order.donor))
      changed =
          succeeded(mutator.crossOver(*module, other, random, contributors));
  // A mutator relies on valid IR, so each one after the first costs a check.
  while (!changed || (random.chance(40) && !verifierError(*module))) {
    if (failed(mutator.mutate(*module, random, contributors)))
      break;
    changed = true;
  }
  return changed ? std::move(module) : nullptr;
}

OwningOpRef<ModuleOp> ProgramMaker::make(const Order &order, uint64_t seed,
                                         Contributors &contributors) {
  if (order.terms.task == Order::Task::Judge) {
    auto module = llvm::expectedToOptional(parseModule(context, order.text));
    return module ? std::move(*module) : nullptr;
  }
  Random random(seed);
  if (!random.chance(order.terms.freshPercent))
    if (OwningOpRef<ModuleOp> module = mutate(order, random, contributors))
      return verifierError(*module) || !hasValidEncodings(*module)
                 ? nullptr
                 : std::move(module);
  // What is generated is valid by construction.
  return generator.generate(random, contributors);
}

} // namespace foldfuzz

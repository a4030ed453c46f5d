#include "fuzzers/campaign/ProgramMaker.h"

#include "lib/support/IR.h"

#include "llvm/ADT/StringExtras.h"

#include <array>
#include <cstring>

namespace foldfuzz {

Error checkDialects(const GeneratorOptions &options) {
  std::vector<StringRef> known = Generator::dialects();
  for (const std::string &name : options.dialects)
    if (!llvm::is_contained(known, name))
      return makeError("--dialects: there is no generator for '" + name +
                       "'; choose from " + llvm::join(known, ", "));
  return Error::success();
}

using OrderHeader = std::array<uint64_t, 4>;

std::string Order::encode() const {
  OrderHeader header{uint64_t(way), seed, maxSize, text.size()};
  std::string bytes(reinterpret_cast<const char *>(&header), sizeof(header));
  return bytes.append(text).append(donor);
}

Order Order::decode(StringRef bytes) {
  OrderHeader header;
  std::memcpy(&header, bytes.data(), sizeof(header));
  bytes = bytes.drop_front(sizeof(header));
  return {Way(header[0]), header[1], header[2], bytes.take_front(header[3]),
          bytes.drop_front(header[3])};
}

ProgramMaker::ProgramMaker(MLIRContext &context,
                           const GeneratorOptions &options)
    : context(context), generator(context, options),
      mutator(context, generator, options) {}

OwningOpRef<ModuleOp> ProgramMaker::parse(StringRef text) {
  if (last && text == lastText)
    return last->clone();
  auto module = llvm::expectedToOptional(parseModule(context, text));
  return module ? std::move(*module) : nullptr;
}

ProgramMaker::Made ProgramMaker::make(const Order &order) {
  Made made;
  if (order.way == Order::Way::Parse) {
    made.module = parse(order.text);
    made.text = order.text;
    return made;
  }

  Random random(order.seed);
  if (order.way != Order::Way::Generate)
    made.module = parse(order.text);
  bool changed = false;
  if (made.module && order.way == Order::Way::CrossOver)
    if (OwningOpRef<ModuleOp> donor = parse(order.donor))
      changed = succeeded(
          mutator.crossOver(*made.module, *donor, random, made.contributors));
  if (made.module && !changed)
    changed =
        succeeded(mutator.mutate(*made.module, random, made.contributors));
  if (!changed)
    made.module = generator.generate(random, made.contributors);

  if (!verifierError(*made.module))
    made.text = printIR(*made.module);
  if (made.text.empty() || made.text.size() > order.maxSize) {
    made.module = nullptr;
    return made;
  }
  lastText = made.text;
  last = made.module->clone();
  return made;
}

} // namespace foldfuzz

#include "fuzzers/commands/GeneratorFlags.h"

#include "fuzzers/campaign/ChooseDialects.h"
#include "fuzzers/campaign/ReadExamples.h"
#include "lib/pipeline/ForeignDialects.h"
#include "lib/store/Files.h"
#include "lib/support/IR.h"

#include "mlir/IR/Diagnostics.h"
#include "mlir/Parser/Parser.h"

namespace foldfuzz {

static Expected<Attribute> parseEncoding(MLIRContext &context,
                                         const std::string &text) {
  FirstError why(&context);
  // As part of a module, since parseAttribute prints its errors itself.
  auto module = parseSourceString<ModuleOp>(
      "module attributes {foldfuzz.encoding = " + text + "\n} {}", &context);
  if (module && (*module)->getAttrs().size() == 1)
    return (*module)->getAttrs().front().getValue();
  return makeError("--encoding: '" + text + "' is not an attribute" +
                   (why.text().empty() ? "" : ": " + why.text()));
}

Expected<GeneratorOptions>
GeneratorFlags::options(const Invocation &invocation, MLIRContext &context,
                        ArrayRef<std::string> corpus) const {
  GeneratorOptions options{.dialects = {dialects.begin(), dialects.end()}};
  for (const std::string &text : encodings)
    options.encodings.emplace_back() = TRY(parseEncoding(context, text));
  options.examples = TRY(readExamples(context, corpus));
  TRY(chooseDialects(context, Shipped::find(invocation.seeds), options));
  auto isMissing = [&](StringRef name) { return !programHas(context, name); };
  // What `all` stands for is left out without a word.
  auto missing = llvm::filter_to_vector(dialects, [&](StringRef name) {
    return name != "all" && isMissing(name);
  });
  if (missing.empty())
    return options;
  std::string complaint =
      "--dialects: the program does not register " + llvm::join(missing, ", ");
  if (llvm::all_of(options.dialects, isMissing))
    return makeError(complaint);
  printWarning(complaint);
  return options;
}

} // namespace foldfuzz

// `foldfuzz generate`: writes random valid programs to a folder.
#include "fuzzers/commands/GeneratorFlags.h"
#include "fuzzers/commands/Inputs.h"
#include "fuzzers/commands/PluginFlags.h"
#include "generators/examples/Examples.h"
#include "lib/isolation/Executor.h"
#include "lib/store/Files.h"
#include "lib/support/IR.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace foldfuzz {

/// A verifier may crash on an op that was built from an example, or accept one
/// that the parser does not. Another seed is then tried.
static Expected<std::string> withRetries(IsolatedFunction &generate,
                                         uint64_t seed) {
  constexpr unsigned mostTries = 20;
  for (unsigned tries = 1; tries < mostTries; ++tries, seed = scramble(seed))
    if (auto reply = llvm::expectedToOptional(generate(std::to_string(seed))))
      return *reply;
  return withPrefix("the generator keeps failing: ",
                    generate(std::to_string(seed)));
}

Expected<ExitStatus> generateCommand(const Invocation &invocation) {
  cl::opt<unsigned> count("count", cl::Required, cl::value_desc("N"),
                          cl::desc("How many programs to write"));
  cl::opt<std::string> out("out", cl::Required, cl::value_desc("DIR"),
                           cl::desc("The folder to write them to"));
  cl::opt<uint64_t> seed(
      "seed", cl::value_desc("N"), cl::init(0),
      cl::desc("One seed always gives the same programs (default 0)"));
  cl::list<std::string> corpus(
      "corpus", cl::value_desc("PATH"),
      cl::desc("Examples of dialects without recipes; may repeat"));
  GeneratorFlags generatorFlags;
  PluginFlags pluginFlags;
  if (auto status = invocation.parse(
          "  foldfuzz generate --count 100 --out programs\n"
          "  foldfuzz generate --count 20 --out slices --seed 7 "
          "--dialects tensor,memref\n"
          "  foldfuzz generate --count 20 --out mine --corpus my-tests/ "
          "--load-dialect-plugin=Mine.so\n"))
    return *status;
  std::unique_ptr<MLIRContext> context =
      TRY(pluginFlags.makeContext(invocation.registry));
  std::vector<std::string> files;
  TRY(addFiles(corpus, files));
  GeneratorOptions options =
      TRY(generatorFlags.options(invocation, *context, files));
  if (std::error_code error = llvm::sys::fs::create_directories(out))
    return fail("cannot create '" + out + "': " + error.message());

  Generator generator(*context, options);
  IsolatedFunction generate([&](StringRef request) -> Expected<std::string> {
    Random random(std::stoull(request.str()));
    Contributors contributors;
    OwningOpRef<ModuleOp> module = generator.generate(random, contributors);
    if (!options.examples->dialects().empty())
      if (std::optional<ParseError> error = reparseError(*module))
        return makeError(error->diagnostic);
    return textOf(countOps(*module)) + '\n' + printIR(*module);
  });
  uint64_t ops = 0;
  for (unsigned i = 0; i < count; ++i) {
    Expected<std::string> reply = withRetries(generate, mix(seed, i));
    if (!reply)
      return fail(reply.takeError(), ExitStatus::Internal);
    ops += std::stoull(*reply);
    SmallString<128> path(out);
    llvm::sys::path::append(path, llvm::formatv("{0,0+6}.mlir", i));
    TRY(writeAtomically(path, StringRef(*reply).split('\n').second));
  }
  llvm::outs() << llvm::formatv("wrote {0} programs with {1} ops to {2}\n",
                                count.getValue(), ops, out.getValue());
  return ExitStatus::Clean;
}

} // namespace foldfuzz

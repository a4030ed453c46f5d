// `foldfuzz generate`: writes random valid programs to a folder.
#include "fuzzers/commands/Command.h"
#include "fuzzers/commands/GeneratorFlags.h"
#include "fuzzers/commands/Inputs.h"
#include "fuzzers/commands/PluginFlags.h"
#include "lib/isolation/Executor.h"
#include "lib/support/IR.h"
#include "oracles/CheckOptions.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace foldfuzz {

namespace {
struct Program {
  std::string text;
  uint64_t ops;
};
} // namespace

/// A verifier may crash on an op that was built from an example, and another
/// seed is then tried.
static Expected<Program> generateApart(Executor &executor, uint64_t seed) {
  constexpr unsigned mostTries = 20;
  for (unsigned tries = 1;; ++tries, seed = scramble(seed)) {
    Expected<Executor::Replies> replies = executor.ask(std::to_string(seed));
    if (!replies)
      return replies.takeError();
    const auto &[messages, death] = *replies;
    if (!death)
      return Program{messages[0], std::stoull(messages[1])};
    if (tries == mostTries)
      return makeError("the generator keeps failing: " + death->describe());
  }
}

ExitStatus generateCommand(const Invocation &invocation) {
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
  std::unique_ptr<MLIRContext> context;
  if (Error error =
          pluginFlags.makeContext(invocation.registry).moveInto(context))
    return fail(std::move(error));
  std::vector<std::string> files;
  if (Error error = addFiles(corpus, files))
    return fail(std::move(error));
  Expected<GeneratorOptions> options = generatorFlags.options(*context, files);
  if (!options)
    return fail(options.takeError());
  if (std::error_code error = llvm::sys::fs::create_directories(out))
    return fail("cannot create '" + out + "': " + error.message());

  Generator generator(*context, *options);
  Executor executor(
      [&](StringRef request, Progress &, Executor::Send send) {
        Random random(std::stoull(request.str()));
        Contributors contributors;
        OwningOpRef<ModuleOp> module = generator.generate(random, contributors);
        send(printIR(*module));
        return std::to_string(countOps(*module));
      },
      TargetOptions().memoryMegabytes);
  uint64_t ops = 0;
  for (unsigned i = 0; i < count; ++i) {
    Expected<Program> program = generateApart(executor, mix(seed, i));
    if (!program)
      return fail(program.takeError(), ExitStatus::Internal);
    ops += program->ops;
    SmallString<128> path(out);
    llvm::sys::path::append(path, llvm::formatv("{0,0+6}.mlir", i));
    if (Error error = llvm::writeToOutput(path, [&](raw_ostream &os) {
          os << program->text;
          return Error::success();
        }))
      return fail("cannot write " + llvm::toString(std::move(error)));
  }
  llvm::outs() << llvm::formatv("wrote {0} programs with {1} ops to {2}\n",
                                count.getValue(), ops, out.getValue());
  return ExitStatus::Clean;
}

} // namespace foldfuzz

// `foldfuzz generate`: writes random valid programs to a folder.
#include "fuzzers/commands/Command.h"
#include "fuzzers/commands/DialectsFlag.h"
#include "lib/support/IR.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace foldfuzz {

ExitStatus generateCommand(const Invocation &invocation) {
  cl::opt<unsigned> count("count", cl::Required, cl::value_desc("N"),
                          cl::desc("How many programs to write"));
  cl::opt<std::string> out("out", cl::Required, cl::value_desc("DIR"),
                           cl::desc("The folder to write them to"));
  cl::opt<uint64_t> seed(
      "seed", cl::value_desc("N"), cl::init(0),
      cl::desc("One seed always gives the same programs (default 0)"));
  DialectsFlag dialects;
  if (auto status = invocation.parse(
          "  foldfuzz generate --count 100 --out programs\n"
          "  foldfuzz generate --count 20 --out slices --seed 7 "
          "--dialects tensor,memref\n"))
    return *status;
  Expected<GeneratorOptions> options = dialects.options();
  if (!options)
    return fail(options.takeError());
  if (std::error_code error = llvm::sys::fs::create_directories(out))
    return fail("cannot create '" + out + "': " + error.message());

  auto context = makeContext(invocation.registry);
  Generator generator(*context, *options);
  uint64_t ops = 0;
  for (unsigned i = 0; i < count; ++i) {
    Random random(mix(seed, i));
    Contributors contributors;
    OwningOpRef<ModuleOp> module = generator.generate(random, contributors);
    ops += countOps(*module);
    SmallString<128> path(out);
    llvm::sys::path::append(path, llvm::formatv("{0,0+6}.mlir", i));
    if (Error error = llvm::writeToOutput(path, [&](raw_ostream &os) {
          os << printIR(*module);
          return Error::success();
        }))
      return fail("cannot write " + llvm::toString(std::move(error)));
  }
  llvm::outs() << llvm::formatv("wrote {0} programs with {1} ops to {2}\n",
                                count.getValue(), ops, out.getValue());
  return ExitStatus::Clean;
}

} // namespace foldfuzz

#include "fuzzers/campaign/ReadExamples.h"

#include "lib/input/Input.h"
#include "lib/isolation/Executor.h"
#include "lib/support/IR.h"
#include "oracles/CheckOptions.h"

#include "llvm/Support/FileSystem.h"

namespace foldfuzz {

constexpr const char *teaching = "teaching", *other = "other";

Expected<std::shared_ptr<Examples>> readExamples(MLIRContext &context,
                                                 ArrayRef<std::string> files) {
  Executor trial(
      [&](StringRef text, Progress &, Executor::Send) {
        auto module = llvm::expectedToOptional(parseModule(context, text));
        return !module ? "" : Examples::hasExample(**module) ? teaching : other;
      },
      TargetOptions().memoryMegabytes);
  auto examples = std::make_shared<Examples>();
  for (const std::string &file : files) {
    // What comes through a pipe can be read only once, and is the workers'.
    if (file == "-" || !llvm::sys::fs::is_regular_file(file))
      continue;
    auto chunks = llvm::expectedToOptional(readChunks(file, /*split=*/true));
    for (const Chunk &chunk : chunks.value_or(std::vector<Chunk>())) {
      Expected<Executor::Replies> replies = trial.ask(chunk.text);
      if (!replies)
        return replies.takeError();
      StringRef sort = replies->death ? StringRef() : replies->messages.back();
      if (sort == other)
        examples->addOther();
      else if (sort == teaching)
        if (auto module =
                llvm::expectedToOptional(parseModule(context, chunk.text)))
          examples->add(std::move(*module));
    }
  }
  return examples;
}

} // namespace foldfuzz

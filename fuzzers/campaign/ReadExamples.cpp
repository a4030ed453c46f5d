#include "fuzzers/campaign/ReadExamples.h"

#include "lib/input/Input.h"
#include "lib/isolation/Executor.h"
#include "lib/pipeline/ForeignDialects.h"
#include "lib/support/IR.h"

#include "llvm/Support/FileSystem.h"

namespace foldfuzz {

Expected<std::shared_ptr<Examples>> readExamples(MLIRContext &context,
                                                 ArrayRef<std::string> files) {
  IsolatedFunction sortOf([&](StringRef text) -> Expected<std::string> {
    return Examples::hasExample(*TRY(parseModule(context, text))) ? "example"
                                                                  : "other";
  });
  auto examples = std::make_shared<Examples>();
  for (const std::string &file : files) {
    // What comes through a pipe can be read only once, and is the workers'.
    if (file == "-" || !llvm::sys::fs::is_regular_file(file))
      continue;
    std::vector<Chunk> chunks =
        llvm::expectedToOptional(readChunks(file, /*split=*/true))
            .value_or(std::vector<Chunk>());
    makeGeneric(chunks, context);
    for (const Chunk &chunk : chunks) {
      auto sort = llvm::expectedToOptional(sortOf(chunk.text));
      if (sort == "other")
        examples->addOther();
      else if (auto module = sort ? tryParse(context, chunk.text) : nullptr)
        examples->add(std::move(module));
    }
  }
  return examples;
}

void readShippedExamples(MLIRContext &context, ArrayRef<std::string> files,
                         Examples &examples) {
  for (const std::string &file : files) {
    auto chunks = llvm::expectedToOptional(readChunks(file, /*split=*/true));
    // Another release of MLIR may not read them all.
    for (const Chunk &chunk : chunks.value_or(std::vector<Chunk>()))
      if (auto module = tryParse(context, chunk.text))
        examples.addShipped(std::move(module));
  }
}

} // namespace foldfuzz

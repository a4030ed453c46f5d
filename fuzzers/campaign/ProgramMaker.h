// Turns a request into a program: by parsing, generating, mutating or crossing.
#pragma once

#include "generators/Mutator.h"
#include "lib/support/Json.h"

namespace foldfuzz {

struct FuzzRequest {
  enum class Task : uint8_t {
    /// Judge `text`.
    Judge,
    /// Make one program, print it, and judge it.
    One,
    /// Make and judge programs, up to one that is novel or shows a candidate.
    /// Printing costs as much as making, so none is printed.
    Batch,
    /// Only print the program of `seed`.
    Print,
  };
  Task task = Task::Judge;
  /// The programs of a batch have this seed and those that follow it.
  uint64_t seed = 0;
  unsigned count = 1;
  /// How many programs in a hundred are generated afresh, not mutated.
  unsigned freshPercent = 0;
  /// The most text that a program may have.
  uint64_t maxSize = 0;
  /// What mutation starts from, and what crossover takes parts of.
  Bytes text, donor;
  /// Under `--focus`: the op to mutate around, and then others to build with
  /// it.
  std::vector<std::string> ops;
  /// Under a pass: the recipe to start with, as an index into
  /// ProgramMaker::recipes. Any other number means none.
  unsigned recipe = UINT_MAX;
  /// Mutate in the finer ways of `--focus`, around any op.
  bool isFine = false;

  void mapFields(auto &fields) {
    fields.unnamed(task, seed, count, freshPercent, maxSize, text, donor, ops,
                   recipe, isFine);
  }
};

class ProgramMaker {
public:
  ProgramMaker(MLIRContext &context, const GeneratorOptions &options);

  /// Needed before any request that has `ops`.
  void prepareForOps();
  void prepareForFocus() {
    prepareForOps();
    // Its constants reach the folders of other dialects.
    context.getOrLoadDialect("llvm");
  }

  ArrayRef<const Recipe *> recipes() const { return allowed; }

  /// Null if no valid program comes of it. The same request and seed give the
  /// same program.
  OwningOpRef<ModuleOp> make(const FuzzRequest &request, uint64_t seed,
                             Contributors &contributors);

private:
  /// One text, parsed at most once.
  struct Parsed {
    std::string text;
    OwningOpRef<ModuleOp> module;

    ModuleOp of(MLIRContext &context, StringRef wanted);
  };

  OwningOpRef<ModuleOp> mutate(const FuzzRequest &request, Random &random,
                               Contributors &contributors);

  MLIRContext &context;
  Generator generator;
  std::vector<const Recipe *> allowed = generator.recipes();
  Mutator mutator;
  Parsed parent, donor;
};

} // namespace foldfuzz

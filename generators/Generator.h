// Builds random programs that are valid by construction.
#pragma once

#include "generators/core/Recipe.h"
#include "lib/support/Random.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/OwningOpRef.h"

#include <map>
#include <memory>
#include <string>
#include <vector>

namespace foldfuzz {

class Examples;

struct GeneratorOptions {
  /// The dialects whose ops are built; if empty, all but the opt-in ones.
  /// Constants, poison and functions appear whatever is chosen.
  std::vector<std::string> dialects;
  /// Encodings to use beside the built-in ones.
  std::vector<Attribute> encodings;
  /// What the ops of dialects without recipes are built from; may be null.
  std::shared_ptr<Examples> examples;
  /// If `dialects` is empty: the opt-in dialects that are built all the same.
  std::vector<std::string> optedIn;
  /// Most programs have tensors with encodings, and not just some.
  bool favoursEncodings = false;
};

/// The names of the recipes and mutators that made a program. They live as long
/// as the context.
using Contributors = SmallVector<StringRef, 16>;

class Generator {
public:
  /// Every name in `options.dialects` is one of `dialects()`, or has examples.
  Generator(MLIRContext &context, const GeneratorOptions &options);
  ~Generator();

  /// The dialects that have recipes.
  static std::vector<StringRef> dialects(MLIRContext &context);

  /// The same choices give the same program.
  OwningOpRef<ModuleOp> generate(Random &random, Contributors &contributors);

  /// By op: the indices in `recipes()` of those that build it, each the more
  /// often the more it does.
  using Survey = std::map<std::string, std::vector<unsigned>>;
  /// Tries each recipe.
  Survey surveyRecipes() const;
  void adopt(const Survey &survey);
  /// After that: a program that is likely to have ops of these names, and
  /// above all the first.
  OwningOpRef<ModuleOp> generateWith(ArrayRef<std::string> ops, Random &random,
                                     Contributors &contributors);

  /// The recipes of the chosen dialects.
  std::vector<const Recipe *> recipes() const;
  /// A program that starts with this recipe, and is mostly built from it. It is
  /// seldom degenerate.
  OwningOpRef<ModuleOp> generateFrom(const Recipe &recipe, Random &random,
                                     Contributors &contributors);

  /// Builds a few more ops just before `point`, an op at any depth of a
  /// function of any valid module, from the values that dominate it. It may add
  /// globals and, to a function that nothing calls, arguments. Returns the new
  /// values that are worth using, which the caller must keep alive. It may
  /// split the block of `point`, and builds nothing in a region that takes only
  /// certain ops.
  SmallVector<Value> extend(Operation *point, Random &random,
                            Contributors &contributors);

private:
  struct Impl;
  std::unique_ptr<Impl> impl;
};

} // namespace foldfuzz

// Teaching foldfuzz about your dialect: recipes, semantics and oracles.
//
// This header needs no library of foldfuzz, so a dialect plugin may use it and
// still be loaded by `mlir-opt`.
#pragma once

#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectInterface.h"
#include "mlir/IR/DialectRegistry.h"
#include "mlir/IR/PatternMatch.h"
#include "llvm/ADT/SetVector.h"

#include <functional>
#include <initializer_list>
#include <memory>
#include <utility>

// Plugins call the virtual functions of this file by position. New ones go at
// the end of their class.

namespace foldfuzz {

/// The place in a random program where a recipe builds.
///
/// C++ leaves the order of a call's arguments open. For one seed to give one
/// program, at most one argument of a call may use this class.
class RecipeBuilder {
public:
  /// Builds an op, whose results later recipes may use.
  template <typename Op, typename... Arguments>
  Op create(Arguments &&...arguments) {
    Op op = Op::create(builder(), builder().getUnknownLoc(),
                       std::forward<Arguments>(arguments)...);
    offer(op);
    return op;
  }

  /// One of `choices`, of which there is at least one.
  template <typename T>
  T pick(std::initializer_list<T> choices) {
    return choices.begin()[below(choices.size())];
  }

  virtual mlir::OpBuilder &builder() = 0;
  /// Lets later recipes use the results of an op that `builder()` built.
  virtual void offer(mlir::Operation *op) = 0;

  /// A number in [0, bound), for a bound above zero.
  virtual uint64_t below(uint64_t bound) = 0;
  /// True `percent` times in a hundred.
  virtual bool chance(unsigned percent) = 0;

  /// Each program has a few signless integer types and a few float types.
  virtual mlir::IntegerType integerType() = 0;
  virtual mlir::FloatType floatType() = 0;
  /// A small tensor type, at times with dynamic sizes or an encoding.
  virtual mlir::RankedTensorType tensorType(mlir::Type element) = 0;

  /// A value of any type that you name: mostly a recent one, and otherwise a
  /// new argument, constant or poison.
  virtual mlir::Value valueOfType(mlir::Type type) = 0;
  /// The same, with the type and the run-time sizes of `model`.
  virtual mlir::Value valueLike(mlir::Value model) = 0;
  /// An earlier value that `fits`. It is null if there is none, and now and
  /// then anyway, so that the recipe makes a new one.
  virtual mlir::Value findValue(llvm::function_ref<bool(mlir::Value)> fits) = 0;
  /// A constant of edge values: zeros, ones, limits, NaNs. It is null for a
  /// type that `arith.constant` cannot have.
  virtual mlir::TypedAttr edgeConstant(mlir::Type type) = 0;

protected:
  ~RecipeBuilder() = default;
};

/// One step that left valid IR: a fold, a pattern, or a clean-up by the driver;
/// for `addPassOracle`, also a whole pass. An oracle must not change the IR, or
/// keep any of it.
class RewriteStep {
public:
  /// The rule's name, as a finding gives it.
  virtual llvm::StringRef rule() const = 0;
  /// The op of `before()` that the rule was applied to. It is null for a step
  /// that is not of one op.
  virtual mlir::Operation *root() const = 0;
  /// The whole program on each side of the step.
  virtual mlir::ModuleOp before() const = 0;
  virtual mlir::ModuleOp after() const = 0;

  /// The ops of one block of `before()` that gave way, and the ops of `after()`
  /// that took their place. One that changed in place is on both sides. To look
  /// only at these keeps an oracle fast on large programs.
  virtual llvm::ArrayRef<mlir::Operation *> oldOps() const = 0;
  virtual llvm::ArrayRef<mlir::Operation *> newOps() const = 0;
  /// For a result of one of `oldOps()`: the value of `after()` that its users
  /// now have. It is null if no op outside the step uses it.
  virtual mlir::Value replacementOf(mlir::Value result) const = 0;

  /// Raises a definite finding against the rule. `message` says what is wrong.
  virtual void report(const llvm::Twine &message) = 0;

protected:
  ~RewriteStep() = default;
};

/// Takes what an extension adds. The functions are called in child processes,
/// many times for one program, so they should keep no state.
class Registrar {
public:
  using Recipe = std::function<void(RecipeBuilder &)>;
  using Expansion = std::function<llvm::LogicalResult(mlir::Operation *,
                                                      mlir::PatternRewriter &)>;
  using Oracle = std::function<void(RewriteStep &)>;

  /// Adds a way to build valid ops. `name` is "dialect.anything". `weight` is
  /// how often it is drawn among those of its dialect; 10 is ordinary.
  virtual void addRecipe(llvm::StringRef name, unsigned weight,
                         Recipe build) = 0;

  /// Says what the op `name` means. Like a pattern, `expand` replaces or erases
  /// the op, by way of ops that have semantics; or it changes nothing and
  /// fails, which leaves that op without. It works on a copy of the program.
  virtual void addSemantics(llvm::StringRef name, Expansion expand) = 0;

  /// The same, called as `expand(Op, mlir::PatternRewriter &)`.
  template <typename Op, typename Function>
  void addSemantics(Function expand) {
    addSemantics(Op::getOperationName(),
                 [expand](mlir::Operation *op, mlir::PatternRewriter &to) {
                   return expand(llvm::cast<Op>(op), to);
                 });
  }

  /// Adds a question that is asked of every step, of every dialect. `name` goes
  /// into the signature of what it finds.
  virtual void addOracle(llvm::StringRef name, Oracle ask) = 0;

  /// The same, but it is also asked about each whole pass, of foldfuzz's MLIR
  /// or of another program. There `root()` and `replacementOf` are null, and
  /// the old and the new ops are all that the two modules hold.
  virtual void addPassOracle(llvm::StringRef name, Oracle ask) = 0;

protected:
  ~Registrar() = default;
};

using Extension = void (*)(Registrar &);

namespace detail {

/// The extensions of a context, which its builtin dialect holds.
struct ExtensionList : mlir::DialectInterface::Base<ExtensionList> {
  explicit ExtensionList(mlir::Dialect *dialect) : Base(dialect) {}
  llvm::SetVector<Extension> extensions;
};

struct AddToExtensionList
    : mlir::DialectExtension<AddToExtensionList, mlir::BuiltinDialect> {
  explicit AddToExtensionList(Extension extension) : extension(extension) {}

  void apply(mlir::MLIRContext *, mlir::BuiltinDialect *dialect) const final {
    auto *list = dialect->getRegisteredInterface<ExtensionList>();
    (list ? *list : dialect->addInterface<ExtensionList>())
        .extensions.insert(extension);
  }

  Extension extension;
};

} // namespace detail

/// Has `registry` carry `extension`. Only foldfuzz ever calls it.
inline void addExtension(mlir::DialectRegistry &registry, Extension extension) {
  registry.addExtension(
      mlir::TypeID::getFromOpaquePointer(
          reinterpret_cast<const void *>(extension)),
      std::make_unique<detail::AddToExtensionList>(extension));
}

} // namespace foldfuzz

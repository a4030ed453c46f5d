// What the recipes for vector, linalg, bufferization, shape and complex reach.
#include "generators/Generator.h"
#include "lib/support/IR.h"
#include "test/unit/Release.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

#include <gmock/gmock.h>

namespace foldfuzz {
namespace {

struct Expectation {
  StringRef dialect;
  unsigned programs;
  /// The ops that no recipe builds.
  std::vector<StringRef> leftOut;
  /// Optional features, as they are printed.
  std::vector<StringRef> features;
};

std::ostream &operator<<(std::ostream &os, const Expectation &expectation) {
  return os << expectation.dialect.str();
}

class MachineLearningRecipes : public testing::TestWithParam<Expectation> {};

TEST_P(MachineLearningRecipes, BuildEveryOpAndFeature) {
  REQUIRES_MLIR(22);
  const Expectation &expected = GetParam();
  auto context = makeContext();
  Generator generator(*context, {.dialects = {expected.dialect.str()}});
  llvm::StringSet<> built;
  std::vector<StringRef> unseen = expected.features;
  for (uint64_t seed = 0; seed < expected.programs; ++seed) {
    Random random(seed);
    Contributors contributors;
    OwningOpRef<ModuleOp> module = generator.generate(random, contributors);
    ASSERT_EQ(verifierError(*module), std::nullopt) << printAnyIR(*module);
    module->walk(
        [&](Operation *op) { built.insert(op->getName().getStringRef()); });
    if (!unseen.empty())
      llvm::erase_if(unseen, [text = printIR(*module)](StringRef feature) {
        return StringRef(text).contains(feature);
      });
  }
  EXPECT_EQ(llvm::join(unseen, "\n"), "");

  std::vector<StringRef> missing;
  for (OperationName op : context->getRegisteredOperations())
    if (op.getDialectNamespace() == expected.dialect &&
        !built.contains(op.getStringRef()))
      missing.push_back(op.stripDialect());
  llvm::sort(missing);
  EXPECT_EQ(llvm::join(missing, " "), llvm::join(expected.leftOut, " "));
}

INSTANTIATE_TEST_SUITE_P(
    Generator, MachineLearningRecipes,
    testing::Values(
        Expectation{"vector",
                    2000,
                    {"print", "scalable.extract", "scalable.insert", "scan",
                     "type_cast"},
                    {"vector<f32>", "vector<[", "[-1]", "[] : ", "-> (0, d",
                     "-> (d1, d0)", "in_bounds = [true, false]",
                     "{ vector.yield %", "{ vector.transfer_write",
                     "{ vector.multi_reduction", "{ vector.contract",
                     "xvector<", "strided<", "tensor.cast", "memref.cast"}},
        Expectation{"linalg",
                    8000,
                    {"winograd_filter_transform", "winograd_input_transform",
                     "winograd_output_transform"},
                    {"padding_value", "outer_dims_perm", "inner_tiles = []",
                     "inner_tiles = [%", "\"reduction\"", "cast_unsigned",
                     "dimensions = []", "d0 + d1", "\"packed\">", "strided<",
                     "memref<0x", "-> (d0, d0)", "] [-1] : "}},
        Expectation{"bufferization",
                    500,
                    {"dealloc_tensor"},
                    {"read_only", "restrict", "copy(", "size_hint", "retain",
                     "memory_space", "scf.if", "memref<*x", "\"packed\">",
                     "strided<"}},
        Expectation{"shape",
                    1000,
                    {"debug_print", "func", "function_library", "reduce",
                     "return", "value_as_shape", "value_of", "with_shape",
                     "yield"},
                    {"const_shape []", "const_witness false",
                     "error = ", "ub.poison : !shape.shape", "tensor<?xindex>",
                     "tensor<*x", "const_size -"}},
        Expectation{"complex",
                    1000,
                    {"powi"},
                    {"[-0.000000e+00, 0.000000e+00]", "fastmath<",
                     "complex<f16>", "ub.poison : complex"}}),
    testing::PrintToStringParamName());

TEST(Generator, VectorsStaySmall) {
  auto context = makeContext();
  Generator generator(*context, {.dialects = {"vector"}});
  int64_t largest = 0;
  for (uint64_t seed = 0; seed < 3000; ++seed) {
    Random random(seed);
    Contributors contributors;
    generator.generate(random, contributors)->walk([&](Operation *op) {
      for (Type type : op->getResultTypes())
        if (auto vector = dyn_cast<VectorType>(type))
          largest = std::max(largest, vector.getNumElements());
    });
  }
  EXPECT_EQ(largest, 64);
}

} // namespace
} // namespace foldfuzz

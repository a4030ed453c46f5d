"""Configuration of the tests that run the programs as a user does."""

import os
import shutil

import lit.formats

config.name = "foldfuzz"
config.test_format = lit.formats.ShTest(execute_external=True)
config.suffixes = [".mlir", ".test"]
config.excludes = ["Inputs"]
config.test_source_root = os.path.join(config.source_root, "test", "lit")
config.test_exec_root = os.path.join(config.build_root, "test", "lit")

config.environment["PATH"] = os.pathsep.join(
    [os.path.join(config.build_root, "bin"), *config.tool_hints, os.environ["PATH"]]
)
# The prefixes of other releases of MLIR, with colons between them.
if os.environ.get("FOLDFUZZ_OTHER_MLIR"):
    config.environment["FOLDFUZZ_OTHER_MLIR"] = os.environ["FOLDFUZZ_OTHER_MLIR"]
    config.available_features.add("other-mlir")
config.substitutions += [
    ("%root", config.source_root),
    ("%llvm_libraries", config.llvm_libraries),
    ("%shared_mlir", config.shared_mlir),
    ("%llvm_tools", config.llvm_tools),
    ("%lit", config.lit),
    ("%cc", config.cc),
    # The example dialect: its tests, and its plugin with and without faults.
    ("%example_tests", os.path.join(config.source_root, "examples/toy-dialect/test")),
    ("%faulty_toy", os.path.join(config.build_root, "test/toy-faulty/ToyPlugin.so")),
    ("%mended_toy", os.path.join(config.build_root, "test/toy-mended/ToyPlugin.so")),
    # The plugin of planted patches.
    ("%patches", os.path.join(config.build_root, "test/patches/Patches.so")),
    # "%exits 2 COMMAND" succeeds only if the command exits with that status.
    ("%exits", os.path.join(config.source_root, "test", "tools", "exits")),
    ("%verify_diff", os.path.join(config.source_root, "test/tools/verify-diff")),
    ("%verify_pairs", os.path.join(config.source_root, "test/tools/verify-pairs")),
]

# Tests that need a browser or Slurm say "REQUIRES: all".
if os.environ.get("FOLDFUZZ_TEST_ALL"):
    config.available_features.add("all")

# Checkers of the example files, older releases of MLIR and flang are used where
# they are installed.
others = ["mlir-opt-16", "mlir-opt-19", "fir-opt-22", "flang-22"]
for tool in ["actionlint", "systemd-analyze", *others]:
    if shutil.which(tool):
        config.available_features.add(tool)

# A test of one of MLIR's own faults names the release that has it.
config.available_features.add("mlir-" + config.mlir_version)
if config.has_assertions:
    config.available_features.add("assertions")
if config.has_edges:
    config.available_features.add("edges")
if not config.shared_mlir.endswith("NOTFOUND"):
    config.available_features.add("shared-mlir")

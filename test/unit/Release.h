// For tests that expect the ops, the syntax or the verifiers of one release.
#pragma once

#include "llvm/Config/llvm-config.h"

#include <gtest/gtest.h>

#define REQUIRES_MLIR(major)                                                   \
  if (LLVM_VERSION_MAJOR != (major))                                           \
  GTEST_SKIP() << "it needs MLIR " << (major)

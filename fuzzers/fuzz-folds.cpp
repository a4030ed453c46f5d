// The libFuzzer target for folds alone.
#include "fuzzers/campaign/Target.h"

int main(int argc, char **argv) {
  return foldfuzz::fuzzTargetMain(argc, argv, foldfuzz::Mode::FoldsAlone);
}

# Batch fuzzing of the libFuzzer targets with the files in .clusterfuzzlite.
# Copy this to .github/workflows/clusterfuzzlite.yml.
name: ClusterFuzzLite

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:

permissions:
  actions: read
  contents: read

jobs:
  fuzz:
    runs-on: ubuntu-latest
    steps:
      - name: Build the targets
        uses: google/clusterfuzzlite/actions/build_fuzzers@v1
        with:
          language: c++
          sanitizer: address
          # That check demands a sanitizer, and the packaged MLIR has none.
          bad-build-check: false

      - name: Fuzz
        uses: google/clusterfuzzlite/actions/run_fuzzers@v1
        with:
          github-token: ${{ secrets.GITHUB_TOKEN }}
          mode: batch
          fuzz-seconds: 3600
          sanitizer: address

#!/usr/bin/env bash
# Hands over the targets that the Dockerfile's first stage built.
set -euo pipefail
cp -R /opt/foldfuzz-targets/. "$OUT"

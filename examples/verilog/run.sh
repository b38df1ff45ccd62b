#!/bin/sh
# Export the unit's cases, simulate them under Icarus Verilog, and judge the results.
# Usage: run.sh FOLDER [OPTION OF CERTIFY]...
set -eu
here=$(dirname "$0")
out=${1:?give a folder for the export}
shift

# The unit has no decoder, so it is not asked to reject anything.
cases="S8-S8 and not matmul/reject"

tilecert export -o "$out" --suite matmul -k "$cases" --support "$here/support.yaml" --no-expected
iverilog -o "$out/bench.vvp" "$here/bench.v" "$here/dot_s8.v"
vvp -n "$out/bench.vvp" "+export=$out"
tilecert certify "results:$out" --suite matmul -k "$cases" "$@"

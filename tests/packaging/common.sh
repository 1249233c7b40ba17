# shellcheck shell=bash
# Each test runs in a folder of its own, outside the source and build trees.

set -euo pipefail
unset LD_LIBRARY_PATH

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
cp -r "$SOURCE_DIR/tests/packaging/consumer" .

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# expect TEXT PATTERN
expect() {
    grep -qE -- "$2" <<<"$1" || fail "'$2' is not in: $1"
}

# expect_no TEXT PATTERN. Put a command's output in a variable first, so that its failure is seen.
expect_no() {
    ! grep -E -- "$2" <<<"$1" || fail "'$2' is in the lines above"
}

# Builds the outside project, with these options for CMake, and runs its programs.
build_and_run_consumer() {
    cmake -S consumer -B consumer/build "$@"
    cmake --build consumer/build --parallel 2 --target host device
    check_programs consumer/build
}

check_programs() {
    expect "$("$1/host")" "^dagblas $VERSION: 23 34 31 46$"
    expect "$("$1/device")" "^32$"
}

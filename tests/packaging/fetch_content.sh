#!/usr/bin/env bash
# Makes the source archive, turns it into a git repository, and builds an outside project that
# fetches it.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$BUILD_DIR/CPackSourceConfig.cmake" -B "$scratch"
if tar -tf "dagblas-$VERSION.tar.gz" | grep -E '/(\.git(/|$)|CMakeCache\.txt)'; then
    fail "the archive holds more than the sources"
fi
tar -xf "dagblas-$VERSION.tar.gz"

repository=$scratch/dagblas-$VERSION
git -C "$repository" init --quiet --initial-branch=main
git -C "$repository" add .
git -C "$repository" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
    commit --quiet --message="The source archive"

unset CFLAGS CMAKE_BUILD_TYPE
build_and_run_consumer -DDAGBLAS_URL="file://$repository" -DCMAKE_EXPORT_COMPILE_COMMANDS=ON

# compiles FILE: the commands for the files whose paths match.
compiles() {
    grep -E "\"command\": .* -c \S*/$1" consumer/build/compile_commands.json
}

# With no build type, dagblas is optimised, and the parent is left as it is.
ours=$(compiles dagblas-src/)
if grep -vF -- ' -O3 ' <<<"$ours"; then
    fail "these are not optimised"
fi
parents=$(compiles consumer/host.c)
expect_no "$parents" ' -(O|DNDEBUG)'
expect "$(cat consumer/build/CMakeCache.txt)" '^CMAKE_BUILD_TYPE:STRING=$'

# A build type that the parent does choose holds for dagblas too.
cmake consumer/build -DCMAKE_BUILD_TYPE=Debug
ours=$(compiles dagblas-src/)
expect_no "$ours" ' -(O|DNDEBUG)'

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

build_and_run_consumer -DDAGBLAS_URL="file://$repository"

#!/usr/bin/env bash
# Makes the .deb, checks its dependencies, and uses what it holds.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

cpack --config "$BUILD_DIR/CPackConfig.cmake" -B "$scratch"
package=$(echo "dagblas_${VERSION}"_*.deb)

depends=$(dpkg-deb --field "$package" Depends)
for name in libc6 libstarpu libhwloc libffi libopencl1 libopenblas0 opencl-dev; do
    expect "$depends" "$name"
done
printf 'Source: probe\nBuild-Depends: %s\n' "$depends" >control
dpkg-checkbuilddeps -I control || fail "this machine does not meet the package's dependencies"

dpkg-deb --extract "$package" root
expect "$(root/usr/bin/dagblas --version)" "^dagblas $VERSION$"
build_and_run_consumer -DCMAKE_PREFIX_PATH="$scratch/root/usr"

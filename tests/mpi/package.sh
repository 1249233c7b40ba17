#!/usr/bin/env bash
# Makes both .deb files, checks that MPI stays in its own, and builds the example from what they hold.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"

cpack --config "$BUILD_DIR/CPackConfig.cmake" -B "$scratch" >/dev/null
main=$(echo "dagblas_${VERSION}"_*.deb)
extra=$(echo "dagblas-mpi_${VERSION}"_*.deb)
expect "$(dpkg-deb --field "$extra" Depends)" "dagblas \(= $VERSION\).*libstarpumpi"
dpkg-deb --extract "$main" root
libdir=$(dirname "$(find "$scratch/root" -name libdagblas.so)")
needed_by_main=$(dpkg-deb --field "$main" Depends && ldd "$libdir/libdagblas.so")
expect_no "$needed_by_main" 'lib[a-z]*mpi'

mkdir project
cp "$SOURCE_DIR/examples/mpi/solve.c" project
cat >project/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.18)
project(solve C)
find_package(dagblas REQUIRED COMPONENTS mpi)
add_executable(solve solve.c)
target_link_libraries(solve PRIVATE dagblas::dagblas_mpi m)
END
configure=(cmake -S project -B project/build -DCMAKE_PREFIX_PATH="$scratch/root/usr")
expect "$("${configure[@]}" 2>&1 || true)" "libdagblas_mpi is not installed"

dpkg-deb --extract "$extra" root
exported=$(nm -D --defined-only --format=just-symbols "$libdir/libdagblas_mpi.so" | sort)
declared=$(cat root/usr/include/{dagblas_mpi.h,dagblas/status.h} | grep ^DAGBLAS_API |
    grep -oE '\w+\(' | tr -d '(' | sort)
diff <(echo "$declared") <(echo "$exported") || fail "the exports (>) differ from the header (<)"

"${configure[@]}"
cmake --build project/build
read -ra flags <<<"$(PKG_CONFIG_PATH=$libdir/pkgconfig pkg-config --cflags --libs dagblas_mpi)"
"$MPICC" -std=c11 -Wall -Werror project/solve.c -o solve "${flags[@]}" -lm -Wl,-rpath,"$libdir"
for program in project/build/solve ./solve; do
    "$MPIEXEC" -n 2 "$program"
done
expect "$("$MPIEXEC" -n 1 root/usr/bin/dagblas-mpi-bench --help)" "^Usage"

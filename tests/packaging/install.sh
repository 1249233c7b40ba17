#!/usr/bin/env bash
# Installs to a fresh prefix, moves it, and uses it by find_package and by pkg-config.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/common.sh"

cmake --install "$BUILD_DIR" --prefix "$scratch/first" >/dev/null
mv first prefix
prefix=$scratch/prefix
libdir=$(dirname "$(find "$prefix" -name libdagblas.so)")

# Other tests are using the build tree, so it cannot be hidden. Instead, no installed file may name
# it, and the loader must find each library in the prefix.
trees=(-e "$BUILD_DIR/" -e "$SOURCE_DIR/" -e "$scratch/first")
if grep -rF "${trees[@]}" "$libdir/cmake" "$libdir/pkgconfig"; then
    fail "a package file names a path outside the prefix"
fi

check_loads_from_prefix() {
    local loaded
    loaded=$(ldd "$1")
    if grep libdagblas <<<"$loaded" | grep -vF "=> $prefix/"; then
        fail "$1 loads a library from outside the prefix"
    fi
}

for file in "$prefix/bin/dagblas" "$libdir"/libdagblas*.so; do
    check_loads_from_prefix "$file"
    dynamic_section=$(readelf -d "$file")
    if grep -F "${trees[@]}" <<<"$dynamic_section"; then
        fail "$file searches outside the prefix"
    fi
done

exported=$(nm -D --defined-only --format=just-symbols "$libdir"/libdagblas{,_cl}.so | sort -u)
declared=$(cat "$prefix"/include/dagblas/*.h | tr '\n' ' ' |
    grep -oE 'DAGBLAS_API [a-z][^(;#]*\(' | grep -oE '\w+\($' | tr -d '(' | sort)
diff <(echo "$declared") <(echo "$exported") || fail "the exports (>) differ from the headers (<)"

expect "$(readelf -d "$libdir/libdagblas.so")" "soname: \[libdagblas\.so\.${VERSION%%.*}\]"
needed_by_cl=$(ldd "$libdir/libdagblas_cl.so")
expect_no "$needed_by_cl" starpu

expect "$("$prefix/bin/dagblas" --version)" "^dagblas $VERSION$"
expect "$(cat "$prefix/share/man/man1/dagblas.1")" "dagblas $VERSION"
warnings=$(groff -man -ww -z "$prefix/share/man/man1/dagblas.1" 2>&1)
[[ -z $warnings ]] || fail "the manual page: $warnings"

build_and_run_consumer -DCMAKE_PREFIX_PATH="$prefix"
check_loads_from_prefix consumer/build/host

export PKG_CONFIG_PATH=$libdir/pkgconfig
expect "$(pkg-config --modversion dagblas)" "^$VERSION$"
for pair in host:dagblas device:dagblas_cl; do
    program=${pair%:*}
    read -ra flags <<<"$(pkg-config --cflags --libs "${pair#*:}")"
    "$CC" -std=c11 -pedantic -Wall -Werror "consumer/$program.c" -o "$program" "${flags[@]}" \
        -Wl,-rpath,"$libdir"
    check_loads_from_prefix "$program"
done
check_programs .

# A CBLAS program with no other BLAS. The drop-in must find the runtime beside itself.
read -ra flags <<<"$(pkg-config --libs dagblas_blas)"
"$CC" "$SOURCE_DIR/tests/compat/blas/time_dgemm.c" -o cblas "${flags[@]}" -lm -Wl,-rpath,"$libdir"
check_loads_from_prefix cblas
statistics=$(DAGBLAS_OFFLOAD=always DAGBLAS_STATS=1 ./cblas 50 2>&1)
expect "$statistics" "offloaded=[1-9][0-9]* forwarded=0"

read -ra flags <<<"$(pkg-config --cflags --libs dagblas_clblas)"
"$CC" -std=c99 -pedantic -Wall -Werror -DCL_TARGET_OPENCL_VERSION=120 -xc - -o clblas "${flags[@]}" \
    -Wl,-rpath,"$libdir" <<<$'#include <clBLAS.h>\nint main(void) { return clblasSetup(); }'
./clblas

# The launcher finds the drop-in in its own prefix, even one that LD_PRELOAD cannot name.
"$CC" "$SOURCE_DIR/tests/compat/blas/time_dgemm.c" -o on_system_blas -lblas -lm
mv prefix "moved again"
report=$("moved again/bin/dagblas" run --offload always -- ./on_system_blas 50 2>&1)
expect "$report" "dgemm offloaded=[1-9][0-9]* forwarded=0"
if find "moved again" -iname 'libblas*' -o -iname 'libclblas*' | grep .; then
    fail "a file has the name of another project's library"
fi

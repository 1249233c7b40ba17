#!/usr/bin/env bash
# Installs the package into fresh environments: from the sources, and then from scripts/wheel's wheel
# with the system's libraries hidden. It needs no network, as the tools and NumPy come from $PYTHON.
# shellcheck source=tests/packaging/common.sh
source "$(dirname "$0")/../packaging/common.sh"
unset PYTHONPATH
export AUDITWHEEL_ZIP_COMPRESSION_LEVEL=0

# Both builds share one tree. It is not optimised, to save time.
options=(--quiet --no-build-isolation --config-settings build-dir="$scratch/build"
    --config-settings cmake.build-type=None)

# install_into NAME ARGUMENT...: a new environment that has NumPy, and what pip installs.
install_into() {
    local packages
    "$PYTHON" -m venv --without-pip "$1"
    packages=$("$1/bin/python" -c 'import site; print(site.getsitepackages()[0])')
    ln -s "$("$PYTHON" -c 'import numpy; print(numpy.__path__[0])')"{,.libs} "$packages"
    "$PYTHON" -m pip install --quiet --disable-pip-version-check --no-deps --no-compile \
        --target "$packages" "${@:2}"
}

# check NAME WORKER: the example runs there on that worker. Sets `loaded` to its mappings.
check() {
    local output
    output=$("$1/bin/python" -c "import runpy, dagblas, importlib.metadata as m
assert dagblas.__version__ == m.version('dagblas') == '$VERSION'
runpy.run_path('$SOURCE_DIR/examples/10_least_squares.py')
print(open('/proc/self/maps').read())")
    expect "$output" "^$2: [1-9][0-9]* tasks"
    expect "$output" "$scratch/$1/.*/libdagblas.so"
    loaded=$output
}

install_into from-source "${options[@]}" "$SOURCE_DIR"
check from-source cpu
ls from-source/lib/*/site-packages/dagblas/{py.typed,_core.pyi}

DAGBLAS_BUILD_DIR=$BUILD_DIR "$SOURCE_DIR/scripts/wheel" dist "${options[@]}"
install_into from-wheel dist/dagblas-"$VERSION"-*-manylinux*.whl
rm -r build dist

# The loader stops at an empty file of a library's name, so nothing can get the system's.
hide() {
    local name
    for name in $(PATH=$PATH:/sbin ldconfig -p | grep -oE "^\s*lib($1)\S*"); do
        touch "hidden/$name"
    done
}
mkdir hidden no-drivers
export LD_LIBRARY_PATH=$scratch/hidden
hide 'starpu|openblas|blas|gfortran|glpk|OpenCL'
if from-source/bin/python -c 'import dagblas' 2>/dev/null; then
    fail "the system's StarPU is not hidden"
fi
DAGBLAS_WORKERS=opencl check from-wheel opencl:0

hide hwloc # which PoCL needs
DAGBLAS_WORKERS='' OCL_ICD_VENDORS=$scratch/no-drivers check from-wheel cpu
expect "$loaded" "from-wheel/.*/libopenblas.so.0"
expect_no "$loaded" " (/usr)?/lib/.*lib(starpu|openblas|hwloc|OpenCL)"

# shellcheck shell=bash
# What the scripts share. They run from the project's root, and build in $DAGBLAS_BUILD_DIR.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit

build_dir=${DAGBLAS_BUILD_DIR:-build}
jobs=$(($(nproc) < 2 ? 2 : $(nproc)))

build_packages=(build-essential cmake ninja-build pkg-config libstarpu-dev libhwloc-dev
    ocl-icd-opencl-dev libopenblas-dev liblapack-dev libffi-dev)
test_packages=(pocl-opencl-icd gfortran python3 python3-numpy libblas3 libblas-test libblas64-test
    liblapack-test libclblast-dev clblast-tests python3-venv python3-dev
    git dpkg-dev file groff-base libopenmpi-dev openmpi-bin libscalapack-openmpi-dev
    scalapack-mpi-test
    clang libclang-rt-dev python3-clang)
# Not every release has these: Debian 13 has no Oclgrind. CMake says which tests it then leaves out.
optional_test_packages=(oclgrind libgpuarray3)

# Installs those of the Debian packages that are missing.
install_packages() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt-get; assuming that the equivalents of these are installed: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package; do
        dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
            grep -x installed >/dev/null || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    if ((EUID != 0)); then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
            return 1
        fi
        as_root=(sudo)
    fi
    echo "Installing ${missing[*]}"
    # One source that cannot be reached need not stop the installation.
    "${as_root[@]}" apt-get update -qq || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

install_for_building() {
    install_packages "${build_packages[@]}" "$@"
}

# Asks only the lists that apt has already, so that a package which is absent for good costs nothing.
is_offered() {
    [[ $(LC_ALL=C apt-cache policy "$1" 2>/dev/null) == *'Candidate: '[0-9]* ]]
}

# Installed, Mesa's OpenCL drivers would add to the devices of every program on this machine.
unpack_mesa() {
    local folder=$build_dir/mesa needed
    [[ ! -d $folder ]] && is_offered mesa-opencl-icd || return 0
    mkdir -p "$folder.part"
    (cd "$folder.part" && rm -f ./*.deb && apt-get download -qq mesa-opencl-icd)
    mapfile -t needed < <(dpkg-deb --field "$folder".part/*.deb Depends | tr , '\n' | awk '{print $1}')
    install_packages "${needed[@]}"
    dpkg-deb --extract "$folder".part/*.deb "$folder.part"
    mv "$folder.part" "$folder"
}

install_for_testing() {
    install_for_building "${test_packages[@]}" "$@"
    local package
    for package in "${optional_test_packages[@]}"; do
        if is_offered "$package"; then
            install_packages "$package"
        fi
    done
    unpack_mesa
}

# Debian lacks ruff and nanobind. The Python package is built and tested with this Python too.
install_python_tools() {
    [[ -x $build_dir/venv/bin/pip ]] || python3 -m venv "$build_dir/venv"
    "$build_dir/venv/bin/pip" install --quiet --disable-pip-version-check --no-compile \
        --requirement python/requirements.txt
}

# Takes options for CMake. A build tree that exists keeps its generator.
configure() {
    if command -v ninja >/dev/null; then
        export CMAKE_GENERATOR=${CMAKE_GENERATOR:-Ninja}
    fi
    cmake -S . -B "$build_dir" --log-level=WARNING -DDAGBLAS_BUILD_TESTS=ON "$@"
}

build() {
    cmake --build "$build_dir" --parallel "$jobs" "$@"
}

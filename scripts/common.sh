# shellcheck shell=bash
# Shared by the scripts, which all run from the project's root.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

export CMAKE_BUILD_PARALLEL_LEVEL=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}

sources() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

as_root() {
  if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those of the Debian packages that are missing. On other systems it does nothing, and
# whatever fails for want of one names it.
need() {
  command -v apt-get >/dev/null || return 0
  local package missing=()
  for package; do
    [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
      missing+=("$package")
  done
  [ ${#missing[@]} -gt 0 ] || return 0
  echo "Installing with apt-get, removing nothing: ${missing[*]}"
  as_root apt-get update -qq
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-remove --no-install-recommends "${missing[@]}"
}

need_build_tools() {
  need g++ make cmake libcli11-dev libfmt-dev libsimdjson-dev
  command -v cmake >/dev/null || { echo "CMake 3.25 or later is missing (package cmake)." >&2; exit 1; }
}

# Debian 12's Boost 1.81 conflicts with its default 1.74, so it is unpacked and not installed.
need_boost() {
  local header=usr/include/boost/unordered/unordered_flat_map.hpp package
  if [ -e "/$header" ] || [ -e "build/boost/$header" ] || ! command -v apt-get >/dev/null; then
    return 0
  fi
  echo "Unpacking Boost's headers into build/boost"
  as_root apt-get update -qq
  package=$(apt-cache pkgnames libboost1. | grep -E '^libboost1\.[0-9]+-dev$' | sort -V | tail -n 1)
  mkdir -p build/boost
  (cd build/boost && apt-get download -qq "$package" && dpkg -x ./*.deb . && rm ./*.deb)
}

# Makes build/python, an environment with all that the Python package needs, and puts it on the path.
need_python() {
  local tools=(nanobind scikit-build-core ninja numpy pytest mypy ruff)
  need g++ make cmake git
  if [ ! -e build/python/ready ]; then
    echo "Installing into build/python: ${tools[*]} build"
    rm -rf build/python
    if command -v micromamba >/dev/null; then
      micromamba create -y -q -p "$PWD/build/python" --override-channels -c conda-forge \
        python=3.12 pip python-build "${tools[@]}"
    else
      need python3-dev python3-venv
      python3 -m venv build/python
      build/python/bin/pip install -q build "${tools[@]}"
    fi
    touch build/python/ready
  fi
  PATH=$PWD/build/python/bin:$PATH
}

install_python_package() {
  need_python
  pip install -q --root-user-action=ignore --no-build-isolation --no-index --force-reinstall -C build-dir=build/wheel .
}

need_node_modules() {
  # Vite's range. Outside it, npm would leave out Vite's native part and still succeed.
  if ! node -e 'const [major, minor] = process.versions.node.split(".").map(Number);
    process.exit(major > 22 || minor >= { 20: 19, 22: 12 }[major] ? 0 : 1)' 2>/dev/null; then
    echo "This needs Node.js 20.19+ or 22.12+, with npm (https://nodejs.org)." \
      "Found: $(node --version 2>/dev/null || echo none)." >&2
    exit 1
  fi
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund
}

need_chromium() {
  command -v "${CHROMIUM:-chromium}" >/dev/null || need chromium fonts-dejavu-core
}

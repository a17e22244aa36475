# shellcheck shell=bash
# The set-up step that every script shares. Each tool is taken from PATH if it
# fits, and is otherwise installed once into a cache folder.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

readonly WASM_TARGET=wasm32-unknown-unknown
readonly CONDA_RUST=1.96.0
WASM_OPT=$(sed -n 's/^wasm_opt = "version_\(.*\)"/\1/p' Trunk.toml)
readonly WASM_OPT
readonly CACHE=${TCHOUKAILLON_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/tchoukaillon}
export PATH=$CACHE/bin:$PATH
export TRUNK_SKIP_VERSION_CHECK=true

say() { printf '==> %s\n' "$*" >&2; }
has() { command -v "$1" >/dev/null; }

stop() {
  printf 'Set-up cannot go on: %s\nRun this, then try again:\n\n    %s\n\n' "$1" "$2" >&2
  exit 1
}

# Whether a program is there, with at least this version.
fits() {
  local version
  version=$("$1" --version 2>/dev/null | grep -Eo '[0-9]+(\.[0-9]+)*' | head -n 1) || return
  [[ $(printf '%s\n' "$2" "$version" | sort -V | head -n 1) == "$2" ]]
}

# Makes the environment $CACHE/conda/$1 from the other arguments.
conda_create() {
  local prefix=$CACHE/conda/$1 installer
  shift
  for installer in micromamba mamba conda; do
    has "$installer" || continue
    say "Installing $* from conda-forge into $prefix"
    rm -rf "$prefix"
    "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 && return
  done
  return 1
}

# Installs the program $1 from the conda-forge package $2, at the version $3 if there is one.
from_conda() {
  conda_create "$2" "$2${3:+=$3}" && mkdir -p "$CACHE/bin" && ln -sf "$CACHE/conda/$2/bin/$1" "$CACHE/bin/$1" && hash -r
}

from_cargo() {
  say "Building $1 into $CACHE, which takes a few minutes"
  # These tools run for seconds, so full optimisation would never pay for itself.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --quiet --force --root "$CACHE" "$@" && hash -r
}

# Only as root: a script should not ask for a password.
from_apt() {
  has apt-get && [[ $EUID == 0 ]] || return
  say "Installing $* with apt-get"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "$@" >/dev/null
}

has_wasm_target() {
  [[ -d $(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null) ]]
}

set_up_rust() {
  has_wasm_target && return
  local conda_rust=$CACHE/conda/rust/bin
  if [[ ! -x $conda_rust/cargo ]]; then
    has rustup && say "Adding the $WASM_TARGET target with rustup" && rustup target add "$WASM_TARGET" && return
    conda_create rust "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
      stop "Rust has no $WASM_TARGET target." "rustup target add $WASM_TARGET"
  fi
  PATH=$conda_rust:$PATH
}

has_wasm_opt() {
  [[ "$(wasm-opt --version 2>/dev/null) " == "wasm-opt version $WASM_OPT "* ]]
}

set_up_build() {
  set_up_rust
  has openssl || from_apt openssl || stop "openssl is missing." "sudo apt-get install openssl"
  fits trunk 0.21 || from_conda trunk trunk || from_cargo trunk --locked ||
    stop "Trunk 0.21 or later is missing." "cargo install trunk --locked"
  has_wasm_opt || from_conda wasm-opt binaryen "$WASM_OPT" || say "Leaving Trunk to download wasm-opt"

  # The program and the library must be the very same version. Only its test runner needs the default features.
  local version
  version=$(grep -A 1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] ||
    from_cargo wasm-bindgen-cli --version "$version" --locked --bin wasm-bindgen --no-default-features ||
    stop "wasm-bindgen $version is missing." "cargo install wasm-bindgen-cli --version $version --locked"
}

set_up_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 || rustup component add rustfmt clippy ||
    stop "rustfmt or clippy is missing." "rustup component add rustfmt clippy"
  has shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck ||
    stop "shellcheck is missing." "sudo apt-get install shellcheck    # or: brew install shellcheck"
  has actionlint || from_conda actionlint actionlint || say "No actionlint: the workflow will not be checked"
}

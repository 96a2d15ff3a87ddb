# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced from the repository's root.

TOOLS=${TRESSETTE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tressette}
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
RUFF_VERSION=0.17.8
MYPY_VERSION=2.5.0
WASM=wasm32-unknown-unknown

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }
use() { if [ -d "$TOOLS/$1/bin" ]; then PATH=$TOOLS/$1/bin:$PATH; fi; }

# from_conda FOLDER PACKAGE...
from_conda() {
    local folder=$1
    shift
    say "Installing $* into $TOOLS/$folder"
    rm -rf "${TOOLS:?}/$folder"
    micromamba create -y -p "$TOOLS/$folder" -c conda-forge "$@" >&2 || die "micromamba could not install $*."
    use "$folder"
}

# from_cargo FOLDER ARGUMENT...
from_cargo() {
    local folder=$1
    shift
    say "Compiling $1 into $TOOLS/$folder (a few minutes, once)"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install "$@" --root "$TOOLS/$folder" || die "cargo could not install $1."
    use "$folder"
}

# from_system PROGRAM DEBIAN_PACKAGE...: installs the packages unless the program is on PATH.
from_system() {
    local program=$1 as_root=()
    shift
    if have "$program"; then return; fi
    have apt-get || die "$program is missing and cannot be installed from here. Install it (on Debian: $*) and run this again."
    if [ "$(id -u)" != 0 ]; then as_root=(sudo); fi
    say "Installing $* with apt"
    { ${as_root[@]+"${as_root[@]}"} apt-get update -q &&
        ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "$@" &&
        have "$program"; } >&2 || die "$program is missing, and apt could not install $*. Install it and run this again."
}

has_wasm_target() {
    have rustc && compgen -G "$(rustc --print target-libdir --target $WASM 2>/dev/null)/libstd-*" >/dev/null
}

need_rust() {
    has_wasm_target || use "rust-$RUST_VERSION"
    if has_wasm_target; then
        return
    elif have micromamba; then
        from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION" \
            "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
    elif have rustup; then
        say "Adding Rust's WebAssembly target"
        rustup target add $WASM || die "rustup could not add the $WASM target."
    else
        die "Rust is missing and cannot be installed from here. Install it from https://rustup.rs and run this again."
    fi
}

need_trunk() {
    have trunk || use "trunk-$TRUNK_VERSION"
    if have trunk; then
        return
    elif have micromamba; then
        from_conda "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION" "binaryen=$BINARYEN_VERSION"
    else
        from_cargo "trunk-$TRUNK_VERSION" trunk --version $TRUNK_VERSION --locked
    fi
}

# The tool must have the very version of the library in Cargo.lock.
need_wasm_bindgen() {
    local version
    version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' Cargo.lock)
    use "wasm-bindgen-$version"
    if [ "$(wasm-bindgen --version 2>/dev/null)" != "wasm-bindgen $version" ]; then
        from_cargo "wasm-bindgen-$version" wasm-bindgen-cli --version "$version" --bin wasm-bindgen
    fi
}

need_build_tools() {
    from_system cc gcc libc6-dev
    need_rust
    need_trunk
    need_wasm_bindgen
}

need_rust_linters() {
    need_rust
    if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
        rustup component add rustfmt clippy || die "rustfmt and clippy are missing, and rustup could not add them."
    fi
}

need_python_linters() {
    local folder=ruff-$RUFF_VERSION-mypy-$MYPY_VERSION
    if [ ! -x "$TOOLS/$folder/bin/mypy" ]; then
        from_system python3 python3 python3-venv
        say "Installing ruff and mypy into $TOOLS/$folder"
        { python3 -m venv --clear "$TOOLS/$folder" && "$TOOLS/$folder/bin/pip" install "ruff==$RUFF_VERSION" "mypy==$MYPY_VERSION"; } ||
            die "ruff and mypy could not be installed. They need Python 3.11 or later with its venv module."
    fi
    use "$folder"
}

has_node() { node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)' 2>/dev/null; }

need_node_packages() {
    has_node || use node
    if ! has_node; then
        have micromamba || die "Node.js 20 or later is missing and cannot be installed from here. Install it and run this again."
        from_conda node "nodejs>=20"
    fi
    if ! cmp -s package-lock.json node_modules/.installed; then
        say "Installing the JavaScript test tools into node_modules"
        npm ci || die "npm could not install the packages in package-lock.json."
        cp package-lock.json node_modules/.installed
    fi
}

need_browsers() {
    [ -n "${CHROMIUM:-}" ] || have chromium-browser || have google-chrome || from_system chromium chromium
    have firefox || from_system firefox-esr firefox-esr
    from_system WebKitWebDriver webkit2gtk-driver
    from_system Xvfb xvfb
    have geckodriver || use geckodriver
    if have geckodriver; then
        return
    elif have micromamba; then
        from_conda geckodriver geckodriver
    else
        from_cargo geckodriver geckodriver --locked
    fi
}

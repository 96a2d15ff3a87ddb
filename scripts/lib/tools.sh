# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Sourced from the repository's root.

TOOLS=${TRESSETTE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/tressette}
RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
BINARYEN_VERSION=121
# It must suit wasm_split_helpers in Cargo.toml.
WASM_SPLIT_VERSION=0.2.4
WASM=wasm32-unknown-unknown

# Trunk takes only true or false here, where the convention is any value that is not empty.
if [ -n "${NO_COLOR:-}" ]; then export NO_COLOR=true; else unset NO_COLOR; fi

say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null; }
use() { if [ -d "$TOOLS/$1/bin" ]; then PATH=$TOOLS/$1/bin:$PATH; fi; }

# at_least PROGRAM VERSION: whether the program is on PATH, and no older than that.
at_least() {
    local found
    found=$("$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -1) || return
    printf '%s\n' "$2" "$found" | sort -C -V
}

# is_version PROGRAM VERSION: whether the program on PATH is that very one.
is_version() { [ "$("$1" --version 2>/dev/null | grep -oE '[0-9]+(\.[0-9]+)*' | head -1)" = "$2" ]; }

# from_github FOLDER PATH TAR_OPTION...: unpacks an archive that a tool's makers publish.
from_github() {
    local folder=$1 path=$2
    shift 2
    say "Downloading ${path##*/} into $TOOLS/$folder"
    mkdir -p "$TOOLS/$folder"
    curl -fsSL "https://github.com/$path" | tar -xzf - -C "$TOOLS/$folder" "$@"
}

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

# from_apt WHAT DEBIAN_PACKAGE...
from_apt() {
    local what=$1 as_root=()
    shift
    have apt-get || die "$what is missing and cannot be installed from here. Install it (on Debian: $*) and run this again."
    if [ "$(id -u)" != 0 ]; then as_root=(sudo); fi
    say "Installing $* with apt"
    { ${as_root[@]+"${as_root[@]}"} apt-get update -q &&
        ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "$@"; } >&2 ||
        die "$what is missing, and apt could not install $*. Install it and run this again."
}

# from_system PROGRAM DEBIAN_PACKAGE...: installs the packages unless the program is on PATH.
from_system() {
    if have "$1"; then return; fi
    from_apt "$@"
    have "$1" || die "$1 is still missing after installing ${*:2}."
}

# Debian ships Python without the part of venv that brings pip.
need_venv() {
    from_system python3 python3
    python3 -c 'import ensurepip, venv' 2>/dev/null || from_apt "Python's venv module" python3-venv
}

has_wasm_target() { compgen -G "$(rustc --print target-libdir --target $WASM 2>/dev/null)/libstd-*" >/dev/null; }

has_pinned_rust() { is_version rustc $RUST_VERSION && has_wasm_target; }

# The site is built with pinned tools, so that every machine builds the same one.
need_rust() {
    has_pinned_rust || use "rust-$RUST_VERSION"
    if has_pinned_rust; then
        return
    elif have micromamba; then
        from_conda "rust-$RUST_VERSION" "rust=$RUST_VERSION" "rust-std-$WASM=$RUST_VERSION"
    elif have rustup && rustup toolchain install $RUST_VERSION --profile minimal --target $WASM --no-self-update >&2; then
        export RUSTUP_TOOLCHAIN=$RUST_VERSION
    elif at_least rustc "$(sed -n 's/^rust-version = "\(.*\)"$/\1/p' Cargo.toml)" && has_wasm_target; then
        say "Rust $RUST_VERSION cannot be had here, so this uses $(rustc --version)"
    else
        die "Rust is missing, too old or without its WebAssembly target. Install $RUST_VERSION from https://rustup.rs and run this again."
    fi
}

# Fails where its makers publish no binary that runs.
download_trunk() {
    local machine system=unknown-linux-musl
    machine=$(uname -m | sed s/arm64/aarch64/)
    if [ "$(uname -s)" = Darwin ]; then system=apple-darwin; fi
    from_github "trunk-$TRUNK_VERSION/bin" "trunk-rs/trunk/releases/download/v$TRUNK_VERSION/trunk-$machine-$system.tar.gz" || return
    use "trunk-$TRUNK_VERSION"
    is_version trunk $TRUNK_VERSION
}

need_trunk() {
    is_version trunk $TRUNK_VERSION || use "trunk-$TRUNK_VERSION"
    if is_version trunk $TRUNK_VERSION; then
        return
    elif have micromamba; then
        from_conda "trunk-$TRUNK_VERSION" "trunk=$TRUNK_VERSION"
    else
        # Compiling is the last resort: it is slow, and GCC 16 cannot build one of trunk's dependencies.
        download_trunk || from_cargo "trunk-$TRUNK_VERSION" trunk --version $TRUNK_VERSION --locked --force
    fi
}

has_binaryen() { is_version wasm-opt $BINARYEN_VERSION; }

need_binaryen() {
    local release=version_$BINARYEN_VERSION system=linux
    has_binaryen || use "binaryen-$BINARYEN_VERSION"
    if has_binaryen; then
        return
    elif have micromamba; then
        from_conda "binaryen-$BINARYEN_VERSION" "binaryen=$BINARYEN_VERSION"
    else
        if [ "$(uname -s)" = Darwin ]; then system=macos; fi
        from_github "binaryen-$BINARYEN_VERSION" \
            "WebAssembly/binaryen/releases/download/$release/binaryen-$release-$(uname -m)-$system.tar.gz" --strip-components=1 || true
        use "binaryen-$BINARYEN_VERSION"
    fi
    has_binaryen || die "binaryen $BINARYEN_VERSION could not be downloaded. Put that version's wasm-opt on PATH and run this again."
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

need_wasm_split() {
    local folder=wasm-split-$WASM_SPLIT_VERSION
    use "$folder"
    [ -x "$TOOLS/$folder/bin/wasm-split-cli" ] ||
        from_cargo "$folder" wasm_split_cli_support --version $WASM_SPLIT_VERSION --locked --features build-binary
}

need_build_tools() {
    from_system cc gcc libc6-dev
    need_rust
    need_trunk
    need_binaryen
    need_wasm_bindgen
}

need_rust_linters() {
    need_rust
    if ! { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1; then
        rustup component add rustfmt clippy || die "rustfmt and clippy are missing, and rustup could not add them."
    fi
}

# need_python_packages FOLDER REQUIREMENTS WHAT: a Python in $TOOLS/FOLDER that has those packages.
need_python_packages() {
    if cmp -s "$2" "$TOOLS/$1/installed"; then return; fi
    need_venv
    say "Installing $3 into $TOOLS/$1"
    { python3 -m venv "$TOOLS/$1" && "$TOOLS/$1/bin/python" -m pip install -r "$2"; } >&2 ||
        die "$3 could not be installed. It needs Python 3.11 or later with its venv module."
    cp "$2" "$TOOLS/$1/installed"
}

need_python_checks() {
    need_python_packages checks scripts/checks/requirements.txt "the Python checks' tools"
    use checks
}

need_relay_tools() { need_python_packages relays scripts/relays/requirements.txt "the relay"; }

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

need_chromium() {
    [ -n "${CHROMIUM:-}" ] || have chromium-browser || have google-chrome || from_system chromium chromium
}

need_firefox() {
    have firefox || from_system firefox-esr firefox-esr
    if have geckodriver || [ -x "$TOOLS/geckodriver/bin/geckodriver" ]; then
        return
    elif have micromamba; then
        from_conda geckodriver geckodriver
    else
        from_cargo geckodriver geckodriver --locked
    fi
}

need_webkit() {
    from_system WebKitWebDriver webkit2gtk-driver
    from_system Xvfb xvfb
}

# Sets ENGINES to the browser engines that the tests can drive. Where CI is set, all are required.
need_browsers() {
    need_chromium
    export ENGINES=chromium
    local engine
    for engine in firefox webkit; do
        if ("need_$engine"); then
            ENGINES+=" $engine"
        elif [ -n "${CI:-}" ]; then
            exit 1
        else
            say "Skipping the tests in $engine, which cannot be had here"
        fi
    done
    use geckodriver
}

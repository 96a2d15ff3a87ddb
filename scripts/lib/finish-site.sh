#!/usr/bin/env bash
# Trunk's last step: adds the workers and the styles to the staged site, then seals it.
# Trunk cannot build one program twice with different features, which the two workers need, nor split one in two.
set -euo pipefail
cd "$(dirname "$0")/../.."
. scripts/lib/tools.sh

# A bare `trunk build` has not been through scripts/build.
if [ "$TRUNK_PROFILE" = release ]; then
    need_binaryen
    need_wasm_split
fi

site=$TRUNK_STAGING_DIR
target=${CARGO_TARGET_DIR:-target}
bound=$target/workers

# build_worker FEATURES CARGO_PROFILE PROFILE_FOLDER
build_worker() {
    say "Building the worker ($1)"
    cargo build --target $WASM --bin worker --features "$1" --profile "$2"
    wasm-bindgen --target no-modules --no-typescript --out-dir "$bound" "$target/$WASM/$3/worker.wasm"
}

# add_worker KIND [FEATURE_FLAG]
add_worker() {
    local worker=$site/worker-$1-UNSEALED.wasm
    if [ "$TRUNK_PROFILE" = release ]; then
        shrink "$bound/worker_bg.wasm" "$worker" -O2 "${@:2}"
    else
        cp "$bound/worker_bg.wasm" "$worker"
    fi
    cat "$bound/worker.js" src/js/worker.js >"$site/worker-$1-UNSEALED.js"
}

# shrink FROM TO FLAG... Functions with like names have like code, which compresses better side by side.
shrink() {
    wasm-opt "${@:3}" --reorder-functions-by-name --strip-producers \
        --enable-{bulk-memory,nontrapping-float-to-int,sign-ext,reference-types,multivalue,mutable-globals} "$1" -o "$2"
}

# Splitting must come before wasm-bindgen, so this starts again from what cargo built.
split_app() {
    local parts=$target/split
    say "Splitting the page's code"
    rm -rf "$parts"
    mkdir -p "$parts"
    wasm-split-cli --out-name app "$target/$WASM/page/app.wasm" "$parts"
    wasm-bindgen --target web --no-typescript --keep-lld-exports --no-demangle --out-dir "$parts" "$parts/app.wasm"
    shrink "$parts/app_bg.wasm" "$site/app-UNSEALED.wasm" -Oz
    shrink "$parts/split_later.wasm" "$site/$later" -Oz
    # boot.js fetches the second file itself, so that it can wait for a quiet line and say when it is late.
    sed -E 's|^import \* as ([a-z0-9]+) from ["'"'"']\./__wasm_split\.js.*|const \1 = window.tressette.splitImports;|' "$parts/app.js" >"$site/app-UNSEALED.js"
    ! grep '^import ' "$site/app-UNSEALED.js" || die "the page's glue imports a file that the site lacks."
}

if [ "$TRUNK_PROFILE" = release ]; then
    build_worker worker,simd worker worker
    add_worker simd --enable-simd
    build_worker worker worker worker
    add_worker plain
else
    # The test profile is incremental, yet optimised enough to play against.
    build_worker worker,simd test debug
    add_worker simd
fi

cp src/js/painter.js "$site/worker-painter-UNSEALED.js"

# One file is one request, and compresses better. Later sheets overrule earlier ones.
cat static/styles/{fonts,base,controls,cards,pages,house,table,seats,trumps,layout,motion,result,coach,review,screens/*}.css |
    sed 's/^ *//' >"$site/app-UNSEALED.css"

mkdir "$site/locales"
for language in locales/*; do
    cat "$language"/*.ftl >"$site/$language.ftl"
done

# Trunk names the app after its bytes before wasm-opt. Naming it after the build means that equal names hold equal bytes.
app=$(basename "$site"/app-*.js .js)
mv "$site/$app.js" "$site/app-UNSEALED.js"
mv "$site/${app}_bg.wasm" "$site/app-UNSEALED.wasm"

later=
if [ "$TRUNK_PROFILE" = release ]; then
    later="app-UNSEALED.later.wasm"
    split_app
fi
bytes=$(($(wc -c <"$site/app-UNSEALED.wasm")))
sed -e "s/UNCOUNTED/$bytes/" -e "s/UNSPLIT/$later/" -e "s/${app}_bg/app-UNSEALED/g" -e "s/$app/app-UNSEALED/g" "$site/index.html" >"$bound/index.html"
mv "$bound/index.html" "$site/index.html"

scripts/lib/seal-site.sh "$site"

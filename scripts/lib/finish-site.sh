#!/usr/bin/env bash
# Trunk's last step: adds the workers and the styles to the staged site, then seals it.
# Trunk cannot build one program twice with different features, which the two workers need.
set -euo pipefail
cd "$(dirname "$0")/../.."
. scripts/lib/tools.sh

# A bare `trunk build` has not been through scripts/build.
if [ "$TRUNK_PROFILE" = release ]; then need_binaryen; fi

site=$TRUNK_STAGING_DIR
target=${CARGO_TARGET_DIR:-target}
bound=$target/workers

# build_worker FEATURES CARGO_PROFILE PROFILE_FOLDER
build_worker() {
    say "Building the worker ($1)"
    cargo build --target $WASM --bin worker --features "$1" --profile "$2"
    wasm-bindgen --target no-modules --no-typescript --remove-name-section --out-dir "$bound" "$target/$WASM/$3/worker.wasm"
}

# add_worker KIND
add_worker() {
    cp "$bound/worker_bg.wasm" "$site/worker-$1-UNSEALED.wasm"
    cat "$bound/worker.js" src/js/worker.js >"$site/worker-$1-UNSEALED.js"
}

if [ "$TRUNK_PROFILE" = release ]; then
    build_worker worker,simd worker worker
    add_worker simd
    build_worker worker worker worker
    add_worker plain
else
    # The test profile is incremental, yet optimised enough to play against.
    build_worker worker,simd test debug
    add_worker simd
fi

cp src/js/painter.js "$site/worker-painter-UNSEALED.js"

# One file is one request, and compresses better. Later sheets overrule earlier ones.
cat static/styles/{fonts,base,controls,cards,pages,house,table,seats,layout,motion,result,coach,review,screens/*}.css |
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
    python3 scripts/site/split.py "$site/app-UNSEALED.wasm" "$site/$later"
    sed 's|"./app_bg.js": import0,|& placeholder: window.tressette.placeholders,|' "$site/app-UNSEALED.js" >"$bound/app.js"
    grep -q 'placeholder: window' "$bound/app.js" || die "wasm-bindgen's glue has changed, and the page would not start."
    mv "$bound/app.js" "$site/app-UNSEALED.js"
fi
bytes=$(($(wc -c <"$site/app-UNSEALED.wasm")))
sed -e "s/UNCOUNTED/$bytes/" -e "s/UNSPLIT/$later/" -e "s/${app}_bg/app-UNSEALED/g" -e "s/$app/app-UNSEALED/g" "$site/index.html" >"$bound/index.html"
mv "$bound/index.html" "$site/index.html"

scripts/lib/seal-site.sh "$site"

#!/usr/bin/env bash
# seal-site.sh FOLDER: stamps the site with a build id, a hash of its files, and writes its service worker.
# Run it again after changing any file of a finished site.
set -euo pipefail
export LC_ALL=C
service_worker=$(cd "$(dirname "$0")/../.." && pwd)/src/js/sw.js
cd "$1"

sha256() { if command -v sha256sum >/dev/null; then sha256sum "$@"; else shasum -a 256 "$@"; fi; }

# Prints "DIGEST  PATH" for every file. Static hosts often refuse to serve hidden ones.
digests() {
    find . -type f ! -name '.*' ! -path ./sw.js | cut -c3- | sort | while read -r file; do sha256 "$file"; done
}

old=$(sed -n 's/.*<meta name="build" content="\([^"]*\)".*/\1/p' index.html)
build=$({ digests; cat "$service_worker"; } | sha256 | cut -c1-16)

for file in index.html worker-*-"$old".js; do
    sed "s/$old/$build/g" "$file" >.stamped
    rm "$file"
    mv .stamped "${file/$old/$build}"
done
for file in app-"$old".* worker-*-"$old".wasm; do
    mv "$file" "${file/$old/$build}"
done

{
    echo "const BUILD = \"$build\";"
    echo "const FILES = {"
    digests | sed 's/^\([0-9a-f]*\)  \(.*\)$/  "\2": "\1",/'
    echo "};"
    cat "$service_worker"
} >sw.js

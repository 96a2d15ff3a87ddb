"""Runs scripts/lib/tools.sh on made-up machines, whose programs are stand-ins that reach no network."""

import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parents[2]
BASICS = ["bash", "cat", "chmod", "grep", "gzip", "head", "id", "mkdir", "sed", "sort", "tar", "uname"]


def binaryen(version):
    return {"wasm-opt": f"echo version {version}"}


def run(command, programs, **environment):
    """`programs` gives each stand-in's script. Returns the exit status and everything printed."""
    with tempfile.TemporaryDirectory() as home:
        folder = Path(home, "bin")
        folder.mkdir()
        for name in BASICS:
            (folder / name).symlink_to(shutil.which(name))
        for name, script in programs.items():
            (folder / name).write_text(f"#!/bin/sh\n{script}\n")
            (folder / name).chmod(0o755)
        done = subprocess.run(
            [folder / "bash", "-euo", "pipefail", "-c", f". scripts/lib/tools.sh; {command}"],
            cwd=ROOT,
            env={"HOME": home, "PATH": str(folder), **environment},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        )
        return done.returncode, done.stdout.strip()


class Tools(unittest.TestCase):
    def test_no_color_is_passed_on_as_trunk_wants_it(self):
        trunk = {"trunk": 'echo "${NO_COLOR-unset}"'}
        self.assertEqual(run("trunk", trunk, NO_COLOR="1"), (0, "true"))
        self.assertEqual(run("trunk", trunk, NO_COLOR=""), (0, "unset"))

    def test_any_other_binaryen_is_passed_over_for_the_pinned_one(self):
        archive = """echo "$@" >&2; cd; mkdir -p top/bin
            printf '#!/bin/sh\\necho version 121 fetched' >top/bin/wasm-opt; chmod +x top/bin/wasm-opt
            tar -czf - top"""
        for found in [{}, binaryen(108), binaryen(125)]:
            status, said = run("need_binaryen; wasm-opt", found | {"curl": archive})
            self.assertEqual((status, said.count("121 fetched")), (0, 1), said)
            self.assertRegex(said, r"/download/version_121/binaryen-version_121-\w+-(linux|macos)\.tar\.gz")
        self.assertEqual(run("need_binaryen", binaryen(121)), (0, ""))

    def test_no_site_is_built_without_binaryen(self):
        status, said = run("need_binaryen", binaryen(125) | {"curl": "exit 22"})
        self.assertEqual(status, 1)
        self.assertIn("binaryen 121 could not be downloaded", said)

    def test_a_python_without_venv_gains_it_or_is_told(self):
        python = {"python3": "exit 1"}
        _, said = run("need_venv", python | {"apt-get": 'echo "$@"', "env": 'shift; "$@"', "sudo": '"$@"'})
        self.assertRegex(said, "install .* python3-venv$")
        status, said = run("need_venv", python)
        self.assertEqual(status, 1)
        self.assertIn("on Debian: python3-venv", said)

    def test_an_old_rust_is_refused_before_any_build(self):
        status, said = run("need_rust", {"rustc": "echo rustc 1.94.1"})
        self.assertEqual(status, 1)
        self.assertIn("too old", said)

    def test_rustup_fetches_the_pinned_rust_in_place_of_any_other(self):
        for version in ["1.9.0", "1.100.0"]:
            programs = {"rustc": f"echo rustc {version}", "rustup": 'echo "$@"'}
            _, said = run('need_rust; echo "with $RUSTUP_TOOLCHAIN"', programs)
            self.assertRegex(said, r"toolchain install (\S+) .*--target wasm32-unknown-unknown.*\nwith \1$")

    def test_trunk_is_downloaded_and_compiled_only_if_that_fails(self):
        programs = {"trunk": "echo trunk 0.17.5", "cargo": "echo compiled"}
        archive = "cd; printf '#!/bin/sh\\necho trunk 0.21.14' >trunk; chmod +x trunk; tar -czf - trunk"
        _, said = run("need_trunk; trunk", programs | {"curl": archive})
        self.assertRegex(said, "trunk 0.21.14$")
        self.assertNotIn("compiled", said)
        self.assertRegex(run("need_trunk", programs | {"curl": "exit 22"})[1], "compiled$")

    def test_an_engine_that_cannot_be_had_is_skipped_except_in_ci(self):
        mac = {"google-chrome": "", "firefox": "", "geckodriver": ""}
        status, said = run('need_browsers; echo "$ENGINES"', mac)
        self.assertEqual(status, 0)
        self.assertRegex(said, "Skipping the tests in webkit.*\nchromium firefox$")
        self.assertEqual(run("need_browsers", mac, CI="true")[0], 1)


class Repository(unittest.TestCase):
    def test_a_windows_checkout_keeps_lf(self):
        said = subprocess.check_output(["git", "check-attr", "eol", "scripts/play"], cwd=ROOT, text=True)
        self.assertEqual(said, "scripts/play: eol: lf\n")

    def test_workflows_run_the_tests_and_no_action_of_node_20(self):
        first_on_node_24 = {"checkout": 5, "cache": 5, "upload-pages-artifact": 5, "deploy-pages": 5}
        workflows = "".join(file.read_text() for file in (ROOT / ".github/workflows").iterdir())
        self.assertIn("- run: .ci/run", workflows)
        used = re.findall(r"uses: actions/([\w-]+)@v(\d+)", workflows)
        self.assertEqual({name for name, _ in used}, set(first_on_node_24))
        self.assertEqual([name for name, version in used if int(version) < first_on_node_24[name]], [])

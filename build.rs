//! Works out the bots' version, which a challenge compares: a hash of all that their play depends
//! on. Comments, layout and tests are left out, so it is the same in most builds.

#[path = "src/fingerprint.rs"]
mod fingerprint;

use std::{env, fs, io, path::Path};

/// The bots, their weights, the rules that they see, and the way that they are asked.
const SOURCES: [&str; 8] = [
    "src/bots",
    "src/cards",
    "src/rules",
    "src/fingerprint.rs",
    "src/play/host.rs",
    "src/record/observation.rs",
    "src/worker/choose.rs",
    "static/weights",
];

fn main() -> io::Result<()> {
    // The tool that splits the page's code in two follows these.
    let is = |key, value: &str| env::var(key).is_ok_and(|it| it == value);
    if is("CARGO_CFG_TARGET_ARCH", "wasm32") && is("PROFILE", "release") {
        println!("cargo::rustc-link-arg-bin=app=--emit-relocs");
    }
    let mut all = String::new();
    for source in SOURCES {
        println!("cargo::rerun-if-changed={source}");
        gather(Path::new(source), &mut all)?;
    }
    // The weaker bots draw lots.
    println!("cargo::rerun-if-changed=Cargo.lock");
    let lock = fs::read_to_string("Cargo.lock").unwrap_or_default();
    let packages = lock.lines().zip(lock.lines().skip(1));
    let random = packages.filter(|(name, _)| name.starts_with("name = \"rand"));
    all.extend(random.map(|(_, version)| version));
    let version = fingerprint::fingerprint(&all) >> 32;
    println!("cargo::rustc-env=BOTS_VERSION={version:08x}");
    Ok(())
}

fn gather(path: &Path, all: &mut String) -> io::Result<()> {
    if path.file_stem().is_some_and(|stem| stem == "tests") {
        return Ok(());
    }
    match path.extension().and_then(|extension| extension.to_str()) {
        _ if path.is_dir() => {
            let paths = fs::read_dir(path)?.map(|entry| Ok(entry?.path()));
            let mut paths = paths.collect::<io::Result<Vec<_>>>()?;
            paths.sort();
            paths.iter().try_for_each(|path| gather(path, all))?;
        }
        Some("rs") => {
            let source = fs::read_to_string(path)?;
            let code = source.lines().take_while(|&line| line != "mod tests {");
            let code = code.filter(|line| !line.trim_start().starts_with("//"));
            all.extend(code.flat_map(str::split_whitespace));
        }
        Some("bin") => all.extend(fs::read(path)?.into_iter().map(char::from)),
        _ => {}
    }
    Ok(())
}

//! The bots' web worker.

fn main() {
    #[cfg(target_arch = "wasm32")]
    tressette::start_worker();
}

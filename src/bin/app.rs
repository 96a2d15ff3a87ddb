//! The page.

fn main() {
    #[cfg(target_arch = "wasm32")]
    tressette::start_page();
}

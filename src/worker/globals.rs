//! What a worker has just one of.

use std::cell::RefCell;

use js_sys::Reflect;
use wasm_bindgen::JsCast;
use web_sys::DedicatedWorkerGlobalScope;

use crate::bots::Brain;

thread_local! {
    pub static BRAIN: RefCell<Brain> = RefCell::default();
}

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Set by `src/js/worker.js`.
pub fn build() -> Option<String> {
    Reflect::get(&scope(), &"TRESSETTE_BUILD".into())
        .ok()?
        .as_string()
}

//! A picture of a game's result: the Rust side of `src/js/postcard.js`.

use serde_json::json;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = postcard)]
extern "C" {
    fn send(card: &str);
}

pub struct Postcard {
    pub title: String,
    pub sweep: Option<String>,
    /// Each side's names, its score, and whether it has won.
    pub sides: Vec<(String, String, bool)>,
    pub stake: Option<String>,
}

impl Postcard {
    /// Shares it or, where files cannot be shared, saves it. Call it from a click.
    pub fn send(&self) {
        send(&json!([self.title, self.sweep, self.sides, self.stake]).to_string());
    }
}

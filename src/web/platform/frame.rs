//! Waiting on the screen, so that one piece of work does not hold up another's picture.

use gloo::{timers::future::TimeoutFuture, utils::window};
use js_sys::Promise;
use wasm_bindgen_futures::JsFuture;

/// Ends as the next frame is about to be laid out.
pub async fn before_paint() {
    let frame = Promise::new(&mut |resolve, _| drop(window().request_animation_frame(&resolve)));
    let _ = JsFuture::from(frame).await;
}

/// Ends once the next frame has been painted.
pub async fn after_paint() {
    before_paint().await;
    TimeoutFuture::new(0).await;
}

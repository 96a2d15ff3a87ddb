//! Installing, updating, copying and crashing: the Rust side of `src/js/boot.js` and `offline.js`.

use gloo::{
    events::EventListener,
    utils::{document, window},
};
use wasm_bindgen::prelude::*;
use yew::prelude::*;

use super::{
    notices::{self, CHANGED, Notice},
    use_watched,
};

#[wasm_bindgen(js_namespace = tressette)]
extern "C" {
    /// Reloads the page, into the newer release if one is ready.
    pub fn reload();

    /// Shows the browser's offer to install. Call it from a click, on [`Install::Prompt`].
    pub fn install();

    /// Offers a file to save, made of texts and blobs. False where it must be shared instead, by
    /// [`share_download`].
    pub fn download(name: &str, parts: &js_sys::Array) -> bool;

    /// Shares the file that could not be saved, and gives true if it went somewhere. Call it from a
    /// click.
    #[wasm_bindgen(js_name = shareDownload)]
    pub async fn share_download() -> JsValue;

    /// Whether the browser has a sheet of apps to send a link with.
    #[wasm_bindgen(js_name = canShare)]
    pub fn can_share() -> bool;

    /// Opens that sheet. Call it from a click.
    pub fn share(text: &str, link: &str);

    /// Replaces the app with the page that says that it could not be loaded.
    pub fn unloaded();

    /// Asks the browser not to evict our storage when the disk runs low.
    #[wasm_bindgen(js_name = keepStorage)]
    pub(super) fn keep_storage();

    /// Sets what the crash page offers to copy.
    #[wasm_bindgen(js_name = rememberRecord)]
    pub(super) fn remember_record(text: &str);

    #[wasm_bindgen(js_name = copy)]
    async fn copy_text(text: &str) -> JsValue;

    #[wasm_bindgen(js_name = fetchText)]
    async fn fetch_text_or_nothing(path: &str) -> JsValue;

    #[wasm_bindgen(js_name = updateReady)]
    fn update_ready() -> bool;

    /// Adds a pack that is not part of the offline copy to it.
    #[wasm_bindgen(js_name = keepPack)]
    pub(super) fn keep_pack(pack: Option<&str>);

    #[wasm_bindgen(js_name = offlineReady)]
    fn offline_ready() -> bool;

    /// Says that the network is in use for play, so that the offline copy waits.
    #[wasm_bindgen(js_name = noteTraffic)]
    pub(super) fn note_traffic();

    #[wasm_bindgen(js_name = canInstall)]
    fn can_install() -> bool;

    #[wasm_bindgen(js_name = needsIosDirections)]
    fn needs_ios_directions() -> bool;

    fn crashed(cause: &str);
}

/// How the app can be installed from here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Install {
    /// By [`install`].
    Prompt,
    /// By Share, then Add to Home Screen.
    IosDirections,
    /// It is installed already, or the browser offers no way.
    None,
}

pub(super) fn start() {
    // Yew would replace a hook set in any other way.
    yew::set_custom_panic_hook(Box::new(|panic| {
        let cause = panic.to_string();
        web_sys::console::error_1(&cause.as_str().into());
        crashed(&cause);
    }));
    EventListener::new(&window(), CHANGED, |_| {
        notices::set(Notice::UpdateReady, update_ready())
    })
    .forget();
}

#[hook]
pub fn use_install() -> Install {
    use_watched(CHANGED, install_offer)
}

#[hook]
pub fn use_offline_ready() -> bool {
    use_watched(CHANGED, offline_ready)
}

fn install_offer() -> Install {
    if can_install() {
        Install::Prompt
    } else if needs_ios_directions() {
        Install::IosDirections
    } else {
        Install::None
    }
}

/// Puts `text` on the clipboard and says whether that worked. Call it from a click.
pub async fn copy(text: &str) -> bool {
    copy_text(text).await.is_truthy()
}

/// One of the site's files. The query keeps another build's copy out of the browser's cache.
pub async fn fetch_text(path: &str) -> Option<String> {
    fetch_text_or_nothing(&format!("{path}?{}", build_id()))
        .await
        .as_string()
}

/// The id that the build stamped on the page, its workers and its service worker.
pub fn build_id() -> String {
    let meta = document().query_selector("meta[name=build]").ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content"))
        .unwrap_or_default()
}

/// Saves a file or, where it can only be shared, shares it. Call it from a click.
pub fn save_file(name: &str, bytes: &[u8]) {
    if !download(name, &js_sys::Array::of1(&js_sys::Uint8Array::from(bytes))) {
        wasm_bindgen_futures::spawn_local(async { drop(share_download().await) });
    }
}

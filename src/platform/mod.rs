//! The browser: storage, history, clipboard, files and the embedding page. Every call here can fail.
//!
//! The calls themselves are in `host.js`, which catches what sandboxes and privacy settings throw.

use calculators::Lang;
use calculators::saved::Store;
use js_sys::{Promise, Uint8Array};
use std::pin::Pin;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = ladyLuckHost)]
extern "C" {
    pub fn address() -> String;
    #[wasm_bindgen(js_name = setAddress)]
    pub fn set_address(link: &str, push: bool);
    #[wasm_bindgen(js_name = ownAddress)]
    pub fn own_address() -> String;
    #[wasm_bindgen(js_name = builtInAddress)]
    pub fn built_in_address() -> String;
    #[wasm_bindgen(js_name = isHosted)]
    pub fn is_hosted() -> bool;
    #[wasm_bindgen(js_name = openWindow)]
    pub fn open_window(url: &str);
    #[wasm_bindgen(js_name = startOfPage)]
    pub fn start_of_page();
    #[wasm_bindgen(js_name = dressPage)]
    pub fn dress_page(lang: &str, theme: &str, title: &str, game: &str);
    #[wasm_bindgen(js_name = prefersDark)]
    pub fn prefers_dark() -> bool;
    #[wasm_bindgen(js_name = showDialog)]
    pub fn show_dialog(open: bool);
    /// Scrolls an element into view and, if asked, puts the cursor in it with its text selected.
    pub fn reveal(id: &str, focus: bool);
    /// Opens a folded section.
    pub fn unfold(id: &str);
    pub fn download(name: &str, text: &str);
    /// As setting `innerHTML`, but only what differs is touched.
    pub fn patch(element: &JsValue, markup: &str);
    pub fn now() -> f64;
    /// The `data-index` of what was clicked, or −1.
    #[wasm_bindgen(js_name = clickedIndex)]
    pub fn clicked_index(event: &JsValue) -> i32;
    /// How far across its element the pointer is, from 0 to 1.
    #[wasm_bindgen(js_name = pointerShare)]
    pub fn pointer_share(event: &JsValue) -> f64;
    #[wasm_bindgen(js_name = storedValue)]
    fn stored_value(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = storeValue)]
    fn store_value(key: &str, value: Option<&str>) -> bool;
    #[wasm_bindgen(js_name = storedKeys)]
    fn stored_keys() -> Vec<String>;
    fn language() -> String;
    fn listen(what: &str, handler: &Closure<dyn FnMut(String, JsValue)>);
    fn wait(ms: i32) -> Promise;
    fn catalogue() -> Promise;
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str) -> Promise;
    #[wasm_bindgen(js_name = readFile)]
    fn read_file(file: &JsValue, limit: usize) -> Promise;
}

pub struct Storage;

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        stored_value(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        store_value(key, Some(value))
    }

    fn remove(&self, key: &str) {
        store_value(key, None);
    }

    fn keys(&self) -> Vec<String> {
        stored_keys()
    }
}

pub fn browser_language() -> Lang {
    Lang::from_code(&language()).unwrap_or(Lang::En)
}

pub fn random_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| (now() * 1000.0) as u32)
}

pub fn spawn(work: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(Box::pin(work) as Pin<Box<dyn Future<Output = ()>>>);
}

/// `null` if the promise is rejected.
async fn settled(promise: Promise) -> JsValue {
    JsFuture::from(promise).await.unwrap_or(JsValue::NULL)
}

/// Lets the browser handle input and paint.
pub async fn pause() {
    settled(wait(0)).await;
}

pub fn after(ms: i32, then: impl FnOnce() + 'static) {
    spawn(async move {
        settled(wait(ms)).await;
        then();
    });
}

pub async fn fetch_catalogue() -> Option<String> {
    settled(catalogue()).await.as_string()
}

/// Whether the clipboard took it.
pub async fn copy(text: &str) -> bool {
    settled(copy_text(text)).await.is_truthy()
}

pub enum FileFault {
    TooLarge,
    Unreadable,
}

/// A file over `limit` is refused without being read.
pub async fn file_bytes(file: &JsValue, limit: usize) -> Result<Vec<u8>, FileFault> {
    match settled(read_file(file, limit)).await {
        read if read.is_null() => Err(FileFault::Unreadable),
        read if read.is_undefined() => Err(FileFault::TooLarge),
        read => Ok(read.unchecked_into::<Uint8Array>().to_vec()),
    }
}

/// Listens for the life of the page.
fn on(what: &str, handler: Box<dyn FnMut(String, JsValue)>) {
    let handler = Closure::wrap(handler);
    listen(what, &handler);
    handler.forget();
}

pub fn on_address_change(handler: impl Fn() + 'static) {
    on("address", Box::new(move |_, _| handler()));
}

/// A plain click on a link to `#/…`.
pub fn on_link(handler: impl Fn(&str) + 'static) {
    on("link", Box::new(move |link, _| handler(&link)));
}

/// The embedding page's `lang` or `theme`.
pub fn on_host_change(handler: impl Fn(&str, &str) + 'static) {
    on("host", Box::new(move |name, value| handler(&name, &value.as_string().unwrap_or_default())));
}

/// A file chosen in the input of that name, or dropped on the page (with no name).
pub fn on_file(handler: impl Fn(String, JsValue) + 'static) {
    on("file", Box::new(handler));
}

/// Another tab changed what is saved.
pub fn on_storage_change(handler: impl Fn() + 'static) {
    on("storage", Box::new(move |_, _| handler()));
}

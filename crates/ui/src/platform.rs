//! The browser: storage, history, clipboard, files and the embedding page. Every call here can fail.
//!
//! The calls themselves are in `src/platform/host.js`, which catches what sandboxes and privacy settings throw.

use engine::{Lang, Say, say};
use js_sys::{Promise, Uint8Array};
use session::Store;

use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::Blob;
pub use web_sys::File;

/// False while the site's pages are written. Nothing else here may be called then.
pub const IN_BROWSER: bool = cfg!(target_family = "wasm");

#[wasm_bindgen(js_namespace = ladyLuckHost)]
extern "C" {
    pub fn address() -> String;
    /// What the app left beside this address in the history.
    pub fn mark() -> Option<String>;
    /// Without a link, the address stays as it is.
    #[wasm_bindgen(js_name = setEntry)]
    pub fn set_entry(link: Option<&str>, mark: Option<&str>, push: bool);
    #[wasm_bindgen(js_name = ownAddress)]
    pub fn own_address() -> String;
    #[wasm_bindgen(js_name = builtInAddress)]
    pub fn built_in_address() -> String;
    /// What goes before the name of one of the site's files.
    #[wasm_bindgen(js_name = siteFolder)]
    pub fn site_folder() -> String;
    #[wasm_bindgen(js_name = canSharePicture)]
    pub fn can_share_picture() -> bool;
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
    /// Opens a dialog. In an embed it opens beside whatever has the focus, as the frame may be many screens tall.
    #[wasm_bindgen(js_name = showDialog)]
    pub fn show_dialog(dialog: &web_sys::HtmlDialogElement, embedded: bool);
    /// Whether the table was in view when the page was last drawn. It costs no layout.
    #[wasm_bindgen(js_name = isOnScreen)]
    pub fn is_on_screen(block: &str) -> bool;
    #[wasm_bindgen(js_name = isNarrow)]
    pub fn is_narrow() -> bool;
    /// Scrolls an element into view and, if asked, puts the cursor in it with its text selected.
    pub fn reveal(id: &str, focus: bool);
    /// Scrolls a list, and nothing around it, to its selected line.
    #[wasm_bindgen(js_name = followSelection)]
    pub fn follow_selection(list: &web_sys::Element);
    pub fn download(name: &str, text: &str);
    #[wasm_bindgen(js_name = download)]
    pub fn download_bytes(name: &str, bytes: &[u8]);
    /// From the offline copy if need be, and with the site's edition in it.
    #[wasm_bindgen(js_name = downloadOneFile)]
    pub fn download_one_file();
    #[wasm_bindgen(js_name = editionHead)]
    fn read_edition_head() -> Promise;
    #[wasm_bindgen(js_name = editionText)]
    fn read_edition() -> Promise;
    #[wasm_bindgen(js_name = oneFileWith)]
    fn make_one_file(edition: &str) -> Promise;
    #[wasm_bindgen(js_name = siteFile)]
    fn fetch_site_file(name: &str) -> Promise;
    pub fn now() -> f64;
    #[wasm_bindgen(js_name = askToPersist)]
    fn persist() -> Promise;
    /// Its name, after its folders if it was chosen or dropped with them.
    #[wasm_bindgen(js_name = pathOf)]
    pub fn path(file: &File) -> String;
    #[wasm_bindgen(js_name = goBack)]
    pub fn go_back();

    #[wasm_bindgen(js_name = storedValue)]
    fn stored_value(area: &str, key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = storeValue)]
    fn store_value(area: &str, key: &str, value: Option<&str>) -> bool;
    #[wasm_bindgen(js_name = storedKeys)]
    fn stored_keys(area: &str) -> Vec<String>;
    fn languages() -> Vec<String>;
    fn listen(what: &str, handler: &Closure<dyn FnMut(JsValue)>);
    fn wait(ms: i32) -> Promise;
    #[wasm_bindgen(js_name = copy)]
    fn copy_text(text: &str) -> Promise;
    #[wasm_bindgen(js_name = drawPicture)]
    fn draw(picture: &str) -> Promise;
    #[wasm_bindgen(js_name = usePicture)]
    fn use_png(how: &str, name: &str, data_url: &str, link: &str) -> Promise;
    #[wasm_bindgen(js_name = listen)]
    fn answer(what: &str, handler: &Closure<dyn Fn(String) -> String>);
    #[wasm_bindgen(js_name = openFile)]
    fn open_file(file: &File, limit: usize) -> Promise;
    #[wasm_bindgen(js_name = readText)]
    fn read_text(blob: &Blob) -> Promise;
}

#[derive(Clone, Copy)]
pub enum Storage {
    Lasting,
    /// Survives a reload, but not the tab.
    Tab,
}

impl Storage {
    fn area(self) -> &'static str {
        match self {
            Self::Lasting => "localStorage",
            Self::Tab => "sessionStorage",
        }
    }
}

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        stored_value(self.area(), key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        store_value(self.area(), key, Some(value))
    }

    fn remove(&self, key: &str) {
        store_value(self.area(), key, None);
    }

    fn keys(&self) -> Vec<String> {
        stored_keys(self.area())
    }
}

pub fn browser_language() -> Lang {
    languages().iter().find_map(|code| Lang::from_code(code)).unwrap_or(Lang::En)
}

/// Milliseconds since 1970.
pub fn time() -> u64 {
    js_sys::Date::now() as u64
}

/// Runs paced work to its end, letting the page breathe between slices.
pub async fn sliced<T>(work: impl Future<Output = T>) -> T {
    const SLICE_MS: f64 = 20.0;
    let mut work = std::pin::pin!(work);
    loop {
        pause().await;
        let until = now() + SLICE_MS;
        while now() <= until {
            if let Some(result) = odds::advance(work.as_mut()) {
                return result;
            }
        }
    }
}

/// The id of a control's element.
pub fn control_id(control: &str) -> String {
    format!("in-{}", control.replace('/', "-"))
}

pub fn random_seed() -> u32 {
    getrandom::u32().unwrap_or_else(|_| (now() * 1000.0) as u32)
}

pub fn spawn(work: impl Future<Output = ()> + 'static) {
    wasm_bindgen_futures::spawn_local(work);
}

/// `null` if the promise is rejected.
async fn settled(promise: Promise) -> JsValue {
    JsFuture::from(promise).await.unwrap_or(JsValue::NULL)
}

/// Lets the browser handle input and paint.
pub async fn pause() {
    settled(wait(0)).await;
}

pub async fn wait_for(ms: i32) {
    settled(wait(ms)).await;
}

pub fn after(ms: i32, then: impl FnOnce() + 'static) {
    spawn(async move {
        wait_for(ms).await;
        then();
    });
}

/// Waits for `work`, but no longer than `ms`. The work goes on either way.
pub async fn at_most(ms: i32, work: impl Future<Output = ()> + 'static) {
    let work = wasm_bindgen_futures::future_to_promise(async {
        work.await;
        Ok(JsValue::NULL)
    });
    settled(Promise::race(&js_sys::Array::of2(&work, &wait(ms)))).await;
}

/// Whether the browser promises not to clear this site's storage, as Safari does after a week without a visit.
pub async fn ask_to_persist() -> bool {
    settled(persist()).await.is_truthy()
}

/// The first line of the site's edition, if it is one.
pub(crate) async fn edition_head() -> Option<String> {
    settled(read_edition_head()).await.as_string()
}

pub(crate) async fn edition_text() -> Option<String> {
    settled(read_edition()).await.as_string()
}

/// The one-file build, with an edition's file in it.
pub async fn one_file_with(edition: &str) -> Option<String> {
    settled(make_one_file(edition)).await.as_string()
}

pub async fn site_file(name: &str) -> Option<Vec<u8>> {
    Some(settled(fetch_site_file(name)).await.dyn_into::<Uint8Array>().ok()?.to_vec())
}

/// Whether the clipboard took it.
pub async fn copy(text: &str) -> bool {
    settled(copy_text(text)).await.is_truthy()
}

/// A PNG as a `data:` address, unless the browser refused to draw it.
pub async fn draw_picture(picture: &str) -> Option<String> {
    settled(draw(picture)).await.as_string()
}

/// `how` is `copy`, `download` or `share`. It starts at once, within the tap, and gives whether the browser allowed it.
pub fn use_picture(how: &str, name: &str, data_url: &str, link: &str) -> impl Future<Output = bool> + use<> {
    let started = use_png(how, name, data_url, link);
    async { settled(started).await.is_truthy() }
}

fn unreadable() -> Say {
    say!("The browser could not read that file.")
}

/// A file's contents, unpacked if it was gzipped.
pub struct Contents(Blob);

impl Contents {
    /// A file over `limit` is refused without being read.
    pub async fn open(file: &File, limit: usize, too_large: Say) -> Result<Self, Say> {
        match settled(open_file(file, limit)).await {
            opened if opened.is_null() => Err(unreadable()),
            opened if opened.is_undefined() => Err(too_large),
            opened => Ok(Self(opened.unchecked_into())),
        }
    }

    pub fn of(bytes: &[u8]) -> Result<Self, Say> {
        Blob::new_with_u8_array_sequence(&js_sys::Array::of1(&Uint8Array::from(bytes)))
            .map(Self)
            .map_err(|_| unreadable())
    }

    pub async fn bytes(&self) -> Result<Vec<u8>, Say> {
        let buffer = JsFuture::from(self.0.array_buffer()).await.map_err(|_| unreadable())?;
        Ok(Uint8Array::new(&buffer).to_vec())
    }

    pub async fn text(&self) -> Result<String, Say> {
        settled(read_text(&self.0)).await.as_string().ok_or_else(unreadable)
    }
}

/// Listens for the life of the page.
fn on(what: &str, handler: impl FnMut(JsValue) + 'static) {
    let handler = Closure::new(handler);
    listen(what, &handler);
    handler.forget();
}

/// Told whether the whole site is stored for offline use, each time that is checked.
pub fn on_offline_copy(handler: impl Fn(bool) + 'static) {
    on("offline", move |is_whole| handler(is_whole.is_truthy()));
}

/// Back, Forward, or a new address within the page.
pub fn on_history_move(handler: impl Fn() + 'static) {
    on("history", move |_| handler());
}

/// A plain click on a link to `#/…`.
pub fn on_link(handler: impl Fn(&str) + 'static) {
    on("link", move |link| handler(&link.as_string().unwrap_or_default()));
}

/// A link to `#/…` is about to be copied, or opened in another tab. `handler` gives the address for that.
pub fn on_link_elsewhere(handler: impl Fn(&str) -> String + 'static) {
    let handler = Closure::<dyn Fn(String) -> String>::new(move |link: String| handler(&link));
    answer("link-elsewhere", &handler);
    handler.forget();
}

/// The pointer or the focus has come to a link of the app's own.
pub fn on_link_near(handler: impl Fn(&str) + 'static) {
    on("link-near", move |link| handler(&link.as_string().unwrap_or_default()));
}

/// The embedding page's `lang` and `theme`, as a query.
pub fn on_host_look(handler: impl Fn(&str) + 'static) {
    on("host", move |query| handler(&query.as_string().unwrap_or_default()));
}

pub fn on_escape(handler: impl Fn() + 'static) {
    on("escape", move |_| handler());
}

/// One or more files dropped anywhere on the page, those in folders included.
pub fn on_drop(handler: impl Fn(Vec<File>) + 'static) {
    on("drop", move |files| handler(js_sys::Array::from(&files).iter().map(JsCast::unchecked_into).collect()));
}

/// Another tab changed what is saved.
pub fn on_storage_change(handler: impl Fn() + 'static) {
    on("storage", move |_| handler());
}

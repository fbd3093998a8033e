//! Code that the hosted site downloads only when a page first needs it.

use std::pin::Pin;
use std::sync::OnceLock;

/// Fetches something from a part, with [`from_part!`](crate::from_part!).
pub type Fetch<T> = fn() -> Pin<Box<dyn Future<Output = Option<T>>>>;

/// A value that is in another file. Made with [`on_demand!`](crate::on_demand!).
pub struct OnDemand<T> {
    /// The name of its part of the download. Empty for the main file.
    pub part: &'static str,
    fetch: Fetch<T>,
    value: OnceLock<T>,
}

impl<T: Copy> OnDemand<T> {
    pub const fn new(part: &'static str, fetch: Fetch<T>) -> Self {
        Self { part, fetch, value: OnceLock::new() }
    }

    /// Nothing while it is still to be downloaded.
    pub fn at_hand(&self) -> Option<T> {
        if self.part.is_empty() || !cfg!(feature = "split") {
            // The download is over as soon as it is asked for.
            return odds::finish(self.download());
        }
        self.value.get().copied()
    }

    /// Nothing if it fails.
    pub async fn download(&self) -> Option<T> {
        if self.value.get().is_none() {
            _ = self.value.set((self.fetch)().await?);
        }
        self.value.get().copied()
    }
}

/// A future of `Some(value)`, where the value, and whatever only it uses, is in the named part of the download:
/// `from_part!(files, reader: Reader = value)`. It gives `None` if the download fails. Without the `split` feature there
/// are no parts.
#[cfg(not(feature = "split"))]
#[macro_export]
macro_rules! from_part {
    ($part:ident, $name:ident: $kind:ty = $value:expr) => {
        ::std::future::ready(Some::<$kind>($value))
    };
}

/// The splitter tells split points apart by where their `$name` was written.
#[cfg(feature = "split")]
#[macro_export]
macro_rules! from_part {
    ($part:ident, $name:ident: $kind:ty = $value:expr) => {{
        use $crate::wasm_split_helpers as helpers;
        #[helpers::wasm_split($part, fallible, wasm_split_path = helpers)]
        fn $name() -> Result<$kind, helpers::SplitLoaderError> {
            Ok($value)
        }
        async { $name().await.ok() }
    }};
}

/// A reference to an [`OnDemand`], with the arguments of [`from_part!`](crate::from_part!).
#[macro_export]
macro_rules! on_demand {
    ($part:ident, $name:ident: $kind:ty = $value:expr) => {{
        static VALUE: $crate::OnDemand<$kind> =
        $crate::OnDemand::new(stringify!($part), || Box::pin($crate::from_part!($part, $name: $kind = $value)));
        &VALUE
    }};
}

//! Code that the hosted site downloads only when a page first needs it.

use crate::Run;
use std::pin::Pin;
use std::sync::OnceLock;

/// Fetches something from a part, with [`from_part!`](crate::from_part!).
pub type Fetch<T> = fn() -> Pin<Box<dyn Future<Output = Option<T>>>>;

/// A calculator's `run`, which is in another file. Made with [`on_demand!`](crate::on_demand!).
pub struct OnDemand {
    /// The name of its part of the download.
    pub part: &'static str,
    download: Fetch<Run>,
    run: OnceLock<Run>,
}

impl OnDemand {
    pub const fn new(part: &'static str, download: Fetch<Run>) -> Self {
        Self { part, download, run: OnceLock::new() }
    }
}

impl Run {
    /// What runs, unless it is still to be downloaded.
    pub fn at_hand(&self) -> Option<&Self> {
        let Self::OnDemand(code) = self else { return Some(self) };
        if code.run.get().is_none() && !cfg!(feature = "split") {
            // With no parts, the download is over as soon as it is asked for.
            odds::finish(self.download());
        }
        code.run.get()
    }

    /// Returns whether it is now at hand.
    pub async fn download(&self) -> bool {
        if let Self::OnDemand(code) = self
            && let Some(run) = (code.download)().await
        {
            _ = code.run.set(run);
        }
        !matches!(self, Self::OnDemand(code) if code.run.get().is_none())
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

/// A calculator's [`Run`], in the named part: `on_demand!(mm1, Quick(run))` for a plain function, or `Paced(run)` for
/// an `async` one.
#[macro_export]
macro_rules! on_demand {
    ($part:ident, Quick($run:ident)) => {
        $crate::on_demand!($part, $run = $crate::Run::Quick(self::$run))
    };
    ($part:ident, Paced($run:ident)) => {
        $crate::on_demand!($part, $run = $crate::Run::Paced(|inputs, context| Box::pin(self::$run(inputs, context))))
    };
    ($part:ident, $name:ident = $run:expr) => {{
        static CODE: $crate::OnDemand =
        $crate::OnDemand::new(stringify!($part), || Box::pin($crate::from_part!($part, $name: $crate::Run = $run)));
        $crate::Run::OnDemand(&CODE)
    }};
}

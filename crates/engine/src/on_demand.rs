//! Code that the hosted site downloads only when a page first needs it.

use crate::Run;
use std::pin::Pin;
use std::sync::OnceLock;

type Fetching = Pin<Box<dyn Future<Output = Option<Run>>>>;

/// A calculator's `run`, which is in another file. Made with [`on_demand!`](crate::on_demand!).
pub struct OnDemand {
    download: fn() -> Fetching,
    run: OnceLock<Run>,
}

impl OnDemand {
    pub const fn new(download: fn() -> Fetching) -> Self {
        Self { download, run: OnceLock::new() }
    }
}

impl Run {
    /// What runs, unless it is still to be downloaded.
    pub fn at_hand(&self) -> Option<&Self> {
        if let Self::OnDemand(code) = self { code.run.get() } else { Some(self) }
    }

    /// Returns whether it is now at hand.
    pub async fn download(&self) -> bool {
        if let Self::OnDemand(code) = self
            && let Some(run) = (code.download)().await
        {
            _ = code.run.set(run);
        }
        self.at_hand().is_some()
    }
}

/// Puts a [`Run`], and whatever only it uses, in the named part of the download: `on_demand!(mm1, Quick(run))` for a
/// plain function, or `Paced(run)` for an `async` one. Without the `split` feature there are no parts.
#[macro_export]
macro_rules! on_demand {
    ($part:ident, Quick($run:ident)) => {
        $crate::in_part!($part, $run, $crate::Run::Quick(self::$run))
    };
    ($part:ident, Paced($run:ident)) => {
        $crate::in_part!($part, $run, $crate::Run::Paced(|inputs, context| Box::pin(self::$run(inputs, context))))
    };
}

#[doc(hidden)]
#[cfg(not(feature = "split"))]
#[macro_export]
macro_rules! in_part {
    ($part:ident, $name:ident, $run:expr) => {
        $run
    };
}

/// The splitter tells split points apart by where their `$name` was written.
#[doc(hidden)]
#[cfg(feature = "split")]
#[macro_export]
macro_rules! in_part {
    ($part:ident, $name:ident, $run:expr) => {{
        use $crate::wasm_split_helpers as helpers;
        #[helpers::wasm_split($part, fallible, wasm_split_path = helpers)]
        fn $name() -> Result<$crate::Run, helpers::SplitLoaderError> {
            Ok($run)
        }
        static CODE: $crate::OnDemand = $crate::OnDemand::new(|| Box::pin(async { $name().await.ok() }));
        $crate::Run::OnDemand(&CODE)
    }};
}

use std::io;

/// Why a network did not load. A `layer` is the name that the file gives it.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The file could not be opened or read.
    #[error(transparent)]
    Io(io::Error),
    /// The file does not start as a network does.
    #[error("not a KataGo network")]
    NotANetwork,
    /// The file ends before the network does.
    #[error("the file is cut short")]
    Truncated,
    /// The compressed data is invalid or fails its checksum.
    #[error("the compressed data is damaged")]
    Damaged,
    /// The format's version is outside [`VERSIONS`](crate::VERSIONS).
    #[error("format version {0} is not supported")]
    Version(u32),
    /// A size in the file is past a limit.
    #[error("{layer} has a size of {size}, over the limit of {limit}")]
    TooLarge {
        /// Where the size stands.
        layer: String,
        /// What the file asks for.
        size: usize,
        /// The most that is allowed.
        limit: usize,
    },
    /// The network imitates human players, and needs their ranks and more as a third input.
    #[error("a human-style network is not supported")]
    HumanStyle,
    /// The network uses a kind of block, activation or option that is not implemented.
    #[error("{feature} is not supported")]
    Unsupported {
        /// Its name in KataGo's terms. [`Feature::named`] tells what that is.
        feature: String,
    },
    /// A layer has a wrong token, a shape that does not fit its neighbours, or a weight that is
    /// not finite.
    #[error("{layer} is malformed")]
    Malformed {
        /// Where the fault is.
        layer: String,
    },
}

/// What a network can use that is not implemented.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Feature {
    /// An unknown kind of block.
    Block,
    /// An unknown activation function.
    Activation,
    /// A convolution that skips points.
    Dilation,
    /// A convolution over 3×3, other than the network's first.
    LargeConvolution,
    /// An unknown kind of normalisation, or one over groups of channels.
    Normalisation,
    /// A transformer's feed-forward block without a gate.
    UngatedFeedForward,
    /// A setting in a slot that the format reserves.
    Reserved,
}

impl Feature {
    /// The kind of the feature that [`LoadError::Unsupported`] names.
    pub fn named(name: &str) -> Self {
        match name {
            "dilation" => Self::Dilation,
            "trunkNormKind" | "cgroupSize" => Self::Normalisation,
            "feed-forward without SwiGLU" => Self::UngatedFeedForward,
            _ if name.starts_with("inner convolution") => Self::LargeConvolution,
            _ if name.starts_with("ACTIVATION_") => Self::Activation,
            _ if name.ends_with("_block") => Self::Block,
            _ => Self::Reserved,
        }
    }
}

impl From<io::Error> for LoadError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::Truncated,
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData
                if error.raw_os_error().is_none() =>
            {
                Self::Damaged
            }
            _ => Self::Io(error),
        }
    }
}

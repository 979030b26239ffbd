use std::{
    fmt,
    fs::File,
    io::{BufReader, Cursor, Read, Seek},
    path::Path,
    sync::Arc,
};

use crate::{Kernel, LoadError, Multipliers, Precision, file, model::Model, tuned::Plans};

/// A loaded network. Clones share the weights, and may go to other threads.
#[derive(Clone)]
pub struct Network {
    pub(crate) model: Arc<Model>,
    pub(crate) plans: Arc<Plans>,
    kernel: Kernel,
    precision: Precision,
}

impl Network {
    /// Loads a `.bin.gz`, `.txt.gz`, `.bin` or `.txt` file. The content decides which it is.
    pub fn load(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        Self::from_reader(File::open(path).map_err(LoadError::Io)?)
    }

    /// Loads such a file from a reader that stands at its start.
    pub fn from_reader(reader: impl Read + Seek) -> Result<Self, LoadError> {
        file::read(&mut BufReader::with_capacity(1 << 16, reader)).map(Self::new)
    }

    /// Loads the content of such a file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadError> {
        Self::from_reader(Cursor::new(bytes))
    }

    fn new(model: Model) -> Self {
        let (kernel, precision) = (Kernel::best(), Precision::Exact);
        Self { model: Arc::new(model), plans: Arc::default(), kernel, precision }
    }

    /// The same network, run with another kernel, unless this processor cannot run that kernel.
    pub fn with_kernel(&self, kernel: Kernel) -> Option<Self> {
        kernel.is_available().then(|| Self { kernel, ..self.clone() })
    }

    /// The kernel that its evaluators use: at first, the fastest that runs here.
    pub fn kernel(&self) -> Kernel {
        self.kernel
    }

    /// The same network, run with another precision.
    #[must_use]
    pub fn with_precision(&self, precision: Precision) -> Self {
        Self { precision, ..self.clone() }
    }

    /// The precision that its evaluators may use: at first, [`Precision::Exact`].
    pub fn precision(&self) -> Precision {
        self.precision
    }

    /// The name inside the file: printable ASCII with no spaces.
    pub fn name(&self) -> &str {
        &self.model.name
    }

    /// The version of the file's format, which says how to read [`Outputs::score`].
    ///
    /// [`Outputs::score`]: crate::Outputs::score
    pub fn version(&self) -> u32 {
        self.model.version
    }

    /// The factors for the score outputs.
    pub fn multipliers(&self) -> Multipliers {
        self.model.multipliers
    }

    /// Whether it expects the planes of safe areas to be worked out as if suicide were legal,
    /// whatever the rules.
    pub fn assumes_suicide(&self) -> bool {
        self.model.assumes_suicide
    }

    /// The number of residual blocks in the trunk: the 6 of b6c96. Attention and the feed-forward
    /// block after it count as two.
    pub fn blocks(&self) -> usize {
        self.model.blocks.len()
    }

    /// The number of channels in the trunk: the 96 of b6c96.
    pub fn channels(&self) -> usize {
        self.model.planes.outputs
    }

    /// The number of weights in the file.
    pub fn parameters(&self) -> usize {
        self.model.parameters
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Network").field("name", &self.name()).finish_non_exhaustive()
    }
}

//! A link as a QR code.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

use crate::{Error, Result};

/// What a QR code should say.
#[derive(Deserialize, ToSchema)]
#[schema(as = Link)]
pub struct QrText {
    text: String,
}

/// The modules of a QR code.
#[derive(Serialize, TS, ToSchema)]
#[ts(export)]
pub struct QrCode {
    /// From the top, with `1` dark and `0` light, and no margin.
    rows: Vec<String>,
}

impl QrCode {
    /// It is refused if the text is too long for any code.
    pub fn new(QrText { text }: &QrText) -> Result<Self> {
        let code = qrcode::QrCode::new(text).map_err(|_| Error::invalid_field("text"))?;
        let row =
            |row: &[qrcode::Color]| row.iter().map(|module| module.select('1', '0')).collect();
        Ok(Self { rows: code.to_colors().chunks(code.width()).map(row).collect() })
    }
}

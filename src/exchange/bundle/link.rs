//! Links and QR codes. A link is a bundle, compressed, in the part of an address that no server sees.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use qrcodegen::{QrCode, QrCodeEcc};

use super::{Bundle, MOST_BYTES};
use crate::words::thousands;

/// What comes between the app's address and the packed bundle.
pub const LINK_ROUTE: &str = "#/receive/";
/// The longest link that is made. Chat programs cut longer ones, so anything larger travels as a file.
pub const MOST_LINK: usize = 8000;

impl Bundle {
    /// The bundle packed for a link or a snapshot: its file, in zlib, in URL-safe base 64.
    pub fn pack(&self) -> String {
        URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec_zlib(self.to_file().as_bytes(), 6))
    }

    /// Reads a packed bundle, or a whole link, or names what is wrong with it.
    pub fn unpack(link: &str) -> Result<Self, String> {
        let too_large = || format!("That link holds more than the limit of {} bytes.", thousands(MOST_BYTES as i64));
        let broken = || "That link is cut short or damaged. Ask for it again, or for a file.".to_string();
        (link.len() <= MOST_BYTES).then_some(()).ok_or_else(too_large)?;
        // Mail wraps long lines, and a sentence may end right after a link.
        let packed: String = link.rsplit('/').next().unwrap_or_default().split_whitespace().collect();
        let bytes = URL_SAFE_NO_PAD.decode(packed.trim_end_matches(['.', ',', ')', '>'])).map_err(|_| broken())?;
        let file = decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES)
            .map_err(|error| if error.status == TINFLStatus::HasMoreOutput { too_large() } else { broken() })?;
        Self::from_file(&String::from_utf8(file).map_err(|_| broken())?)
    }
}

/// A QR code for a link, if it fits in one: its width in modules, and the dark ones as an SVG path.
pub fn qr_code(link: &str) -> Option<(i32, String)> {
    let code = QrCode::encode_text(link, QrCodeEcc::Low).ok()?;
    let mut path = String::new();
    for y in 0..code.size() {
        let mut x = 0;
        while x < code.size() {
            let run = (x..code.size()).take_while(|&x| code.get_module(x, y)).count() as i32;
            if run > 0 {
                path += &format!("M{x} {y}h{run}v1h-{run}z");
            }
            x += run + 1;
        }
    }
    Some((code.size(), path))
}

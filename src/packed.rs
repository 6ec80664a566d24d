//! Saving a bulky value small: in zlib, in Z85, which is denser than base 64 and needs no escape in JSON.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

/// The most bytes that one value may unpack to.
const MOST_BYTES: usize = 8_000_000;

pub(crate) fn pack(bytes: &[u8]) -> String {
    z85::encode(compress_to_vec_zlib(bytes, 6))
}

pub(crate) fn unpack(text: &str) -> Result<Vec<u8>, &'static str> {
    let bytes = z85::decode(text).ok();
    bytes.and_then(|bytes| decompress_to_vec_zlib_with_limit(&bytes, MOST_BYTES).ok()).ok_or("it does not unpack")
}

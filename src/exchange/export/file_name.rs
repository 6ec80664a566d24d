//! Names for the files that are exported.

/// A file name that every system accepts: the title's words with hyphens between, in 80 characters at most.
pub fn file_name(title: &str, extension: &str) -> String {
    let mut ending = String::new();
    for part in extension.split(|c: char| !c.is_ascii_alphanumeric()).filter(|part| !part.is_empty()) {
        ending = ending + "." + part;
    }
    ending.truncate(20);
    let ending = ending.trim_end_matches('.');
    // Accents typed apart from their letters, and the marks of Indic scripts and Thai, belong to the word.
    let kept = |c: char| c.is_alphanumeric() || matches!(c, '\u{300}'..='\u{36f}' | '\u{900}'..='\u{e4e}');
    let mut stem = String::new();
    for letter in title.chars().filter(|c| !matches!(c, '\'' | '’')) {
        // Most file systems count bytes, and allow 255.
        if stem.chars().count() + ending.len() >= 80 || stem.len() > 230 {
            break;
        } else if kept(letter) {
            stem.push(letter);
        } else if !stem.is_empty() && !stem.ends_with('-') {
            stem.push('-');
        }
    }
    let stem = stem.trim_end_matches('-');
    let device = stem.to_ascii_lowercase();
    let port = device.strip_suffix(|c: char| c.is_ascii_digit() || "¹²³".contains(c));
    let reserved = matches!(&*device, "con" | "prn" | "aux" | "nul") || matches!(port, Some("com" | "lpt"));
    format!("{}{}{ending}", if stem.is_empty() { "untitled" } else { stem }, if reserved { "-file" } else { "" })
}

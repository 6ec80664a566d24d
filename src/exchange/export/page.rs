//! Writing Markdown in which users' text stays text.

/// Markdown being written. It takes only plain text and escapes whole lines, so that no name can be overlooked.
#[derive(Default)]
pub(super) struct Page {
    pub text: String,
    in_list: bool,
}

impl Page {
    fn block(&mut self, marker: &str, text: &str) {
        let point = marker == "- ";
        let lines = text.split(['\n', '\r']).map(escaped).filter(|line| !line.is_empty());
        for (index, line) in lines.enumerate() {
            let follows_on = point && self.in_list && index == 0;
            if !follows_on && !self.text.is_empty() {
                self.text.push('\n');
            }
            self.text += &format!("{}{line}\n", if point && index > 0 { "  " } else { marker });
            self.in_list = point;
        }
    }

    pub fn heading(&mut self, depth: usize, text: &str) {
        self.block(&("#".repeat(depth) + " "), &text.replace(['\n', '\r'], " "));
    }

    pub fn say(&mut self, text: &str) {
        self.block("", text);
    }

    pub fn point(&mut self, text: &str) {
        self.block("- ", text);
    }

    pub fn fact(&mut self, name: &str, text: &str) {
        if !text.is_empty() {
            self.point(&format!("{name}: {text}"));
        }
    }
}

/// One line with its spacing evened out. A mark is escaped only where it could be taken for markup.
pub(super) fn escaped(line: &str) -> String {
    let words: Vec<_> = line.split(|c: char| c <= ' ').filter(|word| !word.is_empty()).collect();
    let line = words.join(" ");
    let mut text = String::new();
    for (at, mark) in line.char_indices() {
        let (before, after) = (&line[..at], &line[at + mark.len_utf8()..]);
        let (last, next) = (before.chars().next_back().unwrap_or(' '), after.chars().next().unwrap_or(' '));
        let (first, alone) = (at == 0, last == ' ' && next == ' ');
        let paired = || before.contains(mark) || after.contains(mark);
        let markup = match mark {
            // Not every Markdown reader honours a backslash before these two.
            '<' if next != ' ' => {
                text += "&lt;";
                continue;
            }
            '&' if after.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '#').starts_with(';') => {
                text += "&amp;";
                continue;
            }
            '`' => true,
            '\\' => next.is_ascii_punctuation() || after.is_empty(),
            '_' if last.is_ascii_alphanumeric() && next.is_ascii_alphanumeric() => false,
            '*' | '_' | '~' | '|' => first || !alone && paired(),
            '[' | '>' => first,
            ']' => matches!(next, '(' | '[' | ']'),
            '-' | '+' => first && matches!(next, ' ' | '-'),
            '#' => first && matches!(next, ' ' | '#') || last == ' ' && after.bytes().all(|byte| byte == b'#'),
            '.' | ')' => !first && next == ' ' && before.bytes().all(|byte| byte.is_ascii_digit()),
            _ => false,
        };
        if markup {
            text.push('\\');
        }
        text.push(mark);
    }
    text
}

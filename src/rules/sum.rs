//! A derived number that can explain itself.

use crate::words::{signed, thousands};

/// A number and the parts that it is the sum of.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sum {
    /// Each part's reason and amount. The first is the base.
    pub parts: Vec<(String, i32)>,
}

impl Sum {
    /// A sum that starts from a base.
    pub fn from(reason: &str, base: i32) -> Self {
        Self { parts: vec![(reason.into(), base)] }
    }

    /// Adds a part, unless it is nothing.
    pub fn add(&mut self, reason: &str, amount: i32) {
        if amount != 0 {
            self.parts.push((reason.into(), amount));
        }
    }

    /// The number itself.
    pub fn total(&self) -> i32 {
        self.parts.iter().fold(0, |total, part| total.saturating_add(part.1))
    }

    /// "plate armour 3, shield −1".
    pub fn working(&self) -> String {
        let part = |(index, (reason, amount)): (usize, &(String, i32))| {
            format!("{reason} {}", if index == 0 { thousands(*amount) } else { signed(*amount) })
        };
        self.parts.iter().enumerate().map(part).collect::<Vec<_>>().join(", ")
    }
}

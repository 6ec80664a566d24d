//! Effects as they are saved: `damage amount=6d6 element=fire target=area save=wands`, with semicolons between.

use std::borrow::Cow;
use std::fmt;
use std::ops::Deref;

use super::Effect;
use crate::Named;
use crate::dice::Roll;
use crate::named::saved_as_text;

/// A list of effects, which a built-in spell or item has as a constant.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Effects(pub Cow<'static, [Effect]>);

impl Deref for Effects {
    type Target = [Effect];
    fn deref(&self) -> &[Effect] {
        &self.0
    }
}

impl FromIterator<Effect> for Effects {
    fn from_iter<I: IntoIterator<Item = Effect>>(effects: I) -> Self {
        Self(effects.into_iter().collect())
    }
}

/// Format 1 gave an item one of these words. An ability with no amount takes the item's plus.
const BOONS: [(&str, &str); 9] = [
    ("protection", "grant on=worn power=armour-bonus;grant on=worn power=save-bonus"),
    ("bracers", "grant on=worn power=bracers"),
    ("displacement", "grant on=worn power=displaced"),
    ("ogre-power", "grant on=worn power=ogre-power"),
    ("giant-strength", "grant on=worn power=giant-strength"),
    ("holding", "grant on=carried power=holding"),
    ("healing", "heal target=friend amount=1d6+1 scale=plus"),
    ("reading", "grant on=worn power=frail"),
    ("dwarven", "grant on=worn power=dwarven"),
];

impl Effects {
    /// Reads the form that they display as.
    pub fn parse(text: &str) -> Option<Self> {
        let text = BOONS.iter().find(|(boon, _)| *boon == text).map_or(text, |(_, effects)| effects);
        text.split_terminator(';').map(Effect::parse).collect()
    }
}

impl fmt::Display for Effects {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        for (place, effect) in self.iter().enumerate() {
            write!(to, "{}{effect}", if place > 0 { ";" } else { "" })?;
        }
        Ok(())
    }
}

saved_as_text!(Effects);
saved_as_text!(Effect);

/// A value that is saved as one word.
trait Word {
    fn word(&self) -> String;
    fn read(&mut self, word: &str) -> Option<()>;
}

impl<T: Named> Word for T {
    fn word(&self) -> String {
        self.id().into()
    }

    fn read(&mut self, word: &str) -> Option<()> {
        T::from_id(word).map(|value| *self = value)
    }
}

macro_rules! words {
    ($($type:ty: $write:expr, $read:expr;)+) => {$(
        impl Word for $type {
            fn word(&self) -> String {
                $write(self)
            }

            fn read(&mut self, word: &str) -> Option<()> {
                $read(word).map(|value| *self = value)
            }
        }
    )+};
}

fn number(word: &str) -> Option<i16> {
    Roll::parse(word).map(|roll| roll.plus)
}

words! {
    Roll: Roll::to_string, Roll::parse;
    u8: |value: &u8| i32::from(*value).to_string(), |word| u8::try_from(number(word)?).ok();
    i8: |value: &i8| i32::from(*value).to_string(), |word| i8::try_from(number(word)?).ok();
    bool: |value: &bool| if *value { "yes" } else { "no" }.into(), |word| Some(word == "yes");
    Option<crate::rules::combat::Save>: |save: &Self| save.map_or("", Named::id).into(), |word| Some(Some(Named::from_id(word)?));
}

impl Effect {
    fn fields(&mut self) -> [(&'static str, &mut dyn Word); 24] {
        let [least, most] = &mut self.bounds;
        [
            ("on", &mut self.trigger),
            ("die", &mut self.least_die),
            ("margin", &mut self.margin),
            ("consumes", &mut self.consumes),
            ("target", &mut self.target),
            ("count", &mut self.count),
            ("only", &mut self.only),
            ("limit", &mut self.limit),
            ("least", least),
            ("most", most),
            ("chance", &mut self.chance),
            ("thrown", &mut self.is_thrown),
            ("save", &mut self.save),
            ("modifier", &mut self.modifier),
            ("amount", &mut self.amount),
            ("scale", &mut self.scale),
            ("element", &mut self.element),
            ("condition", &mut self.condition),
            ("power", &mut self.power),
            ("servant", &mut self.servant),
            ("dice", &mut self.servant_dice),
            ("score", &mut self.score),
            ("lasts", &mut self.lasts),
            ("length", &mut self.length),
        ]
    }

    /// Reads the form that it displays as.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        let mut effect = Self { outcome: Named::from_id(words.next()?)?, ..Self::JUDGED };
        for word in words {
            let (key, value) = word.split_once('=')?;
            effect.fields().into_iter().find(|field| field.0 == key)?.1.read(value)?;
        }
        Some(effect)
    }
}

/// Its outcome, and each field that is not as usual.
impl fmt::Display for Effect {
    fn fmt(&self, to: &mut fmt::Formatter) -> fmt::Result {
        to.write_str(self.outcome.id())?;
        let (mut own, mut usual) = (*self, Self::JUDGED);
        for ((key, own), (_, usual)) in own.fields().into_iter().zip(usual.fields()) {
            if own.word() != usual.word() {
                write!(to, " {key}={}", own.word())?;
            }
        }
        Ok(())
    }
}

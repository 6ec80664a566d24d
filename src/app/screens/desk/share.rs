//! Taking something out: as a link, a QR code, text or a file.

use std::rc::Rc;

use ironspike::campaign::Stored;
use ironspike::exchange::{self, Bundle, LINK_ROUTE, MOST_LINK, file_name, qr_code};
use ironspike::rules::bestiary::{self, Edition, Monster};
use ironspike::rules::character::Character;
use ironspike::rules::encounter::{Key, OwnTable};

use super::backups::note_exported;
use super::moving::moving;
use crate::app::browser::{self, files};
use crate::app::kit::*;
use crate::app::panel::Shared;
use crate::app::state::{campaign, options, refuse, say, vault};

/// A way out: its name, its file's extension, and what makes its text.
type Form = (&'static str, &'static str, Rc<dyn Fn() -> String>);

fn form(name: &'static str, extension: &'static str, text: impl Fn() -> String + 'static) -> Form {
    (name, extension, Rc::new(text))
}

/// What would travel as a link, if anything does, and the other forms that it takes.
fn forms(shared: &Shared, secrets: bool) -> (Option<Bundle>, Vec<Form>) {
    let (campaign, options) = (campaign(), options());
    match shared {
        Shared::Character(id) => {
            let Some(whole) = campaign.get::<Character>(id) else { return Default::default() };
            let character = if secrets { whole } else { Rc::new(whole.as_known()) };
            let bundle = if secrets {
                Bundle::of_one(&campaign, Character::KIND, id)
            } else {
                Bundle::for_player(&campaign, id)
            };
            let same = character.clone();
            (
                Some(bundle),
                vec![
                    form("Text", "md", move || exchange::character_text(&character, options)),
                    form("Foundry VTT", "json", move || exchange::foundry_character(&same, options)),
                ],
            )
        }
        Shared::Party => {
            let party: Vec<Rc<Character>> =
                campaign.present().iter().map(|character| Rc::new(character.as_known())).collect();
            let same = party.clone();
            let text = move || {
                party
                    .iter()
                    .map(|character| exchange::character_text(character, options))
                    .collect::<Vec<_>>()
                    .join("\n")
            };
            (
                None,
                vec![
                    form("Text", "md", text),
                    form("Spreadsheet", "csv", move || exchange::to_csv(&exchange::characters_rows(&same, options))),
                ],
            )
        }
        Shared::Monster(id) => {
            let Some(monster) = campaign.world().monster(id).cloned() else { return Default::default() };
            let (bundle, same) = (
                (monster.edition == Edition::Own).then(|| Bundle::of_one(&campaign, Monster::KIND, id)),
                monster.clone(),
            );
            (
                bundle,
                vec![
                    form("Stat line", "txt", move || exchange::stat_line(&monster)),
                    form("Foundry VTT", "json", move || exchange::foundry_monster(&same, options)),
                ],
            )
        }
        Shared::Bestiary => {
            let (own, same) = (campaign.all::<Monster>(), campaign.all::<Monster>());
            (
                None,
                vec![
                    form("Your own, as stat lines", "txt", move || {
                        own.iter().map(|monster| exchange::stat_line(monster) + "\n").collect()
                    }),
                    form("Your own, as a spreadsheet", "csv", move || {
                        exchange::monsters_csv(&same.iter().map(Rc::as_ref).collect::<Vec<_>>())
                    }),
                    form("The books', as a spreadsheet", "csv", || {
                        exchange::monsters_csv(&bestiary::all().iter().collect::<Vec<_>>())
                    }),
                ],
            )
        }
        Shared::Table(table, own) => {
            let (table, same) = (table.clone(), table.clone());
            let bundle = own.as_ref().map(|id| Bundle::of_one(&campaign, OwnTable::KIND, id));
            (
                bundle,
                vec![
                    form("Text", "md", move || exchange::table_text(&table)),
                    form("Spreadsheet", "csv", move || exchange::table_csv(&same)),
                ],
            )
        }
        Shared::Record(kind, id) => (Some(Bundle::of_one(&campaign, kind, id)), Vec::new()),
        Shared::Rules => (Some(Bundle::of_rules(&campaign)), Vec::new()),
        Shared::Encounter => {
            let Some(encounter) = campaign.encounter() else { return Default::default() };
            let (bundle, same) = (Bundle::of_encounter(&encounter), encounter.clone());
            let hoard = (!same.hoard.is_empty()).then(|| {
                form("The hoard, as a spreadsheet", "csv", move || exchange::to_csv(&exchange::hoard_rows(&same.hoard)))
            });
            (
                Some(bundle),
                [form("Text", "md", move || exchange::encounter_text(&encounter, options))]
                    .into_iter()
                    .chain(hoard)
                    .collect(),
            )
        }
        Shared::Key(id) => {
            let text =
                campaign.get::<Key>(id).map(|key| form("Markdown", "md", move || exchange::key_text(&key, options)));
            (Some(Bundle::of_one(&campaign, Key::KIND, id)), text.into_iter().collect())
        }
        Shared::Journal => {
            let entries = campaign.all();
            (None, vec![form("Markdown", "md", move || exchange::journal_text(&entries))])
        }
        Shared::Campaign => {
            let bundle = Bundle::of(&campaign);
            (None, vec![form("Backup", "json", move || bundle.to_file())])
        }
    }
}

pub fn share(title: &str, shared: &Shared) -> View {
    let (title, shared, secrets, chosen) = (title.to_string(), shared.clone(), State::new(false), State::new(0));
    let heading = title.clone();
    let ways = live(move || {
        let (bundle, forms) = forms(&shared, *secrets.get());
        // What is to be read or sent on comes first: a character's link, but an encounter's text.
        let link_place =
            if matches!(shared, Shared::Encounter | Shared::Key(_) | Shared::Table(..) | Shared::Monster(_)) {
                forms.len()
            } else {
                0
            };
        let mut ways: Vec<Result<Form, Bundle>> = forms.into_iter().map(Ok).collect();
        bundle.into_iter().for_each(|bundle| ways.insert(link_place, Err(bundle)));
        let names: Vec<&str> = ways.iter().map(|way| way.as_ref().map_or("Link", |form| form.0)).collect();
        let body = match ways.get(*chosen.get()) {
            Some(Ok((_, extension, text))) => text_out(&title, extension, text(), taken_out(&shared)),
            Some(Err(bundle)) => link_out(&title, bundle),
            None => hint("That is no longer here."),
        };
        let character = if let Shared::Character(id) = &shared { Some(id) } else { None };
        views![
            (names.len() > 1).then(|| segments(&names, *chosen.get(), chosen.setter())),
            body,
            character.map(|id| views![
                toggle(
                    "Include the referee's secrets",
                    "Loyalty, curses, and what unidentified items are. Leave this off for a player.",
                    *secrets.get(),
                    secrets.setter()
                ),
                moving(id),
            ]),
        ]
    });
    titled(&heading, ways)
}

/// What follows once the user has the text. A whole campaign then counts as exported.
fn taken_out(shared: &Shared) -> Tap {
    if !matches!(shared, Shared::Campaign) {
        return tap(|| ());
    }
    let (id, bundle) = (vault().id().to_string(), Bundle::of(&campaign()));
    tap(move || note_exported(&id, bundle.clone()))
}

fn copy(label: &str, text: Rc<String>, done: Tap) -> View {
    primary(
        label,
        tap(move || {
            let (text, done) = (text.clone(), done.clone());
            leptos::task::spawn_local(crate::app::browser::while_busy(async move {
                if !files::copy(&text).await {
                    return say("This browser would not copy. Select the text and copy it by hand.");
                }
                done();
                say("Copied.");
            }));
        }),
    )
}

fn download(title: &str, extension: &str, text: Rc<String>, done: Tap) -> View {
    let name = file_name(title, extension);
    // A byte-order mark is what makes a spreadsheet read the file as UTF-8.
    let mark = if extension == "csv" { "\u{feff}" } else { "" };
    let save = move || {
        let done = done.clone();
        files::offer(&name, &format!("{mark}{text}"), Box::new(move || done()), refuse);
    };
    button("Save as a file", tap(save))
}

fn text_out(title: &str, extension: &str, text: String, done: Tap) -> View {
    let text = Rc::new(text);
    views![
        copyable(&text),
        div!["actions"; copy("Copy the text", text.clone(), done.clone()), download(title, extension, text, done)]
    ]
}

/// Text that can be selected by hand. A very long one is laid out only if it is asked for.
fn copyable(text: &Rc<String>) -> View {
    let (whole, text) = (State::new(text.len() <= 10_000), text.clone());
    live(move || match *whole.get() {
        true => div!["fields"; notes_field("Text to copy", &text, Rc::new(|_| ()))],
        false => div!["actions more"; button("Show the text, which is long", whole.tap(|whole| *whole = true))],
    })
}

fn link_out(title: &str, bundle: &Bundle) -> View {
    let (link, file) = (
        Rc::new(format!("{}{LINK_ROUTE}{}", files::address(), bundle.pack())),
        download(title, "json", bundle.to_file().into(), tap(|| ())),
    );
    if link.len() > MOST_LINK {
        return views![
            hint(
                "This is too large for a link. Send it as a file, to be imported under Rules, “Backup and campaigns”."
            ),
            div!["actions"; file]
        ];
    }
    // Choosing a QR code's mask is slow, so the dialog opens first.
    let (code, address) = (State::new(None), link.clone());
    browser::later(50, Box::new(move || code.set(Some(qr_code(&address)))));
    let code = live(move || match &*code.get() {
        Some(Some((size, path))) => {
            drawing("qr", "QR code of the link", &format!("-4 -4 {0} {0}", size + 8), &format!("<path d='{path}'/>"))
        }
        Some(None) => hint("This link is too long for a QR code."),
        None => span("qr", ""),
    });
    views![
        code,
        copyable(&link),
        div!["actions"; copy("Copy the link", link, tap(|| ())), file],
        hint("Everything travels inside the link. Nothing is sent to any server.")
    ]
}

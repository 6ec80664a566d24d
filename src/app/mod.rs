//! The screens, and the shell around them.

#[macro_use]
mod kit;

mod browser;
mod panel;
mod parts;
mod route;
mod screens;
mod shell;
mod state;

/// Opens the campaign and draws the first screen.
pub fn start() {
    std::panic::set_hook(Box::new(|panic| browser::report_crash(&panic.to_string())));
    leptos::mount::mount_to_body(|| {
        state::open_campaign(parts::view);
        shell::shell()
    });
    parts::load_for_first_use();
}

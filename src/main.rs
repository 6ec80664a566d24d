//! The app. It knows the browser and no rule: every tap becomes a command for the library.

#[cfg(target_arch = "wasm32")]
mod app;

fn main() {
    #[cfg(target_arch = "wasm32")]
    app::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Ironspike runs in a browser. Start it with `make serve`.");
}

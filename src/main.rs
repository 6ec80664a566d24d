//! The app. It knows the browser and no rule: every tap becomes a command for the library.

#[cfg(target_arch = "wasm32")]
mod app;

/// A smaller download than the standard allocator.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

fn main() {
    #[cfg(target_arch = "wasm32")]
    app::start();
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("Ironspike runs in a browser. Start it with `make serve`.");
}

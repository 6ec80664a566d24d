//! Which part of a map is in its frame. It moves the page's elements itself, so that a pan redraws nothing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use ironspike::exchange::Drawing;
use ironspike::rules::dungeon::{Map, Square};

use crate::app::browser::{find, set_property};
use crate::app::state::campaign;

/// The pixels to a square: the fewest, the fewest that a finger can play on, and the most.
const SCALES: [f64; 3] = [2.0, 20.0, 64.0];

/// Where a map's corner is in its frame, and the pixels to a square.
#[derive(Clone, Copy)]
struct Sight {
    x: f64,
    y: f64,
    scale: f64,
}

#[derive(Clone)]
pub struct Camera {
    level: Rc<str>,
    sight: Rc<Cell<Option<Sight>>>,
}

thread_local! {
    /// The last one, so that a fight or a look at a sheet does not lose the place.
    static LAST: RefCell<Option<(String, Camera)>> = const { RefCell::new(None) };
}

/// The frame's left, top, width and height on the screen.
fn frame() -> Option<[f64; 4]> {
    let frame = find(".map .frame")?.get_bounding_client_rect();
    Some([frame.left(), frame.top(), frame.width(), frame.height()])
}

fn set_style(selector: &str, style: &str) {
    // The security policy forbids the attribute, but not the property.
    find(selector).iter().for_each(|element| set_property(element, "style", &style.into()));
}

impl Camera {
    pub fn of(level: &str) -> Self {
        let name = format!("{} {level}", crate::app::route::Route::current().step(0));
        LAST.with_borrow_mut(|last| {
            last.take_if(|last| last.0 != name);
            last.get_or_insert_with(|| (name, Self { level: level.into(), sight: Rc::default() })).1.clone()
        })
    }

    fn map(&self) -> Rc<Map> {
        campaign().get(&self.level).unwrap_or_default()
    }

    fn show(&self, mut sight: Sight) {
        let (Some([_, _, wide, high]), (width, height)) = (frame(), self.map().size()) else { return };
        let (width, height) = (f64::from(width) * sight.scale, f64::from(height) * sight.scale);
        // Some of it always stays in the frame.
        (sight.x, sight.y) =
            (sight.x.clamp(wide / 2.0 - width, wide / 2.0), sight.y.clamp(high / 2.0 - height, high / 2.0));
        self.sight.set(Some(sight));
        let (x, y) = (sight.x.round(), sight.y.round());
        set_style(
            ".map .plan",
            &format!(
                "width:{}px;height:{}px;transform:translate({}px,{}px)",
                width as i32, height as i32, x as i32, y as i32
            ),
        );
    }

    /// Begins with the whole level in view, unless that would be too small to follow a square on.
    pub fn bring_into_view(&self, at: Option<Square>) {
        let Some([_, _, wide, high]) = frame() else { return };
        let on = |x: f64, y: f64, scale: f64| Sight { x: wide / 2.0 - x * scale, y: high / 2.0 - y * scale, scale };
        let mut sight = self.sight.get().unwrap_or_else(|| {
            let (low, far) = Drawing { map: &self.map(), fog: None, has_secrets: true }.frame();
            let (width, height) = (f64::from(far.x - low.x + 1), f64::from(far.y - low.y + 1));
            let whole = (wide / width).min(high / height).clamp(SCALES[0], 2.0 * SCALES[1]);
            match at.filter(|_| whole < SCALES[1]) {
                Some(at) => {
                    let within = |place: i16, low: i16, length: f64, frame: f64| {
                        let half = (frame / SCALES[1]).min(length) / 2.0;
                        f64::from(place).min(f64::from(low) + length - half).max(f64::from(low) + half)
                    };
                    on(within(at.x, low.x, width, wide), within(at.y, low.y, height, high), SCALES[1])
                }
                None => on(f64::from(low.x) + width / 2.0, f64::from(low.y) + height / 2.0, whole),
            }
        });
        if let Some(at) = at {
            let (x, y, edge) = (f64::from(at.x) + 0.5, f64::from(at.y) + 0.5, 2.0 * sight.scale);
            if !((edge..wide - edge).contains(&(sight.x + x * sight.scale))
                && (edge..high - edge).contains(&(sight.y + y * sight.scale)))
            {
                sight = on(x, y, sight.scale);
            }
        }
        self.show(sight);
    }

    pub fn pan(&self, x: f64, y: f64) {
        self.sight.get().into_iter().for_each(|sight| self.show(Sight { x: sight.x + x, y: sight.y + y, ..sight }));
    }

    /// Zooms about a point on the screen, or else the middle of the frame.
    pub fn zoom(&self, factor: f64, about: Option<(f64, f64)>) {
        let (Some(sight), Some([left, top, wide, high])) = (self.sight.get(), frame()) else { return };
        let (x, y) = about.map_or((wide / 2.0, high / 2.0), |(x, y)| (x - left, y - top));
        let scale = (sight.scale * factor).clamp(SCALES[0], SCALES[2]);
        self.show(Sight {
            x: x - (x - sight.x) * scale / sight.scale,
            y: y - (y - sight.y) * scale / sight.scale,
            scale,
        });
    }

    /// The square under a point on the screen.
    pub fn square_at(&self, (x, y): (f64, f64)) -> Square {
        let (Some(sight), Some([left, top, ..])) = (self.sight.get(), frame()) else { return Square::default() };
        Square {
            x: ((x - left - sight.x) / sight.scale).floor() as i16,
            y: ((y - top - sight.y) / sight.scale).floor() as i16,
        }
    }

    /// Shows the rectangle that is being drawn, or takes it away.
    pub fn mark(&self, corners: Option<(Square, Square)>) {
        let style = corners.zip(self.sight.get()).map(|((low, high), sight)| {
            let [x, y, width, height] = [low.x, low.y, high.x - low.x + 1, high.y - low.y + 1]
                .map(|squares| (f64::from(squares) * sight.scale) as i32);
            format!("display:block;left:{x}px;top:{y}px;width:{width}px;height:{height}px")
        });
        set_style(".map .marked", &style.unwrap_or_default());
    }
}

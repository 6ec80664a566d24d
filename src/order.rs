//! Sorting through one copy of the standard sort. Each further copy would add kilobytes to the app.

/// Orders items by a number, lowest first. Equal ones keep their order.
pub fn order_by<T>(items: &mut Vec<T>, key: impl FnMut(&T) -> i64) {
    let places = places(items.iter().map(key).collect());
    let mut unplaced: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(places.into_iter().filter_map(|(_, place)| unplaced[place].take()));
}

fn places(keys: Vec<i64>) -> Vec<(i64, usize)> {
    let mut places: Vec<(i64, usize)> = keys.into_iter().zip(0..).collect();
    places.sort_unstable();
    places
}

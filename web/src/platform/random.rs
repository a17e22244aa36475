/// Drawn afresh each time, so that no two games go alike.
pub fn seed() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

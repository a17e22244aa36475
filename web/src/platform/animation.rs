//! The Web Animations API, which web-sys offers only behind a flag.

use gloo_events::EventListener;
use serde::Serialize;
use wasm_bindgen::prelude::*;
use web_sys::{Element, EventTarget};

#[wasm_bindgen]
extern "C" {
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, timing: &JsValue) -> WebAnimation;

    #[wasm_bindgen(extends = EventTarget)]
    type WebAnimation;

    #[wasm_bindgen(method)]
    fn cancel(this: &WebAnimation);

    #[wasm_bindgen(method, getter = currentTime)]
    fn current_time(this: &WebAnimation) -> Option<f64>;

    #[wasm_bindgen(method, setter = currentTime)]
    fn set_current_time(this: &WebAnimation, milliseconds: f64);

    #[wasm_bindgen(method, setter = playbackRate)]
    fn set_playback_rate(this: &WebAnimation, rate: f64);
}

/// Only what the compositor can animate without the page's thread.
#[derive(Serialize)]
pub struct Keyframe {
    pub offset: f64,
    pub transform: String,
    pub opacity: f64,
}

#[derive(Serialize)]
struct Timing {
    delay: f64,
    duration: f64,
    fill: &'static str,
}

/// The time that a set of animations shares, in milliseconds at normal speed.
#[derive(Clone, Copy)]
pub struct Clock {
    pub elapsed: f64,
    pub rate: f64,
}

/// It is cancelled when dropped.
pub struct Animation {
    animation: WebAnimation,
    on_finish: Option<EventListener>,
}

impl Clock {
    pub const STOPPED: Self = Self { elapsed: 0.0, rate: 0.0 };

    pub fn animate(
        self,
        element: &Element,
        keyframes: &[Keyframe],
        delay: f64,
        duration: f64,
    ) -> Animation {
        let timing = Timing { delay, duration, fill: "both" };
        let animation =
            element.unchecked_ref::<Animatable>().animate(&to_js(keyframes), &to_js(&timing));
        animation.set_playback_rate(self.rate);
        animation.set_current_time(self.elapsed);
        Animation { animation, on_finish: None }
    }

    /// Calls back when the clock reaches a time. Unlike a timeout, it keeps step with the frames.
    pub fn at(self, element: &Element, time: f64, callback: impl FnOnce() + 'static) -> Animation {
        let mut alarm = self.animate(element, &[], 0.0, time);
        alarm.on_finish = Some(EventListener::once(&alarm.animation, "finish", |_| callback()));
        alarm
    }
}

impl Animation {
    pub fn elapsed(&self) -> f64 {
        self.animation.current_time().unwrap_or(0.0)
    }
}

impl Drop for Animation {
    fn drop(&mut self) {
        self.animation.cancel();
    }
}

fn to_js(value: &(impl Serialize + ?Sized)) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_default()
}

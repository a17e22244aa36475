//! The click of a stone, and a few short tunes, made on the spot.

use wasm_bindgen::JsValue;
use web_sys::AudioContext;

const CLICK_SECONDS: f64 = 0.07;
const NOTE_SECONDS: f64 = 0.3;
const BETWEEN_NOTES: f64 = 0.09;
const VOLUME: f32 = 0.12;

thread_local! {
    static CONTEXT: Option<AudioContext> = AudioContext::new().ok();
}

#[derive(Clone, Copy)]
pub enum Click {
    Pit,
    Store,
}

/// A browser allows sound only if the first is made in answer to a press.
pub fn play(click: Click) {
    let hertz = match click {
        Click::Pit => 620.0,
        Click::Store => 930.0,
    };
    tone([hertz, hertz / 2.0], 0.0, CLICK_SECONDS);
}

#[derive(Clone, Copy)]
pub enum Tune {
    Capture,
    /// It rises with each extra turn in a row.
    Again(usize),
    Win,
}

pub fn play_tune(tune: Tune) {
    // In semitones above the C of 523 hertz.
    let notes: &[f32] = match tune {
        Tune::Capture => &[7.0, 0.0, -5.0],
        Tune::Again(in_a_row) => &[0.0, 7.0].map(|note| note + 2.0 * in_a_row.min(8) as f32),
        Tune::Win => &[0.0, 4.0, 7.0, 12.0, 7.0, 12.0, 16.0],
    };
    for (note, index) in notes.iter().zip(0..) {
        let hertz = 523.0 * (note / 12.0).exp2();
        tone([hertz, hertz], BETWEEN_NOTES * f64::from(index), NOTE_SECONDS);
    }
}

/// A tone that slides from one pitch to the other as it dies away.
fn tone([from, to]: [f32; 2], delay: f64, seconds: f64) {
    let sound = |context: &AudioContext| -> Result<(), JsValue> {
        let _ = context.resume()?;
        let (tone, volume) = (context.create_oscillator()?, context.create_gain()?);
        let start = context.current_time() + delay;
        tone.frequency().set_value_at_time(from, start)?;
        tone.frequency().exponential_ramp_to_value_at_time(to, start + seconds)?;
        volume.gain().set_value_at_time(VOLUME, start)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, start + seconds)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&context.destination())?;
        tone.start_with_when(start)?;
        tone.stop_with_when(start + seconds)
    };
    CONTEXT.with(|context| context.as_ref().map(sound));
}

//! Soft sounds, synthesised on the spot.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use web_sys::{
    AudioBuffer, AudioContext, AudioContextState, AudioNode, BiquadFilterType, OscillatorType,
};

use super::settings::Settings;
use crate::{
    play::Moment,
    rules::{Action, SeenAction, Signal},
};

const NOISE_RATE: f32 = 22_050.0;
const NOISE_SAMPLES: u32 = 8_000;

struct Studio {
    context: AudioContext,
    noise: AudioBuffer,
}

thread_local! {
    static STUDIO: RefCell<Option<Studio>> = const { RefCell::new(None) };
}

/// Browsers allow sound only from a gesture on, so every gesture calls this.
pub fn wake() {
    if !Settings::get().sound {
        return;
    }
    STUDIO.with_borrow_mut(|studio| match studio {
        Some(studio) if studio.context.state() == AudioContextState::Running => {}
        Some(studio) => drop(studio.context.resume()),
        None => *studio = Studio::new().ok(),
    });
}

/// After a phone was locked, Safari's context may say that it runs and stay silent (WebKit bug
/// 263627). The next gesture makes a new one.
pub fn forget() {
    if let Some(studio) = STUDIO.take() {
        drop(studio.context.close());
    }
}

/// Plays what goes with `moment`. A browser without sound stays silent.
pub fn accompany(moment: Moment) {
    STUDIO.with_borrow(|studio| {
        let running = |studio: &&Studio| {
            Settings::get().sound && studio.context.state() == AudioContextState::Running
        };
        let _ = studio
            .as_ref()
            .filter(running)
            .map(|studio| studio.play(moment));
    });
}

impl Studio {
    fn new() -> Result<Studio, JsValue> {
        let context = AudioContext::new()?;
        let noise = context.create_buffer(1, NOISE_SAMPLES, NOISE_RATE)?;
        let hiss = (0..NOISE_SAMPLES).scan(1u32, |state, _| {
            *state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            Some(state.cast_signed() as f32 / i32::MAX as f32)
        });
        noise.copy_to_channel(&hiss.collect::<Vec<_>>(), 0)?;
        Ok(Studio { context, noise })
    }

    fn play(&self, moment: Moment) -> Result<(), JsValue> {
        let tune = |notes: &[f32]| {
            let mut notes = notes.iter().zip(0..);
            notes.try_for_each(|(&pitch, at)| self.tone(0.11 * f64::from(at), pitch, 0.07, 0.5))
        };
        match moment {
            Moment::Dealing => {
                // The two halves of the pack riffle together, faster and faster. Then the packets.
                for card in 0..20 {
                    let at = 0.06 * f64::from(card).sqrt();
                    self.rustle(at, 3200.0 + 900.0 * (card % 2) as f32, 0.1, 0.02)?;
                }
                (0..8).try_for_each(|it| {
                    self.rustle(0.32 + 0.085 * f64::from(it), 2600.0, 0.12, 0.06)
                })
            }
            Moment::Acted(_, SeenAction::Open(Action::Play(_, signal))) => match signal {
                Some(Signal::Busso) => [0.0, 0.16].into_iter().try_for_each(|at| {
                    self.tone(at, 120.0, 0.5, 0.1)?;
                    self.rustle(at, 480.0, 0.6, 0.05)
                }),
                Some(Signal::Striscio) => self.slide(700.0, 0.16),
                Some(Signal::Volo) => self.slide(2400.0, 0.05).and_then(|()| self.slap(0.34)),
                _ => self.slap(0.12),
            },
            Moment::Acted(_, SeenAction::Open(Action::Bid(_) | Action::Redeal))
            | Moment::Rest
            | Moment::ThrownIn => Ok(()),
            Moment::FullTrick => self.slap(0.12),
            Moment::Acted(..) | Moment::Drawn | Moment::WidowShown => {
                self.rustle(0.12, 1700.0, 0.3, 0.08)
            }
            Moment::Gathering => self.rustle(0.0, 900.0, 0.1, 0.3),
            Moment::Declared(..) | Moment::Revealed(_) => tune(&[523.3, 784.0]),
            Moment::Swept(_) => tune(&[392.0, 523.3, 659.3, 784.0, 659.3, 784.0, 1046.5]),
        }
    }

    /// A card brought down flat: the snap of the card, and the wood under the cloth.
    fn slap(&self, delay: f64) -> Result<(), JsValue> {
        self.rustle(delay, 1900.0, 0.36, 0.05)?;
        self.tone(delay, 85.0, 0.16, 0.07)
    }

    /// A card pushed across the cloth, or through the air: a hiss that rises from `frequency`.
    fn slide(&self, frequency: f32, volume: f32) -> Result<(), JsValue> {
        (0..7u8).try_for_each(|step| {
            let rise = 1.0 + 0.14 * f32::from(step);
            self.rustle(0.04 * f64::from(step), frequency * rise, volume, 0.25)
        })
    }

    /// Card on cloth: a burst of noise around one frequency.
    fn rustle(&self, delay: f64, frequency: f32, volume: f32, seconds: f64) -> Result<(), JsValue> {
        let (source, filter) = (
            self.context.create_buffer_source()?,
            self.context.create_biquad_filter()?,
        );
        source.set_buffer(Some(&self.noise));
        filter.set_type(BiquadFilterType::Bandpass);
        filter.frequency().set_value(frequency);
        source.connect_with_audio_node(&filter)?;
        source.start_with_when(self.fade(&filter, delay, volume, seconds)?)
    }

    fn tone(&self, delay: f64, pitch: f32, volume: f32, seconds: f64) -> Result<(), JsValue> {
        let source = self.context.create_oscillator()?;
        source.set_type(OscillatorType::Triangle);
        source.frequency().set_value(pitch);
        let start = self.fade(&source, delay, volume, seconds)?;
        source.start_with_when(start)?;
        source.stop_with_when(start + seconds)
    }

    /// Sends `source` to the speakers, dying away, and says when it is to start.
    fn fade(
        &self,
        source: &AudioNode,
        delay: f64,
        volume: f32,
        seconds: f64,
    ) -> Result<f64, JsValue> {
        let (gain, start) = (
            self.context.create_gain()?,
            self.context.current_time() + delay,
        );
        gain.gain()
            .set_value_at_time(volume, start)?
            .exponential_ramp_to_value_at_time(0.0001, start + seconds)?;
        source
            .connect_with_audio_node(&gain)?
            .connect_with_audio_node(&self.context.destination())?;
        Ok(start)
    }
}

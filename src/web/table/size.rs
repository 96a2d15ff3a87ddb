//! Measuring the room that there is, and placing things in it.

use wasm_bindgen::prelude::*;
use web_sys::Element;

use crate::stage::Rect;

#[wasm_bindgen]
extern "C" {
    type ResizeObserver;

    #[wasm_bindgen(constructor)]
    fn new(changed: &Closure<dyn Fn()>) -> ResizeObserver;
    #[wasm_bindgen(method)]
    fn observe(this: &ResizeObserver, element: &Element);
    #[wasm_bindgen(method)]
    fn disconnect(this: &ResizeObserver);
}

/// Reports an element's width and height, at once and whenever they change, until it is dropped.
pub struct SizeWatch {
    observer: ResizeObserver,
    _changed: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub fn new(element: &Element, report: impl Fn((f32, f32)) + 'static) -> SizeWatch {
        let watched = element.clone();
        let measure = move || {
            report((
                watched.client_width() as f32,
                watched.client_height() as f32,
            ))
        };
        measure();
        let changed = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(&changed);
        observer.observe(element);
        SizeWatch {
            observer,
            _changed: changed,
        }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The style that puts an element at `rect` within the cloth.
pub fn placed(rect: Rect) -> String {
    let (x, y, width, height) = (rect.x, rect.y, rect.width, rect.height);
    format!("left:{x:.1}px;top:{y:.1}px;width:{width:.1}px;height:{height:.1}px")
}

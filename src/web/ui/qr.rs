use qrcodegen::{QrCode, QrCodeEcc};
use yew::prelude::*;

/// The blank border that a camera needs, in modules.
const MARGIN: i32 = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub label: AttrValue,
}

/// `text` as a QR code, black on white in any theme. Nothing if it is too long for one.
#[component]
pub fn Qr(Props { text, label }: &Props) -> Html {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else {
        return Html::default();
    };
    let size = code.size();
    let modules = (0..size).flat_map(|y| (0..size).map(move |x| (x, y)));
    let path: String = modules
        .filter(|&(x, y)| code.get_module(x, y))
        .map(|(x, y)| format!("M{x} {y}h1v1h-1z"))
        .collect();
    let side = size + 2 * MARGIN;
    html! {
        <svg class="qr" role="img" aria-label={label}
            viewBox={format!("-{MARGIN} -{MARGIN} {side} {side}")}>
            <path d={path} />
        </svg>
    }
}

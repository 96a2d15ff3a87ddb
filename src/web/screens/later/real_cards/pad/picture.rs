//! The sheet as a picture to send.

use base64::{Engine, prelude::BASE64_STANDARD};
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::stage::pad_sheet::{PrintedRow, Printout};

const WIDTH: f64 = 1080.0;
const MARGIN: f64 = 50.0;
const BANNER: f64 = 130.0;
const LINE: f64 = 64.0;
const NOTE: f64 = 34.0;
const HEADING: &str = "600 44px Fraunces, Georgia, serif";
const BODY: &str = "36px 'Source Sans 3', sans-serif";
const SMALL: &str = "28px 'Source Sans 3', sans-serif";
const NAMES: &str = "600 34px Fraunces, Georgia, serif";
const PAPER: &str = "#fffaed";
const CLOTH: &str = "#1d6743";
const INK: &str = "#2b2018";
const FAINT: &str = "#675541";
const RED: &str = "#a8281f";

/// A PNG file, made at once so that the click that asked for it can still share it.
pub fn picture(printout: &Printout) -> Option<Vec<u8>> {
    let deals = &printout.deals;
    let notes = deals.iter().filter(|row| !row.note.is_empty()).count();
    let lines = 1 + deals.len() + printout.sums.len() + printout.remarks.len();
    let height = BANNER + lines as f64 * LINE + notes as f64 * NOTE + 2.0 * MARGIN;
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(height as u32);
    let mut pen = Pen {
        context: canvas.get_context("2d").ok()??.unchecked_into(),
        column: (WIDTH - 2.0 * MARGIN) * 0.72 / printout.names.len() as f64,
        y: 0.0,
    };
    pen.fill(PAPER, 0.0, height);
    pen.fill(CLOTH, 0.0, BANNER);
    pen.y = BANNER * 0.62;
    pen.centre(&printout.title, HEADING, PAPER);
    pen.y = BANNER + LINE;
    pen.cells(&printout.names, NAMES);
    pen.rule();
    deals.iter().for_each(|row| pen.row(row, BODY));
    pen.rule();
    printout.sums.iter().for_each(|row| pen.row(row, HEADING));
    for remark in &printout.remarks {
        pen.y += LINE;
        pen.centre(remark, NAMES, RED);
    }
    let address = canvas.to_data_url().ok()?;
    BASE64_STANDARD.decode(address.split_once(',')?.1).ok()
}

struct Pen {
    context: CanvasRenderingContext2d,
    column: f64,
    /// The baseline of the last line.
    y: f64,
}

impl Pen {
    fn fill(&self, colour: &str, margin: f64, height: f64) {
        self.context.set_fill_style_str(colour);
        (self.context).fill_rect(margin, self.y, WIDTH - 2.0 * margin, height);
    }

    fn rule(&mut self) {
        self.y += 18.0;
        self.fill(FAINT, MARGIN, 2.0);
        self.y -= 8.0;
    }

    fn style(&self, font: &str, colour: &str, align: &str) {
        self.context.set_font(font);
        self.context.set_fill_style_str(colour);
        self.context.set_text_align(align);
    }

    /// Squeezes `text` into `width` if it must.
    fn write(&self, text: &str, x: f64, width: f64) {
        let _ = (self.context).fill_text_with_max_width(text, x, self.y, width);
    }

    fn centre(&self, text: &str, font: &str, colour: &str) {
        self.style(font, colour, "center");
        self.write(text, WIDTH / 2.0, WIDTH - 2.0 * MARGIN);
    }

    fn cells(&self, cells: &[String], font: &str) {
        self.style(font, INK, "center");
        for (cell, from_right) in cells.iter().rev().zip(0..) {
            let x = WIDTH - MARGIN - (f64::from(from_right) + 0.5) * self.column;
            self.write(cell, x, self.column - 12.0);
        }
    }

    fn row(&mut self, row: &PrintedRow, font: &str) {
        self.y += LINE;
        self.cells(&row.cells, font);
        self.style(font, INK, "left");
        let room = WIDTH - 2.0 * MARGIN;
        self.write(
            &row.title,
            MARGIN,
            room - self.column * row.cells.len() as f64,
        );
        if !row.note.is_empty() {
            self.y += NOTE;
            self.style(SMALL, FAINT, "left");
            self.write(&row.note, MARGIN, room);
        }
    }
}

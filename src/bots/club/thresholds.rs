//! The strength from which Club makes each bid. Written by the `tune` program.

pub const SCEGLIETE: i32 = 206;
pub const DIVIDETE: i32 = 205;
pub const SOLISSIMO: i32 = 202;
pub const SOLO: i32 = 172;
pub const CHIAMO: i32 = 89;
pub const PLAY_CALLING_A_THREE: i32 = 96;
pub const PLAY: i32 = 144;

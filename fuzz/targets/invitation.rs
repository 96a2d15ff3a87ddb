#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    _ = tressette::fuzz::invitation(bytes);
});

fn main() -> std::io::Result<()> {
    tressette::serve_self_play()
}

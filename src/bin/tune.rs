fn main() -> std::io::Result<()> {
    tressette::run_tuner()
}

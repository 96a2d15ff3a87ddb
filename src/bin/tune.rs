fn main() -> Result<std::process::ExitCode, Box<dyn std::error::Error>> {
    tressette::run_tuner()
}

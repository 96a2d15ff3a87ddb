fn main() -> std::process::ExitCode {
    tressette::run_tool()
}

//! Runs the binary in a folder of its own.

use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;
use tensen::asset::Image;

/// A spinning marked cube beside a spinning ring.
pub const SCENE: &str = r##"
background = "#101018"
reference_height = 200

[[object]]
name = "cube"
shape = "cube"
position = [-1, 0, 0]
spin = [0, 50, 0]
unlit = { color = "#3366cc" }
glitch = {}

[[object]]
name = "ring"
shape = "torus"
position = [1, 0, 0]
spin = [70, 0, 0]
unlit = {}
"##;

/// A working folder that holds [`SCENE`] as `s.toml`.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        folder.write("s.toml", SCENE);
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap_or_else(|cause| panic!("{name}: {cause}"))
    }

    pub fn image(&self, name: &str) -> Image {
        Image::load(&self.path(name)).unwrap()
    }

    /// Hidden files too, sorted.
    pub fn names(&self) -> Vec<String> {
        let entries = std::fs::read_dir(&self.0).unwrap();
        let mut names: Vec<_> = entries.map(|it| it.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `tensen` with the words of `line`. It draws under validation, by default small and on the tests' device.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tensen"));
        command.current_dir(&self.0).args(line.split_whitespace());
        if line.starts_with("render") || line.starts_with("profile") {
            command.args(crate::common::validates().then_some("--validate"));
            command.args((!line.contains("--size")).then_some("--size=96x54"));
            command
                .args((!line.contains("--device")).then(|| format!("--device={}", crate::common::device())));
        }
        command
    }

    /// Runs `line`, which must succeed, and returns its standard output.
    #[track_caller]
    pub fn run(&self, line: &str) -> String {
        let output = self.command(line).output().unwrap();
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// Runs `line`, which must exit with `status` and say `words`.
    #[track_caller]
    pub fn fails(&self, line: &str, status: i32, words: &str) {
        assert_failed(&self.command(line).output().unwrap(), status, words);
    }
}

#[track_caller]
pub fn assert_failed(output: &Output, status: i32, words: &str) {
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(status) && said.contains(words), "{}: {said}", output.status);
    assert!(status > 2 || said.lines().filter(|line| line.starts_with("error:")).count() == 1, "{said}");
}

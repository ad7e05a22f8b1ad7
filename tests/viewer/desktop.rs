//! A private X server with the viewer running on it.

mod systems;

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::common;

pub const SCREEN: [usize; 2] = [1000, 600];

pub struct Desktop {
    pub folder: TempDir,
    server: Child,
    display: String,
    viewer: Option<Child>,
    window: String,
}

/// What the viewer logs of a frame.
#[derive(Debug, Clone, PartialEq)]
pub struct Logged {
    pub number: u64,
    pub size: String,
    pub time: f64,
    pub gpu_bytes: u64,
}

impl Desktop {
    /// With `scene.toml` in its folder.
    pub fn new(scene: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("scene.toml"), scene).unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-nocursor", "-screen", "0"])
            .arg(format!("{}x{}x24", SCREEN[0], SCREEN[1]))
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb is installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { folder, server, display: format!(":{number}"), viewer: None, window: String::new() }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// Saves as many editors do: to another name, which then replaces the file.
    pub fn save(&self, name: &str, text: &str) {
        fs::write(self.path("draft"), text).unwrap();
        fs::rename(self.path("draft"), self.path(name)).unwrap();
    }

    /// Starts `tensen view` under validation, at the screen's corner, and waits until its input is open.
    pub fn view(&mut self, arguments: &str, scale: f64) {
        let viewer = Command::new(env!("CARGO_BIN_EXE_tensen"))
            .args(["view", "--validate", "--log", "--device", &common::device()])
            .args(arguments.split_whitespace())
            .current_dir(self.folder.path())
            .env("DISPLAY", &self.display)
            .env("WINIT_X11_SCALE_FACTOR", scale.to_string())
            .env_remove("WAYLAND_DISPLAY")
            .env_remove("WAYLAND_SOCKET")
            .stderr(File::create(self.path("log")).unwrap())
            .spawn();
        self.viewer = Some(viewer.unwrap());
        self.wait_for_line("opened ", 1);
        self.window = self.xdotool("search --sync --onlyvisible --name tensen");
        self.xdotool("windowmove %w 0 0 windowfocus --sync %w");
    }

    /// `%w` stands for the window.
    pub fn xdotool(&self, commands: &str) -> String {
        let commands = commands.replace("%w", &self.window);
        let output = Command::new("xdotool").args(commands.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.expect("xdotool is installed");
        assert!(output.status.success(), "xdotool {commands} failed; the viewer said:\n{}", self.messages());
        String::from_utf8_lossy(&output.stdout).trim().into()
    }

    /// Does something with the mouse or the keys, and waits until a frame has seen it.
    pub fn act(&self, commands: &str) {
        let before = self.frame().number;
        self.xdotool(commands);
        self.wait(commands, || self.frame().number > before);
    }

    /// Does each of these once the viewer has dealt with the one before.
    pub fn steps(&self, steps: &[&str]) {
        for step in steps {
            self.wait_for_rest(Duration::from_millis(300));
            self.act(step);
        }
    }

    pub fn drag(&self, [x, y]: [usize; 2], [to_x, to_y]: [usize; 2]) {
        let (half_x, half_y) = (x.midpoint(to_x), y.midpoint(to_y));
        let steps = format!(
            "mousemove {x} {y},mousedown 1,mousemove {half_x} {half_y},mousemove {to_x} {to_y},mouseup 1"
        );
        for step in steps.split(',') {
            // Else a frame that an earlier step asked for could pass for this one's, and two steps share a frame.
            self.wait_for_rest(Duration::from_millis(300));
            self.act(step);
        }
    }

    /// Everything that the viewer has said, but for its frames.
    pub fn messages(&self) -> String {
        self.read("log")
            .lines()
            .filter(|line| !line.starts_with("frame "))
            .map(|line| format!("{line}\n"))
            .collect()
    }

    /// The latest frame.
    pub fn frame(&self) -> Logged {
        let log = self.read("log");
        let line = log.lines().rfind(|line| line.starts_with("frame ") && line.ends_with(" bytes"));
        let words: Vec<_> = line.unwrap_or("frame 0: none at 0 s, 0").split(' ').collect();
        Logged {
            number: words[1].trim_end_matches(':').parse().unwrap(),
            size: words[2].into(),
            time: words[4].parse().unwrap(),
            gpu_bytes: words[6].parse().unwrap(),
        }
    }

    pub fn wait(&self, what: &str, mut done: impl FnMut() -> bool) {
        let start = Instant::now();
        while !done() {
            assert!(
                start.elapsed().as_secs() < 90,
                "gave up waiting for {what}; the viewer said:\n{}",
                self.messages()
            );
            std::thread::sleep(Duration::from_millis(10));
        }
    }

    pub fn wait_for_line(&self, words: &str, count: usize) {
        self.wait(words, || self.messages().matches(words).count() >= count);
    }

    pub fn wait_for_title(&self, title: &str) {
        self.wait(title, || self.xdotool("getwindowname %w") == title);
    }

    /// Waits until nothing has been drawn for a second.
    pub fn wait_until_idle(&self) {
        self.wait_for_rest(Duration::from_secs(1));
    }

    fn wait_for_rest(&self, rest: Duration) {
        let mut last = (0, Instant::now());
        self.wait("the viewer to stop drawing", || {
            let number = self.frame().number;
            if number != last.0 {
                last = (number, Instant::now());
            }
            last.1.elapsed() >= rest
        });
    }

    /// The screen's pixels, in rows. Xvfb keeps them at the end of an XWD file, as BGRX.
    pub fn screen(&self) -> Vec<[u8; 3]> {
        let file = fs::read(self.path("Xvfb_screen0")).unwrap();
        let pixels = file[file.len() - SCREEN[0] * SCREEN[1] * 4..].as_chunks().0;
        pixels.iter().map(|&[blue, green, red, _]| [red, green, blue]).collect()
    }

    /// Where the screen has exactly this colour.
    pub fn find(&self, color: [u8; 3]) -> Vec<[usize; 2]> {
        let found = self.screen().into_iter().enumerate().filter(|(_, pixel)| *pixel == color);
        found.map(|(index, _)| [index % SCREEN[0], index / SCREEN[0]]).collect()
    }

    pub fn resident_kib(&self) -> u64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.viewer.as_ref().unwrap().id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    }

    pub fn terminate_viewer(&self) {
        terminate(self.viewer.as_ref().unwrap());
    }

    /// Waits for the viewer to end with `status`.
    pub fn expect_exit(&mut self, status: i32) {
        let mut viewer = KillOnDrop(self.viewer.take().unwrap());
        self.wait("the viewer to end", || viewer.0.try_wait().unwrap().is_some());
        assert_eq!(viewer.0.wait().unwrap().code(), Some(status), "{}", self.messages());
    }

    pub fn quit(&mut self) {
        self.xdotool("key ctrl+q");
        self.expect_exit(0);
    }
}

struct KillOnDrop(Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn terminate(child: &Child) {
    Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().ok();
}

impl Drop for Desktop {
    fn drop(&mut self) {
        drop(self.viewer.take().map(KillOnDrop));
        // Asked and not killed, so that it removes its socket.
        terminate(&self.server);
        self.server.wait().ok();
    }
}

//! The figures that come from whole processes.

use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::tempdir;
use tensen::asset::shape;
use tensen::profile::Report;

use crate::glb::write_glb;
use crate::meshes::knot;
use crate::{Bench, Goal, Result, figure};

#[derive(Clone, Copy)]
pub struct Usage {
    seconds: f64,
    /// Both are zero where there is no `/proc`.
    pub cpu_seconds: f64,
    pub peak_mib: f64,
}

/// The CPU time of all child processes that have ended.
fn children_seconds() -> f64 {
    let stat = std::fs::read_to_string("/proc/self/stat").unwrap_or_default();
    stat.split(' ').skip(15).take(2).filter_map(|ticks| ticks.parse::<f64>().ok()).sum::<f64>() / 100.0
}

fn resident_mib(process: u32) -> Option<f64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let lines = status.lines().filter(|line| line.starts_with("VmHWM:") || line.starts_with("VmRSS:"));
    Some(lines.filter_map(|line| line.split_whitespace().nth(1)?.parse::<u32>().ok()).max()? as f64 / 1024.0)
}

pub fn watch(command: &mut Command) -> Result<Usage> {
    let (start, spent, mut peak_mib) = (Instant::now(), children_seconds(), 0.0f64);
    let log = tempfile::NamedTempFile::new()?;
    let mut child = command.stdout(Stdio::null()).stderr(log.reopen()?).spawn()?;
    loop {
        match child.try_wait()? {
            Some(status) if status.success() => {
                return Ok(Usage {
                    seconds: start.elapsed().as_secs_f64(),
                    cpu_seconds: children_seconds() - spent,
                    peak_mib,
                });
            }
            Some(status) => {
                return Err(format!("{command:?}: {status}: {}", std::fs::read_to_string(log)?).into());
            }
            None => peak_mib = peak_mib.max(resident_mib(child.id()).unwrap_or(0.0)),
        }
        std::thread::sleep(Duration::from_millis(3));
    }
}

/// The medians of `runs` runs, after one that warms the file and shader caches.
fn typical(command: &mut Command, runs: usize) -> Result<Usage> {
    let all = (0..=runs).map(|_| watch(command)).collect::<Result<Vec<_>>>()?;
    let median = |of: fn(&Usage) -> f64| {
        let mut values: Vec<_> = all[1..].iter().map(of).collect();
        values.sort_by(f64::total_cmp);
        values[runs / 2]
    };
    Ok(Usage {
        seconds: median(|it| it.seconds),
        cpu_seconds: median(|it| it.cpu_seconds),
        peak_mib: median(|it| it.peak_mib),
    })
}

/// `tensen VERB`, run in `folder`.
pub fn binary(bench: &Bench, verb: &str, folder: &Path) -> Result<Command> {
    let (own, name) = (std::env::current_exe()?, format!("tensen{}", std::env::consts::EXE_SUFFIX));
    let nearby = own.ancestors().skip(1).take(2).map(|folder| folder.join(&name)).find(|path| path.is_file());
    let binary = bench.tensen.clone().or(nearby).ok_or("no tensen binary found; name it with --tensen")?;
    let mut command = Command::new(std::path::absolute(binary)?);
    command.current_dir(folder).arg(verb);
    Ok(command)
}

/// The same on a device.
fn tensen_on(
    bench: &Bench,
    verb: &str,
    folder: &Path,
    device: Option<&str>,
    samples: u32,
) -> Result<Command> {
    let ([width, height], mut command) = (bench.size(), binary(bench, verb, folder)?);
    command.args([format!("--size={width}x{height}"), format!("--samples={samples}")]);
    command.args(device.map(|device| format!("--device={device}")));
    Ok(command)
}

pub fn tensen(bench: &Bench, verb: &str, folder: &Path) -> Result<Command> {
    tensen_on(bench, verb, folder, bench.device.as_deref(), bench.samples)
}

pub fn sequence(bench: &Bench) -> Result {
    let (folder, frames) = (tempdir()?, bench.pick(300, 6));
    let run = |frames: u32| {
        watch(tensen(bench, "render", folder.path())?.args([
            "-o",
            "%04d.png",
            "--frames",
            &frames.to_string(),
        ]))
    };
    // The first run fills the driver's shader cache.
    let (_, one, all, double) = (run(1)?, run(1)?, run(frames)?, run(2 * frames)?);
    let rate = f64::from(frames) / all.seconds;
    figure(format_args!("{frames} frames, from process start to exit"), rate, "fps", Goal::AtLeast(150.0));
    figure("one frame, from process start to exit", one.seconds, "s", Goal::None);
    let rate = f64::from(2 * frames - 1) / (double.seconds - one.seconds);
    figure("each further frame", rate, "fps", Goal::AtLeast(150.0));
    figure(format_args!("peak memory, {frames} frames"), all.peak_mib, "MiB", Goal::None);
    figure("peak memory, twice as many", double.peak_mib, "MiB", Goal::AtMost(all.peak_mib * 1.2));
    Ok(())
}

pub fn baseline(bench: &Bench) -> Result {
    let (folder, runs) = (tempdir()?, bench.pick(20, 2));
    let profile = |args: &[&str]| -> Result<_> {
        Ok(tensen(bench, "profile", folder.path())?
            .args(args)
            .args(bench.quick.then_some("--frames=3"))
            .output()?)
    };
    profile(&["--json", "old.json"])?;
    let mut passed = 0;
    for _ in 0..runs {
        let output = profile(&["--baseline", "old.json", "--json", "new.json"])?;
        match output.status.code() {
            Some(0) => passed += 1,
            _ => print!("  {}", String::from_utf8_lossy(&output.stderr)),
        }
    }
    let what = format!("of {runs} runs of the showcase, passes against its own baseline");
    figure(what, passed.into(), "", Goal::AtLeast(runs.into()));

    // Walls from the back to the front are each shaded whole, so three more on ten are 30% more work.
    for count in [10, 13] {
        let wall =
            |n| format!("[[object]]\nshape = 'cube'\nscale = [9, 9, 0.01]\nposition = [0, 0, {n}e-1]\n");
        let camera = "[camera]\nposition = [0, 0, 5]\ntarget = [0, 0, 0]\northo_height = 4\n";
        let walls: String = (0..count).map(wall).collect();
        std::fs::write(folder.path().join(format!("{count}.toml")), format!("{camera}{walls}"))?;
    }
    let frames = bench.pick(&["--frames=20"][..], &[]);
    profile(&[&["10.toml", "--json", "old.json"], frames].concat())?;
    let output = profile(&[&["13.toml", "--baseline", "old.json", "--json", "new.json"], frames].concat())?;
    let [old, new] = ["old.json", "new.json"].map(|name| Report::load(&folder.path().join(name)));
    let changes = new?.compare(&old?)?.0;
    let toon = changes.iter().find(|change| change.name == "toon").ok_or("no `toon` pass was timed")?;
    let growth = toon.new_ms.zip(toon.old_ms).map_or(0.0, |(new, old)| (new / old - 1.0) * 100.0);
    let caught = output.status.code() == Some(3) && toon.is_slower();
    let what = format!("runs that fail it once a pass is made {growth:.0}% slower");
    figure(what, u8::from(caught).into(), "", Goal::AtLeast(1.0));
    Ok(())
}

pub fn load(bench: &Bench) -> Result {
    let folder = tempdir()?;
    let mut limits = [Goal::None; 2];
    for triangles in [1_000_000, 10_000_000].map(|full| bench.triangles(full)) {
        write_glb(&folder.path().join("knot.glb"), &knot(triangles).meshes[0])?;
        let usage = typical(tensen(bench, "render", folder.path())?.args(["knot.glb", "-o", "knot.png"]), 1)?;
        figure(format_args!("GLB of {triangles} triangles to PNG"), usage.seconds, "s", limits[0]);
        figure("  peak memory", usage.peak_mib, "MiB", limits[1]);
        limits = [usage.seconds, usage.peak_mib].map(|value| Goal::AtMost(10.0 * value));
    }
    Ok(())
}

pub fn start(bench: &Bench) -> Result {
    let Some(software) = tensen::render::devices()?.into_iter().find(|device| device.software) else {
        println!("  skipped: there is no software driver");
        return Ok(());
    };
    let (folder, runs, [width, height]) = (tempdir()?, bench.pick(5, 1), bench.size());
    let triangles = bench.triangles(1_000_000);
    let cube = shape("cube").ok_or("no cube")?;
    for (what, model) in
        [("a cube".into(), cube), (format!("a knot of {triangles} triangles"), knot(triangles))]
    {
        write_glb(&folder.path().join("mesh.glb"), &model.meshes[0])?;
        let mut f3d = Command::new("f3d");
        f3d.current_dir(folder.path()).env("LIBGL_ALWAYS_SOFTWARE", "1");
        f3d.args(["mesh.glb", "--dry-run", "--output=f3d.png", &format!("--resolution={width},{height}")]);
        let peer = typical(&mut f3d, runs)
            .inspect_err(|_| println!("  F3D did not run: it needs `f3d` and a display"));
        let goal = |of: fn(&Usage) -> f64| peer.as_ref().map_or(Goal::None, |peer| Goal::AtMost(of(peer)));
        let mut command = tensen_on(bench, "render", folder.path(), Some(&software.index.to_string()), 1)?;
        let usage = typical(command.args(["mesh.glb", "-o", "mesh.png"]), runs)?;
        figure(format_args!("{what} to PNG; the limit is F3D's"), usage.seconds, "s", goal(|it| it.seconds));
        figure("  peak memory", usage.peak_mib, "MiB", goal(|it| it.peak_mib));
    }
    Ok(())
}

//! Every way in, on a small input of each kind and on one that is ten times as large.

use std::path::Path;

use crate::inputs::{KINDS, make};
use crate::processes::{Usage, binary, tensen, watch};
use crate::{Bench, Goal, Result, figure};

const INK: &str = "--effect=toon,lines,hatch --set=light.shadows=true";

/// A verb with its options, where `+` stands for [`INK`].
const COMMANDS: [&str; 9] = [
    "info",
    "render -o out.png",
    "render + -o out.png",
    "render --effect=outline,glitch,throb -o out.png",
    "render --effect=lines --set=it.lines.kinds=contour,crease,border,detail,tangent,intersection -o out.png",
    "render + --paper=a4 -o out.svg",
    "profile + --frames=10",
    "export -o out.glb",
    "export + --engine=godot -o game",
];

const ANIMATIONS: [&str; 7] =
    ["out.gif", "out.apng", "out.sheet.png", "%04d.png", "%04d.svg", "out.mp4", "out.webm"];

fn run(bench: &Bench, folder: &Path, command: &str) -> Result<Usage> {
    let command = command.replace('+', INK);
    let (verb, options) = command.split_once(' ').unwrap_or((&command, ""));
    let mut process = if ["render", "profile"].contains(&verb) {
        tensen(bench, verb, folder)?
    } else {
        binary(bench, verb, folder)?
    };
    watch(process.arg("scene.toml").args(options.split_whitespace()))
}

fn compare(what: &str, [small, large]: [Usage; 2]) {
    println!("  {what}");
    let measures = [
        ("CPU time", "s", small.cpu_seconds, large.cpu_seconds),
        ("memory", "MiB", small.peak_mib, large.peak_mib),
    ];
    for (name, unit, small, large) in measures {
        // The clock's tick is a hundredth of a second.
        figure(
            format_args!("  {name}, from {small:.2} {unit}"),
            large,
            unit,
            Goal::AtMost(12.0 * small.max(0.01)),
        );
    }
}

fn wanted(bench: &Bench, what: &str) -> bool {
    bench.only.iter().all(|word| what.contains(word))
}

pub fn inputs(bench: &Bench) -> Result {
    for (kind, unit, count, maker) in KINDS {
        let count = bench.pick(count, count / 10);
        let what = |command| format!("{kind} of {count} and {} {unit}: {command}", count * 10);
        let commands: Vec<_> = COMMANDS.into_iter().filter(|it| wanted(bench, &what(*it))).collect();
        if commands.is_empty() {
            continue;
        }
        let [small, large] = [make(maker, count)?, make(maker, count * 10)?];
        for command in commands {
            // The first run fills the driver's shader cache.
            run(bench, small.path(), command)?;
            compare(&what(command), [run(bench, small.path(), command)?, run(bench, large.path(), command)?]);
        }
    }
    Ok(())
}

pub fn frames(bench: &Bench) -> Result {
    let (folder, frames) = (make(KINDS[1].3, bench.pick(20_000, 2_000))?, bench.pick(12, 3));
    for output in ANIMATIONS.into_iter().filter(|it| wanted(bench, it)) {
        let render = |frames| {
            run(bench, folder.path(), &format!("render + --turntable --frames={frames} -o {output}"))
        };
        render(2)?;
        compare(
            &format!("{frames} and {} frames: {output}", frames * 10),
            [render(frames)?, render(frames * 10)?],
        );
    }
    Ok(())
}

/// The CPU time of this thread so far.
fn thread_seconds() -> f64 {
    let text = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    text.split(' ').next().and_then(|it| it.parse::<f64>().ok()).map_or(0.0, |nanoseconds| nanoseconds / 1e9)
}

pub fn viewer(bench: &Bench) -> Result {
    for (kind, unit, count, maker) in KINDS.into_iter().filter(|it| wanted(bench, it.0)) {
        let count = bench.pick(count * 10, count);
        let (folder, options) = (make(maker, count)?, bench.options(bench.size()));
        println!("  {kind} of {count} {unit}: the longest stall of the window's thread");
        tensen::viewer::rehearse(
            &folder.path().join("scene.toml"),
            &options,
            thread_seconds,
            |step, stall, whole| {
                figure(
                    format_args!("  {step}, shown after {whole:.2} s"),
                    stall * 1e3,
                    "ms",
                    Goal::AtMost(100.0),
                );
            },
        )?;
    }
    Ok(())
}

//! `tensen profile`

use std::path::{Path, PathBuf};

use clap::ValueHint;
use tensen::output::{check_writable, is_same_file, write_atomic};
use tensen::profile::{Budget, Comparison, Profile, Report};
use tensen::scene::Scene;
use tensen::{Error, ErrorKind};

use super::args::{RendererArgs, SceneArgs, TimeArgs, start};
use super::console::interrupt;
use super::render::spare_inputs;
use super::{Failure, Outcome, console};

const EXAMPLES: &str = "\
Without --frames, 200 frames are measured, or 10 on a software driver. A FILE of - is standard output.

Examples:
  tensen profile fox.glb --effect glitch --effect outline --turntable
  tensen profile scene.toml --json before.json
  tensen profile scene.toml --baseline before.json --budget outline=0.5 --budget frame=2.5";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Save the report as JSON, which can be a later run's baseline
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    json: Option<PathBuf>,
    /// Save the table as CSV
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    csv: Option<PathBuf>,
    /// Save every frame as a trace for Perfetto
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    trace: Option<PathBuf>,
    /// Exit with 3 if the median of a pass, an effect or `frame` is above this; repeatable
    #[arg(long, value_name = "NAME=MS")]
    budget: Vec<Budget>,
    /// Exit with 3 if a pass or the frame is slower than in this saved JSON
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    baseline: Option<PathBuf>,
    #[command(flatten)]
    scene: SceneArgs,
    #[command(flatten)]
    time: TimeArgs,
    #[command(flatten)]
    renderer: RendererArgs,
}

type Form = fn(&Profile) -> String;

pub fn run(args: &Args) -> Outcome {
    interrupt::end_at_once();
    let forms: [(_, Form); 3] = [
        (&args.json, |profile| profile.report().to_json()),
        (&args.csv, |profile| profile.report().to_csv()),
        (&args.trace, Profile::to_trace),
    ];
    let outputs = forms.into_iter().filter_map(|(path, form)| Some((path.as_deref()?, form)));
    let (printed, saved): (Vec<_>, Vec<_>) = outputs.partition(|(path, _)| *path == Path::new("-"));
    let paths: Vec<_> = saved.iter().map(|(path, _)| *path).collect();
    let is_baseline = |path: &Path| args.baseline.as_ref().is_some_and(|it| is_same_file(it, path));
    for (index, path) in paths.iter().enumerate() {
        let clashes = paths[..index].iter().any(|earlier| is_same_file(earlier, path))
            || is_baseline(path) && args.json.as_deref() != Some(path);
        check_destination(path, clashes)?;
    }

    let baseline =
        args.baseline.as_deref().map(|path| Report::load(path).map(|report| (path, report))).transpose()?;
    let scene = args.scene.scene()?;
    let own_effects: Vec<_> = scene.effects.iter().map(|entry| entry.file.name.to_string()).collect();
    let (profile, comparison) = measure(args, scene, baseline, &paths)?;
    // Like a built-in effect, one of the scene's own costs nothing if it did not run.
    let is_idle = |name: &String| {
        own_effects.contains(name) && profile.cost(name).is_none() && profile.device.timestamps
    };
    let budgets = args.budget.iter().filter(|budget| !is_idle(&budget.name));
    let verdict = judge(budgets, &profile, comparison.as_ref());
    for (path, form) in saved {
        if verdict.is_err() && is_baseline(path) {
            console::say(format_args!("note: this run failed, so the baseline {} is kept", path.display()));
        } else {
            write_atomic(path, form(&profile).as_bytes())?;
        }
    }
    let changes = comparison.as_ref().map(|comparison| format!("\n{comparison}")).unwrap_or_default();
    match printed.is_empty() {
        true => console::print(format_args!("{}{changes}", profile.report()))?,
        false => printed.iter().try_for_each(|(_, form)| console::print(form(&profile)))?,
    }
    verdict
}

/// `profile --json scene.toml` is easily typed, and must not cost the scene.
fn check_destination(path: &Path, clashes: bool) -> Outcome {
    if clashes {
        let cause = "another option names this file too, and one report would replace the other";
        return Err(Failure::Usage(Error::input(cause).in_file(path)));
    }
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if ["toml", "glb", "gltf", "vrm", "vrma", "fbx", "obj", "stl", "ply"].contains(&extension.as_str()) {
        let cause = "a report would be saved under this name; give it its own, as in \
                     `profile scene.toml --json times.json`, or - for standard output";
        return Err(Failure::Usage(Error::input(cause).in_file(path)));
    }
    Ok(check_writable(path)?)
}

fn measure(
    args: &Args,
    scene: Scene,
    baseline: Option<(&Path, Report)>,
    outputs: &[&Path],
) -> Outcome<(Profile, Option<Comparison>)> {
    let options = args.renderer.options();
    let mut renderer = start(scene, &options)?;
    spare_inputs(renderer.world(), &args.scene, options.shaders.as_deref(), outputs)?;
    let device = renderer.device().clone();
    let mut timeline = args.time.timeline();
    if args.time.frames.is_none() {
        timeline.frames = 0..Profile::default_frames(&device);
    }
    let mut measure = || Profile::measure(&mut renderer, &timeline);
    let measured = match baseline {
        Some((path, baseline)) => {
            let comparable = baseline.check_comparable(&device.name, options.size, options.samples);
            comparable.map_err(|error| error.in_file(path))?;
            if baseline.driver != device.driver {
                console::say(format_args!("note: the baseline is from another driver, {}", baseline.driver));
            }
            let (profile, comparison) = Profile::measure_against(&baseline, measure)?;
            (profile, Some(comparison))
        }
        None => (measure()?, None),
    };
    renderer.finish()?;
    Ok(measured)
}

fn judge<'a>(
    budgets: impl Iterator<Item = &'a Budget>,
    profile: &Profile,
    comparison: Option<&Comparison>,
) -> Outcome {
    let mut lines = Vec::new();
    for budget in budgets {
        let spent = budget.spent(profile).map_err(|error| match error.kind() {
            ErrorKind::Input => Failure::Usage(error),
            _ => Failure::Failed(error),
        })?;
        if spent > budget.ms {
            lines.push(format!("over budget: {} takes {spent:.4} ms of {} ms", budget.name, budget.ms));
        }
    }
    for change in comparison.iter().flat_map(|comparison| comparison.slower()) {
        let [old, new] = [change.old_ms, change.new_ms].map(Option::unwrap_or_default);
        lines.push(format!(
            "slower than the baseline: {} takes {new:.4} ms, and took {old:.4} ms",
            change.name
        ));
    }
    if lines.is_empty() { Ok(()) } else { Err(Failure::OverBudget(lines)) }
}

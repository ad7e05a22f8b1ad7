//! The profiler's arithmetic and formats, from made-up times.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tensen::profile::{Budget, Profile, Report};
use tensen::render::{DeviceInfo, Options, PassTime, Times};

/// A profile in which frame `k` runs the passes that `passes(k)` lists, back to back.
fn profile(frames: u32, mut passes: impl FnMut(u32) -> Vec<(&'static str, f64)>) -> Profile {
    let (start, mut clock) = (Instant::now(), 0.0);
    let mut frame = |number| {
        let mut gpu_ms = 0.0;
        let mut pass = |(name, ms)| {
            let start_ms = gpu_ms;
            gpu_ms += ms;
            PassTime { name, start_ms, ms, statistics: None }
        };
        let passes = passes(number).into_iter().map(&mut pass).collect();
        let (gpu_start_ms, cpu_start) = (500.0 + clock, start + Duration::from_secs_f64(clock / 1e3));
        clock += gpu_ms;
        Times { passes, gpu_ms, gpu_start_ms, record_ms: 0.002, submit_ms: 0.001, cpu_start }
    };
    let times = (0..frames).map(&mut frame).collect();
    let device = DeviceInfo {
        index: 0,
        name: "GPU \"9\", fast".into(),
        driver: "1.0".into(),
        kind: "discrete",
        software: false,
        timestamps: true,
        unusable: None,
    };
    let options = Options { size: [1920, 1080], samples: 4, ..Options::default() };
    Profile {
        device,
        options,
        frames: times,
        counted: Vec::new(),
        wall_ms: clock / f64::from(frames),
        memory: vec![("meshes", 1 << 20)],
    }
}

fn sample() -> Profile {
    profile(101, |k| {
        let mut passes =
            vec![("toon", f64::from((k * 37) % 101)), ("outline.mask", 1.0), ("outline.marks", 0.25)];
        if k >= 90 {
            passes.insert(1, ("glitch", 3.0));
        }
        passes.push(("outline.marks", 0.25));
        passes
    })
}

#[test]
fn a_report_has_each_pass_once_in_order_with_its_quantiles() {
    let report = sample().report();
    let rows: Vec<_> =
        report.passes.iter().map(|it| (it.name.as_str(), it.time.median_ms, it.frames)).collect();
    assert_eq!(
        rows,
        [("toon", 50.0, 101), ("glitch", 3.0, 11), ("outline.mask", 1.0, 101), ("outline.marks", 0.5, 101)]
    );
    let toon = report.passes[0].time;
    assert_eq!([toon.min_ms, toon.p95_ms, toon.max_ms], [0.0, 95.0, 100.0]);
    assert!((report.passes.iter().map(|pass| pass.share).sum::<f64>() - 1.0).abs() < 1e-5);
    assert!(report.notes.is_empty());
}

#[test]
fn a_budget_covers_a_pass_an_effect_or_the_frame() {
    let spent = |text: &str| text.parse::<Budget>()?.spent(&sample());
    assert_eq!(spent("outline=1"), Ok(1.5));
    assert_eq!(spent(" outline.mask = 0.5 ms"), Ok(1.0));
    assert_eq!(spent("frame=9"), Ok(sample().report().frame.median_ms));
    assert_eq!(spent("throb=0"), Ok(0.0));
    for wrong in ["out=1", "outline.mas=1", "outline", "outline=nan", "outline=-1", "outline=0,5", "=1"] {
        assert!(spent(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn a_baseline_passes_drift_and_coarse_ticks_and_fails_a_slower_pass() {
    let mut random = fastrand::Rng::with_seed(3);
    // The scene's load swings over time, each run drifts by up to 4%, and each frame jitters.
    let mut run = |tick: f64, slowed: &str| {
        let costs = [("toon", 0.8), ("glitch", 0.02), ("outline.link", 0.006), ("resolve", 0.002)];
        let costs = costs.map(|(name, ms)| (name, ms * (0.96 + 0.08 * random.f64())));
        let frame = |k: u32| {
            let load = 1.0 + 0.3 * (f64::from(k) / 30.0).sin();
            let mut time = |name, ms: f64| {
                let ms = ms * load * if name == slowed { 1.3 } else { 1.0 } * (0.98 + 0.04 * random.f64());
                (name, (ms / tick + random.f64()).floor() * tick)
            };
            costs.map(|(name, ms)| time(name, ms)).to_vec()
        };
        profile(200, frame).report()
    };
    let slower = |new: Report, old: &Report| -> Vec<_> {
        new.compare(old).unwrap().slower().map(|change| change.name.clone()).collect()
    };
    for _ in 0..20 {
        for (tick, smallest) in [(0.000_032, "outline.link"), (0.001_024, "glitch")] {
            let old = run(tick, "");
            assert_eq!(slower(run(tick, ""), &old), [""; 0]);
            assert_eq!(slower(run(tick, smallest), &old), [smallest]);
            assert_eq!(slower(run(tick, "toon"), &old), ["toon", "frame"]);
        }
    }
}

#[test]
fn a_slow_run_is_measured_again_before_it_fails() {
    let steady = |ms: f64| profile(20, |_| vec![("toon", ms)]);
    for (times, slower) in [(&[2.0, 1.0][..], 0), (&[2.0, 2.0, 2.0], 2), (&[1.0], 0)] {
        let mut times = times.iter();
        let measure = || Ok(steady(*times.next().unwrap()));
        let (_, comparison) = Profile::measure_against(&steady(1.0).report(), measure).unwrap();
        assert_eq!((comparison.slower().count(), times.len()), (slower, 0));
    }
}

#[test]
fn a_baseline_from_another_device_or_size_is_refused() {
    let new = sample().report();
    let others = [
        Report { device: "other".into(), ..new.clone() },
        Report { height: 720, ..new.clone() },
        Report { samples: 1, ..new.clone() },
    ];
    assert!(others.iter().all(|old| new.compare(old).is_err()));
    assert!(new.compare(&Report { driver: "2.0".into(), ..new.clone() }).is_ok());
}

#[test]
fn saved_reports_load_with_fewer_or_more_keys_but_not_from_a_newer_version() {
    let folder = tempfile::tempdir().unwrap();
    let load = |text: String| {
        std::fs::write(folder.path().join("old.json"), text).unwrap();
        Report::load(&folder.path().join("old.json"))
    };
    let report = sample().report();
    assert_eq!(load(format!("\u{feff}{}", report.to_json().replace('\n', "\r\n"))), Ok(report));
    let mut least = json!({"device": "d", "driver": "e", "width": 8, "height": 8, "samples": 1, "frames": 9,
        "frame": {"median_ms": 2, "p95_ms": 3}, "passes": [{"name": "toon", "median_ms": 1, "later": 0}], "later": []});
    assert_eq!(load(least.to_string()).unwrap().passes[0].time.median_ms, 1.0);
    least["version"] = 2.into();
    assert!(load(least.to_string()).unwrap_err().to_string().contains("newer tensen"));
    assert!(load("{}".into()).unwrap_err().to_string().contains("old.json"));
}

#[test]
fn the_csv_keeps_names_whole() {
    let text = sample().report().to_csv();
    let rows: Vec<std::collections::HashMap<String, String>> =
        csv::Reader::from_reader(text.as_bytes()).deserialize().map(Result::unwrap).collect();
    assert_eq!(
        [&rows[0]["name"], &rows[0]["median_ms"], &rows[0]["device"]],
        ["toon", "50", "GPU \"9\", fast"]
    );
    assert_eq!(rows[4]["name"], "frame");
}

#[test]
fn the_trace_nests_passes_in_frames_that_follow_their_submission() {
    let trace: Value = serde_json::from_str(&sample().to_trace()).unwrap();
    let (mut submitted, mut frame, mut free, mut passes) = (0, 0..0, 0, 0);
    for event in trace["traceEvents"].as_array().unwrap().iter().filter(|event| event["ph"] == "X") {
        let [start, length] = ["ts", "dur"].map(|key| (event[key].as_f64().unwrap() * 1e3).round() as u64);
        match event["name"].as_str().unwrap() {
            "record" => {}
            "submit" => submitted = start,
            "frame" => {
                assert!(start >= frame.end && start >= submitted && start < submitted + 1000);
                (frame, free) = (start..start + length, start);
            }
            _ => {
                assert!(start >= free && start + length <= frame.end);
                (free, passes) = (start + length, passes + 1);
            }
        }
    }
    assert_eq!(passes, 101 * 4 + 11);
}

#[test]
fn the_table_says_when_its_times_cannot_be_trusted() {
    let mut profile = sample();
    profile.wall_ms *= 2.0;
    profile.device.software = true;
    let table = profile.report().to_string();
    assert!(table.contains("wall clock says") && table.contains("software driver"), "{table}");

    profile.device.timestamps = false;
    let report = profile.report();
    assert!(report.passes.is_empty() && report.frame.median_ms == report.wall_ms);
    assert!(report.to_string().contains("no timestamps"));
    assert!("outline=9".parse::<Budget>().unwrap().spent(&profile).is_err());
}

#[test]
fn no_gate_is_passed_by_times_that_leave_out_the_work() {
    let gates = |profile: Profile| {
        let against = Profile::measure_against(&sample().report(), || Ok(profile.clone()));
        [against.is_ok(), "toon=1".parse::<Budget>().unwrap().spent(&profile).is_ok()]
    };
    let steady = |ms: f64, wall_ms| Profile { wall_ms, ..profile(20, |_| vec![("toon", ms)]) };
    assert_eq!(gates(steady(0.0, 0.5)), [false; 2], "every pass reads nothing");
    assert_eq!(gates(steady(0.01, 4.0)), [false; 2], "only the encoders' ends are timed");
    let mut apart = steady(0.01, 0.8);
    apart.frames.iter_mut().for_each(|frame| frame.gpu_ms = 0.8);
    assert_eq!(gates(apart), [false; 2], "the work falls between the passes");
    assert_eq!(gates(steady(0.01, 0.3)), [true; 2], "a light scene waits for the driver");
    let mut waiting = steady(0.5, 9.0);
    waiting.frames.iter_mut().for_each(|frame| frame.record_ms = 8.5);
    assert_eq!(gates(waiting), [true; 2], "the GPU waits for the CPU");
}

#[test]
fn the_profiles_saved_by_releases_open_whole() {
    ["0.1.0", "0.2.0"].into_iter().for_each(opens_whole);
}

fn opens_whole(release: &str) {
    let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/profile/{release}.json"));
    let saved: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
    let report = Report::load(&path).unwrap();
    // Keys may have been added since.
    fn holds(now: &Value, then: &Value) -> bool {
        match then {
            Value::Object(keys) => keys.iter().all(|(key, then)| holds(&now[key], then)),
            Value::Array(items) => items.iter().enumerate().all(|(index, then)| holds(&now[index], then)),
            _ => now == then,
        }
    }
    assert!(holds(&serde_json::from_str(&report.to_json()).unwrap(), &saved));
    assert_eq!(report.compare(&report).unwrap().0.len(), saved["passes"].as_array().unwrap().len() + 1);
}

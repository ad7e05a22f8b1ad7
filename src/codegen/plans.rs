//! `ports/plans.json`: a few frames as tensen plans them. Each add-on's own planner must give the same.

use crate::outline::*;
use glam::{DMat3, DVec2, DVec3, dvec2};
use serde_json::{Value, json};

use super::file::{File, Result};
use super::layout;

/// A struct as nested objects. Floats are rounded, since the last digits of a sine differ from system to system.
fn object(name: &'static str, block: &impl bytemuck::Pod) -> Value {
    let mut all = json!({});
    let bits = bytemuck::bytes_of(block).chunks(4).map(bytemuck::pod_read_unaligned::<u32>);
    for (word, bits) in layout::words(name).iter().zip(bits).filter(|(_, bits)| bits << 1 != 0) {
        *word.path.iter().fold(&mut all, |value, field| &mut value[field]) = match word.kind {
            "f32" => json!(rounded(f32::from_bits(bits).into(), 4)),
            "i32" => json!(bits as i32),
            _ => json!(bits),
        };
    }
    all
}

fn rounded(number: f64, digits: i32) -> f64 {
    (number * 10f64.powi(digits)).round() / 10f64.powi(digits) + 0.0
}

/// Three figures, of which one is very large at last. They turn and zoom, with a jump in each.
fn subject(id: u32, frame: u32) -> Subject {
    let (step, nth) = (f64::from(frame), f64::from(id));
    let axis = DVec3::new(1.0 - nth, 0.3, nth).normalize();
    let turn = DMat3::from_axis_angle(axis, 0.005 * step * step + if frame == 3 { nth } else { 0.0 });
    let middle = dvec2(150.0 * nth - 20.5 + 7.0 * step, 100.25 + 3.0 * step);
    let reach = if (id, frame) == (1, 7) { 1e5 } else { 40.0 + 25.0 * nth + step };
    let style = [STYLE_DOTS, STYLE_DASHES, STYLE_SOLID][id as usize];
    Subject {
        id: id.into(),
        pen: Pen { label: id, style, radius: 2.5, period: 16.0, dash: 0.5, speed: 12.0, ..Pen::default() },
        sighting: Sighting {
            view_from_model: DMat3::from_cols_array(&turn.to_cols_array().map(|it| rounded(it, 9))),
            middle: (frame != 2 || id != 1).then_some((middle, if frame == 4 { 90.0 } else { 50.0 + step })),
        },
        shape: Shape {
            cover: [middle - reach, middle + DVec2::splat(reach)],
            depths: (id != 2).then_some([1.5, 4.0]),
            offset: nth * if frame == 7 { 150.0 } else { f64::from(frame % 2 * 3) },
            holes: id == 0,
        },
    }
}

fn given(Subject { id, pen, sighting, shape }: &Subject) -> Value {
    json!({
        "id": id,
        "pen": object("Pen", pen),
        "view_from_model": sighting.view_from_model.to_cols_array(),
        "middle": sighting.middle.map(|(at, scale)| [at.x, at.y, scale]),
        "cover": shape.cover.map(|corner| corner.to_array()).concat(),
        "depths": shape.depths,
        "offset": shape.offset,
        "holes": shape.holes,
    })
}

fn planned(job: &Job) -> Value {
    let dispatch =
        |it: &Dispatch| json!({ "shader": it.shader, "step": object("Step", &it.step), "groups": it.groups });
    let batch = |batch: &Batch| {
        json!({
            "figures": [batch.figures.start, batch.figures.end],
            "mask_size": batch.mask_size,
            "dispatches": batch.trace.iter().chain(&batch.place).map(dispatch).collect::<Vec<_>>(),
        })
    };
    json!({
        "figures": job.figures.iter().map(|it| object("Figure", it)).collect::<Vec<_>>(),
        "tiles": job.tiles.iter().map(|it| object("Tile", it)).collect::<Vec<_>>(),
        "batches": job.batches.iter().map(batch).collect::<Vec<_>>(),
        "sizes": List::ALL.map(|list| job.size(list)),
    })
}

/// A line for each frame: what was given, the job, and the counters that were then learnt. Zero fields are left out.
pub fn file() -> Result<File> {
    let (mut tracker, mut lines) = (Tracker::new(128 << 20), Vec::new());
    for (frame, time) in (0..).zip([0.0, 0.01, 0.05, 0.05, 0.08, 0.1, 1.0, 1.02]) {
        let subjects: Vec<_> =
            (0..3).filter(|id| (*id, frame) != (0, 5)).map(|id| subject(id, frame)).collect();
        let size = if frame == 7 { [7000, 5000] } else { [640, 360] };
        let job = tracker.plan(&Moment { size, time, ..Moment::default() }, &subjects)?;
        let tally = job.receipt.size() as u32 / 4 / (subjects.len() as u32 + 1);
        let count = |word: u32| {
            let usual = [900, 300, 3, 800, 110, 60, 0][(word % tally).min(6) as usize];
            usual * if frame == 1 { 1 + word / tally * 3 } else { 1 }
        };
        let words: Vec<_> = (0..job.receipt.size() as u32 / 4).map(count).collect();
        let fitted = tracker.learn(&job.receipt, &words)?;
        let subjects: Vec<_> = subjects.iter().map(given).collect();
        let line = json!({
            "size": size, "time": time, "subjects": subjects, "job": planned(&job), "words": words, "fitted": fitted,
        });
        lines.push(line.to_string());
    }
    Ok(File::exact("ports/plans.json", format!("[\n{}\n]\n", lines.join(",\n"))))
}

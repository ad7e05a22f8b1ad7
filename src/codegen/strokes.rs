//! The stroke pipeline as tables, in the JSON that both GDScript and TypeScript read.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::stroke::blocks::*;
use crate::stroke::schedule::{self, Dispatch, Over};
use crate::stroke::{ALL_POOLS, Pool, lists};

/// What an engine's subjects can need.
const NEEDS: u32 = NEEDS_TRACING | NEEDS_OFFSET | NEEDS_MARKS | NEEDS_SOLID;
/// An engine cannot draw a frame again, so its pools start this many times as large as tensen's.
const GENEROSITY: u32 = 4;
/// The largest storage buffer that every device binds.
const LARGEST_LIST: usize = 128 << 20;

pub struct Listing {
    pub name: &'static str,
    pub doc: &'static str,
    pub rows: Vec<Value>,
}

/// What follows the last batch.
fn drawing() -> Vec<Dispatch> {
    [schedule::TRACK, schedule::SILHOUETTE_STROKES, schedule::BUDGET, &[schedule::INK]].concat()
}

/// Every shader of the schedule.
pub fn shaders() -> BTreeSet<&'static str> {
    [schedule::PLAN, schedule::TRACE, &drawing()].concat().iter().map(|it| it.shader).collect()
}

pub fn tables() -> Vec<Listing> {
    let table = |name, doc, rows| Listing { name, doc, rows };
    let dispatches = |all: &[Dispatch]| all.iter().map(dispatch).collect();
    let lists = lists::BOUND
        .map(|(binding, list)| json!({ "binding": binding, "header": list.header, "entries": list.entries }));
    vec![
        table(
            "PLAN",
            "Starts a frame. Threads are for each entry of a pool; with none, one workgroup runs.",
            dispatches(schedule::PLAN),
        ),
        table("TRACE", "For each batch, once its mask is filled.", dispatches(schedule::TRACE)),
        table(
            "DRAW",
            "Tracks marks, makes strokes, says what capacities are wanted, and inks.",
            dispatches(&drawing()),
        ),
        table(
            "CAPACITIES",
            "For each 1,000 pixels of width plus height, a pool starts at least + crowd * sqrt(subjects).",
            (0..).zip(ALL_POOLS).map(capacity).collect(),
        ),
        table(
            "LISTS",
            "A list's bytes are its header's, and so many for each entry of each of its pools.",
            lists.into(),
        ),
    ]
}

fn dispatch(dispatch: &Dispatch) -> Value {
    let Step { pool, threads, round, .. } = dispatch.step(0);
    let threads = if dispatch.over == Over::Once { 0 } else { threads };
    json!({ "shader": dispatch.shader, "needs": dispatch.needs, "pool": pool, "threads": threads, "round": round })
}

fn capacity((number, pool): (u32, Pool)) -> Value {
    let is_used = |pool: u32| ALL_POOLS[pool as usize].needs & NEEDS != 0;
    // The pools of a list have equal parts of it.
    let fitting = lists::BOUND.iter().filter_map(|(_, list)| {
        let (_, bytes) = list.entries.iter().find(|it| it.0 == number)?;
        let parts = list.entries.iter().filter(|it| is_used(it.0)).count().max(1);
        Some(((LARGEST_LIST - list.header) / parts / bytes) as u32)
    });
    // The lines of objects that share a frame grow with the root of their number.
    let crowd = pool.least / 2;
    let most = fitting.fold(pool.most, u32::min);
    json!({ "needs": pool.needs & NEEDS, "least": pool.least * GENEROSITY, "crowd": crowd, "most": most })
}

//! Says what is in a model file and how long it takes to read: `cargo run --release --example load_model FILE`.

use std::path::PathBuf;
use std::time::Instant;

use tensen::asset::{LoadOptions, Model, bake_edges};
use tensen::style::Which;

fn timed<T>(what: &str, work: impl FnOnce() -> T) -> T {
    let start = Instant::now();
    let result = work();
    println!("{what}: {:.3} s", start.elapsed().as_secs_f64());
    result
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let path = PathBuf::from(std::env::args_os().nth(1).ok_or("name a model file")?);
    let model = timed("load", || Model::load(&path, &LoadOptions::default()))?;
    let clips = model.playing(&Which::First)?;
    let size = timed("bounds", || model.bounds(&clips).size());
    let edges: usize = timed("edges", || model.meshes.iter().map(|mesh| bake_edges(mesh).len()).sum());
    let (triangles, parts) = (model.triangle_count(), model.parts.len());
    println!("{triangles} triangles in {parts} parts, {edges} edges, size {size:.3}");
    for (index, clip) in model.clips().iter().enumerate() {
        println!("clip {index} {:?}: {:.2} s", clip.name, clip.duration);
    }
    Ok(())
}

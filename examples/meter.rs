//! Scores a dotted outline from its pictures alone, whichever engine drew it. `scripts/test-ports` uses this.

#[allow(dead_code, reason = "the outline's tests use the rest")]
#[path = "../tests/outline/meter.rs"]
mod meter;

use std::error::Error;
use std::path::{Path, PathBuf};

use clap::Parser;
use glam::Vec2;
use meter::{Blob, alpha, blobs, center, contours, locate, mean, perimeter, pixels, sides, spread};
use tensen::asset::Image;
use tensen::style::Color;

/// Prints the figures as JSON, and fails if one is past its limit. Pictures are PNG files in the order of their
/// names, white on black or on nothing. The object stays within the frame, and moves under a quarter period in one.
#[derive(Parser)]
struct Args {
    /// A folder with the marks alone.
    marks: PathBuf,
    /// A folder with the object alone.
    masks: PathBuf,
    /// Pixels from mark to mark.
    #[arg(long)]
    period: f32,
    /// Pixels across a mark.
    #[arg(long)]
    width: f32,
    /// Hold the figures to the limits for a skinned clip, not a rigid object.
    #[arg(long)]
    skinned: bool,
    /// Frames to leave out at the start.
    #[arg(long, default_value_t = 0)]
    skip: usize,
}

/// With their coverage as alpha.
fn pictures(folder: &Path, skip: usize) -> Result<Vec<Image>, Box<dyn Error>> {
    let entries = folder.read_dir().map_err(|error| format!("{}: {error}", folder.display()))?;
    let mut paths = entries.map(|entry| Ok(entry?.path())).collect::<std::io::Result<Vec<_>>>()?;
    paths.retain(|path| path.extension().is_some_and(|it| it == "png"));
    paths.sort();
    let light: Vec<_> = (0..=255).map(|byte| (Color([byte; 3]).linear()[0] * 255.0).round() as u8).collect();
    let load = |path: &PathBuf| {
        let mut image = Image::load(path)?;
        if image.rgba.chunks(4).all(|pixel| pixel[3] == 255) {
            image.rgba.chunks_mut(4).for_each(|pixel| pixel[3] = light[usize::from(pixel[1])]);
        }
        Ok(image)
    };
    paths.iter().skip(skip).map(load).collect()
}

struct Frame {
    curves: Vec<Vec<Vec2>>,
    marks: Vec<Blob>,
    /// The ink of the median mark.
    usual: f32,
}

impl Frame {
    fn new(ink: &Image, mask: &Image) -> Self {
        let marks = blobs(ink);
        let mut areas: Vec<_> = marks.iter().map(|mark| mark.area).collect();
        areas.sort_by(f32::total_cmp);
        Self { curves: contours(mask), marks, usual: areas.get(areas.len() / 2).copied().unwrap_or(0.0) }
    }

    fn marks_above(&self, share: f32) -> impl Iterator<Item = Vec2> {
        self.marks.iter().filter(move |mark| mark.area >= self.usual * share).map(|mark| mark.at)
    }

    /// The way from `point` to the nearest mark, if that is within `reach`.
    fn step_from(&self, point: Vec2, reach: f32) -> Option<Vec2> {
        let steps = self.marks.iter().map(|mark| mark.at - point).filter(|step| step.length() <= reach);
        steps.min_by(|a, b| a.length().total_cmp(&b.length()))
    }

    /// Which curve is nearest to `point`, and what `locate` says of it.
    fn locate(&self, point: Vec2) -> Option<(usize, (f32, f32, Vec2))> {
        self.curves
            .iter()
            .map(|curve| locate(curve, point))
            .enumerate()
            .min_by(|a, b| a.1.0.total_cmp(&b.1.0))
    }

    /// Whether more than one stretch of the silhouette passes here, as in a slit, where marks must give way.
    fn is_crowded(&self, point: Vec2, width: f32) -> bool {
        let radius = width + 3.0;
        let near = self.curves.iter().flat_map(|it| sides(it)).filter(|it| it.0.distance(point) < radius);
        near.map(|(from, to)| from.distance(to)).sum::<f32>() > 3.0 * radius
    }

    /// Each gap over its curve's mean gap, and for each point of the silhouette 1 if no mark is within a period.
    fn spacing(&self, Args { period, width, .. }: &Args) -> (Vec<f32>, Vec<f32>) {
        let placed: Vec<_> = self.marks_above(0.5).filter_map(|mark| self.locate(mark)).collect();
        let (mut all_gaps, mut bare) = (Vec::new(), Vec::new());
        for (index, curve) in self.curves.iter().enumerate().filter(|it| perimeter(it.1) >= 3.0 * period) {
            let on_curve = placed.iter().filter(|it| it.0 == index && it.1.0 <= width / 2.0 + 1.5);
            let (mut arcs, length) = (on_curve.map(|it| it.1.1).collect::<Vec<_>>(), perimeter(curve));
            arcs.sort_by(f32::total_cmp);
            let (mut crowded, mut arc) = (Vec::new(), 0.0);
            for (from, to) in sides(curve) {
                let apart = |mark: &f32| (mark - arc).abs().min(length - (mark - arc).abs());
                if self.is_crowded(from, *width) {
                    crowded.extend([arc, arc + length]);
                } else {
                    bare.push(f32::from(arcs.iter().all(|mark| apart(mark) > *period)));
                }
                arc += from.distance(to);
            }
            arcs.extend(arcs.first().map(|first| first + length));
            let clear =
                arcs.windows(2).filter(|ends| !crowded.iter().any(|it| (ends[0]..ends[1]).contains(it)));
            let gaps: Vec<_> = clear.map(|ends| ends[1] - ends[0]).collect();
            // On a short curve, rounding to whole marks outweighs all else.
            if length >= 10.0 * period && gaps.len() > 1 {
                all_gaps.extend(gaps.iter().map(|gap| gap / mean(&gaps)));
            }
        }
        (all_gaps, bare)
    }

    /// The share of the ink that is off the silhouette.
    fn stray(&self, ink: &Image, width: f32) -> f32 {
        let inked = pixels(ink).map(|(x, y)| (center(x, y), alpha(ink, x, y))).filter(|it| it.1 > 0.04);
        let (line, reach) = (self.curves.concat(), (width / 2.0 + 1.5).powi(2));
        let off = inked.filter(|it| line.iter().all(|point| point.distance_squared(it.0) > reach));
        off.fold(0.0, |sum, it| sum + it.1) / self.marks.iter().map(|mark| mark.area).sum::<f32>()
    }
}

fn score(args: &Args) -> Result<(), Box<dyn Error>> {
    let (inks, masks) = (pictures(&args.marks, args.skip)?, pictures(&args.masks, args.skip)?);
    if inks.len() != masks.len() || inks.len() < 3 {
        return Err(format!("{} frames of marks and {} masks will not do", inks.len(), masks.len()).into());
    }
    let frames: Vec<_> = inks.iter().zip(&masks).map(|(ink, mask)| Frame::new(ink, mask)).collect();
    let [mut spreads, mut bares, mut strays, mut pops, mut jitters] = std::array::from_fn(|_| Vec::new());
    for (index, (frame, ink)) in frames.iter().zip(&inks).enumerate() {
        let (gaps, bare) = frame.spacing(args);
        spreads.push(spread(&gaps));
        bares.push(mean(&bare));
        strays.push(frame.stray(ink, args.width));
        for mark in frame.marks_above(0.75) {
            let neighbours = [index.wrapping_sub(1), index + 1].into_iter().filter_map(|it| frames.get(it));
            let steps: Vec<_> = neighbours.map(|other| other.step_from(mark, args.period / 4.0)).collect();
            pops.extend(steps.iter().map(|step| f32::from(step.is_none())));
            if let ([Some(back), Some(on)], Some((_, (.., along)))) = (&steps[..], frame.locate(mark)) {
                jitters.push((*back + *on).dot(along).abs());
            }
        }
    }
    let limits = if args.skinned { [0.08, 0.01, 0.3] } else { [0.06, 0.005, 0.25] };
    let figures = [
        ("spacing_cv", mean(&spreads), limits[0]),
        ("pops", mean(&pops), limits[1]),
        ("jitter", mean(&jitters), limits[2]),
        ("bare", mean(&bares), 0.02),
        ("stray", mean(&strays), 0.02),
    ];
    let printed = figures.map(|(name, figure, _)| format!("\"{name}\": {figure:.4}")).join(", ");
    println!("{{\"frames\": {}, {printed}}}", frames.len());
    match figures.iter().find(|(_, figure, limit)| figure.is_nan() || figure > limit) {
        Some((name, figure, limit)) => Err(format!("{name} is {figure}, past its limit of {limit}").into()),
        None => Ok(()),
    }
}

fn main() {
    if let Err(error) = score(&Args::parse()) {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

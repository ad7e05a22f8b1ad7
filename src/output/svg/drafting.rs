//! Technical drawings: orthographic views on one sheet, aligned in third angle, at one true scale.

use std::str::FromStr;

use glam::{DVec2, DVec3, Vec2};

use super::plot::{Plot, first_width, millimetres};
use crate::output::Paper;
use crate::render::{Renderer, Shot, Want};
use crate::scene::{Camera, Lens, View, World};
use crate::style::number;
use crate::text::unknown;
use crate::{Error, Result};

/// Millimetres between views, at least and at most.
const GAP: [f64; 2] = [12.0, 30.0];
/// Views are rendered with this many pixels to a millimetre of the sheet, unless a side would then pass the second number.
const PIXELS_IN_MILLIMETRE: f64 = 10.0;
const MOST_PIXELS: f64 = 4096.0;
/// Pixels round each view, for strokes that stray.
const BORDER: f64 = 32.0;

/// From where a view is seen. The front is +Z, and the top +Y.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "their names say it all")]
pub enum Side {
    Front,
    Top,
    Right,
    Left,
    Back,
    Bottom,
    Iso,
}

impl Side {
    /// Each with its name.
    pub const ALL: [(Self, &str); 7] = [
        (Self::Front, "front"),
        (Self::Top, "top"),
        (Self::Right, "right"),
        (Self::Left, "left"),
        (Self::Back, "back"),
        (Self::Bottom, "bottom"),
        (Self::Iso, "iso"),
    ];

    fn camera(self) -> Camera {
        let (yaw, pitch) = match self {
            Self::Front => (0.0, 0.0),
            Self::Top => (0.0, 90.0),
            Self::Right => (90.0, 0.0),
            Self::Left => (-90.0, 0.0),
            Self::Back => (180.0, 0.0),
            Self::Bottom => (0.0, -90.0),
            Self::Iso => (45.0, 0.5_f64.sqrt().atan().to_degrees()),
        };
        Camera { ortho: true, yaw: Some(yaw), pitch: Some(pitch), ..Camera::default() }
    }

    /// Its column and its row among these views.
    fn cell(self, all: &[Self]) -> [usize; 2] {
        match self {
            Self::Left => [0, 1],
            Self::Front => [1, 1],
            Self::Right => [2, 1],
            Self::Back => [3, 1],
            Self::Top => [1, 0],
            Self::Bottom => [1, 2],
            Self::Iso if all.contains(&Self::Top) => [2, 0],
            Self::Iso => [4, 1],
        }
    }
}

impl FromStr for Side {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.iter().find(|it| it.1.eq_ignore_ascii_case(text.trim()));
        found.map(|it| it.0).ok_or_else(|| unknown("view", text, Self::ALL.map(|it| it.1)))
    }
}

/// What makes a plot a technical drawing. The default is a plain plot.
#[derive(Debug, Default, Clone, PartialEq)]
pub struct Drafting {
    /// With none, the scene's camera gives the one view.
    pub views: Vec<Side>,
    /// Millimetres of the sheet to a unit of the scene. With none, as many as fit.
    pub scale: Option<f64>,
}

/// One view, before it is drawn to scale.
struct Measured {
    view: View,
    cell: [usize; 2],
    /// Whether it lines up with the others of its column and its row.
    is_aligned: bool,
    /// Its least and its greatest corner: rightward and downward from the scene's origin, in the scene's units.
    bounds: [DVec2; 2],
}

/// A column or a row of views.
#[derive(Default, Clone, Copy)]
struct Band {
    /// What its aligned views span, and the size of the largest view.
    span: Option<[f64; 2]>,
    size: f64,
}

impl Drafting {
    /// Reads `1:2`, `5:1` or `0.5`.
    pub fn parse_scale(text: &str) -> Result<f64, String> {
        let (paper, scene) = text.split_once([':', '/']).unwrap_or((text, "1"));
        let [paper, scene] = [paper, scene].map(|it| it.trim().parse::<f64>().ok().filter(|it| *it > 0.0));
        let scale =
            paper.zip(scene).map(|(paper, scene)| paper / scene).filter(|it| (1e-12..=1e12).contains(it));
        scale.ok_or_else(|| "expected a scale such as 1:2 or 5:1".into())
    }

    /// A scale as a drawing states it.
    pub fn scale_name(scale: f64) -> String {
        let short = |n: f64| number(format!("{n:.5e}").parse().unwrap_or(n));
        if scale >= 1.0 { format!("{}:1", short(scale)) } else { format!("1:{}", short(1.0 / scale)) }
    }

    /// Whether it asks for anything.
    pub fn is_wanted(&self) -> bool {
        *self != Self::default()
    }

    /// The SVG of the sheet, for the moment of `shot`. It leaves the renderer with another size and world.
    pub fn draw(&self, renderer: &mut Renderer, shot: &Shot, paper: &Paper) -> Result<String> {
        let views = self.measure(renderer, shot)?;
        let bands = [0, 1].map(|axis| bands(&views, axis));
        let room = DVec2::from(paper.size()) - 2.0 * paper.margin();
        let sizes = DVec2::from(bands.map(|all| all.iter().flatten().map(|it| it.size).sum()));
        let gaps = DVec2::from(bands.map(|all| all.iter().flatten().count() as f64 - 1.0));
        let least_gap = GAP[0].min(room.min_element() / 12.0);
        let most = ((room - gaps * least_gap) / sizes.max(DVec2::splat(1e-12))).min_element();
        let scale = match self.scale {
            // Views are measured to a thousandth.
            None => most * 0.999,
            Some(scale) if scale <= most * 1.001 => scale,
            Some(scale) => return Err(too_large(scale, sizes * scale + gaps * least_gap, room, most)),
        };
        let gap =
            ((room - sizes * scale) / (gaps + 2.0)).clamp(DVec2::splat(least_gap), DVec2::splat(GAP[1]));
        let corner = (DVec2::from(paper.size()) - sizes * scale - gaps * gap) / 2.0;

        let largest =
            views.iter().fold(DVec2::ZERO, |most, it| most.max(it.bounds[1] - it.bounds[0])) * scale;
        let density = PIXELS_IN_MILLIMETRE.min((MOST_PIXELS - 2.0 * BORDER) / largest.max_element());
        let size = (largest * density + 2.0 * BORDER).ceil();
        let width = first_width(renderer.world());
        // Dashes and the like keep their proportion to the pen.
        let mut scene = renderer.world().scene.clone();
        scene.settings.reference_height =
            (size.y / density / f64::from(millimetres(paper, width))).clamp(1.0, 16384.0);
        renderer.set_world(renderer.world().reload(scene)?)?;
        renderer.resize(size.as_uvec2().into())?;

        let mut sheet = Plot::default();
        for Measured { view, cell, is_aligned, bounds } in views {
            let (middle, [right, up, _]) = (bounds[0].midpoint(bounds[1]), view.axes());
            let on_paper = DVec2::from([0, 1].map(|axis| {
                let before: f64 =
                    bands[axis][..cell[axis]].iter().flatten().map(|it| it.size * scale + gap[axis]).sum();
                let Band { span, size } = bands[axis][cell[axis]].unwrap_or_default();
                let aside =
                    span.filter(|_| is_aligned).map_or(0.0, |[low, high]| middle[axis] - low.midpoint(high));
                corner[axis] + before + (size / 2.0 + aside) * scale
            }));
            let shift = middle - flat(&view, view.target);
            let (shift, lens) =
                (right * shift.x - up * shift.y, Lens::Orthographic { height: size.y / density / scale });
            let view = View { position: view.position + shift, target: view.target + shift, lens, ..view };
            sheet.add(
                plot(renderer, shot, view)?,
                1.0 / density as f32,
                (on_paper - size / 2.0 / density).as_vec2(),
            );
        }
        Ok(sheet.text(paper, width))
    }

    /// Draws each view once, to learn how large it is.
    fn measure(&self, renderer: &mut Renderer, shot: &Shot) -> Result<Vec<Measured>> {
        let (world, size) = (renderer.world().clone(), DVec2::from(renderer.options().size.map(f64::from)));
        let sides = Side::ALL.map(|it| it.0).into_iter().filter(|side| self.views.contains(side));
        let framed = |side: Side| {
            (world.frame(None, &side.camera(), size.x / size.y), side.cell(&self.views), side != Side::Iso)
        };
        let mut views: Vec<_> = sides.map(framed).collect();
        views.extend(views.is_empty().then(|| (own_view(&world, shot, size.x / size.y), [0, 0], false)));
        let measured = |(view, cell, is_aligned): (View, _, _)| {
            let Lens::Orthographic { height } = view.lens else { unreachable!("all views are orthographic") };
            let pixels = plot(renderer, shot, view)?.bounds().unwrap_or([size.as_vec2() / 2.0; 2]);
            let bounds = pixels
                .map(|it: Vec2| flat(&view, view.target) + (it.as_dvec2() - size / 2.0) * height / size.y);
            Ok(Measured { view, cell, is_aligned, bounds })
        };
        views.into_iter().map(measured).collect()
    }
}

/// The scene's own view. One in perspective has no scale, so the whole scene is then seen from the same side without it.
fn own_view(world: &World, shot: &Shot, aspect: f64) -> View {
    let view = shot.view.unwrap_or_else(|| world.view(shot.time, aspect));
    match view.lens {
        Lens::Orthographic { .. } => view,
        Lens::Perspective { .. } => world.frame(None, &Camera { ortho: true, ..view.aim() }, aspect),
    }
}

/// Where a view shows a point: rightward and downward from the scene's origin.
fn flat(view: &View, point: DVec3) -> DVec2 {
    let [right, up, _] = view.axes();
    DVec2::new(right.dot(point), -up.dot(point))
}

fn plot(renderer: &mut Renderer, shot: &Shot, view: View) -> Result<Plot> {
    renderer.cut();
    renderer.submit(&Shot { view: Some(view), ..Shot::at(shot.time) }, Want::Marks)?;
    Ok(Plot::of(&renderer.receive()?))
}

/// The columns, or the rows.
fn bands(views: &[Measured], axis: usize) -> [Option<Band>; 5] {
    let mut bands = [None::<Band>; 5];
    for view in views {
        let (band, [mut low, mut high]) =
            (bands[view.cell[axis]].get_or_insert_default(), view.bounds.map(|it| it[axis]));
        if view.is_aligned {
            [low, high] =
                *band.span.insert(band.span.map_or([low, high], |it| [it[0].min(low), it[1].max(high)]));
        }
        band.size = band.size.max(high - low);
    }
    bands
}

/// Names the largest of the usual scales, which are 1, 2 and 5 times a power of ten, that fits.
fn too_large(scale: f64, needed: DVec2, room: DVec2, most: f64) -> Error {
    let decade = 10.0_f64.powf(most.log10().floor());
    let fitting = [5.0, 2.0].map(|it| it * decade).into_iter().find(|it| *it <= most).unwrap_or(decade);
    let [scale, fitting] = [scale, fitting].map(Drafting::scale_name);
    Error::input(format_args!(
        "at {scale} the drawing is {:.0}x{:.0} mm, and the paper has {:.0}x{:.0} mm within its margin; --scale {fitting} fits",
        needed.x, needed.y, room.x, room.y
    ))
}

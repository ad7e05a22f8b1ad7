//! Wavefront OBJ.

use std::collections::BTreeMap;
use std::io::{BufRead, Read};
use std::rc::Rc;

use glam::{DVec3, Vec2, Vec3, vec2};

use super::groups::Groups;
use super::mtl::Library;
use super::text::{Lines, first_word, numbers, uncommented, words};
use super::triangulate::triangulate;
use super::{Origin, as_points, finish, linear_colors, pick, split};
use crate::asset::files::{Context, Input};
use crate::asset::finder::Finder;
use crate::asset::{Mesh, Model, Topology, limits, names};
use crate::{Error, Result};

/// What the three indices of a corner refer to.
const KINDS: [&str; 3] = ["vertices", "texture coordinates", "normals"];
/// An index that a corner lacks.
const NONE: u32 = u32::MAX;

/// Reads a file. The objects and groups that `apart` matches get parts of their own.
pub fn read(input: &Input, finder: &Finder, apart: &[String]) -> Result<Model> {
    // A triangle takes at least a space and a digit.
    if input.size > 2 * limits::TRIANGLES {
        check_size(input.reader()?)?;
    }
    let Obj { vertices, origin, libraries, batches, groups, .. } = Obj::parse(&input.all()?)?;
    let used: Vec<&[u8]> = batches.keys().map(|(material, _)| &material[..]).collect();
    let mut library = Library::open(finder, &libraries, &used)?;
    let owners = groups.owners(apart);
    let mut pieces = Vec::new();
    if batches.is_empty() {
        limits::check(vertices.positions.len() as u64, limits::TRIANGLES, "points")?;
        // Unless they pair up with the vertices, nothing says whose the normals are.
        let paired = vertices.normals.len() == vertices.positions.len();
        let normals = if paired { vertices.normals.clone() } else { Vec::new() };
        let mut cloud = as_points(&Mesh { normals, uvs: Default::default(), ..vertices.clone() });
        finish(&mut cloud, &Default::default())?;
        pieces.push((None, Mesh { material: library.material(b"")?, ..cloud }));
    }
    let mut joiner = Joiner::new(vertices);
    for ((material, form), batch) in batches {
        let (mut mesh, runs) = joiner.mesh(batch, form.corners);
        let material = library.material(&material)?;
        mesh.material = material;
        finish(&mut mesh, &library.materials[material])?;
        let owner = |run: &Run| run.node.and_then(|node| owners[node]);
        if runs.iter().all(|run| owner(run) == owner(&runs[0])) {
            pieces.push((owner(&runs[0]), mesh));
        } else {
            // Cut after the normals are made, so that they stay smooth across the cuts.
            pieces.extend(split(&mesh, |at| owner(&runs[runs.partition_point(|run| run.start <= at) - 1])));
        }
    }
    drop(joiner);
    limits::check(pieces.len() as u64, limits::INSTANCES, "parts")?;
    let (nodes, meshes): (Vec<_>, _) = pieces.into_iter().unzip();
    let mut model = origin.model(meshes, library.materials);
    model.parts.iter_mut().zip(nodes).for_each(|(part, node)| part.node = node);
    (model.images, model.rig.nodes) = (library.maps.images, groups.nodes);
    Ok(model)
}

/// Refuses too many triangles about as fast as the file can be read, and without keeping it.
/// It may count too few, so the parse counts again.
fn check_size(mut reader: impl BufRead) -> Result<()> {
    let (mut block, mut triangles) = (Vec::new(), 0);
    while !reader.fill_buf().map_err(Error::input)?.is_empty() {
        block.clear();
        block.push(b'\n');
        reader.by_ref().take(1 << 18).read_to_end(&mut block).map_err(Error::input)?;
        reader.read_until(b'\n', &mut block).map_err(Error::input)?;
        let faces = count_pairs(&block, |a, b| (a == b'\n') & (b == b'f'));
        let others = |a, b| (a == b'\n') & (b != b'f') | (b == b'#') | (b == b'\\');
        // Where there is nothing but faces, the words tell how many corners they have.
        triangles += if faces > 0 && count_pairs(&block, others) == 0 {
            count_pairs(&block, |a, b| (a <= b' ') & (b > b' ')).saturating_sub(3 * faces)
        } else {
            faces
        };
        limits::check(triangles, limits::TRIANGLES, "triangles")?;
    }
    Ok(())
}

/// How many bytes pass `test` together with the next. Sums of bytes let the compiler use vectors.
fn count_pairs(bytes: &[u8], test: impl Fn(u8, u8) -> bool) -> u64 {
    let count = |(firsts, seconds): (&[u8], &[u8])| {
        firsts.iter().zip(seconds).fold(0u8, |sum, (a, b)| sum.wrapping_add(test(*a, *b).into()))
    };
    bytes.chunks(128).zip(bytes[1..].chunks(128)).map(count).map(u64::from).sum()
}

/// What the elements of one mesh must have in common, besides their material.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Form {
    /// 1, 2, or 3 for any polygon.
    corners: usize,
    uvs: bool,
    normals: bool,
}

/// The elements of one mesh.
#[derive(Default)]
struct Batch {
    corners: Vec<[u32; 3]>,
    /// How many corners each has.
    sizes: Vec<u32>,
    /// How many points, lines or triangles they make.
    count: usize,
    runs: Vec<Run>,
}

/// Points, lines or triangles that follow each other in one group.
struct Run {
    start: usize,
    node: Option<usize>,
}

/// What the lines of a file say.
#[derive(Default)]
struct Obj {
    /// Each list is as long as the file makes it.
    vertices: Mesh,
    origin: Origin,
    /// As written.
    colors: Vec<Vec3>,
    /// ZBrush's colours, from the comments after the vertices that they are for.
    painted: Vec<Vec3>,
    libraries: Vec<Vec<u8>>,
    material: Rc<[u8]>,
    groups: Groups,
    batches: BTreeMap<(Rc<[u8]>, Form), Batch>,
    triangles: u64,
    /// The highest index of each kind, from 1, and its line. It may come before what it refers to.
    highest: [(u32, usize); 3],
    line: usize,
    corners: Vec<[u32; 3]>,
}

impl Obj {
    fn parse(bytes: &[u8]) -> Result<Self> {
        let (mut obj, mut lines, mut joined) = (Self::default(), Lines::new(bytes)?, Vec::new());
        while let Some(mut line) = lines.next()? {
            obj.line = lines.number;
            if line.ends_with(b"\\") && !line.starts_with(b"#") {
                joined.clear();
                while let Some(start) = line.strip_suffix(b"\\") {
                    joined.extend(start.iter().chain(b" "));
                    line = lines.next()?.unwrap_or_default();
                }
                joined.extend(line);
                line = &joined;
            }
            let cut_off = lines.rest.is_empty() && !bytes.ends_with(b"\n");
            obj.add(line, cut_off).at(format_args!("line {}", lines.number))?;
        }
        for (kind, ((index, line), count)) in obj.highest.into_iter().zip(obj.counts()).enumerate() {
            // Exporters leave out normals or texture coordinates, and keep the indices to them.
            if index as usize > count && (kind == 0 || count > 0) {
                refuse!("line {line}: index {index} is out of range: there are {count} {}", KINDS[kind]);
            }
        }
        obj.paint();
        if !obj.colors.is_empty() {
            obj.colors.resize(obj.vertices.positions.len(), Vec3::NAN);
            obj.vertices.colors = linear_colors(&obj.colors, false);
        }
        Ok(obj)
    }

    fn counts(&self) -> [usize; 3] {
        [self.vertices.positions.len(), self.vertices.uvs[0].len(), self.vertices.normals.len()]
    }

    /// Reads one line; `cut_off` says that the file ends inside it.
    fn add(&mut self, line: &[u8], cut_off: bool) -> Result<()> {
        let (keyword, rest) = first_word(line);
        let is = |name: &str| keyword.eq_ignore_ascii_case(name.as_bytes());
        if is("v") {
            self.add_vertex(rest)?;
        } else if is("f") || is("fo") {
            let count = self.read_corners(rest)?;
            if count < 3 && cut_off {
                refuse!("a face needs three corners; is the file truncated?");
            }
            // One with fewer has no area.
            if count >= 3 {
                self.add_element(0, count)?;
            }
        } else if is("vt") {
            let ([u, v], _) = numbers(rest)?;
            self.vertices.uvs[0].push(vec2(u as f32, 1.0 - v as f32));
        } else if is("vn") {
            self.vertices.normals.push(DVec3::from(numbers(rest)?.0).as_vec3());
        } else if is("l") {
            (1..self.read_corners(rest)?).try_for_each(|end| self.add_element(end - 1, 2))?;
        } else if is("p") {
            (0..self.read_corners(rest)?).try_for_each(|point| self.add_element(point, 1))?;
        } else if is("usemtl") {
            self.material = rest.into();
        } else if is("mtllib") {
            self.libraries.push(rest.into());
        } else if is("o") {
            self.groups.begin_object(rest);
        } else if is("g") {
            self.groups.begin_group(rest);
        } else if is("#MRGB") {
            // Each is a mask, then red, green and blue.
            let hex = |digits: &[u8; 8]| u32::from_str_radix(str::from_utf8(digits).ok()?, 16).ok();
            let colors = rest.as_chunks().0.iter().map_while(hex).map(u32::to_be_bytes);
            self.painted.extend(colors.map(|[_, rgb @ ..]| Vec3::from(rgb.map(f32::from)) / 255.0));
        } else if is("surf") {
            refuse!("NURBS surfaces cannot be read; export the file again with polygons");
        }
        Ok(())
    }

    fn add_vertex(&mut self, rest: &[u8]) -> Result<()> {
        let ([x, y, z, red, green, blue], count) = numbers(rest)?;
        if count < 3 {
            refuse!("a vertex needs three numbers; is the file truncated?");
        }
        self.paint();
        if count == 6 {
            self.colors.resize(self.vertices.positions.len(), Vec3::NAN);
            self.colors.push(DVec3::new(red, green, blue).as_vec3());
        }
        self.vertices.positions.push(self.origin.local(DVec3::new(x, y, z)));
        limits::check(self.vertices.positions.len() as u64, limits::VERTICES, "vertices")
    }

    /// Gives the last vertices the colours that followed them.
    fn paint(&mut self) {
        let start = self.vertices.positions.len().checked_sub(self.painted.len());
        if let Some(start) = start.filter(|_| !self.painted.is_empty()) {
            self.colors.resize(start, Vec3::NAN);
            self.colors.append(&mut self.painted);
        }
    }

    /// Fills [`Obj::corners`] from a line, and says how many there are.
    fn read_corners(&mut self, rest: &[u8]) -> Result<usize> {
        self.corners.clear();
        let counts = self.counts();
        for word in words(uncommented(rest)) {
            let mut corner = [NONE; 3];
            for (kind, digits) in word.split(|&byte| byte == b'/').take(3).enumerate() {
                let index: i32 = match str::from_utf8(digits).map(str::parse) {
                    Ok(Ok(index)) => index,
                    _ if kind > 0 && digits.is_empty() => continue,
                    _ => refuse!("{:.40} is not a corner, such as 1 or 1/2/3", names::text(word)),
                };
                // A negative index counts back from here.
                let from_one = i64::from(index) + if index < 0 { counts[kind] as i64 + 1 } else { 0 };
                if from_one > 0 {
                    corner[kind] = from_one as u32 - 1;
                    if from_one as u32 > self.highest[kind].0 {
                        self.highest[kind] = (from_one as u32, self.line);
                    }
                } else if kind == 0 || index < 0 && counts[kind] > 0 {
                    refuse!("index {index} is out of range: there are {} {}", counts[kind], KINDS[kind]);
                }
            }
            self.corners.push(corner);
        }
        Ok(self.corners.len())
    }

    /// Adds `count` of [`Obj::corners`] as a point, a line or a face.
    fn add_element(&mut self, start: usize, count: usize) -> Result<()> {
        let (corners, made) = (&self.corners[start..][..count], count.saturating_sub(2).max(1));
        self.triangles += made as u64;
        limits::check(self.triangles, limits::TRIANGLES, "triangles")?;
        let [uvs, normals] = [1, 2].map(|kind| corners.iter().all(|corner| corner[kind] != NONE));
        let form = Form { corners: count.min(3), uvs, normals };
        let batch = self.batches.entry((self.material.clone(), form)).or_default();
        let node = self.groups.current();
        if batch.runs.last().is_none_or(|run| run.node != node) {
            batch.runs.push(Run { start: batch.count, node });
        }
        let kept = |&[vertex, uv, normal]: &[u32; 3]| {
            [vertex, if uvs { uv } else { NONE }, if normals { normal } else { NONE }]
        };
        batch.corners.extend(corners.iter().map(kept));
        batch.sizes.push(count as u32);
        batch.count += made;
        Ok(())
    }
}

/// Makes one vertex of the corners that have the same three indices.
struct Joiner {
    vertices: Mesh,
    uvs: Vec<Vec2>,
    normals: Vec<Vec3>,
    /// For each position, the last vertex that was made of it.
    latest: Vec<u32>,
}

impl Joiner {
    /// Vertices of one position that are compared. More would only cost a copy.
    const REACH: usize = 16;

    fn new(mut vertices: Mesh) -> Self {
        let (uvs, normals) = (std::mem::take(&mut vertices.uvs[0]), std::mem::take(&mut vertices.normals));
        Self { latest: vec![NONE; vertices.positions.len()], vertices, uvs, normals }
    }

    fn mesh(&mut self, batch: Batch, form: usize) -> (Mesh, Vec<Run>) {
        // Each vertex, with the one made of its position before it.
        let mut made: Vec<([u32; 3], u32)> = Vec::new();
        let mut corners = Vec::with_capacity(batch.corners.len());
        for corner in batch.corners {
            let latest = &mut self.latest[corner[0] as usize];
            let some = |vertex: u32| (vertex != NONE).then_some(vertex);
            let earlier = std::iter::successors(some(*latest), |&vertex| some(made[vertex as usize].1));
            let same = earlier.take(Self::REACH).find(|&vertex| made[vertex as usize].0 == corner);
            corners.push(same.unwrap_or_else(|| {
                made.push((corner, std::mem::replace(latest, made.len() as u32)));
                *latest
            }));
        }
        let picked: Vec<u32> = made.iter().map(|(corner, _)| corner[0]).collect();
        picked.iter().for_each(|&position| self.latest[position as usize] = NONE);
        let mut mesh = pick(&self.vertices, &picked, corners);
        mesh.uvs[0] =
            made.iter().map_while(|(corner, _)| self.uvs.get(corner[1] as usize)).copied().collect();
        mesh.normals = made.iter().map_while(|(it, _)| self.normals.get(it[2] as usize)).copied().collect();
        mesh.topology = [Topology::Points, Topology::Lines, Topology::Triangles][form - 1];
        if mesh.indices.len() != form * batch.sizes.len() {
            let corners = std::mem::take(&mut mesh.indices);
            let mut rest = &corners[..];
            for size in batch.sizes {
                let polygon;
                (polygon, rest) = rest.split_at(size as usize);
                triangulate(polygon, &mesh.positions, |it| mesh.indices.extend(it.map(|at| polygon[at])));
            }
        }
        (mesh, batch.runs)
    }
}

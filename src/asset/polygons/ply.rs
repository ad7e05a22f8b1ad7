//! PLY, text and binary: meshes, lines and point clouds.

use glam::{DVec3, Vec2, Vec3, Vec4, vec2};

use super::maps::{MapLine, Maps};
use super::ply_format::{Element, Header, Type, Values};
use super::triangulate::triangulate;
use super::{Origin, as_points, finish, linear_colors, pick, plain_material, split};
use crate::Result;
use crate::asset::files::Input;
use crate::asset::finder::{Finder, Name};
use crate::asset::{Material, Mesh, Model, Topology, limits};

const LONGEST_HEADER: u64 = 1 << 20;

/// Reads a file.
pub fn read(input: &Input, finder: &Finder) -> Result<Model> {
    let header = Header::parse(&input.part(0..LONGEST_HEADER)?)?;
    header.elements.iter().try_for_each(|element| check(element, input.size - header.size as u64))?;
    let body = input.part(header.size as u64..input.size)?;
    let (mut ply, mut values) = (Ply::default(), header.values(&body));
    // Rows of nothing take no bytes, however many there are.
    for element in header.elements.iter().filter(|element| !element.properties.is_empty()) {
        ply.add(element, &mut values)?;
    }
    drop(body);

    let textures: Vec<_> = header.textures.iter().map(|name| MapLine::plain(name)).collect();
    textures.iter().for_each(|map| finder.mention(finder.folder, Name::Path(&map.name)));
    let origin = std::mem::take(&mut ply.origin);
    let (mut maps, mut meshes, mut materials) = (Maps::new(finder), Vec::new(), Vec::new());
    for (number, mut mesh) in ply.meshes()? {
        let mut material = plain_material();
        if let Some(number) = number.filter(|_| !textures.is_empty() && !mesh.uvs[0].is_empty()) {
            let Some(map) = textures.get(number as usize) else {
                refuse!("texture {number} is out of range: the header names {}", textures.len());
            };
            material = Material { base_texture: Some(maps.texture(finder.folder, map)?), ..material };
        }
        finish(&mut mesh, &material)?;
        meshes.push(Mesh { material: materials.len(), ..mesh });
        materials.push(material);
    }
    Ok(Model { images: maps.images, ..origin.model(meshes, materials) })
}

/// Refuses an element that cannot be in `size` bytes, or is past the limits.
fn check(element: &Element, size: u64) -> Result<()> {
    let Element { name, count, properties } = element;
    if count.saturating_mul(properties.len() as u64) > size {
        refuse!("the file is truncated: it is too short for a count of {count} for `{name}`");
    }
    if name == "vertex" && [b"x", b"y", b"z"].iter().any(|axis| properties.iter().all(|it| it.name != **axis))
    {
        refuse!("its vertices have no x, y and z");
    }
    limits::check(*count, if name == "face" { limits::TRIANGLES } else { limits::VERTICES }, "elements")
}

/// What a property is for.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    Position(usize),
    Normal(usize),
    Uv(usize),
    Color(usize),
    /// A Gaussian splat's colour, as its first spherical harmonic.
    Harmonic(usize),
    Corners,
    CornerUvs,
    Texture,
    Other,
}

impl Role {
    fn of(name: &[u8]) -> Self {
        let axis = |letter: u8| usize::from(letter - b'x');
        match name.strip_prefix(b"diffuse_").unwrap_or(name) {
            &[letter @ b'x'..=b'z'] => Self::Position(axis(letter)),
            &[b'n', letter @ b'x'..=b'z'] => Self::Normal(axis(letter)),
            &[b'n', b'o', b'r', b'm', b'a', b'l', b'_', letter @ b'x'..=b'z'] => Self::Normal(axis(letter)),
            b"s" | b"u" | b"texture_s" | b"texture_u" => Self::Uv(0),
            b"t" | b"v" | b"texture_t" | b"texture_v" => Self::Uv(1),
            b"red" | b"r" => Self::Color(0),
            b"green" | b"g" => Self::Color(1),
            b"blue" | b"b" => Self::Color(2),
            &[b'f', b'_', b'd', b'c', b'_', digit @ b'0'..=b'2'] => Self::Harmonic(usize::from(digit - b'0')),
            b"vertex_indices" | b"vertex_index" | b"vertex1" | b"vertex2" => Self::Corners,
            b"texcoord" | b"texcoords" => Self::CornerUvs,
            b"texnumber" => Self::Texture,
            _ => Self::Other,
        }
    }
}

/// What the elements of a file say.
#[derive(Default)]
struct Ply {
    vertices: Mesh,
    origin: Origin,
    /// The faces' corners, one face after another, and how many each has.
    corners: Vec<u32>,
    sizes: Vec<u32>,
    /// Each is empty, or has an entry for each corner or face.
    corner_uvs: Vec<Vec2>,
    face_colors: Vec<Vec4>,
    face_textures: Vec<Option<u32>>,
    edges: Vec<u32>,
    triangles: u64,
}

impl Ply {
    fn add(&mut self, element: &Element, values: &mut Values) -> Result<()> {
        let roles: Vec<_> = element.properties.iter().map(|property| Role::of(&property.name)).collect();
        let has = |role: fn(usize) -> Role, count| (0..count).all(|axis| roles.contains(&role(axis)));
        let (has_normals, has_uvs, has_colors) =
            (has(Role::Normal, 3), has(Role::Uv, 2), has(Role::Color, 3));
        let is_splat = !has_colors && has(Role::Harmonic, 3);
        let is_textured = roles.contains(&Role::CornerUvs) || roles.contains(&Role::Texture);
        let mut reds = element.properties.iter().filter(|it| Role::of(&it.name) == Role::Color(0));
        let red = reds.next().map_or(Type::Float(4), |property| property.kind);
        let (mut colors, mut corners, mut uvs) = (Vec::new(), Vec::new(), Vec::new());
        for _ in 0..element.count {
            let (mut position, mut normal, mut uv, mut rgb) =
                (DVec3::ZERO, Vec3::ZERO, Vec2::ZERO, Vec3::ZERO);
            let mut texture = 0.0;
            corners.clear();
            uvs.clear();
            values.row(element, |property, value| match roles[property] {
                Role::Position(axis) => position[axis] = value,
                Role::Normal(axis) => normal[axis] = value as f32,
                Role::Uv(axis) => uv[axis] = value as f32,
                // Writers call bytes `char` too.
                Role::Color(axis) if red == Type::Signed(1) => rgb[axis] = value.rem_euclid(256.0) as f32,
                Role::Color(axis) => rgb[axis] = value as f32,
                Role::Harmonic(axis) if is_splat => rgb[axis] = (0.5 + 0.282_095 * value).min(1.0) as f32,
                Role::Corners => corners.push(if value >= 0.0 { value as u32 } else { u32::MAX }),
                Role::CornerUvs => uvs.push(value as f32),
                Role::Texture => texture = value,
                _ => {}
            })?;
            match element.name.as_str() {
                "vertex" => {
                    self.vertices.positions.push(self.origin.local(position));
                    self.vertices.normals.extend(has_normals.then_some(normal));
                    self.vertices.uvs[0].extend(has_uvs.then_some(vec2(uv.x, 1.0 - uv.y)));
                }
                "face" if corners.len() >= 3 => {
                    self.add_face(&corners)?;
                    if is_textured {
                        self.add_texture(&uvs, texture);
                    }
                }
                "tristrips" => {
                    for strip in corners.split(|&index| index == u32::MAX) {
                        let triangles =
                            strip.windows(3).zip(0..).map(|(v, i)| [v[i % 2], v[1 - i % 2], v[2]]);
                        let mut whole = triangles.filter(|[a, b, c]| a != b && b != c && c != a);
                        whole.try_for_each(|triangle| self.add_face(&triangle))?;
                    }
                    continue;
                }
                "edge" => self.edges.extend(corners.windows(2).flatten()),
                _ => continue,
            }
            colors.extend((has_colors || is_splat).then_some(rgb));
        }
        let colors = linear_colors(&colors, !matches!(red, Type::Float(_)));
        match element.name.as_str() {
            "vertex" => self.vertices.colors.extend(colors),
            "face" => self.face_colors.extend(colors),
            _ => {}
        }
        Ok(())
    }

    fn add_face(&mut self, corners: &[u32]) -> Result<()> {
        self.corners.extend(corners);
        self.sizes.push(corners.len() as u32);
        self.triangles += corners.len() as u64 - 2;
        limits::check(self.triangles, limits::TRIANGLES, "triangles")
    }

    /// Gives the last face its texture coordinates, if it has them all, and the texture with this number.
    fn add_texture(&mut self, uvs: &[f32], number: f64) {
        let size = self.sizes[self.sizes.len() - 1] as usize;
        let given = uvs.as_chunks().0.get(..size);
        if let Some(uvs) = given {
            self.corner_uvs.resize(self.corners.len() - size, Vec2::NAN);
            self.corner_uvs.extend(uvs.iter().map(|&[u, v]| vec2(u, 1.0 - v)));
        }
        let mapped = given.is_some() || !self.vertices.uvs[0].is_empty();
        self.face_textures.resize(self.sizes.len() - 1, None);
        self.face_textures.push((mapped && number >= 0.0).then_some(number as u32));
    }

    /// A mesh for each texture's number.
    fn meshes(mut self) -> Result<Vec<(Option<u32>, Mesh)>> {
        let mut mesh = self.vertices;
        let count = mesh.positions.len();
        if [mesh.normals.len(), mesh.uvs[0].len(), mesh.colors.len()].iter().any(|n| ![0, count].contains(n))
        {
            refuse!("it has two `vertex` elements with different properties");
        }
        let indices = if self.sizes.is_empty() { &self.edges } else { &self.corners };
        if indices.iter().any(|&index| index as usize >= count) {
            refuse!("an index is out of range: there are {count} vertices");
        }
        if self.sizes.is_empty() {
            let drawn = if self.edges.is_empty() { count } else { self.edges.len() / 2 };
            limits::check(drawn as u64, limits::TRIANGLES, "points or lines")?;
            if self.edges.is_empty() {
                return Ok(vec![(Some(0), as_points(&mesh))]);
            }
            return Ok(split(&Mesh { topology: Topology::Lines, indices: self.edges, ..mesh }, |_| Some(0)));
        }

        // MeshLab writes white for the vertices when it is the faces that are coloured.
        let by_face =
            self.face_colors.len() == self.sizes.len() && mesh.colors.iter().all(|color| *color == Vec4::ONE);
        if by_face || !self.corner_uvs.is_empty() {
            mesh = pick(&mesh, &self.corners, Vec::new());
            self.corners = (0..self.corners.len() as u32).collect();
        }
        if by_face {
            let faces = self.face_colors.iter().zip(&self.sizes);
            mesh.colors =
                faces.flat_map(|(&color, &size)| std::iter::repeat_n(color, size as usize)).collect();
        }
        if !self.corner_uvs.is_empty() {
            mesh.uvs[0].resize(self.corners.len(), Vec2::ZERO);
            mesh.uvs[0]
                .iter_mut()
                .zip(self.corner_uvs)
                .filter(|it| !it.1.is_nan())
                .for_each(|it| *it.0 = it.1);
        }
        let (mut rest, mut textures) = (&self.corners[..], Vec::new());
        for (face, size) in self.sizes.into_iter().enumerate() {
            let polygon;
            (polygon, rest) = rest.split_at(size as usize);
            triangulate(polygon, &mesh.positions, |triangle| {
                mesh.indices.extend(triangle.map(|corner| polygon[corner]));
                textures.extend(self.face_textures.get(face).copied());
            });
        }
        drop(self.corners);
        Ok(split(&mesh, |triangle| textures.get(triangle).copied().unwrap_or(Some(0))))
    }
}

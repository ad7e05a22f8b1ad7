//! STL, text and binary.

use glam::{DVec3, Vec3};

use super::text::{Lines, first_word, number};
use super::triangulate::triangulate;
use super::{Origin, finish, plain_material};
use crate::Result;
use crate::asset::files::{Context, Input, text_of};
use crate::asset::finder::Finder;
use crate::asset::{Mesh, Model, limits};

/// The bytes before the first facet of a binary file, of which the last four count the facets.
const HEADER: u64 = 84;
const FACET: u64 = 50;
/// The bytes of the shortest facet in text. Text declares no count, but too many make too large a file.
const SHORTEST_FACET: u64 = 86;
const _: () = assert!(SHORTEST_FACET * limits::TRIANGLES > limits::FILE_BYTES);

/// Reads a file. Its facet normals are ignored: they are flat, and often wrong.
pub fn read(input: &Input, finder: &Finder) -> Result<Model> {
    let start = input.part(0..512)?;
    let count = start.get(80..84).map_or(0, |it| u32::from_le_bytes([it[0], it[1], it[2], it[3]])).into();
    let mut origin = Origin::default();
    // Binary files often begin with "solid" too.
    let mut mesh = if HEADER + FACET * count != input.size && is_text(&start, count, input.size)? {
        text(&input.all()?, &mut origin, finder)?
    } else {
        binary(input, count)?
    };
    finish(&mut mesh, &plain_material())?;
    Ok(origin.model(vec![mesh], vec![plain_material()]))
}

fn is_text(start: &[u8], count: u64, size: u64) -> Result<bool> {
    // A binary file with bytes to spare may have a UTF-16 title.
    if count <= limits::TRIANGLES && (HEADER + FACET * count..HEADER + 2 * FACET * count).contains(&size) {
        return Ok(false);
    }
    let lower = text_of(start)?.to_ascii_lowercase();
    let has = |word: &[u8]| lower.windows(word.len()).any(|it| it == word);
    Ok(has(b"outer") && has(b"facet") || !lower.contains(&0) && (has(b"solid") || has(b"facet")))
}

fn binary(input: &Input, mut count: u64) -> Result<Mesh> {
    // A program that writes to a pipe cannot go back to fill in the count.
    if count == 0 && input.size % FACET == HEADER % FACET {
        count = input.size.saturating_sub(HEADER) / FACET;
    }
    let size = HEADER + FACET * count;
    if size > input.size {
        refuse!(
            "the file is truncated: it has {} bytes, and its count of {count} triangles needs {size}",
            input.size
        );
    }
    limits::check(count, limits::TRIANGLES, "triangles")?;
    let mut positions = Vec::with_capacity(3 * count as usize);
    for facet in input.part(HEADER..size)?.as_chunks::<{ FACET as usize }>().0 {
        let corners = facet[12..48].as_chunks().0.as_chunks::<3>().0;
        positions.extend(corners.iter().map(|corner| Vec3::from(corner.map(f32::from_le_bytes))));
    }
    Ok(Mesh { indices: (0..positions.len() as u32).collect(), positions, ..Mesh::default() })
}

/// Writers differ in every keyword but `vertex`, so a facet is the vertices that follow each other.
fn text(bytes: &[u8], origin: &mut Origin, finder: &Finder) -> Result<Mesh> {
    let (mut mesh, mut lines, mut polygon) = (Mesh::default(), Lines::new(bytes)?, Vec::new());
    let (mut in_solid, mut in_facet) = (true, false);
    while let Some(mut line) = lines.next()? {
        let (mut in_name, mut ending) = (false, false);
        while !line.is_empty() {
            let word;
            (word, line) = first_word(line);
            let is = |keyword: &[u8]| word.eq_ignore_ascii_case(keyword);
            let begins =
                |start: &[u8]| word.get(..start.len()).is_some_and(|it| it.eq_ignore_ascii_case(start));
            // A solid's name runs to the end of its line, unless the whole file is on that line.
            in_name &= !(is(b"facet") && first_word(line).0.eq_ignore_ascii_case(b"normal"));
            if in_name {
                continue;
            }
            if is(b"vertex") {
                let position = vertex(&mut line).at(format_args!("line {}", lines.number))?;
                polygon.push(mesh.positions.len() as u32);
                mesh.positions.push(origin.local(position));
                continue;
            }
            if let count @ 1..3 = polygon.len() {
                refuse!("line {}: a facet needs three vertices, and this has {count}", lines.number);
            }
            triangulate(&polygon, &mesh.positions, |it| mesh.indices.extend(it.map(|at| polygon[at])));
            polygon.clear();
            if begins(b"solid") || begins(b"endsolid") {
                (in_name, in_solid) = (true, !(ending || begins(b"end")));
            } else if is(b"facet") || is(b"endfacet") {
                in_facet = !(ending || begins(b"end"));
            }
            ending = is(b"end");
        }
    }
    if !polygon.is_empty() || in_solid && (in_facet || mesh.indices.is_empty()) {
        refuse!("the file is truncated: it ends at line {}, before `endsolid`", lines.number);
    }
    if in_solid {
        finder.note(format_args!("it does not end with `endsolid`, so it may be truncated"));
    }
    limits::check(mesh.triangles().len() as u64, limits::TRIANGLES, "triangles")?;
    Ok(mesh)
}

/// Takes three numbers from the start of `line`.
fn vertex(line: &mut &[u8]) -> Result<DVec3> {
    let mut position = [0.0; 3];
    for value in &mut position {
        let word;
        (word, *line) = first_word(line);
        if word.is_empty() {
            refuse!("a vertex needs three numbers; is the file truncated?");
        }
        *value = number(word)?;
    }
    limits::check_numbers(&position)?;
    Ok(position.into())
}

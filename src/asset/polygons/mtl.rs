//! MTL: an OBJ's materials.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::path::{Path, PathBuf};

use glam::{DVec3, Vec3};

use super::maps::{MapLine, Maps};
use super::plain_material;
use super::text::{Lines, first_word, numbers, unquoted, words};
use crate::Result;
use crate::asset::files::{self, Context};
use crate::asset::finder::{Finder, Name};
use crate::asset::{Alpha, Material, limits, names};

/// What an MTL says of one material.
#[derive(Default)]
struct Entry {
    folder: PathBuf,
    diffuse: Option<Vec3>,
    emissive: Option<Vec3>,
    dissolve: Option<f32>,
    clearness: Option<f32>,
    filter: Option<Vec3>,
    illumination: f32,
    diffuse_map: Option<MapLine>,
    emissive_map: Option<MapLine>,
    opacity_map: Option<MapLine>,
}

/// The materials that a file may use, and those that it has used so far.
pub struct Library<'a> {
    finder: &'a Finder<'a>,
    read: HashSet<PathBuf>,
    entries: Vec<Entry>,
    by_name: HashMap<Vec<u8>, usize>,
    by_loose_name: HashMap<Vec<u8>, usize>,
    used: HashMap<Vec<u8>, usize>,
    pub materials: Vec<Material>,
    pub maps: Maps<'a>,
}

impl<'a> Library<'a> {
    /// Reads the libraries on an OBJ's `mtllib` lines, and others if those lack a material that is `used`.
    pub fn open(finder: &'a Finder<'a>, lines: &[Vec<u8>], used: &[&[u8]]) -> Result<Self> {
        let mut library = Self {
            finder,
            read: HashSet::new(),
            entries: Vec::new(),
            by_name: HashMap::new(),
            by_loose_name: HashMap::new(),
            used: HashMap::new(),
            materials: Vec::new(),
            maps: Maps::new(finder),
        };
        let (mut missing, mut seen) = (Vec::new(), HashSet::new());
        for name in lines.iter().filter(|line| seen.insert(*line)).flat_map(|line| library_names(line)) {
            if !library.add(name)? {
                missing.push(names::text(name));
            }
        }
        let unknown = |library: &Self| {
            // Blender writes `(null)` for no material.
            let named = used.iter().filter(|name| !matches!(**name, b"" | b"(null)"));
            named.filter(|name| library.entry(name).is_none()).copied().collect::<BTreeSet<_>>()
        };
        // Files are renamed in pairs, and unpacking changes the bytes of a name.
        let own = PathBuf::from(finder.model.with_extension("mtl").file_name().unwrap_or_default());
        if !unknown(&library).is_empty() || !missing.is_empty() {
            let count = library.entries.len();
            library.add(own.as_os_str().as_encoded_bytes())?;
            if let Some(only) = finder.only_mtl().filter(|_| !missing.is_empty() && library.read.is_empty()) {
                library.add(only.as_os_str().as_encoded_bytes())?;
                finder.note(format_args!("{} is missing, so {} is used", missing[0], only.display()));
            }
            if library.entries.len() > count && unknown(&library).is_empty() {
                missing.clear();
            }
        }
        // OBJ files are so often passed on alone that this cannot be an error.
        missing
            .iter()
            .for_each(|name| finder.note(format_args!("{name} is missing, so its materials are white")));
        let unknown = unknown(&library);
        if missing.is_empty() && !unknown.is_empty() {
            let first: Vec<_> =
                unknown.iter().take(5).map(|name| format!("{:?}", names::text(name))).collect();
            let more =
                if unknown.len() > 5 { format!(" or {} more", unknown.len() - 5) } else { String::new() };
            finder
                .note(format_args!("no MTL file has the material {}{more}; white is used", first.join(", ")));
        }
        // Scanners name a library of one material, and never say to use it.
        if library.entries.len() == 1 && used.iter().all(|name| name.is_empty()) {
            library.by_name.insert(Vec::new(), 0);
        }
        Ok(library)
    }

    /// Reads the library with this name, and says whether there is one.
    fn add(&mut self, name: &[u8]) -> Result<bool> {
        let Some(path) = self.finder.find(self.finder.folder, Name::Path(name))? else { return Ok(false) };
        let empty = path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0);
        if self.read.insert(path.clone()) && !empty {
            self.parse(&path).at(path.display())?;
        }
        Ok(true)
    }

    fn parse(&mut self, path: &Path) -> Result<()> {
        let (bytes, folder, first) = (files::read(path)?, path.parent().unwrap_or(path), self.entries.len());
        self.finder.reserve(bytes.len() as u64)?;
        let mut lines = Lines::new(&bytes)?;
        while let Some(line) = lines.next()? {
            let (keyword, rest) = first_word(line);
            let keyword = keyword.to_ascii_lowercase();
            if keyword == b"newmtl" {
                self.by_name.insert(rest.into(), self.entries.len());
                self.by_loose_name.insert(names::loose(unquoted(rest)), self.entries.len());
                self.entries.push(Entry { folder: folder.into(), ..Entry::default() });
            } else if let Some(entry) = self.entries[first..].last_mut() {
                entry.add(self.finder, &keyword, rest).at(format_args!("line {}", lines.number))?;
            }
        }
        Ok(())
    }

    fn entry(&self, name: &[u8]) -> Option<usize> {
        self.by_name.get(name).or_else(|| self.by_loose_name.get(&names::loose(unquoted(name)))).copied()
    }

    /// The index of the material with this name; a white one if there is none.
    pub fn material(&mut self, name: &[u8]) -> Result<usize> {
        if !self.used.contains_key(name) {
            let text = names::text(name);
            let material = match self.entry(name) {
                Some(entry) => {
                    self.entries[entry].convert(&mut self.maps).at(format_args!("material {text}"))?
                }
                None => plain_material(),
            };
            self.used.insert(name.into(), self.materials.len());
            self.materials.push(Material { name: text.into(), ..material });
        }
        Ok(self.used[name])
    }
}

impl Entry {
    fn add(&mut self, finder: &Finder, keyword: &[u8], rest: &[u8]) -> Result<()> {
        let single = |rest| color(rest).map(|rgb| rgb.map(|rgb| rgb.x));
        match keyword {
            b"kd" if first_word(rest).0 == b"spectral" => refuse!("a spectral colour cannot be read"),
            b"kd" => self.diffuse = color(rest)?,
            b"ke" => self.emissive = color(rest)?,
            b"d" => self.dissolve = single(rest)?,
            b"tr" => self.clearness = single(rest)?,
            b"tf" => self.filter = color(rest).unwrap_or_default(),
            b"illum" => self.illumination = single(rest).unwrap_or_default().unwrap_or_default(),
            [b'm', b'a', b'p', b'_', ..] | b"bump" | b"disp" | b"decal" | b"refl" | b"norm" => {
                let map = MapLine::parse(rest);
                if let Ok(Some(map)) = &map {
                    finder.mention(&self.folder, Name::Path(&map.name));
                }
                match keyword {
                    b"map_kd" => self.diffuse_map = map?,
                    b"map_ke" => self.emissive_map = map?,
                    b"map_d" | b"map_tr" | b"map_opacity" => self.opacity_map = map?,
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn opacity(&self) -> f32 {
        // Programs disagree on which way `Tr` and `Tf` run, and none means a surface to vanish.
        let cleared = self.clearness.filter(|&tr| tr < 1.0).map(|tr| 1.0 - tr);
        // Maya has no other way to say it.
        let filtered = self.filter.map(|rgb| rgb.element_sum() / 3.0);
        let filtered = filtered.filter(|&opacity| opacity > 0.0 && self.illumination == 4.0);
        // Older Blenders write 0 where a map decides.
        let dissolve = self.dissolve.map(|d| if d == 0.0 && self.opacity_map.is_some() { 1.0 } else { d });
        dissolve.or(cleared).or(filtered).unwrap_or(1.0).clamp(0.0, 1.0)
    }

    fn convert(&self, maps: &mut Maps) -> Result<Material> {
        let mut texture = |map: &Option<MapLine>| map.as_ref().map(|map| maps.texture(&self.folder, map));
        let mut base_texture = texture(&self.diffuse_map).transpose()?;
        let emissive_texture = texture(&self.emissive_map).transpose()?;
        let mut alpha = Alpha::Opaque;
        if let Some(map) = &self.opacity_map {
            (base_texture, alpha) = maps.with_opacity(base_texture, &self.folder, map)?;
        }
        // A map replaces its colour: exporters leave grey or black there.
        let tint =
            |rgb: Vec3, map: &Option<MapLine>| if map.is_some() { Vec3::ONE } else { rgb.max(Vec3::ZERO) };
        let diffuse = tint(self.diffuse.unwrap_or(Vec3::ONE), &self.diffuse_map).min(Vec3::ONE);
        Ok(Material {
            base_color: diffuse.extend(self.opacity()),
            emissive: tint(self.emissive.unwrap_or_default(), &self.emissive_map),
            alpha: if self.opacity() < 1.0 { Alpha::Blend } else { alpha },
            base_texture,
            emissive_texture,
            ..plain_material()
        })
    }
}

/// Three numbers, or one for all three. `None` if there is none.
fn color(rest: &[u8]) -> Result<Option<Vec3>> {
    let (word, after) = first_word(rest);
    let (rgb, count) = numbers(if matches!(word, b"xyz" | b"-halo") { after } else { rest })?;
    limits::check_numbers(&rgb)?;
    Ok((count > 0).then(|| if count < 3 { DVec3::splat(rgb[0]) } else { rgb.into() }.as_vec3()))
}

/// The files on a `mtllib` line: one name with spaces in it, or several names.
fn library_names(line: &[u8]) -> Vec<&[u8]> {
    let listed = words(line).take_while(|word| !word.starts_with(b"#")).map(unquoted);
    let is_mtl = |name: &[u8]| name.to_ascii_lowercase().ends_with(b".mtl");
    if listed.clone().all(is_mtl) { listed.collect() } else { vec![unquoted(line)] }
}

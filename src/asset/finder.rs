//! Finding the files that a model names, wherever its maker's computer had them.

use std::cell::{Cell, OnceCell, RefCell};
use std::collections::{HashMap, HashSet, VecDeque};
use std::ffi::{OsStr, OsString};
use std::fs::DirEntry;
use std::path::{Component, Path, PathBuf};

use percent_encoding::percent_decode;

use super::access::{Access, IMAGES, has_extension};
use super::{LoadOptions, Model, limits, names};
use crate::Result;

/// Where packs and modelling programs keep textures, in a model's folder or beside it.
const USUAL: &[&str] = &["textures", "texture", "tex", "maps", "images", "sourceimages", "materials"];
/// A subfolder with one of these in it is another model's.
const MODELS: &[&str] = &["gltf", "glb", "vrm", "fbx", "obj", "ply"];
/// A search gives up after this many folder entries, as when the model lies in a home folder.
const MOST_ENTRIES: usize = 20_000;
const LONGEST_NAME: usize = 4096;

/// A name as a file gives it.
#[derive(Clone, Copy)]
pub(super) enum Name<'a> {
    /// Meant as it is written.
    Path(&'a [u8]),
    /// Meant to be percent-decoded.
    Uri(&'a str),
}

/// Finds what one model names, and keeps the record of its files, notes and size.
pub(super) struct Finder<'a> {
    pub model: &'a Path,
    pub folder: &'a Path,
    access: Access,
    /// The entries of folders, by their [`names::loose`] form.
    listings: RefCell<HashMap<PathBuf, HashMap<Vec<u8>, OsString>>>,
    /// The files around the model, by the loose form of their stem.
    around: OnceCell<HashMap<Vec<u8>, Vec<PathBuf>>>,
    files: RefCell<Vec<PathBuf>>,
    notes: RefCell<Vec<String>>,
    decoded: Cell<u64>,
}

impl<'a> Finder<'a> {
    pub fn new(model: &'a Path, options: &LoadOptions) -> Self {
        let folder = model.parent().unwrap_or(Path::new(""));
        Self {
            model,
            folder,
            access: Access::new(folder, options.scene_folder.as_deref(), &options.allow),
            listings: RefCell::default(),
            around: OnceCell::new(),
            files: vec![model.to_owned()].into(),
            notes: RefCell::default(),
            decoded: Cell::new(0),
        }
    }

    /// Tells the user something about the model.
    pub fn note(&self, note: std::fmt::Arguments) {
        self.notes.borrow_mut().push(format!("{}: {note}", self.model.display()));
    }

    /// Counts `bytes` that are about to be allocated against the model's limit.
    pub fn reserve(&self, bytes: u64) -> Result<()> {
        self.decoded.set(self.decoded.get().saturating_add(bytes));
        limits::check(self.decoded.get(), limits::DECODED_BYTES, "bytes of decoded data")
    }

    /// Hands the record to the model.
    pub fn finish(self, model: &mut Model) {
        let (mut files, mut notes) = (HashSet::new(), HashSet::new());
        model.files.extend(self.files.into_inner().into_iter().filter(|it| files.insert(it.clone())));
        model.notes.extend(self.notes.into_inner().into_iter().filter(|it| notes.insert(it.clone())));
    }

    /// Records a file that is named, whether or not it will be opened.
    pub fn mention(&self, base: &Path, name: Name) {
        // Only a file that is needed is worth an error.
        let _ = self.search(base, name, false);
    }

    /// The file that one in `base` means by `name`, if there is one. It is an error if it may not be read.
    pub fn find(&self, base: &Path, name: Name) -> Result<Option<PathBuf>> {
        self.search(base, name, true)
    }

    /// As [`Finder::find`], for a file that must be there.
    pub fn need(&self, base: &Path, name: Name) -> Result<PathBuf> {
        match self.find(base, name)? {
            Some(path) => Ok(path),
            None => refuse!(
                "{} is missing: it is neither where its name says nor elsewhere in the model's folder",
                names::text(&name.spellings()[0])
            ),
        }
    }

    /// The one MTL beside the model, unless another OBJ has its stem.
    pub fn only_mtl(&self) -> Option<PathBuf> {
        let names: Vec<_> = entries(self.folder).map(|entry| PathBuf::from(entry.file_name())).collect();
        let [only] = names.iter().filter(|name| has_extension(name, &["mtl"])).collect::<Vec<_>>()[..] else {
            return None;
        };
        self.locate(self.folder, &only.with_extension("obj")).is_none().then(|| only.clone())
    }

    fn search(&self, base: &Path, name: Name, needed: bool) -> Result<Option<PathBuf>> {
        let spellings = name.spellings();
        limits::check(spellings[0].len() as u64, LONGEST_NAME as u64, "bytes in a file's name")?;
        let paths: Vec<_> = spellings.iter().map(|spelling| native(spelling)).collect();
        let local = || paths.iter().filter(|path| !is_remote(path));
        // A missing file is recorded too, so that the model is read again when it turns up.
        let mut missing = local().next().map(|path| base.join(path));
        let mut refusal = None;
        let mut admit = |path: &PathBuf| {
            self.files.borrow_mut().push(path.clone());
            self.access.resolve(path).map_err(|error| refusal.get_or_insert(error)).is_ok()
        };
        // A backslash may also be half of a character.
        let verbatim = local().next().map(|_| PathBuf::from(os_string(&spellings[0])));
        let exact = verbatim.iter().chain(local()).filter_map(|path| self.locate(base, path));
        // Windows would take Blender's `//textures/a.png` for a share, which has no folder or file name.
        let ends: Vec<_> = paths.iter().map(|path| without_leading_slashes(path)).collect();
        let moved = ends.iter().flat_map(|path| self.moved(base, path));
        if let Some(found) = exact.inspect(|_| missing = None).chain(moved).find(&mut admit) {
            return Ok(Some(found));
        }
        self.files.borrow_mut().extend(missing);
        let named = names::text(&spellings[0]);
        match &self.namesakes(&ends[0], needed).into_iter().filter(admit).collect::<Vec<_>>()[..] {
            [found] if refusal.is_none() => {
                if needed {
                    self.note(format_args!("{named} is missing, so {} is used", found.display()));
                }
                Ok(Some(found.clone()))
            }
            [one, other, ..] if refusal.is_none() => {
                refuse!("{named} is missing, and could be {} or {}", one.display(), other.display())
            }
            _ if local().count() < paths.len() => {
                refuse!("{named} is not a local path; only files on this computer are read")
            }
            _ => refusal.map_or(Ok(None), Err),
        }
    }

    /// `path` from `folder`, as it would be found on Windows: in any letter case.
    fn locate(&self, folder: &Path, path: &Path) -> Option<PathBuf> {
        let mut found = folder.to_owned();
        for component in path.components() {
            match component {
                Component::Normal(wanted) if !found.join(wanted).exists() => {
                    let mut listings = self.listings.borrow_mut();
                    let listing = listings.entry(found.clone()).or_insert_with(|| {
                        let names = entries(&found).rev().map(|entry| entry.file_name());
                        names.map(|name| (loose(&name), name)).collect()
                    });
                    found.push(listing.get(&loose(wanted))?);
                }
                _ => found.push(component),
            }
        }
        found.exists().then_some(found)
    }

    /// The files that the end of `path` leads to from around the model, longest end first.
    fn moved(&self, base: &Path, path: &Path) -> impl Iterator<Item = PathBuf> {
        let steps = path.components().rev().take_while(|step| matches!(step, Component::Normal(_))).take(8);
        let ends: Vec<PathBuf> = steps
            .scan(None, |end: &mut Option<PathBuf>, step| {
                let step = Path::new(&step);
                *end = Some(end.as_ref().map_or_else(|| step.to_owned(), |end| step.join(end)));
                end.clone()
            })
            .collect();
        ends.into_iter().enumerate().rev().flat_map(move |(folders, end)| {
            // A bare name in the parent folder is more likely some other model's.
            let above = (folders > 0).then(|| self.folder.join(".."));
            let starts = [base.to_owned(), self.folder.to_owned()].into_iter().chain(above);
            starts.filter_map(move |start| self.locate(&start, &end)).filter(|found| found.is_file())
        })
    }

    /// The likeliest of the files around the model that have the name at the end of `path`.
    /// With `converted`, an image may have been saved in another format.
    fn namesakes(&self, path: &Path, converted: bool) -> Vec<PathBuf> {
        let Some(stem) = path.file_stem() else { return Vec::new() };
        let converted = converted && !has_extension(path, &["bin", "mtl"]);
        let rank = |found: &Path| {
            let alike = found.file_name().map(loose) == path.file_name().map(loose);
            let usual = found.parent().and_then(Path::file_name).is_some_and(is_usual);
            (alike || converted && has_extension(found, IMAGES))
                .then(|| (!alike, !usual, found.components().count()))
        };
        let all = self.around.get_or_init(|| self.walk()).get(&loose(stem)).map_or(&[][..], Vec::as_slice);
        let best = all.iter().filter_map(|found| rank(found)).min();
        all.iter().filter(|found| best.is_some() && rank(found) == best).cloned().collect()
    }

    /// The files below the model's folder and in the usual folders beside it, nearest first.
    fn walk(&self) -> HashMap<Vec<u8>, Vec<PathBuf>> {
        let real = |folder: &Path| folder.join(".").canonicalize().ok();
        let beside = USUAL.iter().filter_map(|name| self.locate(&self.folder.join(".."), Path::new(name)));
        let beside = beside.filter(|folder| real(folder) != real(self.folder));
        let mut folders: VecDeque<_> = [self.folder.to_owned()].into_iter().chain(beside).collect();
        let (mut files, mut seen) = (HashMap::<_, Vec<_>>::new(), 0);
        while let Some(folder) = folders.pop_front().filter(|_| seen < MOST_ENTRIES) {
            let listed: Vec<_> = entries(&folder).collect();
            seen += listed.len();
            if folder != self.folder && listed.iter().any(|entry| has_extension(&entry.path(), MODELS)) {
                continue;
            }
            for entry in listed.iter().filter(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
            {
                let path = folder.join(entry.file_name());
                // Links to folders are not followed, so the walk stays here and ends.
                if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    folders.push_back(path);
                } else {
                    files.entry(loose(path.file_stem().unwrap_or_default())).or_default().push(path);
                }
            }
        }
        files
    }
}

impl Name<'_> {
    /// What it means, then what it means to exporters that mistake paths and URIs for each other.
    fn spellings(self) -> Vec<Vec<u8>> {
        let decoded = |bytes| percent_decode(bytes).collect();
        let mut spellings: Vec<Vec<u8>> = match self {
            Self::Path(bytes) => vec![bytes.to_vec(), decoded(bytes)],
            Self::Uri(text) => vec![decoded(text.as_bytes()), text.into()],
        };
        spellings.dedup();
        spellings
    }
}

/// A name with either kind of slash, or a `file:` URL of this computer, as a path.
fn native(name: &[u8]) -> PathBuf {
    let name: Vec<u8> = name.iter().map(|&byte| if byte == b'\\' { b'/' } else { byte }).collect();
    let path = match name.strip_prefix(b"file://") {
        // The slash before a drive is the URL's own.
        Some(rest @ [b'/', _, b':', ..]) => &rest[1..],
        Some(rest @ [b'/', ..]) => rest,
        _ => &name,
    };
    os_string(path).into()
}

fn without_leading_slashes(path: &Path) -> PathBuf {
    let bytes = path.as_os_str().as_encoded_bytes();
    os_string(&bytes[bytes.iter().take_while(|byte| **byte == b'/').count()..]).into()
}

/// Whether it is a URL, or begins with the two slashes of a network share.
fn is_remote(path: &Path) -> bool {
    let name = path.to_string_lossy();
    name.starts_with("//") || name.split_once("://").is_some_and(|(it, _)| it.len() > 1 && !it.contains('/'))
}

fn os_string(bytes: &[u8]) -> OsString {
    #[cfg(unix)]
    return std::os::unix::ffi::OsStringExt::from_vec(bytes.to_vec());
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}

fn loose(name: &OsStr) -> Vec<u8> {
    names::loose(name.as_encoded_bytes())
}

fn is_usual(name: &OsStr) -> bool {
    USUAL.iter().any(|usual| name.eq_ignore_ascii_case(usual))
}

/// What is in a folder, by name; nothing if it cannot be read.
fn entries(folder: &Path) -> impl DoubleEndedIterator<Item = DirEntry> + use<> {
    let mut entries: Vec<_> = folder.join(".").read_dir().into_iter().flatten().flatten().collect();
    entries.sort_by_cached_key(DirEntry::file_name);
    entries.into_iter()
}

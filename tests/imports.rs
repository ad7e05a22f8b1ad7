//! Imports follow the layers that `docs/architecture.md` lists, and no files import each other in a circle.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// A module's path from the crate's root.
type Module = Vec<String>;

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let paths = paths.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] });
    paths
        .filter(|path| path.extension().is_some_and(|it| it == "rs") && !path.ends_with("tests.rs"))
        .collect()
}

/// Each path of a `use` tree such as `a::{b, c::{self, d}}`.
fn flattened(tree: &str) -> Vec<Module> {
    let (mut paths, mut path, mut starts) = (Vec::new(), Vec::new(), vec![0]);
    for piece in format!("{tree},").split_inclusive(['{', '}', ',']) {
        let (words, sign) = piece.split_at(piece.len() - 1);
        let words: Vec<_> = words.split("::").filter_map(|word| word.split_whitespace().next()).collect();
        path.extend(words.iter().filter(|word| **word != "self").map(|word| word.to_string()));
        if sign == "{" {
            starts.push(path.len());
            continue;
        }
        paths.extend((!words.is_empty()).then(|| path.clone()));
        starts.pop_if(|_| sign == "}");
        path.truncate(*starts.last().unwrap());
    }
    paths
}

/// What each file names, from the crate's root, with whether it only passes that on.
fn imports() -> BTreeMap<Module, Vec<(Module, bool)>> {
    let file = |path: PathBuf| {
        let steps = path
            .with_extension("")
            .iter()
            .skip(1)
            .map(|it| it.to_str().unwrap().to_owned())
            .collect::<Vec<_>>();
        let module: Module = steps.into_iter().filter(|it| it != "mod" && it != "lib").collect();
        let text = std::fs::read_to_string(path).unwrap();
        let mut named = Vec::new();
        for (start, passes_on) in [("\nuse ", false), ("\npub use ", true), ("\npub(crate) use ", true)] {
            for path in text.split(start).skip(1).flat_map(|rest| flattened(rest.split(';').next().unwrap()))
            {
                let up = path.iter().take_while(|it| *it == "super").count();
                let whole = if path[0] == "crate" {
                    path[1..].into()
                } else {
                    [&module[..module.len() - up], &path[up..]].concat()
                };
                named.push((whole, passes_on));
            }
        }
        (module, named)
    };
    sources(Path::new("src")).into_iter().map(file).collect()
}

/// The file that declares what `path` names, if it is one of the crate's.
fn declaring(files: &BTreeMap<Module, Vec<(Module, bool)>>, path: &[String]) -> Module {
    let length = (0..=path.len()).rfind(|length| files.contains_key(&path[..*length])).unwrap();
    let passed_on =
        files[&path[..length]].iter().find(|(other, _)| other.last() == path.get(length) && other != path);
    passed_on
        .filter(|(other, _)| other[..] != path[..=length])
        .map_or(path[..length].into(), |(other, _)| declaring(files, other))
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let files = imports();
    let uses = |(module, named): (&Module, &Vec<(Module, bool)>)| {
        let used = named.iter().filter(|(_, passes_on)| !passes_on).map(|(path, _)| declaring(&files, path));
        (module.clone(), used.filter(|other| other != module).collect::<BTreeSet<_>>())
    };
    let graph: BTreeMap<_, _> = files.iter().map(uses).collect();
    let module = |path: &str| path.split("::").map(String::from).collect::<Module>();
    assert!(graph[&module("render::renderer")].contains(&module("scene::world::contents")));

    let comes_back = |start: &Module| {
        let (mut reached, mut next) = (BTreeSet::new(), Vec::from_iter(&graph[start]));
        while let Some(module) = next.pop() {
            next.extend(graph[module].iter().filter(|other| reached.insert(*other)));
        }
        reached.contains(start)
    };
    let circling: BTreeSet<_> = graph.keys().filter(|module| comes_back(module)).collect();
    let line = |module: &&Module| {
        let others = graph[*module].iter().filter(|it| circling.contains(it)).map(|it| it.join("::"));
        format!("{} uses {}\n", module.join("::"), others.collect::<Vec<_>>().join(", "))
    };
    assert!(circling.is_empty(), "{}", circling.iter().map(line).collect::<String>());
}

#[test]
fn each_module_imports_only_those_of_lower_layers() {
    let manual = include_str!("../docs/architecture.md");
    let order = manual.split('`').find(|text| text.starts_with("cli →")).unwrap();
    let layer =
        |module: &str| order.split('→').position(|layer| layer.split(',').any(|name| name.trim() == module));
    let files = imports();
    let mut crossings = 0;
    for (module, named) in files.iter().filter(|(module, _)| !module.is_empty() && module[0] != "main") {
        let own = layer(&module[0]).unwrap_or_else(|| panic!("the manual does not list {}", module[0]));
        let used = named.iter().map(|(path, _)| declaring(&files, path));
        for other in used.filter(|other| other.first().is_some_and(|top| *top != module[0])) {
            assert!(layer(&other[0]) > Some(own), "{} uses {}", module.join("::"), other.join("::"));
            crossings += 1;
        }
    }
    assert!(crossings > 100);
}

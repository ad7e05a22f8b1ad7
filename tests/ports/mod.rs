//! The generated files of `ports/` are current, and the HLSL compiles. `scripts/test-ports` runs the engines.

mod shaders;

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use tensen::codegen::{File, files, unreal};

fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

fn read(path: &str) -> String {
    fs::read_to_string(in_project(path)).unwrap()
}

#[test]
fn no_generated_file_is_stale() {
    let stale: Vec<_> =
        files().unwrap().into_iter().filter(|it| !it.is_current(&in_project(""))).map(|it| it.path).collect();
    assert!(stale.is_empty(), "run scripts/ports to bring these up to date: {stale:#?}");
}

#[test]
fn an_edit_or_a_new_source_makes_a_file_stale() {
    let from = |source: &str| File::translated("", "a.glsl", source.into(), |_| Ok("port".into()));
    let text = from("old").text(|_| unreachable!()).unwrap();
    assert!(from("old").accepts(&text) && !from("new").accepts(&text));
    assert!(!from("old").accepts(&text.replace("port", "edited")));
}

#[test]
fn no_generated_file_has_outlived_its_source() {
    let wanted: BTreeSet<_> = files().unwrap().iter().map(|file| in_project(&file.path)).collect();
    for folder in wanted.iter().filter_map(|path| path.parent()).collect::<BTreeSet<_>>() {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let generated = fs::read(&path).is_ok_and(|bytes| bytes.starts_with(b"// Generated from"));
            assert!(!generated || wanted.contains(&path), "delete {}", path.display());
        }
    }
}

/// Compiles `code` as Unreal wraps a Custom node: as the body of a function, after the file that it includes.
fn compile_node(stem: &str, pins: &str, code: &str) {
    let (folder, port) = (tempfile::tempdir().unwrap(), read(&format!("ports/unreal/{stem}.ush")));
    let shader = format!("{port}\nfloat3 main({pins}) : SV_Target\n{{\n{code}\n}}\n");
    let command = "glslangValidator -D -V -S frag -e main -o node.spv";
    unreal::tool(folder.path(), &format!("{stem}.hlsl"), shader.as_bytes(), command).unwrap();
}

#[test]
fn the_unreal_ports_compile() {
    for file in unreal::files().unwrap() {
        let stem = Path::new(&file.path).file_stem().unwrap().to_str().unwrap();
        compile_node(stem, "", &format!("{} tensen;\nreturn 0;", unreal::struct_name(stem)));
    }
}

#[test]
fn the_manuals_custom_nodes_compile() {
    let manual = read("docs/unreal.md");
    let nodes: Vec<_> = manual.split("```").filter_map(|block| block.strip_prefix("hlsl\n")).collect();
    assert!(!nodes.is_empty());
    for code in nodes {
        let field = |name: &str| code.lines().find_map(|line| line.strip_prefix(name)).unwrap_or_default();
        let outputs = field("// Additional outputs: ").replace(',', ";");
        let stem = field("// Include: ").trim_end_matches(".ush");
        compile_node(stem, field("// Inputs: "), &format!("{outputs};\n{code}"));
    }
}

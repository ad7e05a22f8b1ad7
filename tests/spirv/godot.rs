//! The shaders that the Godot add-on compiles at run time, compiled as it does.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use shaderc::{CompileOptions, Compiler, EnvVersion, ResolvedInclude, ShaderKind, TargetEnv};

const ADD_ON: &str = "ports/godot/addons/tensen";

/// The GLSL in the add-on's resource, by file name.
fn sources() -> BTreeMap<String, String> {
    let resource = fs::read_to_string(format!("{ADD_ON}/generated/shaders.tres")).unwrap();
    let table = resource.split_once("metadata/files = {").unwrap().1.trim_end().trim_end_matches('}').trim();
    // But for its line breaks and its last comma, the table is JSON.
    let json = table.trim_end_matches(',').replace("\",\n\"", "\",\"").replace('\n', "\\n");
    serde_json::from_str(&format!("{{{json}}}")).unwrap()
}

/// All of the add-on's GDScript.
fn scripts(folder: &Path) -> String {
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let text = |path: &Path| match path.extension() {
        _ if path.is_dir() => scripts(path),
        Some(extension) if extension == "gd" => fs::read_to_string(path).unwrap(),
        _ => String::new(),
    };
    paths.map(|path| text(&path)).collect()
}

/// Each shader's name and SPIR-V, with each set of the macros that the shaders test and the scripts name.
pub fn shaders() -> Vec<(String, Vec<u8>)> {
    let (sources, scripts, compiler) = (sources(), scripts(ADD_ON.as_ref()), Compiler::new().unwrap());
    let conditions = sources.values().flat_map(|text| text.lines()).filter(|line| line.starts_with("#if"));
    let macros: BTreeSet<_> = conditions
        .flat_map(|line| line.split([' ', '(', ')']))
        .filter(|word| word.starts_with(char::is_uppercase) && scripts.contains(&format!("\"{word}\"")))
        .collect();
    let (mut shaders, mut seen) = (Vec::new(), BTreeSet::new());
    for (name, source) in sources.iter().filter(|(_, source)| source.starts_with("#version")) {
        let kind = match name.rsplit('.').next() {
            Some("vert") => ShaderKind::Vertex,
            Some("frag") => ShaderKind::Fragment,
            _ => ShaderKind::Compute,
        };
        for set in 0..1 << macros.len() {
            let chosen: Vec<_> =
                (0..).zip(&macros).filter(|it| set >> it.0 & 1 == 1).map(|it| it.1).collect();
            let mut options = CompileOptions::new().unwrap();
            options.set_target_env(TargetEnv::Vulkan, EnvVersion::Vulkan1_1 as u32);
            options.add_macro_definition("SAMPLES", Some("4"));
            chosen.iter().for_each(|name| options.add_macro_definition(name, None));
            options.set_include_callback(|name, _, _, _| {
                Ok(ResolvedInclude { resolved_name: name.into(), content: sources[name].clone() })
            });
            if seen.insert(compiler.preprocess(source, name, "main", Some(&options)).unwrap().as_text()) {
                let spirv = compiler.compile_into_spirv(source, kind, name, "main", Some(&options));
                let spirv = spirv.unwrap_or_else(|error| panic!("{name} with {chosen:?}: {error}"));
                shaders.push((format!("Godot's {name} {chosen:?}"), spirv.as_binary_u8().into()));
            }
        }
    }
    assert!(macros.len() > 1 && shaders.len() > 10, "only {} shaders, with {macros:?}", shaders.len());
    shaders
}

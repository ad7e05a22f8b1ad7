//! The shaders as the engines get them.

use std::collections::{BTreeMap, BTreeSet};

use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{AddressSpace, Module, TypeInner};
use tensen::stroke::blocks::*;
use tensen::stroke::schedule::{BUDGET, INK, PLAN, SILHOUETTE_STROKES, TRACE, TRACK};

use super::read;

fn scheduled() -> BTreeSet<&'static str> {
    [PLAN, TRACE, TRACK, SILHOUETTE_STROKES, BUDGET, &[INK]].concat().iter().map(|it| it.shader).collect()
}

/// The bytes of a list's header and of each of its entries, as the host has them.
fn host_layout(binding: u32) -> (usize, usize) {
    match binding {
        LIST_STEP => (size_of::<Step>(), 0),
        LIST_VIEW => (size_of::<StrokeView>(), 0),
        LIST_SUBJECTS => (0, size_of::<Subject>()),
        LIST_PENS => (0, size_of::<Pen>()),
        LIST_STATES | LIST_OLD_STATES => (size_of::<StateHeader>(), size_of::<SubjectState>()),
        LIST_FIGURES => (0, size_of::<Figure>()),
        LIST_WORDS | LIST_MASK => (0, 4),
        LIST_SIDES => (0, size_of::<Side>()),
        LIST_RANKS => (0, size_of::<Rank>()),
        LIST_CHAINS => (0, size_of::<Chain>()),
        LIST_POINTS => (0, size_of::<Point>()),
        LIST_CANDIDATES => (0, size_of::<Candidate>()),
        LIST_MARKS | LIST_OLD_MARKS => (0, size_of::<Mark>()),
        LIST_STROKES => (0, size_of::<Stroke>()),
        _ => panic!("no engine binds list {binding}"),
    }
}

/// The same, as a shader's block has them.
fn shader_layout(module: &Module, block: &TypeInner) -> (usize, usize) {
    let TypeInner::Struct { members, span } = block else { panic!("{block:?}") };
    let last = members.last().unwrap();
    match module.types[last.ty].inner {
        TypeInner::Array { stride, .. } => (last.offset as usize, stride as usize),
        _ => (*span as usize, 0),
    }
}

#[test]
fn every_shader_is_valid_wgsl_with_a_few_buffers_of_the_hosts_layout() {
    let text = read("ports/three/src/generated/passes.ts");
    let parts: Vec<_> = text.split('`').collect();
    let shaders: BTreeMap<_, _> =
        parts.chunks_exact(2).map(|it| (it[0].rsplit('"').nth(1).unwrap(), it[1])).collect();
    assert!(scheduled().iter().all(|name| shaders.contains_key(name)), "{:?}", shaders.keys());
    for (name, wgsl) in shaders {
        let module = naga::front::wgsl::parse_str(wgsl).unwrap_or_else(|error| panic!("{name}: {error:?}"));
        // With what every WebGPU device has, and no more. That is 128 threads at the compatibility level.
        let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
        validator.validate(&module).unwrap_or_else(|error| panic!("{name}: {error:?}"));
        assert!(module.entry_points[0].workgroup_size.iter().product::<u32>() <= 128, "{name}");
        assert!(!wgsl.contains("num_workgroups"), "{name}");

        let mut storage = 0;
        for (_, global) in module.global_variables.iter() {
            storage += u32::from(matches!(global.space, AddressSpace::Storage { .. }));
            let list = global.binding.map(|it| it.binding).filter(|it| *it <= LIST_STROKES);
            if let Some(list) = list.filter(|_| name.starts_with("stroke/")) {
                let layout = shader_layout(&module, &module.types[global.ty].inner);
                assert_eq!(layout, host_layout(list), "{name}: list {list}");
            }
        }
        assert!((1..=8).contains(&storage), "{name} uses {storage} storage buffers");
    }
}

/// A file that tensen renames is no longer stood in for, and Godot would find that out only as it draws.
#[test]
fn godots_shaders_compile() {
    let resource = read("ports/godot/addons/tensen/generated/shaders.tres");
    let entries = resource.split_once("= {\n").unwrap().1.trim_end_matches([',', '\n', '}']);
    let json = format!("{{{}}}", entries.replace("\",\n\"", "\",\"").replace('\n', "\\n"));
    let files: BTreeMap<String, String> = serde_json::from_str(&json).unwrap();
    assert!(scheduled().iter().all(|name| files.contains_key(*name)));
    let compiler = shaderc::Compiler::new().unwrap();
    for (name, source) in &files {
        let (stage, variants) = match &**name {
            "piece.vert" => (shaderc::ShaderKind::Vertex, &["MASK", "STENCIL"][..]),
            "piece.frag" => (shaderc::ShaderKind::Fragment, &["CUTS", "STENCIL"][..]),
            _ if source.starts_with("#version") => (shaderc::ShaderKind::Compute, &["MULTISAMPLED"][..]),
            _ => continue,
        };
        for variant in variants {
            let mut options = shaderc::CompileOptions::new().unwrap();
            options.add_macro_definition("SAMPLES", Some("4"));
            options.add_macro_definition(variant, None);
            options.set_include_callback(|name, _, _, _| {
                Ok(shaderc::ResolvedInclude { resolved_name: name.into(), content: files[name].clone() })
            });
            let compiled = compiler.compile_into_spirv(source, stage, name, "main", Some(&options));
            compiled.unwrap_or_else(|error| panic!("{error}"));
        }
        assert!(!source.contains("gl_NumWorkGroups"), "{name}");
    }
}

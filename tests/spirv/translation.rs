//! Every shader through a current SPIRV-Cross: to Metal, as MoltenVK and Godot do, and to HLSL.

use std::io::{Seek, Write};
use std::process::Command;
use std::sync::LazyLock;

use ::spirv::{AddressingModel, Op};

use super::{MODULES, SHADERS, compiled};

/// The Metal of macOS 11, the oldest that MoltenVK runs on.
const METAL: &str = "--msl --msl-version 20300";
/// Direct3D has no size of points, and Godot leaves it out as this does.
const HLSL: &str = "--hlsl --shader-model 60 --hlsl-enable-compat";

/// The text, or else the translator's complaint.
fn translated(spirv: &[u8], options: &str) -> Result<String, String> {
    static PROGRAM: LazyLock<String> = LazyLock::new(|| {
        let output = Command::new("scripts/setup-spirv-cross").output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap().trim_end().into()
    });
    let mut input = tempfile::tempfile().unwrap();
    input.write_all(spirv).and_then(|()| input.rewind()).unwrap();
    let output = Command::new(&*PROGRAM).arg("-").args(options.split(' ')).stdin(input).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn metal_fault(spirv: &[u8]) -> Option<String> {
    let metal = match translated(spirv, METAL) {
        Ok(metal) => metal,
        Err(complaint) => return Some(complaint),
    };
    // The entry point comes last. It has the sample mask as a number, which a helper takes as an array.
    let helpers = metal.split_once(" main0(").unwrap().0;
    helpers.contains("gl_SampleMaskIn").then(|| "gl_SampleMaskIn is read outside main".into())
}

fn assert_no_faults<'a>(
    shaders: impl Iterator<Item = &'a (String, Vec<u8>)>,
    fault: impl Fn(&[u8]) -> Option<String>,
) {
    let shaders: Vec<_> = shaders.collect();
    let faults: Vec<_> = shaders.iter().filter_map(|(name, spirv)| Some((name, fault(spirv)?))).collect();
    assert!(shaders.len() > 10 && faults.is_empty(), "of {} shaders: {faults:#?}", shaders.len());
}

#[test]
fn every_shader_translates_to_metal() {
    assert!(metal_fault(&compiled("color.x = first_mask();")).is_some());
    assert_eq!(metal_fault(&compiled("color.x = edge(gl_SampleMaskIn[0]);")), None);
    assert_no_faults(SHADERS.iter(), metal_fault);
}

/// HLSL has no buffer addresses. Shaders that have them run only on Vulkan, and none of Godot's is among them.
#[test]
fn every_shader_that_binds_its_buffers_translates_to_hlsl() {
    let binds = SHADERS.iter().zip(&*MODULES).filter(|((name, _), module)| {
        let logical = module.all(Op::MemoryModel).all(|it| it.words[0] == AddressingModel::Logical as u32);
        logical || name.starts_with("Godot")
    });
    assert_no_faults(binds.map(|(shader, _)| shader), |spirv| translated(spirv, HLSL).err());
}

/// Direct3D has no such value, and Godot 4.6 does not supply the one that stands in for it.
#[test]
fn no_shader_of_godots_reads_the_number_of_workgroups() {
    let reads = |spirv: &[u8]| translated(spirv, HLSL).unwrap().contains("SPIRV_Cross_NumWorkgroups");
    let source =
        "#version 460\nlayout(binding = 0) buffer A { uint x; }; void main() { x = gl_NumWorkGroups.x; }";
    let compiler = shaderc::Compiler::new().unwrap();
    let sample = compiler.compile_into_spirv(source, shaderc::ShaderKind::Compute, "sample", "main", None);
    assert!(reads(sample.unwrap().as_binary_u8()));
    assert_no_faults(SHADERS.iter().filter(|(name, _)| name.starts_with("Godot")), |spirv| {
        reads(spirv).then(|| "gl_NumWorkGroups".into())
    });
}

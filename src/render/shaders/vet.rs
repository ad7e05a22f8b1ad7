//! What a user's code may hold, judged from its SPIR-V.

use spirv::{Capability, Op, StorageClass};

/// Passes code that computes and samples its own `images`, and has no other way in or out.
pub fn check(spirv: &[u32], images: usize) -> Result<(), String> {
    let refuse = |what: String| {
        Err(format!("an effect may have no pointers, storage or image writes, and this has {what}"))
    };
    let (mut rest, mut samplers) = (spirv.get(5..).unwrap_or_default(), 0);
    while let Some(first) = rest.first() {
        let Some(words) = rest.split_off(..(first >> 16).max(1) as usize) else { break };
        let operand = |index: usize| words.get(index).copied().unwrap_or(u32::MAX);
        match Op::from_u32(first & 0xffff) {
            Some(Op::Capability) => match Capability::from_u32(operand(1)) {
                Some(Capability::Shader | Capability::ImageQuery | Capability::DerivativeControl) => {}
                Some(other) => return refuse(format!("the capability {other:?}")),
                None => return refuse(format!("the capability {}", operand(1))),
            },
            Some(Op::Variable) => match StorageClass::from_u32(operand(3)) {
                Some(StorageClass::Function | StorageClass::Private) => {}
                Some(StorageClass::UniformConstant) if samplers < images => samplers += 1,
                Some(other) => return refuse(format!("a variable of the class {other:?}")),
                None => return refuse(format!("a variable of the class {}", operand(3))),
            },
            Some(
                op @ (Op::ImageWrite
                | Op::ImageTexelPointer
                | Op::ControlBarrier
                | Op::Extension
                | Op::SpecConstant),
            ) => {
                return refuse(format!("the instruction Op{op:?}"));
            }
            _ => {}
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::compile::{Compiler, plain_options};

    #[test]
    fn only_code_that_computes_and_samples_passes() {
        let read = |_: &str| Err(String::new());
        let compiler = Compiler::new("", &read).unwrap();
        let verdict = |code: &str| {
            let text = format!("#version 460\n{code}");
            super::check(&compiler.translate("it.frag", &text, &plain_options().unwrap()).unwrap(), 1)
        };
        let image = "layout(binding = 0) uniform sampler2D own;";
        assert_eq!(
            verdict(&format!("{image} vec4 c; void main() {{ c = fwidth(texture(own, c.xy)); }}")),
            Ok(())
        );
        for code in [
            "layout(binding = 1) buffer B { uint n; }; void main() { n = 1u; }",
            "layout(binding = 1) uniform B { uint n; }; void main() { uint m = n; }",
            "layout(push_constant) uniform B { uint n; }; void main() { uint m = n; }",
            "layout(binding = 1, r32f) uniform image2D i; void main() { imageStore(i, ivec2(0), vec4(0)); }",
            "#extension GL_EXT_buffer_reference_uvec2 : require\n\
             layout(buffer_reference) buffer B { uint n; }; void main() { uvec2 at; B(at).n = 1u; }",
            "void main() { gl_FragDepth = 0.0; }",
            &format!("{image} layout(binding = 1) uniform sampler2D other; void main() {{}}"),
        ] {
            assert!(verdict(code).is_err(), "{code}");
        }
    }
}

//! What a user's code does and whether it may, judged from its SPIR-V.

use std::collections::{HashMap, HashSet};

use spirv::{Capability, Op, StorageClass};

use super::limits::VARIABLE_WORDS;
use super::program::prefix;

/// Each instruction's opcode and operands.
pub fn instructions(spirv: &[u32]) -> impl Iterator<Item = (Option<Op>, &[u32])> {
    let mut rest = spirv.get(5..).unwrap_or_default();
    std::iter::from_fn(move || {
        let first = *rest.first()?;
        Some((Op::from_u32(first & 0xffff), &rest.split_off(..(first >> 16).max(1) as usize)?[1..]))
    })
}

pub fn string(words: &[u32]) -> String {
    words.iter().flat_map(|word| word.to_le_bytes()).take_while(|byte| *byte != 0).map(char::from).collect()
}

/// Whether the `surface` of the first file of a program, or anything that it calls, may change the alpha of a `Surface`.
pub fn writes_alpha(spirv: &[u32]) -> bool {
    let (mut surfaces, mut alphas, mut next) = (HashSet::new(), HashSet::new(), Vec::new());
    // What each pointer, array or struct type holds; the value of each constant; the type of each pointer.
    let (mut inner, mut constants, mut types) =
        (HashMap::<u32, &[u32]>::new(), HashMap::new(), HashMap::new());
    let (mut function, mut to_alpha, mut writers, mut calls) =
        (0, HashSet::new(), HashSet::new(), HashMap::<_, Vec<_>>::new());
    for instruction in instructions(spirv) {
        let (Some(op), operands) = instruction else { continue };
        match (op, operands) {
            (Op::Name, [id, name @ ..]) if string(name) == "Surface" => _ = surfaces.insert(*id),
            (Op::Name, [id, name @ ..]) if string(name).starts_with(&(prefix(0) + "surface(")) => {
                next.push(*id)
            }
            (Op::MemberName, [id, member, name @ ..]) if surfaces.contains(id) && string(name) == "alpha" => {
                alphas.insert((*id, *member));
            }
            (Op::TypePointer, [id, _, held @ ..])
            | (Op::TypeArray, [id, held @ .., _])
            | (Op::TypeStruct, [id, held @ ..]) => {
                inner.insert(*id, held);
            }
            (Op::Constant, [_, id, value]) => _ = constants.insert(*id, *value),
            (Op::Function, [_, id, ..]) => function = *id,
            (Op::Variable | Op::FunctionParameter, [kind, id, ..]) => _ = types.insert(*id, *kind),
            (Op::AccessChain, [kind, id, base, indices @ ..]) => {
                let mut at = types.get(base).and_then(|pointer| inner.get(pointer)?.first().copied());
                for index in indices.iter().map(|index| constants.get(index).copied().unwrap_or(0)) {
                    to_alpha.extend(at.filter(|at| alphas.contains(&(*at, index))).map(|_| *id));
                    at = at
                        .and_then(|at| inner.get(&at))
                        .and_then(|it| it.get(index as usize).or(it.first()).copied());
                }
                types.insert(*id, *kind);
            }
            (Op::ConstantComposite, [kind, ..]) if surfaces.contains(kind) => return true,
            (Op::CompositeConstruct, [kind, ..]) if surfaces.contains(kind) => _ = writers.insert(function),
            (Op::Store, [pointer, ..]) | (Op::ExtInst, [.., pointer]) if to_alpha.contains(pointer) => {
                _ = writers.insert(function)
            }
            (Op::FunctionCall, [_, _, callee, ..]) => calls.entry(function).or_default().push(*callee),
            _ => {}
        }
    }
    // The initialisers of globals run in `main`, which calls every hook.
    let entry = instructions(spirv).find(|it| it.0 == Some(Op::EntryPoint)).map(|it| it.1[1]);
    let mut reached = HashSet::<u32>::from_iter(entry);
    while let Some(function) = next.pop() {
        reached.insert(function);
        next.extend(calls.remove(&function).unwrap_or_default());
    }
    !reached.is_disjoint(&writers)
}

/// Passes code that computes and samples its own `images`, and has no other way in or out.
pub fn validate(spirv: &[u32], images: usize) -> Result<(), String> {
    let refuse = |what: String| {
        Err(format!("an effect may have no pointers, storage or image writes, and this has {what}"))
    };
    // The numbers in each type, and the value of each constant.
    let (mut sizes, mut samplers) = (HashMap::<u32, u64>::new(), 0);
    for (op, operands) in instructions(spirv) {
        let operand = |index: usize| operands.get(index - 1).copied().unwrap_or(u32::MAX);
        let size = |id: &u32| sizes.get(id).copied().unwrap_or(1);
        let sized = match (op, operands) {
            (Some(Op::Constant), [_, id, value]) => Some((*id, u64::from(*value))),
            (Some(Op::TypeVector | Op::TypeMatrix), [id, part, count]) => {
                Some((*id, size(part) * u64::from(*count)))
            }
            (Some(Op::TypeArray), [id, part, count]) => Some((*id, size(part) * size(count))),
            (Some(Op::TypeStruct), [id, members @ ..]) => Some((*id, members.iter().map(size).sum())),
            _ => None,
        };
        if sized.is_some_and(|(_, size)| size > VARIABLE_WORDS && op != Some(Op::Constant)) {
            return Err(format!("an array or a struct may hold {VARIABLE_WORDS} numbers"));
        }
        sizes.extend(sized);
        match op {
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
    use super::super::glslang::{plain_options, translate};

    #[test]
    fn only_code_that_computes_and_samples_passes() {
        let verdict = |code: &str| {
            let text = format!("#version 460\n{code}");
            super::validate(&translate("it.frag", &text, &plain_options().unwrap()).unwrap(), 1)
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

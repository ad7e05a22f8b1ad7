//! What lavapipe forgives and other drivers do not, looked for in the compiled shaders.

mod godot;
mod module;
mod translation;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use ::spirv::{BuiltIn, Decoration, ExecutionMode, Op, StorageClass};
use module::{Instruction, Module};

/// Every variant that `build.rs` compiled: its shader, its effect, two sets of flags and its SPIR-V.
const EMBEDDED: &[(&str, &str, u32, u32, &[u8])] = include!(concat!(env!("OUT_DIR"), "/modules.rs"));

/// Those and the Godot add-on's, each with its name.
static SHADERS: LazyLock<Vec<(String, Vec<u8>)>> = LazyLock::new(|| {
    let own = EMBEDDED
        .iter()
        .map(|(name, effect, _, flags, spirv)| (format!("{name} {effect} {flags}"), spirv.to_vec()));
    own.chain(godot::shaders()).collect()
});
static MODULES: LazyLock<Vec<Module>> =
    LazyLock::new(|| SHADERS.iter().map(|it| Module::new(&it.1)).collect());

/// Metal cannot take the address of a vector's component.
fn atomics_on_components(module: &Module) -> usize {
    let is_component = |pointer: u32| {
        let chain = module.get(pointer).filter(|it| it.op == Op::AccessChain)?;
        let base = module.get(module.get(chain.words[2])?.words[0])?.words[2];
        let outer = chain.words[3..chain.words.len() - 1].iter().try_fold(base, |outer, index| {
            let outer = module.get(outer)?;
            let member = if outer.op == Op::TypeStruct { module.get(*index)?.words[2] } else { 0 };
            Some(outer.words[1 + member as usize])
        })?;
        Some(module.get(outer)?.op == Op::TypeVector)
    };
    let atomics = module.instructions.iter().filter(|it| it.name().starts_with("Atomic"));
    atomics
        .filter(|it| is_component(it.words[if it.op == Op::AtomicStore { 0 } else { 2 }]) == Some(true))
        .count()
}

/// A derivative is undefined unless all four pixels of a quad reach it, which a `discard` also prevents.
fn derivatives_under_varying_branches(module: &Module) -> usize {
    let is_derivative = |it: &&Instruction| {
        ["DPd", "Fwidth", "ImplicitLod", "QueryLod"].iter().any(|part| it.name().contains(part))
    };
    let derivatives: Vec<_> = module.instructions.iter().filter(is_derivative).collect();
    if derivatives.is_empty() {
        return 0;
    }
    // A quad lies in one triangle.
    let same_in_quad =
        [&[Decoration::Flat as u32][..], &[Decoration::BuiltIn as u32, BuiltIn::FrontFacing as u32]];
    let is_flat =
        |id| module.all(Op::Decorate).any(|it| it.words[0] == id && same_in_quad.contains(&&it.words[1..]));
    let inputs = module.all(Op::Variable).filter(|it| it.words[2] == StorageClass::Input as u32);
    let mut varying: BTreeSet<_> = inputs.map(|it| it.words[1]).filter(|id| !is_flat(*id)).collect();
    let (mut branches, mut apart, mut joins) = (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
    loop {
        let known = (varying.len(), branches.len());
        for (it, block) in module.instructions.iter().filter_map(|it| Some((it, it.block?))) {
            match it.op {
                Op::BranchConditional | Op::Switch
                    if varying.contains(&it.words[0]) && branches.insert(block) =>
                {
                    let (blocks, join) = module.apart(block);
                    apart.extend(blocks);
                    joins.extend(join);
                }
                Op::Store if varying.contains(&it.words[1]) || apart.contains(&block) => {
                    let pointers = module.sources(it.words[0], |it| it.op == Op::AccessChain);
                    varying.extend(
                        pointers
                            .into_iter()
                            .filter(|id| module.get(*id).is_some_and(|it| it.op == Op::Variable)),
                    );
                }
                Op::Phi if joins.contains(&block) => varying.extend(it.result()),
                // It is the same in all of a quad.
                Op::DPdxCoarse | Op::DPdyCoarse => {}
                _ if it.operands().iter().any(|id| varying.contains(id)) => varying.extend(it.result()),
                _ => {}
            }
        }
        if known == (varying.len(), branches.len()) {
            return derivatives
                .iter()
                .filter(|it| it.block.is_some_and(|block| apart.contains(&block)))
                .count();
        }
    }
}

/// A float stops counting at 2²⁴, and a list in memory may be a ring. Lavapipe cuts such a loop short; a GPU hangs.
/// So some way out of each loop must compare an integer that each turn works out from its last value.
fn loops_without_a_counter(module: &Module) -> usize {
    use Op::*;
    let arithmetic = |it: &Instruction| {
        let scalar = |id| module.get(id).map(|it| if it.op == TypeVector { it.words[1] } else { id });
        let kind = scalar(it.words[0]).and_then(|id| module.get(id));
        kind.is_some_and(|kind| matches!(kind.op, TypeInt | TypeBool))
            && !matches!(it.op, Load | ConvertFToS | ConvertFToU)
            && !it.name().starts_with("Atomic")
    };
    let is_counted = |header: &Instruction| {
        let (first, after) = (header.block.unwrap(), module.block_of(header.words[0]));
        let inside = |it: &Instruction| it.block.is_some_and(|block| (first..after).contains(&block));
        let leaves = |it: &Instruction| module.successors(it.block.unwrap()).contains(&after);
        // `if (done) break;` leaves from a block of its own.
        let exits: BTreeSet<_> =
            module.all(Branch).filter(|it| inside(it) && leaves(it)).filter_map(|it| it.block).collect();
        let tests = module.all(BranchConditional).filter(|it| inside(it));
        let tests =
            tests.filter(|it| leaves(it) || !module.successors(it.block.unwrap()).is_disjoint(&exits));
        let within = |it: &Instruction| inside(it) && arithmetic(it);
        let mut tested = tests.flat_map(|it| {
            let mut sources = module.sources(it.words[0], within);
            // The left side of `&&` is a value that its phi takes.
            sources.retain(|id| module.get(*id).is_some_and(|it| it.op == Phi && it.block == Some(first)));
            sources
        });
        tested.any(|counter| {
            let phi = module.get(counter).unwrap();
            let steps = phi.operands().iter().flat_map(|id| module.sources(*id, within));
            let mut steps = steps.filter_map(|id| module.get(id)).filter(|it| within(it) && it.op != Phi);
            arithmetic(phi) && steps.any(|it| module.sources(it.words[1], within).contains(&counter))
        })
    };
    // The optimiser wraps a function that returns early in a loop that never turns.
    let turns = |header: &&Instruction| {
        let step = module.block_of(header.words[1]);
        (header.block.unwrap()..step).any(|block| module.successors(block).contains(&step))
    };
    module.all(LoopMerge).filter(turns).filter(|header| !is_counted(header)).count()
}

/// A fragment shader with this `main`.
fn compiled(body: &str) -> Vec<u8> {
    let source = format!(
        "#version 460
        layout(location = 0) in vec2 uv; layout(location = 1) flat in int kind; layout(location = 0) out vec4 color;
        layout(binding = 0) buffer Data {{ uvec2 pairs[4]; uint words[4]; float end; }};
        layout(binding = 1) uniform sampler2D image;
        float edge(float x) {{ return fwidth(x); }}
        int first_mask() {{ return gl_SampleMaskIn[0]; }}
        void main() {{ {body} }}"
    );
    let compiler = shaderc::Compiler::new().unwrap();
    let spirv = compiler.compile_into_spirv(&source, shaderc::ShaderKind::Fragment, "sample", "main", None);
    spirv.unwrap().as_binary_u8().into()
}

/// Fails if `count` finds anything in a shader, or is wrong about a fragment shader's `main`.
fn check(count: fn(&Module) -> usize, samples: &[(&str, usize)]) {
    for (body, expected) in samples {
        assert_eq!(count(&Module::new(&compiled(body))), *expected, "{body}");
    }
    let counts = SHADERS.iter().zip(&*MODULES).map(|((name, _), module)| (name, count(module)));
    let found: BTreeMap<_, _> = counts.filter(|it| it.1 > 0).collect();
    assert!(found.is_empty(), "{found:?}");
}

/// `gpu/adapter.rs` refuses a device for less than that.
#[test]
fn the_largest_workgroup_has_256_threads() {
    let modes = MODULES.iter().flat_map(|module| module.all(Op::ExecutionMode));
    let sizes = modes.filter(|it| it.words[1] == ExecutionMode::LocalSize as u32).map(|it| &it.words[2..]);
    let sizes: Vec<_> = sizes.collect();
    assert_eq!(sizes.iter().map(|size| size.iter().product::<u32>()).max(), Some(256));
    // Vulkan promises no longer side.
    assert!(sizes.concat().iter().all(|side| *side <= 128));
}

#[test]
fn no_atomic_is_on_a_vectors_component() {
    check(
        atomics_on_components,
        &[("atomicAdd(pairs[kind].y, 1u);", 1), ("atomicAdd(words[pairs[0].x], 1u);", 0)],
    );
}

#[test]
fn no_derivative_is_under_a_varying_branch() {
    let samples = [
        ("if (uv.x > 0.5) color.x = edge(uv.y);", 1),
        ("if (uv.x > 0.5) return; color = texture(image, uv);", 1),
        ("if (uv.x > 0.5) discard; color.x = edge(uv.y);", 1),
        ("bool far = false; if (uv.x > 0.5) far = true; if (far) color.x = edge(uv.y);", 1),
        ("for (int i = 0; i < 4; i++) { color += texture(image, uv); if (color.a > 0.5) break; }", 1),
        ("if (uv.x > 0.5) color.y = 1.0; color.x = edge(uv.y);", 0),
        ("if (dFdyCoarse(uv.x) > 0.5) return; color.x = edge(uv.y);", 0),
        ("if (kind > 0 && end > 0.0) color.x = edge(uv.y);", 0),
        ("if (uv.x > 0.5) color = textureLod(image, uv, 0.0);", 0),
    ];
    check(derivatives_under_varying_branches, &samples);
}

#[test]
fn every_loop_has_an_integer_bound() {
    let samples = [
        ("for (float x = 0.0; x < end; x++) color.x += x;", 1),
        ("for (uint at = 0u; at != 9u; at = words[at]) color.x++;", 1),
        ("int turns = 0; while (color.x < end) { color.x++; turns++; } color.y = turns;", 1),
        ("while (atomicCompSwap(words[0], 0u, 1u) != 0u) color.x++;", 1),
        ("for (int i = 0; i < kind && color.x < end; i++) color.x++;", 0),
        ("for (int i = 0;; i++) { if (i > 8) break; color.x++; }", 0),
        ("for (uint bits = words[0]; bits != 0u; bits &= bits - 1u) color.x++;", 0),
        (
            "uint a = 0u, b = 4u; while (b - a > 1u) { uint m = (a + b) / 2u; if (words[m] > 3u) b = m; else a = m; }",
            0,
        ),
    ];
    check(loops_without_a_counter, &samples);
}

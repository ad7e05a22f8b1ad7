//! SPIR-V to Godot's shading language, for users' code.
//!
//! That language lacks global variables, implicit conversions, shadowing and most of GLSL's constructors. The compiler
//! has spelled all of those out, so what it gives can be written back with no guessing. It must not be optimised.
//! Global variables become the members of a struct, which each function is given.

mod expression;
mod flow;
mod module;

use std::collections::BTreeSet;

use self::flow::Body;
pub use self::flow::Lack;
use self::module::Module;
pub use self::module::Names;

pub struct Decompiled {
    /// `struct PREFIXState`, and `void PREFIXmain(inout PREFIXState state)` with all that it calls.
    pub code: String,
    /// The members of that struct. A variable's name there ends in `_`, and so do those of its own members.
    pub variables: BTreeSet<String>,
}

pub fn decompile(spirv: &[u32], names: &Names) -> Result<Decompiled, Lack> {
    let module = Module::new(spirv, names);
    let mut functions = String::new();
    for function in module.callees_first() {
        functions += &Body::new(&module).function(function)?;
    }
    let (structs, variables) = module.declarations().map_err(|what| Lack { what, place: None })?;
    Ok(Decompiled { code: structs + &functions, variables })
}

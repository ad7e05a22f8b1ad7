// The twin of `blocks!` that `build.rs` and `codegen` include, to write the other languages' side.
macro_rules! blocks {
    ($($(#[$constant_doc:meta])* const $constant:ident = $value:literal;)*
     ---
     $($(#[$doc:meta])* struct $block:ident { $($(#[$field_doc:meta])* $field:ident: $type:ident,)+ })*) => {
        pub const CONSTANTS: &[(&str, u32)] = &[$((stringify!($constant), $value)),*];
        /// Each struct's name, and the Rust type and the name of each of its fields.
        pub const BLOCKS: &[(&str, &[(&str, &str)])] =
            &[$((stringify!($block), &[$((stringify!($type), stringify!($field))),+])),*];
    };
}

/// What GLSL calls the type of a field.
pub fn glsl_type(rust_type: &str) -> String {
    match rust_type {
        "f32" => "float".into(),
        "u32" => "uint".into(),
        "i32" => "int".into(),
        "Counts" => "uvec4[5]".into(),
        "Address" => "uvec2".into(),
        glam if glam.ends_with(['2', '3', '4']) => glam.to_lowercase(),
        other => other.into(),
    }
}

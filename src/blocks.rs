//! The macro for what Rust and GLSL share. Its twin in `blocks/as_data.rs` gives the GLSL side.

/// Declares constants and structs. GLSL's scalar layout is C's with an alignment of 4.
macro_rules! blocks {
    ($($(#[$constant_doc:meta])* const $constant:ident = $value:literal;)*
     ---
     $($(#[$doc:meta])* struct $block:ident { $($(#[$field_doc:meta])* $field:ident: $type:ident,)+ })*) => {
        use glam::*;

        /// Where a buffer starts, or zero.
        #[allow(dead_code)]
        type Address = u64;

        $($(#[$constant_doc])* pub const $constant: u32 = $value;)*
        $(
            $(#[$doc])*
            #[derive(Debug, Default, Clone, Copy, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
            #[repr(C, packed(4))]
            pub struct $block {
                $($(#[$field_doc])* pub $field: $type,)+
            }
        )*
    };
}

//! Where the fields of the tracker's structs lie.

use super::blocks::BLOCKS;

/// One word of a struct.
pub struct Word {
    /// The fields that lead to it, as in `["back", "from", "x"]`.
    pub path: Vec<&'static str>,
    /// `f32`, `u32` or `i32`.
    pub kind: &'static str,
}

/// The words of a struct, or of any type of a field, in order. There is no padding.
pub fn words(name: &'static str) -> Vec<Word> {
    let fields = match name {
        "Vec2" => &[("f32", "x"), ("f32", "y")][..],
        "UVec2" => &[("u32", "x"), ("u32", "y")],
        "IVec2" => &[("i32", "x"), ("i32", "y")],
        "f32" | "u32" | "i32" => return vec![Word { path: Vec::new(), kind: name }],
        _ => BLOCKS.iter().find(|block| block.0 == name).unwrap_or_else(|| panic!("{name} is no block")).1,
    };
    let within = |&(kind, field): &(&'static str, &'static str)| {
        words(kind).into_iter().map(move |word| Word { path: [vec![field], word.path].concat(), ..word })
    };
    fields.iter().flat_map(within).collect()
}

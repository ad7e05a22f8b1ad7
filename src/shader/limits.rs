//! Limits on users' GLSL. The compiler and the driver recurse and inline without any, and cannot be interrupted.

/// The longest effect file or included file, in bytes.
pub const MAX_EFFECT_BYTES: u64 = 1 << 20;
/// Files that one effect includes, and how deep they nest.
pub const INCLUDES: usize = 64;
pub const INCLUDE_DEPTH: usize = 32;
/// Tokens after preprocessing.
pub const TOKENS: usize = 250_000;
/// Tokens that the preprocessor may handle on the way.
pub const STEPS: usize = 3_000_000;
/// Brackets within brackets, and macro calls within arguments.
pub const NESTING: usize = 128;
/// The height of a syntax tree: operators in one expression, or branches in one `else if` chain.
pub const TREE_HEIGHT: usize = 4096;
/// Functions and structs, plus the distinct uses that they make of each other.
pub const DEFINITIONS: usize = 8192;
/// Tokens of a function or a struct with all that it uses inlined, summed down a chain of calls.
pub const INLINED_TOKENS: usize = 600_000;
/// Numbers in one array or struct.
pub const VARIABLE_WORDS: u64 = 1 << 18;

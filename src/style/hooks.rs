//! The functions that an effect's GLSL may have. A new one is a row here, its struct in `hooks.glsl`, and a template that
//! defines `CALLS_NAME` and calls the row's `caller`.

use std::fmt;

/// A kind of shader that runs hooks.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Stage {
    Fragment,
    Compute,
}

/// One function that templates call.
pub(crate) struct Hook {
    pub name: &'static str,
    /// `void`, or `bool` if it is asked whether any effect says so.
    pub result: &'static str,
    pub parameter: &'static str,
    /// The function with which a template runs it, for each effect of a program in order.
    pub caller: &'static str,
    pub stages: &'static [Stage],
    pub flag: fn(&mut Hooks) -> &mut bool,
}

macro_rules! hooks {
    ($($(#[$doc:meta])+ $result:ident $name:ident($parameter:literal) by $caller:ident in $($stage:ident),+;)+) => {
        /// The functions that an effect has.
        #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
        pub struct Hooks {
            $($(#[$doc])+ pub $name: bool,)+
        }

        impl Hooks {
            /// None of them.
            pub const NONE: Self = Self { $($name: false),+ };
        }

        pub(crate) const HOOKS: &[Hook] = &[$(Hook {
            name: stringify!($name),
            result: stringify!($result),
            parameter: $parameter,
            caller: stringify!($caller),
            stages: &[$(Stage::$stage),+],
            flag: |hooks| &mut hooks.$name,
        }),+];
    };
}

hooks! {
    /// It colours the faces, which makes it a surface and not an add-on.
    void surface("inout Surface s") by shade_surface in Fragment;
    /// It can remove points of them.
    bool cutout("Surface s") by is_cut in Fragment, Compute;
    /// It moves vertices.
    void vertex("inout Vertex v") by move_vertex in Compute;
    /// It sets the width and the ink of lines.
    void line("inout Line l") by direct_line in Compute;
    /// It repaints pixels of the finished frame.
    void post("inout Pixel p") by run_post in Compute;
}

impl Hook {
    pub fn is_in(&self, mut hooks: Hooks) -> bool {
        *(self.flag)(&mut hooks)
    }

    /// Whether nothing else in a file may have its name. Files that are older than a hook may have taken that.
    pub fn is_reserved(&self) -> bool {
        ["surface", "cutout", "vertex"].contains(&self.name)
    }

    /// The name of its parameter's struct.
    pub fn subject(&self) -> &'static str {
        self.parameter.rsplit(' ').nth(1).unwrap_or_default()
    }

    /// The name of its parameter.
    pub fn argument(&self) -> &'static str {
        self.parameter.rsplit(' ').next().unwrap_or_default()
    }
}

/// As it must be declared.
impl fmt::Display for Hook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}({})", self.result, self.name, self.parameter)
    }
}

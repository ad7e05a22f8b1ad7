//! The list of effects, and the ones that an object wears.

use super::effect::Listed;
use super::*;

macro_rules! effects {
    (surfaces: $($surface:ident),+; add_ons: $($field:ident: $add_on:ident),+;) => {
        $(impl Listed for $surface {})+
        $(impl Listed for $add_on {})+

        /// How an object's faces are drawn.
        #[derive(Debug, Clone, PartialEq)]
        pub enum Surface {
            $(#[doc = concat!("See [`", stringify!($surface), "`].")] $surface($surface),)+
            /// A user's file with a `surface` function.
            Custom(Custom),
        }

        impl Surface {
            /// Every built-in surface, with its defaults.
            pub fn all() -> Vec<Self> {
                vec![$(Self::$surface($surface::default())),+]
            }

            /// Its parameters and its recipe.
            pub fn effect(&self) -> &dyn Effect {
                match self { $(Self::$surface(it) => it,)+ Self::Custom(it) => it }
            }

            /// Its parameters, to change.
            pub fn table_mut(&mut self) -> &mut dyn Table {
                match self { $(Self::$surface(it) => it,)+ Self::Custom(it) => it }
            }
        }

        /// One surface and any add-ons.
        #[derive(Debug, Clone, PartialEq, Default)]
        pub struct Look {
            /// How the faces are drawn.
            pub surface: Surface,
            $(#[doc = concat!("See [`", stringify!($add_on), "`].")] pub $field: Option<$add_on>,)+
            /// Users' files that have no `surface` function, in the order in which they apply.
            pub custom: Vec<Custom>,
        }

        impl Look {
            /// The surface, then the add-ons that are on.
            pub fn effects(&self) -> Vec<&dyn Effect> {
                let built_in = [$(self.$field.as_ref().map(|it| it as &dyn Effect)),+].into_iter().flatten();
                let custom = self.custom.iter().map(|it| it as &dyn Effect);
                [self.surface.effect()].into_iter().chain(built_in).chain(custom).collect()
            }

            /// The effect `name`. If it is a built-in that the object lacks, it is given to it first.
            pub fn add(&mut self, name: &str) -> Option<&mut dyn Table> {
                $(if name == stringify!($field) {
                    return Some(self.$field.get_or_insert_default());
                })+
                if name == HIDDEN_LINES {
                    return Some(self.lines.get_or_insert_default().hidden.get_or_insert_default());
                }
                if let Some(pen) = LinePen::all().find(|pen| pen.name() == name) {
                    return Some(self.lines.get_or_insert_default().pen_mut(pen.draws));
                }
                if let Some(custom) = self.custom.iter_mut().find(|it| it.name() == name) {
                    return Some(custom);
                }
                if self.surface.table().name() != name {
                    self.surface = Surface::all().into_iter().find(|it| it.table().name() == name)?;
                }
                Some(self.surface.table_mut())
            }

            /// Takes the effect `name` off. Without its surface, a look has the default one.
            pub fn remove(&mut self, name: &str) {
                $(self.$field.take_if(|it| it.name() == name);)+
                if let Some(lines) = &mut self.lines {
                    lines.hidden.take_if(|it| it.name() == name);
                    lines.pens.retain(|it| it.name() != name);
                }
                self.custom.retain(|it| it.name() != name);
                if self.surface.table().name() == name {
                    self.surface = Surface::default();
                }
            }
        }

        /// Every built-in effect with its defaults: the surfaces, then the add-ons.
        pub fn effects() -> Vec<Box<dyn Table>> {
            vec![$(Box::new($surface::default()),)+ $(Box::new($add_on::default()),)+]
        }
    };
}

effects! {
    surfaces: Toon, Unlit, Hidden, Coin, Leaves, Pipe, Shaft;
    add_ons: glitch: Glitch, outline: Outline, lines: Lines, hatch: Hatch, throb: Throb;
}

const HIDDEN_LINES: &str = "lines.hidden";

/// The tables that can stand within an effect's, with their defaults. Each is named by its path, as
/// `lines.pen.outer` is, and
/// [`Look::add`] and [`Look::remove`] take that name too.
pub fn inner_tables() -> Vec<Box<dyn Table>> {
    let pens = LinePen::all().map(|pen| Box::new(pen) as _);
    [Box::new(HiddenLines::default()) as _].into_iter().chain(pens).collect()
}

impl Listed for Custom {}

impl Effect for Outline {
    fn recipe(&self) -> Recipe<'_> {
        Recipe::NONE
    }
}

impl Surface {
    /// Its parameters.
    pub fn table(&self) -> &dyn Table {
        self.effect()
    }
}

impl Default for Surface {
    fn default() -> Self {
        Self::Toon(Toon::default())
    }
}

impl Look {
    /// Gives it a user's effect, in place of any with the same name.
    pub fn wear(&mut self, effect: Custom) {
        let same = self.custom.iter().position(|it| it.name() == effect.name());
        match (effect.file().hooks.surface, same) {
            (false, Some(index)) => self.custom[index] = effect,
            (surface, _) => {
                self.remove(effect.name());
                if surface { self.surface = Surface::Custom(effect) } else { self.custom.push(effect) }
            }
        }
    }

    /// Its effects, each followed by the [inner tables](inner_tables) that it has.
    pub fn tables(&self) -> Vec<&dyn Table> {
        let mut tables: Vec<&dyn Table> = Vec::new();
        for effect in self.effects() {
            tables.push(effect);
            if let Some(lines) = self.lines.as_ref().filter(|it| it.name() == effect.name()) {
                tables.extend(lines.hidden.iter().map(|it| it as &dyn Table));
                tables.extend(lines.pens.iter().map(|it| it as &dyn Table));
            }
        }
        tables
    }

    /// Gives it a copy of any effect.
    pub(crate) fn take_on(&mut self, effect: &(impl Table + 'static)) {
        if let Some(custom) = (effect as &dyn std::any::Any).downcast_ref::<Custom>() {
            return self.wear(custom.clone());
        }
        if let Some(lines) = (effect as &dyn std::any::Any).downcast_ref::<Lines>() {
            self.lines = Some(lines.clone());
        }
        let own = self.add(effect.name()).expect("the table is an effect");
        for param in effect.params() {
            effect.get(param.name).map(|value| own.set(param.name, value));
        }
    }

    /// Its effects that have a `line` function, in order.
    pub fn line_hooks(&self) -> impl Iterator<Item = &Custom> {
        self.customs().filter(|it| it.file().hooks.line)
    }

    /// The users' effects among its effects.
    pub fn customs(&self) -> impl Iterator<Item = &Custom> {
        let surface = if let Surface::Custom(it) = &self.surface { Some(it) } else { None };
        surface.into_iter().chain(&self.custom)
    }
}

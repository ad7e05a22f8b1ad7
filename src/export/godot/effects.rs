//! The nodes of effects, and the values of tables as the add-on's properties hold them.

use std::collections::BTreeMap;

use super::own_effects::OwnEffects;
use super::text::{Document, Properties, color, file_name, joined, number, numbers, properties, quoted};
use super::texture;
use crate::Result;
use crate::codegen::godot::{self, EFFECTS, own};
use crate::scene::World;
use crate::style::{Effect, Kind, Look, Param, Post, Table, Value};

/// How an image's file is stored.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Stored {
    /// It may be brighter than white.
    Environment,
    Color,
    Data,
}

pub struct Effects {
    pub own: OwnEffects,
    /// The file for each image that an effect names.
    images: BTreeMap<(String, Stored), String>,
}

impl Effects {
    pub fn of(world: &World) -> Result<Self> {
        let mut all = Self { own: OwnEffects::of(world)?, images: BTreeMap::new() };
        let of_frame = world.scene.post.iter().filter_map(|post| Some(post.custom()? as &dyn Effect));
        for effect in (0..world.things().len()).flat_map(|thing| world.look(thing).effects()).chain(of_frame)
        {
            for (image, stored) in all.images_of(effect).into_iter().filter_map(|it| Some((it.1?, it.2))) {
                let stem = std::path::Path::new(&image).file_stem().unwrap_or_default().to_string_lossy();
                let path = format!("images/{}.tres", file_name(all.images.len(), &stem));
                all.images.entry((image, stored)).or_insert(path);
            }
        }
        Ok(all)
    }

    /// The script of an effect's node, if it has one.
    pub fn script(&self, effect: &dyn Effect) -> Option<String> {
        match self.own.get(effect) {
            Some(own) => own.files.first().map(|it| it.0.clone()),
            None => {
                EFFECTS.contains(&effect.name()).then(|| format!("addons/tensen/nodes/{}.gd", effect.name()))
            }
        }
    }

    /// Whether a surface's node draws the faces.
    pub fn has_surface(&self, effect: &dyn Effect) -> bool {
        self.own.get(effect).map_or(EFFECTS.contains(&effect.name()), |own| own.is_surface)
    }

    pub fn image_paths(&self) -> impl Iterator<Item = &String> {
        self.images.values()
    }

    pub fn files(&self, world: &World) -> Result<Vec<(String, String)>> {
        let image = |((source, stored), path): (&(String, Stored), &String)| {
            let image = if *stored == Stored::Data { world.raw_image(source) } else { world.image(source) };
            let image = image.cloned().unwrap_or_default();
            Ok(match stored {
                Stored::Environment => (path.clone(), texture::environment(&image)),
                _ => (path.clone(), texture::file(&image, *stored == Stored::Color)?),
            })
        };
        self.images.iter().map(image).chain(self.own.files().map(Ok)).collect()
    }

    /// Of an effect's node, with those of the tables that `look` has within it.
    pub fn properties(&self, effect: &dyn Effect, look: &Look) -> Properties {
        let is_own = self.own.get(effect).is_some();
        let mut all = values(effect, |key| {
            if is_own { Some(own::property(key)) } else { godot::property(effect.name(), key) }
        });
        for (name, image, stored) in self.images_of(effect) {
            let path = image.and_then(|image| self.images.get(&(image, stored)));
            all.extend(path.map(|path| (name, Document::default().external("Texture2D", path))));
        }
        if effect.name() == "lines" && !is_own {
            all.extend(properties!["hidden" => look.lines.as_ref().is_some_and(|it| it.hidden.is_some())]);
            for table in look.tables().into_iter().filter(|it| it.name().starts_with("lines.")) {
                all.extend(values(table, |key| godot::property(table.name(), key)));
            }
        }
        all
    }

    /// The script and the properties of an effect on the frame.
    pub fn of_frame(&self, post: &Post) -> Option<(String, Properties)> {
        let Some(own) = post.custom() else {
            return Some((
                format!("addons/tensen/nodes/{}.gd", post.name()),
                values(post.table(), |key| Some(key.into())),
            ));
        };
        Some((
            self.script(own)?,
            [self.properties(own, &Look::default()), properties!["whole_frame" => true]].concat(),
        ))
    }

    /// The property, the file and the use of each image that its node has.
    fn images_of(&self, effect: &dyn Effect) -> Vec<(String, Option<String>, Stored)> {
        let params =
            effect.params().iter().filter(|it| it.kind == Kind::File && self.script(effect).is_some());
        let image =
            |(param, (path, read)): (&Param, (Option<std::path::PathBuf>, crate::style::ImageUse))| {
                let (name, stored) = match self.own.get(effect) {
                    Some(_) => {
                        (own::property(param.name), if read.color { Stored::Color } else { Stored::Data })
                    }
                    None => (godot::property(effect.name(), param.name)?, Stored::Environment),
                };
                Some((name, path.map(|it| it.to_string_lossy().into()), stored))
            };
        params.zip(effect.images()).filter_map(image).collect()
    }
}

/// The parameters of a table that have a `property`, but for images and for those that are left out.
pub fn values(table: &dyn Table, property: impl Fn(&str) -> Option<String>) -> Properties {
    let entry = |param: &Param| Some((property(param.name)?, value(param, table.get(param.name)?)?));
    table.params().iter().filter_map(entry).collect()
}

fn value(param: &Param, value: Value) -> Option<String> {
    let channels = |bytes: &[u8]| bytes.iter().map(|it| f64::from(*it) / 255.0).collect::<Vec<_>>();
    Some(match (param.kind, value) {
        (Kind::Whole, Value::Number(whole)) => whole.to_string(),
        (_, Value::Number(value)) => number(value),
        (Kind::FlagOr(_), Value::Flag(on)) => quoted(&on.to_string()),
        (_, Value::Flag(on)) => on.to_string(),
        (_, Value::Color(value)) => color(value),
        (_, Value::Rgba(value, alpha)) => {
            numbers("Color", channels(&[value.0[0], value.0[1], value.0[2], alpha]))
        }
        (Kind::Wholes(_), value) => {
            format!("{}({})", godot::vector_type(param.kind), joined(value.numbers()))
        }
        (_, value @ (Value::Vector(_) | Value::Numbers(_))) => {
            numbers(godot::vector_type(param.kind), value.numbers().to_vec())
        }
        (_, Value::Colors(all)) => {
            numbers("PackedColorArray", all.iter().flat_map(|it| channels(&[it.0[0], it.0[1], it.0[2], 255])))
        }
        (Kind::File, _) | (_, Value::Auto) => return None,
        (_, Value::Text(text)) => quoted(&text),
        (_, Value::Texts(all)) => format!("PackedStringArray({})", joined(all.iter().map(|it| quoted(it)))),
    })
}

//! Changing one table of a TOML document, and keeping its comments and layout.

use toml_edit::{ArrayOfTables, InlineTable, Item, TableLike, Value as Toml};

use super::align::origins;
use super::value::literal;
use crate::style::{Kind, Table, Value};

pub fn changes<'a>(
    old: &'a dyn Table,
    new: &'a dyn Table,
) -> impl Iterator<Item = (&'static str, Value)> + 'a {
    new.params().iter().filter_map(|param| {
        let value = new.get(param.name).filter(|value| Some(value) != old.get(param.name).as_ref())?;
        Some(match value {
            Value::Vector([x, y, z]) if param.kind == Kind::Scale && x == y && y == z => {
                (param.name, Value::Number(x))
            }
            value => (param.name, value),
        })
    })
}

/// Leaves the entries that `origins` names, with empty ones between, each on a line if the others are.
fn rearrange(array: &mut toml_edit::Array, origins: &[Option<usize>]) {
    if origins.iter().copied().eq((0..array.len()).map(Some)) {
        return;
    }
    let written: Vec<_> = array.iter().cloned().collect();
    let indent = written.last().and_then(|it| Some(it.decor().prefix()?.as_str()?.rsplit_once('\n')?.1));
    array.clear();
    for origin in origins {
        let blank = || Toml::from(InlineTable::new()).decorated(format!("\n{}", indent.unwrap_or("")), "");
        array.push_formatted(origin.map_or_else(blank, |index| written[index].clone()));
    }
    if indent.is_none() && !array.to_string().contains(" #") {
        array.fmt();
    }
}

/// A table of the document, which may be written with headers or inline.
pub struct Section<'a> {
    pub table: &'a mut dyn TableLike,
    pub inline: bool,
}

impl Section<'_> {
    pub fn update(&mut self, old: &dyn Table, new: &dyn Table) {
        for (key, value) in changes(old, new) {
            // Only a value that is left out has no literal.
            self.put(key, literal(&value).parse().ok());
        }
    }

    /// A table that a scene can be without.
    pub fn optional<T: Table + Default + PartialEq>(&mut self, old: &Option<T>, new: &Option<T>) {
        let blank = T::default();
        match new {
            _ if old == new => {}
            Some(new) => self.child(blank.name()).update(old.as_ref().unwrap_or(&blank), new),
            None => drop(self.table.remove(blank.name())),
        }
    }

    /// Add-ons apply in the order of their tables. The first that is out of place moves to the end, with all after it.
    pub fn order(&mut self, names: impl Iterator<Item = &'static str>) {
        let written: Vec<_> = self.table.iter().map(|(key, _)| key.to_owned()).collect();
        let mut rest = written.iter();
        for name in names.skip_while(|name| rest.any(|key| key == name)) {
            let comment = self.table.key(name).and_then(|key| key.leaf_decor().prefix().cloned());
            let Some(mut item) = self.table.remove(name) else { continue };
            // A value would be written above every header.
            if !self.inline {
                let had_header = item.as_table().is_some_and(|table| !table.is_dotted());
                let mut table = item.into_table().unwrap_or_default();
                table.set_dotted(false);
                table.set_implicit(false);
                table.set_position(None);
                comment.filter(|_| !had_header).into_iter().for_each(|it| table.decor_mut().set_prefix(it));
                item = table.into();
            }
            self.insert(name, item);
        }
    }

    pub fn put(&mut self, key: &str, value: Option<Toml>) {
        match (value, self.table.get_mut(key).and_then(Item::as_value_mut)) {
            (Some(mut value), Some(written)) => {
                *value.decor_mut() = written.decor().clone();
                *written = value;
            }
            (Some(value), None) => self.insert(key, value.into()),
            (None, _) => drop(self.table.remove(key)),
        }
    }

    pub fn insert(&mut self, key: &str, item: Item) {
        self.table.insert(key, item);
        if self.inline {
            self.table.fmt();
        }
    }

    /// Updates the table at a dotted path. One that only holds tables gets no header.
    pub fn update_at(&mut self, path: &str, old: &dyn Table, new: &dyn Table) {
        let Some((key, rest)) = path.split_once('.') else { return self.child(path).update(old, new) };
        let is_implicit = |item: &Item| item.as_table().is_some_and(|it| it.is_implicit());
        let stays_implicit = path != new.name() && self.table.get(key).is_none_or(is_implicit);
        self.child(key).update_at(rest, old, new);
        if let Some(table) = self.table.get_mut(key).and_then(Item::as_table_mut).filter(|_| stays_implicit) {
            table.set_implicit(true);
        }
    }

    /// Removes the table at a dotted path. The effect that held it stays.
    pub fn remove_at(&mut self, path: &str) {
        let Some((effect, inner)) = path.split_once('.') else { return drop(self.table.remove(path)) };
        let effect = self.child(effect);
        let (key, rest) = inner.split_once('.').unzip();
        let holder = key.and_then(|key| effect.table.get_mut(key)?.as_table_like_mut()).zip(rest);
        if holder.is_none_or(|(holder, rest)| holder.remove(rest).is_some() && holder.is_empty()) {
            effect.table.remove(key.unwrap_or(inner));
        }
    }

    pub fn child(&mut self, key: &str) -> Section<'_> {
        if !self.table.contains_key(key) {
            self.insert(key, if self.inline { InlineTable::new().into() } else { toml_edit::table() });
        }
        let item = self.table.get_mut(key).expect("it was just inserted");
        if let Some(table) = item.as_table_mut().filter(|table| !table.is_dotted()) {
            table.set_implicit(false);
        }
        Section {
            inline: item.is_inline_table(),
            table: item.as_table_like_mut().expect("the text is a valid scene"),
        }
    }

    pub fn list<T: Default + PartialEq>(
        &mut self,
        key: &str,
        old: &[T],
        new: &[T],
        tags: impl Fn(&T) -> [String; 2],
        update: impl Fn(&mut Section, &T, &T),
    ) {
        if old == new {
            return;
        }
        if new.is_empty() {
            self.table.remove(key);
            return;
        }
        if !self.table.contains_key(key) {
            self.insert(
                key,
                if self.inline { toml_edit::Array::new().into() } else { ArrayOfTables::new().into() },
            );
        }
        let item = self.table.get_mut(key).expect("it was just inserted");
        let origins = origins(old, new, tags);
        if let Some(tables) = item.as_array_of_tables_mut() {
            let mut written: Vec<_> = std::mem::take(tables).into_iter().collect();
            let kept = origins.iter().map(|origin| origin.map(|index| std::mem::take(&mut written[index])));
            tables.extend(kept.map(Option::unwrap_or_default));
        } else if let Some(array) = item.as_array_mut() {
            rearrange(array, &origins);
        }
        let (inline, blank) = (item.is_array(), T::default());
        for (index, (new, origin)) in new.iter().zip(origins).enumerate() {
            let old = origin.map_or(&blank, |index| &old[index]);
            if let Some(table) = item.get_mut(index).and_then(Item::as_table_like_mut).filter(|_| old != new)
            {
                update(&mut Section { table, inline }, old, new);
            }
        }
    }
}

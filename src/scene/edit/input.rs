//! What an assignment gives: its value, and the entry of a list that it names.

use std::path::{Path, PathBuf};

use toml_edit::{Item, TableLike, Value as Toml};

use crate::scene::data::place::Slot;
use crate::scene::file::fault::{Checked, Fault};
use crate::scene::file::fill;
use crate::scene::file::value;
use crate::style::{Kind, Param, Table, Value};

/// A value as typed in a shell, which has eaten its quotes.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub text: &'a str,
    pub folder: &'a Path,
    /// False if the path is only followed.
    pub stores: bool,
}

impl Input<'_> {
    pub fn toml(self) -> Option<Item> {
        self.text.parse::<Toml>().ok().map(Item::Value)
    }

    /// A shell completes paths from the working folder, not from the scene's.
    pub fn path(self, typed: &Path) -> PathBuf {
        let absolute =
            std::path::absolute(typed).ok().filter(|_| !self.folder.join(typed).exists() && typed.exists());
        absolute.unwrap_or(typed.into())
    }

    fn item(self, param: &Param) -> Item {
        let unquoted = |quote| self.text.strip_prefix(quote)?.strip_suffix(quote);
        let bare = unquoted('"').or(unquoted('\'')).unwrap_or(self.text);
        let numbers = || {
            let list = bare.trim_matches(['[', ']']).split([',', ' ']).filter(|it| !it.is_empty());
            let numbers: Vec<f64> = list.map(|it| it.parse().ok()).collect::<Option<_>>()?;
            Some(if let [one] = numbers[..] { one.into() } else { Toml::from_iter(numbers).into() })
        };
        match param.kind {
            Kind::File => self.path(bare.as_ref()).to_str().map(Into::into),
            Kind::Number | Kind::Whole | Kind::Vector | Kind::Scale | Kind::Numbers(_) | Kind::Wholes(_) => {
                numbers()
            }
            Kind::Ramp | Kind::Choices(_) => {
                let words = self.text.split([',', ' ', '[', ']', '"', '\'']).filter(|it| !it.is_empty());
                Some(Toml::from_iter(words).into())
            }
            Kind::Patterns => self.toml().filter(Item::is_array),
            Kind::Any => self.toml().or_else(numbers),
            Kind::Flag | Kind::FlagOr(_) | Kind::Which => {
                self.toml().filter(|it| it.is_bool() || it.is_integer())
            }
            _ => None,
        }
        .unwrap_or_else(|| bare.into())
    }

    /// Returns the parameter's key.
    pub fn store(self, table: &mut dyn Table, key: &str, others: &[&str]) -> Checked<Option<&'static str>> {
        let param = value::find(table, key, others)?;
        let free_text = matches!(param.kind, Kind::Text | Kind::File | Kind::Patterns);
        if self.stores && param.optional && (self.text.is_empty() || (self.text == "auto" && !free_text)) {
            table.set(key, Value::Auto);
        } else if self.stores {
            value::store(table, &param, &self.item(&param))?;
        }
        Ok(Some(param.name))
    }

    /// For a whole table: `true`, `false` or `{ key = value, … }`. Returns whether it is on.
    pub fn store_all(self, table: &mut dyn Table) -> Checked<bool> {
        let item = if self.stores { self.toml().unwrap_or_default() } else { true.into() };
        match item.as_table_like() {
            Some(values) => fill::fill(table, values, &[]).map(|()| true),
            None => item.as_bool().ok_or_else(|| Fault::new("must be true, false or { key = value, … }")),
        }
    }

    /// For one key, or with none for the whole table. Returns the key, and whether the table is on.
    pub fn store_either(
        self,
        table: &mut dyn Table,
        key: Option<&str>,
    ) -> Checked<(Option<&'static str>, bool)> {
        match key {
            Some(key) => Ok((self.store(table, key, &[])?, true)),
            None => Ok((None, self.store_all(table)?)),
        }
    }

    /// Replaces a whole list, which is no one slot.
    pub fn store_list<T>(
        self,
        list: &mut Vec<T>,
        key: &str,
        read: impl Fn(&dyn TableLike) -> Checked<T>,
    ) -> Checked<Vec<Slot>> {
        if self.stores {
            *list = fill::list(Some(&self.toml().unwrap_or_default()), key, read)?;
        }
        Ok(Vec::new())
    }
}

/// The index and the entry that `INDEX.KEY` names, and the key.
pub fn entry<'a, T>(list: &'a mut [T], path: &'a str, what: &str) -> Checked<(usize, &'a mut T, &'a str)> {
    let message = format!("expected INDEX.KEY; there are {} {what}, numbered from 0", list.len());
    let found = path.split_once('.').and_then(|(index, key)| {
        let index: usize = index.parse().ok()?;
        Some((index, list.get_mut(index)?, key))
    });
    found.ok_or_else(|| Fault::new(message))
}

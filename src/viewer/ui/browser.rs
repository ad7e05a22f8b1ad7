//! Choosing a file: a folder's entries, and a name to type.

use std::path::{Path, PathBuf};

use egui::text::{CCursor, CCursorRange};
use egui::{Atom, Button, Id, RichText, ScrollArea, TextEdit, Ui, vec2};

use super::theme;

const ROW: f32 = 22.0;

/// A folder's entries, folders first, each with whether it is one.
#[derive(Default)]
pub struct Listing {
    folder: Option<PathBuf>,
    entries: Vec<(bool, String)>,
    trouble: Option<String>,
}

impl Listing {
    fn read(folder: &Path, endings: &[&str]) -> Self {
        let read = folder.read_dir();
        let trouble = read.as_ref().err().map(|cause| format!("Cannot read this folder: {cause}"));
        let entries = read.into_iter().flatten().flatten();
        let entries = entries.filter_map(|it| Some((it.path().is_dir(), it.file_name().into_string().ok()?)));
        let fits = |name: &str| endings.iter().any(|ending| name.to_lowercase().ends_with(ending));
        let mut entries: Vec<_> = entries
            .filter(|(is_folder, name)| !name.starts_with('.') && (*is_folder || fits(name)))
            .collect();
        entries.sort_by_cached_key(|(is_folder, name)| (!is_folder, name.to_lowercase()));
        Self { folder: Some(folder.into()), entries, trouble }
    }

    /// Shows the files with these `endings`. Returns whether one was double-clicked.
    pub fn show(&mut self, ui: &mut Ui, folder: &mut PathBuf, name: &mut String, endings: &[&str]) -> bool {
        let fresh = self.folder.is_none();
        if self.folder.as_ref() != Some(folder) {
            *self = Self::read(folder, endings);
        }
        steps(ui, folder);
        let mut opened = false;
        let height = (ui.ctx().content_rect().height() - 260.0).clamp(2.0 * ROW, 12.0 * ROW);
        theme::card().fill(theme::WELL).inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().button_padding.y = 0.0;
            ui.set_height(height);
            if self.entries.is_empty() {
                ui.weak(self.trouble.clone().unwrap_or_else(|| format!("No {} here.", endings.join(", "))));
            }
            let list = ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false);
            list.show_rows(ui, ROW, self.entries.len(), |ui, rows| {
                for (is_folder, entry) in &self.entries[rows] {
                    let text = match is_folder {
                        true => RichText::new(format!("{entry}/")).color(theme::WEAK),
                        false => RichText::new(entry),
                    };
                    let button = Button::selectable(entry == name, (text, Atom::grow())).truncate();
                    let row = ui.add(button.min_size(vec2(ui.available_width(), ROW)));
                    // The second click of two would land in the folder that the first has opened.
                    if *is_folder && row.clicked() && !row.double_clicked() {
                        folder.push(entry);
                    } else if !is_folder && row.clicked() {
                        opened = row.double_clicked() && entry == name;
                        name.clone_from(entry);
                    }
                }
            });
        });
        field(ui, name, "name or path", fresh);
        opened
    }
}

/// A button for each of the last few folders on the way here, and one for home.
fn steps(ui: &mut Ui, folder: &mut PathBuf) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 3.0);
        ui.spacing_mut().button_padding = vec2(7.0, 2.0);
        let mut way: Vec<_> = folder.ancestors().take(5).map(Path::to_owned).collect();
        if let Some(home) = std::env::home_dir().filter(|_| ui.button("Home").clicked()) {
            *folder = home;
        }
        ui.add_space(8.0);
        while let Some(step) = way.pop() {
            let label = step.file_name().unwrap_or(step.as_os_str()).to_string_lossy().into_owned();
            if ui.add(Button::new(label).selected(way.is_empty())).clicked() {
                *folder = step;
            }
        }
    });
}

/// A field that keeps the keyboard. While `fresh`, its text is selected, so that typing replaces it.
pub fn field(ui: &mut Ui, text: &mut String, hint: &str, fresh: bool) {
    let id = Id::unique("dialog field");
    if fresh {
        let mut state = TextEdit::load_state(ui.ctx(), id).unwrap_or_default();
        state
            .cursor
            .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(text.chars().count()))));
        state.store(ui.ctx(), id);
    }
    if fresh || ui.memory(|memory| memory.focused().is_none()) {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    ui.add(TextEdit::singleline(text).id(id).hint_text(hint).margin(6).desired_width(f32::INFINITY));
}

/// The file that a typed name means, in `folder` unless it says otherwise.
pub fn typed_path(folder: &Path, name: &str) -> PathBuf {
    let name = name.trim().trim_matches(['"', '\'']);
    let at_home = name.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
    at_home.unwrap_or_else(|| folder.join(name))
}

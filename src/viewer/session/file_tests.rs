//! Undo, saving and reloading.

use std::fs;

use super::tests::settle;
use super::*;

const TEXT: &str = "[[object]]\nshape = \"cube\"\nscale = 2 # big\n";

fn opened(sets: &'static [&str]) -> (tempfile::TempDir, PathBuf, Session) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.toml");
    fs::write(&path, TEXT).unwrap();
    let overrides = Some(Box::new(|scene: &mut Scene| sets.iter().try_for_each(|it| scene.set(it))) as _);
    let mut session =
        Session::new(&mut Launch { input: Some(path.clone()), overrides, ..Launch::default() }).unwrap();
    settle(&mut session);
    (folder, path, session)
}

fn set_scale(session: &mut Session, scale: u32) {
    session.edit(|scene| scene.set(&format!("cube.scale={scale}")));
}

/// Once every file has been read and written.
fn scale(session: &mut Session) -> f64 {
    session.finish_errands();
    session.document.scene().objects[0].placement.scale.0[0]
}

#[test]
fn a_drag_is_one_step_of_undo() {
    let (_folder, _, mut session) = opened(&[]);
    (2..6).for_each(|scale| set_scale(&mut session, scale));
    session.document.end_gesture();
    set_scale(&mut session, 9);
    assert!(session.document.edit(|scene| scene.set("cube.scale=0")).is_err());
    session.document.undo();
    assert_eq!(scale(&mut session), 5.0);
    session.document.undo();
    assert!(!session.document.is_dirty() && !session.document.can_undo());
    session.document.redo();
    assert_eq!(scale(&mut session), 5.0);
}

#[test]
fn neither_side_of_a_conflict_is_lost_unasked() {
    for theirs in [TEXT.replace('2', "7"), "broken".into()] {
        let (_folder, path, mut session) = opened(&[]);
        set_scale(&mut session, 3);
        fs::write(&path, &theirs).unwrap();
        session.save(false, Some(Leave::Quit));
        assert_eq!((scale(&mut session), fs::read_to_string(&path).unwrap()), (3.0, theirs));
        assert!(session.document.conflict && !session.quit);
        assert!(session.troubles[&Trouble::Command].contains("has changed on disk"));
        session.save(true, None);
        assert_eq!((scale(&mut session), fs::read_to_string(&path).unwrap()), (3.0, TEXT.replace('2', "3")));
    }
}

#[test]
fn an_edit_during_a_save_stays_and_is_asked_about() {
    let (_folder, path, mut session) = opened(&[]);
    set_scale(&mut session, 3);
    session.save(false, Some(Leave::Quit));
    set_scale(&mut session, 4);
    assert_eq!((scale(&mut session), fs::read_to_string(&path).unwrap()), (4.0, TEXT.replace('2', "3")));
    assert_eq!((session.quit, &session.dialog), (false, &Some(Dialog::Unsaved(Leave::Quit))));
    session.save(false, Some(Leave::Quit));
    assert_eq!((scale(&mut session), fs::read_to_string(&path).unwrap()), (4.0, TEXT.replace('2', "4")));
    assert!(session.quit);
}

#[test]
fn taking_the_file_can_be_undone() {
    let (_folder, path, mut session) = opened(&[]);
    set_scale(&mut session, 3);
    fs::write(&path, TEXT.replace('2', "7")).unwrap();
    session.reload(false);
    assert_eq!((scale(&mut session), session.document.conflict), (3.0, true));
    session.reload(true);
    assert_eq!(
        (scale(&mut session), session.document.conflict, session.document.is_dirty()),
        (7.0, false, false)
    );
    session.document.undo();
    assert_eq!(scale(&mut session), 3.0);
}

#[test]
fn a_new_comment_on_disk_joins_unsaved_edits() {
    let (_folder, path, mut session) = opened(&[]);
    set_scale(&mut session, 3);
    fs::write(&path, TEXT.replace("big", "huge")).unwrap();
    session.save(false, None);
    session.finish_errands();
    assert!(fs::read_to_string(&path).unwrap().ends_with("scale = 3 # huge\n"));
}

#[test]
fn overrides_hold_through_reloads_until_saved() {
    let (_folder, path, mut session) = opened(&["cube.scale=4"]);
    fs::write(&path, format!("{TEXT}bob = 1\n")).unwrap();
    session.reload(false);
    assert_eq!((scale(&mut session), session.document.is_dirty()), (4.0, false));
    session.save(false, None);
    session.finish_errands();
    fs::write(&path, TEXT).unwrap();
    session.reload(false);
    assert_eq!(scale(&mut session), 2.0);
}

#[test]
fn a_model_is_saved_as_a_new_scene_that_finds_it() {
    let (folder, ..) = opened(&[]);
    let model = folder.path().join("scene.glb");
    let document = Document::new(Some(&model), Draft::read(Some(&model)).unwrap(), None).unwrap();
    assert_eq!(document.free_path(".toml"), folder.path().join("scene-2.toml"));
    assert!(document.draft().write(&model).is_err());
    let path = folder.path().join("looks/a.toml");
    fs::create_dir(folder.path().join("looks")).unwrap();
    document.draft().write(&path).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "[[object]]\nname = \"model\"\nmodel = \"../scene.glb\"\n"
    );
}

use std::fs;

use glam::DVec2;

use super::*;
use crate::scene::Place;
use crate::style::Value;
use crate::viewer::orbit;

const TEXT: &str = "[[object]]\nshape = \"cube\"\nscale = 2\n";
const TRIANGLE: &str = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";

fn opened(text: &str) -> (tempfile::TempDir, PathBuf, Session) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("scene.toml");
    fs::write(&path, text).unwrap();
    let mut session = Session::new(&mut Launch { input: Some(path.clone()), ..Launch::default() }).unwrap();
    settle(&mut session);
    (folder, path, session)
}

pub fn settle(session: &mut Session) {
    // The second poll sees that a changed file holds still.
    session.poll();
    session.poll();
    while session.is_loading() {
        session.advance().unwrap();
    }
}

#[test]
fn a_reload_keeps_the_camera_and_the_selection() {
    let (_folder, path, mut session) = opened(TEXT);
    let view = session.view();
    fs::write(&path, format!("[[object]]\nshape = 'sphere'\nposition = [9, 0, 0]\n{TEXT}")).unwrap();
    settle(&mut session);
    assert_eq!((session.world().actors.len(), session.view(), session.selection), (2, view, Some(1)));
    fs::write(&path, format!("{TEXT}[camera]\nposition = [0, 0, 7]")).unwrap();
    settle(&mut session);
    assert_eq!(session.view().position.z, 7.0, "a camera that was changed on purpose is shown");
    session.move_view(|_| view);
    fs::write(&path, TEXT).unwrap();
    settle(&mut session);
    assert_eq!(session.view(), view);
}

#[test]
fn a_missing_or_broken_model_recovers_when_it_is_saved() {
    let (folder, path, mut session) = opened(TEXT);
    fs::write(&path, "[[object]]\nmodel = 'a.obj'").unwrap();
    settle(&mut session);
    assert!(session.troubles[&Trouble::Assets].contains("a.obj"));
    for (text, good, width) in
        [(TRIANGLE, true, 1.0), ("f 1 2 3", false, 1.0), (&TRIANGLE.replace("v 1", "v 30"), true, 30.0)]
    {
        fs::write(folder.path().join("a.obj"), text).unwrap();
        settle(&mut session);
        assert_eq!((session.troubles.is_empty(), session.world().bounds.size().x), (good, width));
    }
}

#[test]
fn a_note_stays_until_it_is_dismissed_or_its_cause_is_mended() {
    let (folder, path, mut session) = opened(TEXT);
    fs::write(&path, "[[object]]\nname = 'a'\nmodel = 'a.obj'").unwrap();
    for (library, dismissed) in [("a.mtl", true), ("other.mtl", false)] {
        fs::write(folder.path().join("a.obj"), format!("mtllib {library}\n{TRIANGLE}")).unwrap();
        settle(&mut session);
        assert!(matches!(&session.notes[..], [note] if note.contains(library)), "{:?}", session.notes);
        session.notes.retain(|_| !dismissed);
        session.edit(|scene| scene.set(&format!("a.scale={}", library.len())));
        settle(&mut session);
        assert_eq!(session.notes.is_empty(), dismissed);
    }
    fs::write(folder.path().join("other.mtl"), "newmtl red\nKd 1 0 0\n").unwrap();
    settle(&mut session);
    assert_eq!(session.notes, [""; 0]);
}

#[test]
fn opening_another_file_asks_first_and_a_bad_one_costs_nothing() {
    let (folder, path, mut session) = opened(TEXT);
    let model = Leave::Open(folder.path().join("a.obj"));
    session.edit(|scene| scene.set("cube.scale=3"));
    session.ask_to(model.clone());
    assert_eq!(session.dialog, Some(Dialog::Unsaved(model.clone())));
    session.leave(model.clone());
    settle(&mut session);
    assert_eq!((session.title().as_str(), session.troubles.len()), ("scene.toml * - tensen", 1));

    fs::write(folder.path().join("a.obj"), TRIANGLE).unwrap();
    session.save(false, Some(model));
    settle(&mut session);
    assert_eq!((session.title().as_str(), session.troubles.len()), ("a.obj - tensen", 0));
    assert_eq!(fs::read_to_string(path).unwrap(), TEXT.replace('2', "3"));
}

#[test]
fn a_save_that_fails_does_not_quit() {
    let (folder, _, mut session) = opened(TEXT);
    session.edit(|scene| scene.set("cube.scale=3"));
    session.save_as(&folder.path().join("nowhere/a.toml"), Some(Leave::Quit));
    settle(&mut session);
    assert!(!session.quit && session.document.is_dirty() && !session.troubles.is_empty());
}

#[test]
fn a_click_on_a_button_presses_its_switch() {
    let (_folder, _, mut session) = opened(
        "[[switch]]\nname = 'gate'\nbutton = 'pad'\ndepth = 0\n[[object]]\nname = 'pad'\nshape = 'cube'",
    );
    for pressed in [true, false] {
        session.click(DVec2::ZERO);
        assert_eq!(session.world().is_pressed(0, 0.0, &session.shot().presses), pressed);
    }
    session.click(DVec2::splat(0.49));
    assert_eq!(session.selection, None);
}

#[test]
fn framing_the_selection_keeps_the_direction() {
    let (_folder, _, mut session) =
        opened(&format!("{TEXT}[[object]]\nshape = 'sphere'\nposition = [50, 0, 0]"));
    session.move_view(|view| orbit::turned(view, DVec2::new(0.3, 0.1)));
    let before = session.view().axes();
    session.frame(Some(1));
    assert!(session.view().target.abs_diff_eq(glam::DVec3::X * 50.0, 0.05));
    assert!(before.iter().zip(session.view().axes()).all(|(a, b)| a.abs_diff_eq(b, 1e-9)));
}

#[test]
fn a_saved_effect_reloads_under_unsaved_edits_and_a_broken_one_changes_nothing() {
    const EFFECT: &str = "uniform float a = 1;\nuniform float b = 2;\nvoid surface(inout Surface s) {}";
    let (folder, path, mut session) = opened(TEXT);
    let effect = folder.path().join("glow.glsl");
    fs::write(&effect, EFFECT).unwrap();
    session.ask_to(Leave::Open(effect.clone()));
    session.edit(|scene| scene.set("cube.glow.a=5"));
    settle(&mut session);
    for (b, good, shown) in [("30", true, 30.0), ("oops", false, 30.0), ("400", true, 400.0)] {
        fs::write(&effect, EFFECT.replace('2', b)).unwrap();
        settle(&mut session);
        let words = session.world().scene.objects[0].look.surface.table().words();
        assert_eq!((session.troubles.is_empty(), words), (good, [5.0, shown].map(f32::to_bits).into()));
    }
    fs::write(&effect, "broken").unwrap();
    session.save(false, None);
    session.finish_errands();
    let saved = format!("effects = [\"glow.glsl\"]\n\n{TEXT}\n[object.glow]\na = 5\n");
    assert_eq!((fs::read_to_string(path).unwrap(), session.document.is_dirty()), (saved, false));
}

const SHOT: &str = r#"[[object]] # first
name = "a"
shape = "cube"

# The robot.
[[object]]
name = "b"
shape = "robot"
[object.glitch]
offset = 3 # subtle

[[switch]]
name = "gate"
button = "a"

[[track]] # grows
set = "a.scale"
key = [{ time = 0, value = 1 }, { time = 2, value = 2 }]

[[track]] # floats
set = "b.bob"
key = [
  { time = 0, value = 0 },
  { time = 2, value = 1, ease = "smooth" },
]
"#;

fn saved(session: &mut Session) -> String {
    settle(session);
    session.document.end_gesture();
    session.save(false, None);
    session.finish_errands();
    assert_eq!(session.troubles, BTreeMap::new());
    fs::read_to_string(session.document.file().unwrap()).unwrap()
}

fn tracks(session: &Session) -> Vec<&str> {
    session.document.scene().tracks.iter().map(|it| it.target.set.as_str()).collect()
}

#[test]
fn tracks_switches_and_comments_follow_their_objects() {
    let (_folder, _, mut session) = opened(SHOT);
    session.change(|scene| scene.rename(0, "z"));
    assert_eq!(saved(&mut session), SHOT.replace("\"a", "\"z"));
    session.select(Some(0), None);
    session.delete();
    let text = saved(&mut session);
    assert!(
        text.trim_start().starts_with(&SHOT[SHOT.find("# The").unwrap()..SHOT.find("button").unwrap()]),
        "{text}"
    );
    assert!(text.ends_with(&SHOT[SHOT.find("[[track]] # floats").unwrap()..]) && !text.contains("grows"));
    session.select(Some(0), None);
    session.duplicate();
    session.add_shape("cube");
    session.change(|scene| scene.rename(2, "camera"));
    session.change(|scene| {
        scene.toggle_key(Place::Placement(2), "position", Value::Vector([1.0; 3]), 0.0).unwrap()
    });
    assert_eq!(tracks(&session), ["b.bob", "b-2.bob", "\"camera\".position"]);
    session.change(|scene| scene.copy_look(0, 2));
    assert_eq!(saved(&mut session).matches("offset = 3").count(), 3);
    while session.document.can_undo() {
        session.document.undo();
    }
    assert_eq!(tracks(&session), ["a.scale", "b.bob"]);
    assert_eq!(session.document.scene().objects.len(), 2);
}

#[test]
fn keys_are_set_moved_and_deleted() {
    let (_folder, _, mut session) = opened(SHOT);
    session.edit(|scene| scene.store(Place::Placement(1), "bob", Value::Number(5.0), 1.0));
    assert_eq!(
        saved(&mut session),
        SHOT.replace("value = 0 },\n", "value = 0 },\n  { time = 1, value = 5 },\n")
    );
    session
        .change(|scene| assert_eq!([2.0, 3.0].map(|time| scene.move_key(Lane::Track(1), 1, time)), [1, 2]));
    for _ in 0..3 {
        session.key = Some((Lane::Track(1), 0));
        session.delete();
    }
    assert_eq!((tracks(&session), session.document.scene().objects[1].placement.bob), (vec!["a.scale"], 5.0));

    let views = [0.0, 3.0].map(|time| {
        session.time = time;
        session.move_view(|view| orbit::turned(view, DVec2::new(0.2, 0.0)));
        session.key_camera();
        (time, session.view())
    });
    saved(&mut session);
    assert!(
        views.iter().all(|(time, it)| session.world().view(*time, 1.0).position.distance(it.position) < 0.01)
    );
}

#[test]
fn a_second_click_picks_a_part_and_delete_hides_it() {
    let (_folder, _, mut session) = opened("[[object]]\nshape = \"robot\"\n");
    session.click(DVec2::new(0.0, 0.25));
    assert_eq!(session.piece.as_ref().unwrap().1.name, "head");
    let height = session.world().bounds.size().y;
    session.delete();
    assert!(saved(&mut session).ends_with("head\"\nvisible = false\n"));
    assert!(session.world().bounds.size().y < height);
}

#[test]
fn a_dropped_model_joins_the_scene_unless_it_is_broken() {
    let (folder, _, mut session) = opened(TEXT);
    for (name, text, objects) in [("bad.obj", "f 1 2 3", 1), ("good.obj", TRIANGLE, 2)] {
        fs::write(folder.path().join(name), text).unwrap();
        session.drop_file(&folder.path().join(name));
        settle(&mut session);
        assert_eq!((session.document.scene().objects.len(), session.troubles.len()), (objects, 2 - objects));
    }
    assert!(saved(&mut session).contains("model = \"good.obj\""));
}

#[test]
fn a_render_spares_the_scenes_files_and_a_cancelled_one_leaves_nothing() {
    let (folder, _, mut session) = opened(TEXT);
    std::fs::hard_link(session.document.file().unwrap(), folder.path().join("same.png")).unwrap();
    session.render_job.options.size = [16, 16];
    session.render_job.seconds = Some(100.0);
    // Windows sees no hard link. The output then takes the link's place, which leaves the scene as it was.
    let linked = if cfg!(windows) { "wrote" } else { "the scene reads this file" };
    for (name, said) in [("same.png", linked), ("a.gif", "cancelled"), ("a-godot", "wrote")] {
        session.render_job.path = folder.path().join(name).display().to_string();
        session.render();
        session.work.iter().filter(|_| said == "cancelled").for_each(RunningJob::cancel);
        while session.poll_work() {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        let message = session.troubles.remove(&Trouble::Command).unwrap_or(session.status.clone());
        assert!(message.contains(said), "{message}");
    }
    assert_eq!(fs::read_to_string(session.document.file().unwrap()).unwrap(), TEXT);
    assert!(folder.path().join("a-godot/project.godot").exists());
    assert_eq!(folder.path().read_dir().unwrap().count(), 3);
}

#[test]
fn a_scene_with_nothing_left_is_saved_and_opens_again() {
    let (_folder, path, mut session) = opened(TEXT);
    session.delete();
    assert_eq!(saved(&mut session), "version = 1\n");
    assert!(Scene::open(&path).unwrap().objects.is_empty());
}

#[test]
fn a_new_effect_file_goes_on_the_selection_and_replaces_no_file() {
    let (folder, _, mut session) = opened(TEXT);
    let path = folder.path().join("mine.glsl");
    session.new_effect(&path);
    assert!(saved(&mut session).contains("[object.mine]"));
    fs::write(&path, "// mine").unwrap();
    session.new_effect(&path);
    assert!(session.troubles.contains_key(&Trouble::Command));
    assert_eq!(fs::read_to_string(path).unwrap(), "// mine");
}

const PAIR: &str = "[[object]]\nname = 'a'\nshape = 'cube'\n[[object]]\nname = 'b'\nshape = 'cube'\nposition = [2, 0, 0]\n\
                    [[object]]\nname = 'c'\nshape = 'cube'\nscale = 2\nrotation = [0, 90, 0]\n\
                    [[object]]\nname = 'd'\nshape = 'cube'\nattach.to = 'c'\n";

#[test]
fn several_objects_move_and_turn_as_one_and_one_undo_takes_it_back() {
    use crate::viewer::gizmo::Tool;
    use glam::DVec3;
    let (_folder, _, mut session) = opened(PAIR);
    let places = |session: &mut Session| {
        settle(session);
        [0, 1, 2, 3].map(|it| (session.world().transform(it, 0.0).translation * 1e3).round() / 1e3)
    };
    let start = places(&mut session);
    [3, 1, 2, 0, 2].into_iter().for_each(|object| session.toggle(object));
    assert_eq!(session.selected(), [0, 1, 3]);
    let held = session.grab();
    [0.5, 1.0].into_iter().for_each(|by| session.drag(&held, Tool::Move, [DVec3::ZERO, DVec3::X * by]));
    assert_eq!(places(&mut session), [DVec3::X, DVec3::X * 3.0, DVec3::ZERO, DVec3::X]);
    session.drag(&session.grab(), Tool::Turn, [DVec3::ZERO, DVec3::Z * 90.0]);
    assert_eq!(places(&mut session)[1], DVec3::new(1.0, 2.0, 0.0));
    assert!(session.world().transform(3, 0.0).matrix3.y_axis.abs_diff_eq(DVec3::X * -2.0, 1e-4));
    session.document.undo();
    assert_eq!(places(&mut session), start);

    // What is carried is not moved twice.
    session.select_all(vec![3, 2]);
    session.drag(&session.grab(), Tool::Move, [DVec3::ZERO, DVec3::Y]);
    assert_eq!(places(&mut session)[2..], [DVec3::Y; 2]);
}

#[test]
fn a_prop_follows_what_carries_it_through_a_copy_a_new_name_and_its_end() {
    let (_folder, _, mut session) = opened(PAIR);
    let carriers = |session: &Session| {
        let objects = session.document.scene().objects.iter();
        objects.filter_map(|it| Some(it.character.attach.as_ref()?.to.clone())).collect::<Vec<_>>()
    };
    session.select_all(vec![2, 3]);
    session.duplicate();
    session.change(|scene| scene.rename(2, "hero"));
    assert_eq!((carriers(&session), session.selected()), (vec!["hero".into(), "c-2".into()], vec![4, 5]));
    session.select_all(vec![0, 2]);
    session.delete();
    assert!(carriers(&session) == ["c-2"] && session.troubles.is_empty());
}

#[test]
fn a_new_object_rests_on_what_is_under_it() {
    let floor = "[[object]]\nshape = 'cube'\nscale = [20, 1, 20]\nposition = [5, -3, 5]\n";
    let roof = "[[object]]\nshape = 'plane'\nscale = 20\nposition = [5, 9, 5]\n";
    let (_folder, _, mut session) =
        opened(&format!("camera = {{ position = [0, 2, 6], target = [0, 0, 0] }}\n{floor}{roof}"));
    session.add_shape("sphere");
    settle(&mut session);
    assert!((session.world().sweep(2).min.y + 2.5).abs() < 1e-3, "{:?}", session.world().sweep(2));
    session.document.undo();
    assert!(!session.document.is_dirty());
}

#[test]
fn a_slider_of_a_pose_sets_keys_and_is_saved() {
    let (_folder, _, mut session) = opened("[[object]]\nshape = 'robot'\n");
    let place = Place::Pose(0, crate::scene::Posed::Joint);
    session.edit(|scene| scene.toggle_key(place, "head", Value::Vector([0.0; 3]), 0.0));
    session.edit(|scene| scene.store(place, "head", Value::Vector([0.0, 80.0, 0.0]), 2.0));
    assert!(saved(&mut session).contains("robot.joint.head"));
    assert_eq!(session.world().keyed_value(place, "head", 1.0), Some(Value::Vector([0.0, 40.0, 0.0])));
    assert!(session.world().actors[0].is_animated());
}

//! A list of choices, and a table within an effect's.

use tensen::style::{HiddenLines, Lines};

use super::*;

const TEXT: &str = "[[object]]\nshape = 'robot'\n\n[object.lines]\nkinds = ['contour'] # few\n";

#[test]
fn hidden_lines_and_kinds_are_set_and_saved() {
    let hidden = format!("{TEXT}\n[object.lines.hidden]\nwidth = 2\n");
    let part = format!(
        "{TEXT}\n[[object.part]]\nname = \"head\"\n\n[object.part.lines]\n\n[object.part.lines.hidden]\n"
    );
    for (text, edit, saved) in [
        (TEXT, "lines.kinds=Material,crease", TEXT.replace("'contour'", "\"crease\", \"material\"")),
        (TEXT, "lines.hidden=true", hidden.replace("width = 2\n", "")),
        (TEXT, "lines.hidden.width=2", hidden.clone()),
        (TEXT, "lines.hidden=false", TEXT.into()),
        (TEXT, "part.head.lines.hidden=true", part.clone()),
        (TEXT, "part.head.lines.hidden.width=2", part + "width = 2\n"),
        (&hidden, "lines.hidden.width=3", hidden.replace('2', "3")),
        (&hidden, "lines.hidden=false", TEXT.into()),
        (&hidden, "lines=false", "[[object]]\nshape = 'robot'\n".into()),
    ] {
        let mut scene = parse(text);
        scene.set(&format!("robot.{edit}")).unwrap();
        assert_eq!(scene.to_text(text).unwrap(), saved, "{edit}");
        assert_eq!(parse(&saved), scene, "{edit}");
    }
    for (good, bad, line, words) in [
        ("contour", "silhouette", 5, "unknown kinds \"silhouette\"; expected one of contour"),
        ("width = 2", "width = 0", 8, "lines.hidden.width: must be a number"),
        ("object.lines.hidden", "object.lines.hiden", 7, "did you mean \"hidden\"?"),
    ] {
        let message = Scene::parse(&hidden.replace(good, bad), "s.toml").unwrap_err().to_string();
        assert!(message.starts_with(&format!("s.toml:{line}: ")) && message.contains(words), "{message}");
    }
    let thin = Lines { hidden: Some(HiddenLines { period: 0.0, ..Default::default() }), ..Lines::default() };
    assert!(Scene::of([Object::shape("cube").with(thin)]).check().is_err());
}

#[test]
fn hidden_lines_can_be_keyed() {
    let mut scene = parse(&format!(
        "{TEXT}[[track]]\nset = 'robot.lines.hidden'\nkey = [{{ value = false }}, {{ time = 1, value = true }}]\n\
         [[track]]\nset = 'robot.lines.hidden.width'\nkey = [{{ value = 1 }}, {{ time = 2, value = 5 }}]"
    ));
    let world = World::load(scene.clone()).unwrap();
    let width = |time| world.at(time).unwrap().look(0).lines.clone().unwrap().hidden.and_then(|it| it.width);
    assert_eq!([0.5, 1.0].map(width), [None, Some(3.0)]);
    scene.set("robot.lines=false").unwrap();
    assert_eq!(scene.tracks, []);
}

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
    let outer = format!("{TEXT}\n[object.lines.pen.outer]\nwidth = 6\n");
    let without = format!("{TEXT}\n[[object.part]]\nname = \"a.b\"\nwithout = [\"lines\"]\n");
    for (text, edit, saved) in [
        (TEXT, "lines.pen.outer.width=6", outer.clone()),
        (TEXT, "lines.pen.outer={width=6}", outer.clone()),
        (&outer, "lines.pen.outer=false", TEXT.into()),
        (TEXT, "part.head.lines.pen.wire.lit=1", part.replace("hidden", "pen.wire") + "lit = 1\n"),
        (TEXT, "part.a.b.lines=false", without.clone()),
        (TEXT, "part.a.b.without=lines", without.clone()),
        (&without, "part.a.b.lines=true", without.replace("\"lines\"", "")),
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

#[test]
fn a_slip_in_the_name_of_a_pen_or_an_add_on_is_named() {
    let fault = |text: &str| Scene::parse(text, Path::new("a.toml")).unwrap_err().to_string();
    assert!(fault(&format!("{TEXT}[object.lines.pen.outre]\n")).contains("did you mean \"outer\"?"));
    assert!(
        fault(&format!("{TEXT}[[object.part]]\nname = 'a'\nwithout = ['line']"))
            .contains("did you mean \"lines\"?")
    );
    for (edit, words) in
        [("pen.outre.width=1", "did you mean \"outer\"?"), ("pen=3", "name one of its tables")]
    {
        let error = parse(TEXT).set(&format!("robot.lines.{edit}")).unwrap_err().to_string();
        assert!(error.contains(words), "{error}");
    }
}

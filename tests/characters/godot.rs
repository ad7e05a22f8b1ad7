//! What the Godot export writes of characters. `scripts/test-godot` holds its picture against ours.

use tensen::export::GodotProject;

use super::{arm, avatar, world};
use crate::command::Folder;

fn export(folder: &Folder, text: &str) -> ([String; 2], Vec<String>) {
    let project = GodotProject::new(&world(folder, text), "", [64, 64]).unwrap();
    project.write(&folder.path("game")).unwrap();
    let read = |name| String::from_utf8(folder.read(&format!("game/{name}.tscn"))).unwrap();
    (["tensen", "models/0_hero"].map(read), project.notes)
}

#[test]
fn a_sequence_a_pose_and_a_prop_are_carried() {
    let text = "[[object]]\nname = 'hero'\nmodel = 'arm.glb'\nclips = ['arm.fbx']\njoint.hand = [0, 0, 20]\n\
                play = [{ clip = 'arm' }, { clip = 'nod', at = 2.5, blend = 0.5, loop = false }]\n\
                [[object]]\nshape = 'cube'\nattach = { to = 'hero', joint = 'hand' }\n\
                [[track]]\nset = 'hero.morph.smile'\nkey = [{ value = 0 }, { time = 1, value = 1 }]";
    let ([main, model], notes) = export(&arm::folder(), text);
    for line in [
        "starts = PackedFloat64Array(0, 2.5, 3)",
        "animations = Array[StringName]([&\"arm\", &\"fade\", &\"nod\"])",
        "loops = Array[bool]([true, false, false])",
        "degrees = Vector3(0.0, 0.0, 20.0)",
        "NodePath(\"hero/Sequence/smile:weight\")",
        "carrier = NodePath(\"../../hero/Model\")\nbone = 3",
    ] {
        assert!(main.contains(line), "{line}");
    }
    assert!(["arm", "fade", "nod", "rest"].iter().all(|name| model.contains(&format!("&\"{name}\": "))));
    assert_eq!(notes, [""; 0]);
}

#[test]
fn an_expression_sets_its_shapes_and_says_that_it_leaves_its_colours() {
    let ([main, _], notes) =
        export(&avatar::folder(), "[[object]]\nname = 'hero'\nmodel = 'new.vrm'\nmorph.happy = 0.5");
    assert!(main.contains("weight = 0.4"));
    assert!(notes.contains(&"expressions do not change materials (\"hero\")".into()), "{notes:?}");
}

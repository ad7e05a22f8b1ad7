//! Looks on parts of a model.

use super::files::{garage, loaded};
use super::*;
use crate::common;

const TRUCK: &str = "[[object]]\nname = 'truck'\nmodel = 'truck.gltf'\nanimation = false\n";

fn truck(parts: &str) -> tensen::Result<World> {
    loaded(&garage(), &format!("{TRUCK}part = [{parts}]"))
}

/// The nodes that each thing holds.
fn held(world: &World) -> Vec<String> {
    let model = &world.actors[0].model;
    let names = |parts: &[usize]| {
        let mut names: Vec<_> =
            parts.iter().map(|it| &*model.rig.nodes[model.parts[*it].node.unwrap()].name).collect();
        names.sort();
        names.join(" ")
    };
    world.things().iter().map(|thing| names(&thing.parts)).collect()
}

#[test]
fn a_part_is_found_by_node_mesh_or_material() {
    const BOTH: &[&str] = &["Wheel.L Wheel.R"];
    for (part, things) in [
        ("node = 'Wheel*'", BOTH),
        ("node = 'Axle'", BOTH),
        ("name = 'tyre'", BOTH),
        ("name = 'rubber'", BOTH),
        ("node = ['Body', 'Wheel.?'], material = 'rubber'", BOTH),
        ("name = 'Wheel.L'", &["Wheel.L"]),
        ("node = 'Axle', each = true", BOTH),
        ("node = 'Wheel*', each = true", &["Wheel.L", "Wheel.R"]),
        ("material = 'rubber', each = true", &["Wheel.L", "Wheel.R"]),
    ] {
        let mut found = held(&truck(&format!("{{ {part} }}")).unwrap()).split_off(1);
        found.sort();
        assert_eq!(found, things, "{part}");
    }
    for (part, words) in [
        ("name = 'Axel'", "did you mean \"Axle\"?"),
        ("node = ['Body', 'Whel.L']", "did you mean \"Wheel.L\"?"),
        ("material = 'ruber'", "did you mean \"rubber\"?"),
        ("node = 'Eye'", "no mesh hangs from"),
        ("node = 'Body', material = 'rubber'", "none of these nodes"),
        ("each = true", "needs a name"),
        ("name = 'Body', coin = {}, pipe = {}", "one surface"),
    ] {
        let message = truck(&format!("{{ {part} }}")).unwrap_err().to_string();
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn an_objs_groups_are_nodes() {
    let folder = garage();
    folder.write("a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 5 5 0\nv 5 0 0\ng lid\nf 1 2 3\ng pot\nf 2 5 4\n");
    let world =
        loaded(&folder, "[[object]]\nmodel = 'a.obj'\npart = [{ name = 'pot', visible = false }]").unwrap();
    assert_eq!(world.bounds.max, DVec3::new(1.0, 1.0, 0.0));
}

#[test]
fn the_later_surface_wins_and_what_is_left_out_is_not_framed() {
    let parts = "{ name = 'Axle', coin = {} }, { name = 'Wheel.L', pipe = {} }, { name = '*', glitch = {} }";
    let world = truck(parts).unwrap();
    let mut worn = [0, 1, 2].map(|part| world.look(world.wearer(0, part).unwrap()).surface.table().name());
    worn.sort();
    assert_eq!(worn, ["coin", "pipe", "toon"]);
    let world = truck(&format!("{{ name = 'Wheel.R', visible = false }}, {parts}")).unwrap();
    assert_eq!(held(&world), ["Body Wheel.L", "", "Wheel.L", "Wheel.L", "Body Wheel.L"]);
    assert_eq!((world.bounds.max.x, world.things()[2].bounds.max.x), (1.0, -2.0));
    assert!((world.view(0.0, 1.0).target.x + 1.0).abs() < 0.7);
}

#[test]
fn a_track_can_show_a_part() {
    let keys = "[{ value = false }, { time = 1, value = true }]";
    let text = format!("{TRUCK}[[track]]\nset = 'truck.part.Axle.visible'\nkey = {keys}");
    let world = loaded(&garage(), &text).unwrap();
    assert_eq!(
        [0.5, 1.0].map(|time| held(&world.at(time).unwrap()).remove(0)),
        ["Body", "Body Wheel.L Wheel.R"]
    );
    assert_eq!(world.bounds.max.x, 4.0);
}

#[test]
fn set_adds_and_changes_parts_and_they_are_saved() {
    let text = format!(
        "{TRUCK}\n[[object.part]]\nname = 'wheels' # all four\nnode = 'Wheel*'\n[object.part.coin]\n"
    );
    let added = |rest: &str| format!("{text}\n[[object.part]]\nname = \"Wheel.L\"\n{rest}");
    for (edit, saved) in [
        ("wheels.coin.color=#fff", format!("{text}color = \"#ffffff\"\n")),
        ("wheels.coin=false", text.replace("[object.part.coin]\n", "")),
        ("wheels.pipe=false", text.clone()),
        ("wheels.toon=true", text.replace("[object.part.coin]", "\n[object.part.toon]")),
        ("wheels.node=['a', 'b']", text.replace("'Wheel*'", "[\"a\", \"b\"]")),
        ("wheels=false", TRUCK.into()),
        ("Wheel.L.visible=false", added("visible = false\n")),
        ("Wheel.L.glitch.layers=2", added("\n[object.part.glitch]\nlayers = 2\n")),
    ] {
        let mut scene = common::scene(&text);
        scene.set(&format!("truck.part.{edit}")).unwrap();
        assert_eq!(scene.to_text(&text).unwrap(), saved, "{edit}");
        assert_eq!(common::scene(&saved), scene, "{edit}");
    }
    let message = common::scene(&text).set("truck.part.wheels.con.color=#fff").unwrap_err().to_string();
    assert!(message.contains("did you mean \"coin\"?"), "{message}");
}

#[test]
fn a_parts_surface_and_visibility_reach_the_picture() {
    let colors = |part: &str| {
        let text = format!(
            "background = '#000'\ncamera = {{ position = [0.5, 0.25, 9], target = [0.5, 0.25, 0], ortho_height = 2 }}\n\
             {TRUCK}unlit.color = '#00f'\npart = [{part}]"
        );
        let folder = garage();
        let scene = Scene::parse(&text, folder.path("s.toml")).unwrap();
        let image = common::picture(scene, &common::options([80, 20], 1));
        [7, 37, 67].map(|x| common::pixel(&image, x, 10))
    };
    let (blue, red, black) = ([0, 0, 255, 255], [255, 0, 0, 255], [0, 0, 0, 255]);
    let parts = "{ name = 'rubber', unlit.color = '#f00' }, { name = 'Wheel.R', visible = false }";
    assert_eq!([colors(""), colors(parts)], [[blue; 3], [red, blue, black]]);
}

//! Reading FBX. Each file is read as text and as binary.

use glam::{DMat4, DVec3, Vec4};
use tensen::asset::{Alpha, Lens, LoadOptions, Model, Moment, Posture};

use super::arm::{self, Arm};
use super::writer::{Fbx, Field, Properties, layer, leaf, numbers, wholes};
use crate::models::fixture::{assert_near, corners, load, png, posed, refused, texel, write};

const POINTS: [f64; 9] = [0.0, 0.0, 0.0, 3.0, 0.0, 0.0, 0.0, 2.0, 1.0];
const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];

fn both(fbx: &Fbx, beside: &[(&str, &[u8])]) -> [Model; 2] {
    [fbx.text(), fbx.binary()].map(|bytes| load(&[&[("a.FBX", &bytes[..])], beside].concat()).unwrap())
}

/// A triangle in metres, with the ids of its node and its mesh.
fn triangle() -> (Fbx, i64, i64) {
    let mut fbx = Fbx::new(100.0, false);
    let node = fbx.node("thing", 0, &[]);
    let uvs = layer(
        "LayerElementUV",
        "ByPolygonVertex",
        vec![numbers("UV", &[0.0, 0.25, 1.0, 1.0]), wholes("UVIndex", &[0, 1, -1])],
    );
    let mesh = fbx.mesh(node, &POINTS, &[0, 1, !2], vec![uvs]);
    (fbx, node, mesh)
}

fn points() -> [DVec3; 3] {
    [0, 3, 6].map(|at| DVec3::from_slice(&POINTS[at..]))
}

#[test]
fn pivots_units_and_axes_follow_the_formula_of_the_format() {
    let mut random = fastrand::Rng::with_seed(30);
    for (unit, z_up) in [(1.0, false), (2.54, true), (100.0, true)] {
        let mut three = |most: f64| [(); 3].map(|()| (random.f64() - 0.3) * most);
        let [place, turn, before, pivot, offset, middle, shift, tilt] =
            [9.0, 200.0, 90.0, 4.0, 4.0, 4.0, 2.0, 90.0].map(&mut three);
        let (size, mut fbx) = ([2.0, -1.0, 0.5], Fbx::new(unit, z_up));
        let node = fbx.node(
            "a",
            0,
            &[
                ("RotationActive", &[1.0]),
                ("Lcl Translation", &place),
                ("Lcl Rotation", &turn),
                ("Lcl Scaling", &size),
                ("PreRotation", &before),
                ("RotationPivot", &pivot),
                ("RotationOffset", &offset),
                ("ScalingPivot", &middle),
                ("GeometricTranslation", &shift),
                ("GeometricRotation", &tilt),
            ],
        );
        let (mesh, child) = (
            fbx.mesh(node, &POINTS, &[0, 1, !2], Vec::new()),
            fbx.node("b", node, &[("InheritType", &[1.0])]),
        );
        fbx.link(mesh, child, "");

        let t = |by: [f64; 3]| DMat4::from_translation(by.into());
        let r = |by: [f64; 3]| {
            let [x, y, z] = by.map(f64::to_radians);
            DMat4::from_rotation_z(z) * DMat4::from_rotation_y(y) * DMat4::from_rotation_x(x)
        };
        let upright =
            DMat4::from_scale(DVec3::splat(unit / 100.0)) * r([if z_up { -90.0 } else { 0.0 }, 0.0, 0.0]);
        let own = upright
            * t(place)
            * t(offset)
            * t(pivot)
            * r(before)
            * r(turn)
            * t(pivot).inverse()
            * t(middle)
            * DMat4::from_scale(size.into())
            * t(middle).inverse();
        // A child does not take its parent's geometric transform.
        let expected =
            [own * t(shift) * r(tilt), own].map(|it| points().map(|point| it.transform_point3(point)));
        for model in both(&fbx, &[]) {
            assert_near(&corners(&model), expected.as_flattened(), 1e-6);
            assert_eq!((model.meshes.len(), model.parts.len()), (1, 2), "instances share their mesh");
        }
    }
}

#[test]
fn a_take_moves_a_skin_from_its_own_start_and_an_empty_one_is_left_out() {
    for model in both(&arm::fbx(), &[]) {
        assert!(matches!(model.clips(), [only] if only.name == "mixamo.com" && only.duration == 2.0));
        for time in [0.0, 0.37, 1.5, 1.99] {
            assert_near(&posed(&model, &model.pose([0], time)), &Arm::waving(time).corners(), 1e-5);
        }
        assert_eq!(model.rig.all_joints().len(), 3);
    }
}

#[test]
fn concave_polygons_are_filled_and_split_by_material_with_their_colours() {
    let mut fbx = Fbx::new(100.0, false);
    let node = fbx.node("a", 0, &[]);
    let outline = [[2.0, 1.0], [1.0, 1.0], [1.0, 2.0], [0.0, 2.0], [0.0, 0.0], [2.0, 0.0], [3.0, 0.0]];
    let layers = vec![
        layer("LayerElementMaterial", "ByPolygon", vec![wholes("Materials", &[1, 0])]),
        layer("LayerElementColor", "AllSame", vec![numbers("Colors", &[1.0, 0.5, 0.0, 1.0])]),
    ];
    fbx.mesh(node, outline.map(|[x, y]| [x, y, 0.0]).as_flattened(), &[0, 1, 2, 3, 4, !5, 5, 6, !0], layers);
    let lambert = || vec![leaf("ShadingModel", "lambert")];
    fbx.add(
        ["Material", ""],
        "glass",
        Some(node),
        &[("DiffuseColor", &[0.0, 1.0, 0.0]), ("TransparencyFactor", &[0.75])],
        lambert(),
    );
    fbx.add(
        ["Material", ""],
        "paint",
        Some(node),
        &[("DiffuseColor", &[1.0, 0.5, 0.0]), ("DiffuseFactor", &[0.5]), ("EmissiveColor", &[0.0, 0.0, 1.0])],
        lambert(),
    );
    for model in both(&fbx, &[]) {
        let area = |mesh: usize| {
            let mesh = &model.meshes[mesh];
            let sides = mesh.triangles().iter().map(|it| it.map(|vertex| mesh.positions[vertex as usize]));
            sides.map(|[a, b, c]| (b - a).cross(c - a).length() / 2.0).sum::<f32>()
        };
        assert_eq!([area(0), area(1)], [0.5, 3.0]);
        let [glass, paint] = [0, 1].map(|mesh| &model.materials[model.meshes[mesh].material]);
        assert_eq!((glass.base_color, glass.alpha), (Vec4::new(0.0, 1.0, 0.0, 0.25), Alpha::Blend));
        assert_eq!(
            (paint.base_color, paint.emissive.z, paint.alpha),
            (Vec4::new(0.5, 0.25, 0.0, 1.0), 1.0, Alpha::Opaque)
        );
        assert!(model.meshes[1].colors[0].abs_diff_eq(Vec4::new(1.0, 0.214, 0.0, 1.0), 1e-3));
        assert_eq!(model.meshes[1].normals[0].z, 1.0);
    }
}

fn textured(name: &str, content: Option<Vec<u8>>) -> Fbx {
    let (mut fbx, node, _) = triangle();
    let material = fbx.add(
        ["Material", ""],
        "m",
        Some(node),
        &[("DiffuseColor", &[0.2; 3])],
        vec![leaf("ShadingModel", "phong")],
    );
    let texture = fbx.add(["Texture", ""], "t", None, &[], vec![leaf("RelativeFilename", name)]);
    fbx.link(texture, material, "DiffuseColor");
    if let Some(bytes) = content {
        fbx.add(
            ["Video", "Clip"],
            "v",
            Some(texture),
            &[],
            vec![leaf("RelativeFilename", name), leaf("Content", Field::Bytes(bytes))],
        );
    }
    fbx
}

#[test]
fn textures_are_embedded_or_found_and_only_where_a_model_may_read() {
    let image = png(1, &[RED, BLUE]);
    let outside = both(&textured("C:\\art\\maps\\Skin.png", None), &[("maps/skin.png", &image)]);
    for model in outside.iter().chain(&both(&textured("skin.png", Some(image.clone())), &[])) {
        assert_eq!(texel(model, 0, model.meshes[0].uvs[0][0].into()), BLUE, "V runs up the image");
        assert_eq!(model.materials[0].base_color, Vec4::ONE);
    }
    // Windows finds it under the model's own spelling.
    assert!(
        outside[0]
            .files
            .iter()
            .any(|file| file.ends_with("maps/skin.png") || file.ends_with("maps/Skin.png"))
    );
    refused(&[("a.fbx", &textured("skin.png", None).binary())], "skin.png is missing");
    refused(&[("a.fbx", &textured("skin.png", Some(vec![7; 40])).binary())], "embedded image \"skin.png\"");

    let folder = tempfile::tempdir().unwrap();
    write(
        folder.path(),
        &[("one/two/a.fbx", &textured("../../far/skin.png", None).binary()), ("far/skin.png", &image)],
    );
    let path = folder.path().join("one/two/a.fbx");
    assert!(Model::load(&path, &LoadOptions::default()).unwrap_err().to_string().contains("--allow"));
    Model::load(&path, &LoadOptions { allow: vec![folder.path().join("far")], ..LoadOptions::default() })
        .unwrap();
}

#[test]
fn blend_shapes_follow_their_takes_through_their_in_betweens() {
    let (mut fbx, _, mesh) = triangle();
    let (deformer, take) = (
        fbx.add(["Deformer", "BlendShape"], "face", Some(mesh), &[], Vec::new()),
        fbx.take("talk", [0.0, 1.0]),
    );
    for (name, point, shapes) in
        [("face.open", 1, &[(100.0, DVec3::Z)][..]), ("roll", 2, &[(50.0, DVec3::X), (100.0, DVec3::Y)])]
    {
        let peaks = vec![numbers("FullWeights", &shapes.iter().map(|it| it.0).collect::<Vec<_>>())];
        let channel = fbx.add(
            ["Deformer", "BlendShapeChannel"],
            name,
            Some(deformer),
            &[("DeformPercent", &[25.0])],
            peaks,
        );
        for (_, offset) in shapes {
            fbx.add(
                ["Geometry", "Shape"],
                "",
                Some(channel),
                &[],
                vec![wholes("Indexes", &[point]), numbers("Vertices", &offset.to_array())],
            );
        }
        fbx.animate(take, (channel, "DeformPercent"), &[(0.0, [0.0]), (1.0, [100.0])]);
    }
    let [a, b, c] = points();
    for model in both(&fbx, &[]) {
        assert_near(&corners(&model), &[a, b + DVec3::Z / 4.0, c + DVec3::X / 2.0], 1e-6);
        assert_near(
            &posed(&model, &model.pose([0], 0.75)),
            &[a, b + DVec3::Z * 0.75, c + DVec3::new(0.5, 0.5, 0.0)],
            1e-6,
        );
        let morphs = model.morphs();
        assert_eq!(morphs.iter().map(|it| &*it.0).collect::<Vec<_>>(), ["roll", "open"]);
        let posture =
            Posture { morphs: morphs.into_iter().map(|it| (it.1, 1.0)).collect(), ..Posture::default() };
        let pose = model.pose_at(&Moment { layers: Vec::new(), posture: &posture });
        assert_near(&posed(&model, &pose), &[a, b + DVec3::Z, c + DVec3::Y], 1e-6);
    }
}

#[test]
fn a_camera_looks_along_its_x_axis_and_a_take_zooms_it_and_hides_a_node() {
    let mut fbx = Fbx::new(1.0, false);
    let (thing, eye) =
        (fbx.node("thing", 0, &[]), fbx.node("eye", 0, &[("Lcl Translation", &[-300.0, 0.0, 0.0])]));
    fbx.mesh(thing, &POINTS, &[0, 1, !2], Vec::new());
    let lens = fbx.add(
        ["NodeAttribute", "Camera"],
        "",
        Some(eye),
        &[("ApertureMode", &[2.0]), ("FieldOfView", &[30.0]), ("NearPlane", &[10.0])],
        Vec::new(),
    );
    let take = fbx.take("shot", [0.0, 2.0]);
    fbx.animate(take, (lens, "FieldOfView"), &[(0.0, [30.0]), (1.0, [60.0])]);
    fbx.animate(take, (thing, "Visibility"), &[(0.0, [1.0]), (1.0, [0.0])]);
    for model in both(&fbx, &[]) {
        let camera = model.camera(0, [0], 1.5);
        assert_near(
            &[camera.position, camera.forward, camera.up],
            &[DVec3::X * -3.0, DVec3::X, DVec3::Y],
            1e-9,
        );
        assert!(matches!(camera.lens, Lens::Perspective { fov } if (fov - 60.0).abs() < 1e-3), "{camera:?}");
        assert!(camera.name == "eye" && (camera.near - 0.1).abs() < 1e-9);
        assert_eq!([0.0, 1.5].map(|time| model.pose([0], time).visible[0]), [true, false]);
    }
}

#[test]
fn a_spot_shines_down_its_y_axis() {
    let (mut fbx, ..) = triangle();
    let node = fbx.node("spot", 0, &[]);
    let values: Properties = &[("LightType", &[2.0]), ("Intensity", &[250.0]), ("OuterAngle", &[90.0])];
    fbx.add(["NodeAttribute", "Light"], "", Some(node), values, Vec::new());
    for model in both(&fbx, &[]) {
        let (lamp, place) = (&model.lamps[0], model.pose(None, 0.0).lamps[0].unwrap());
        assert_eq!((lamp.intensity, lamp.cone.unwrap()[1].to_degrees()), (2.5, 45.0));
        assert_near(&[place.transform_vector3(DVec3::NEG_Z)], &[DVec3::NEG_Y], 1e-9);
    }
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    let whole = arm::fbx().binary();
    refused(&[("a.fbx", &whole[..whole.len() / 2])], "truncated");
    refused(&[("a.fbx", b"v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n")], "FBX");
    refused(&[("a.fbx", &arm::skeleton("", false).0.text())], "`clips`");
    for (points, last, cause) in
        [(POINTS, !3, "out of range"), (POINTS.map(|it| it / 0.0), !2, "not a finite number")]
    {
        let mut fbx = Fbx::new(1.0, false);
        let node = fbx.node("a", 0, &[]);
        fbx.mesh(node, &points, &[0, 1, last], Vec::new());
        refused(&[("a.fbx", &fbx.binary())], cause);
    }
}

#[test]
fn a_damaged_file_loads_whole_or_not_at_all() {
    let mut random = fastrand::Rng::with_seed(3);
    let files = [arm::fbx().binary(), arm::fbx().text()];
    let mut loaded = 0;
    for round in 0..std::env::var("TENSEN_MUTANTS").map_or(300, |it| it.parse().unwrap()) {
        let mut bytes = files[round % 2].clone();
        let at = random.usize(..bytes.len());
        bytes[at] = if round % 2 == 0 { random.u8(..) } else { random.choice(*b"0123456789-e,").unwrap() };
        if let Ok(model) = load(&[("a.fbx", &bytes)]) {
            model.bounds(0..model.clips().len());
            loaded += 1;
        }
    }
    assert!(loaded > 50, "{loaded}");
}

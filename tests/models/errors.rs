//! Bad files are refused with their name and the cause.

use serde_json::{Value, json};
use tensen::asset::limits;

use super::fixture::*;
use super::samples::{self, RED};

/// Sets the value at a JSON pointer, and expects the result to be refused.
#[track_caller]
fn refused_with(mut gltf: Gltf, pointer: &str, value: Value, cause: &str) {
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    gltf.json.pointer_mut(parent).unwrap()[key] = value;
    refused(&[("bad.glb", &gltf.glb())], cause);
}

#[test]
fn other_formats_and_placeholders() {
    for name in ["a.BLEND", "a.blend", "a.usd", "a.usdz"] {
        refused(&[(name, b"data")], "export glTF");
    }
    refused(&[("a.txt", b"data")], "use .glb");
    for name in ["a.glb", "a.obj", "a.stl", "a.ply"] {
        refused(&[(name, b"version https://git-lfs.github.com/spec/v1\noid sha256:00\n")], "Git LFS");
        refused(&[(name, b"")], "empty");
    }
    refused(&[("a.gltf", br#"{"asset": {"version": "1.0"}, "meshes": {"a": {}}}"#)], "glTF 1.0");
    refused(&[("a.glb", b"glTF\x01\0\0\0\x14\0\0\0\0\0\0\0\0\0\0\0")], "glTF 1.0");
    refused(&[("a.glb", b"<!DOCTYPE html>")], "not valid glTF");
    refused(&[("a.gltf", br#"{"asset": {"version": "2.0"}}"#)], "nothing to draw");
}

#[test]
fn every_truncation() {
    for (name, bytes) in [
        ("a.glb", Gltf::square().glb()),
        ("a.gltf", Gltf::square().embedded()),
        ("a.stl", samples::binary_stl()),
        ("a.ply", samples::ply("binary_little_endian")),
    ] {
        (5..bytes.len()).step_by(3).for_each(|length| refused(&[(name, &bytes[..length])], "truncated"));
    }
    refused(&[("a.stl", &samples::text_stl().as_bytes()[..120])], "truncated");
    refused(&[("a.obj", &samples::OBJ.as_bytes()[..samples::OBJ.len() - 9])], "truncated");
    let gltf = Gltf::square();
    refused(&[("a.gltf", &gltf.text("b.bin")), ("b.bin", &gltf.bin[..50])], "(b.bin) is truncated");
}

#[test]
fn missing_and_broken_buffers_and_textures() {
    refused(&[("a.gltf", &Gltf::square().text("gone.bin"))], "gone.bin");
    let textured = |bytes: &[u8]| Gltf::textured(bytes, json!({}));
    let mut gltf = textured(&[]);
    gltf.json["images"][0] = json!({"uri": "skin.png"});
    refused(&[("a.glb", &gltf.glb())], "skin.png");
    refused(
        &[("a.glb", &gltf.glb()), ("skin.png", b"version https://git-lfs")],
        "skin.png: this is a Git LFS",
    );
    refused(&[("a.glb", &gltf.glb()), ("skin.png", &png(1, &[RED])[..45])], "(skin.png): broken image");
    let jpeg = image(image::ImageFormat::Jpeg, 2, &[RED, samples::BLUE].repeat(64));
    refused(&[("a.glb", &textured(&jpeg[..jpeg.len() - 20]).glb())], "JPEG is truncated");
    refused(&[("a.glb", &textured(b"<html>").glb())], "not a PNG");
    let mut packed = image(image::ImageFormat::Tga, 1, &[RED]);
    packed[17] = 4;
    refused(&[("a.glb", &textured(&packed).glb())], "its kind of colour or compression cannot be read");
    refused(&[("a.glb", &textured(b"DDS |").glb())], "DDS images cannot be read");
    refused(&[("a.glb", &textured(&samples::ktx2(RED)[..100]).glb())], "KTX2");
    let obj = format!("mtllib a.mtl\nusemtl skin\n{}", samples::OBJ);
    refused(&[("a.obj", obj.as_bytes()), ("a.mtl", b"newmtl skin\nmap_Kd gone.png")], "gone.png");
}

#[test]
fn uris_reach_only_ordinary_local_files() {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let address = listener.local_addr().unwrap();
    for start in ["http://", "https://", "file://", "//", "\\\\", "%2F%2F"] {
        refused(&[("a.gltf", &Gltf::square().text(&format!("{start}{address}/a.bin")))], "not a local path");
    }
    assert!(listener.accept().is_err());
    refused(&[("a.gltf", &Gltf::square().text("."))], "not an ordinary file");
    #[cfg(unix)]
    {
        let folder = tempfile::tempdir().unwrap();
        let pipe = folder.path().join("pipe");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
        write(folder.path(), &[("a.gltf", &Gltf::square().text("pipe"))]);
        let error = tensen::asset::Model::load(&folder.path().join("a.gltf"), &Default::default());
        assert!(error.unwrap_err().to_string().contains("not an ordinary file"));
    }
}

#[test]
fn broken_documents() {
    for (pointer, value, cause) in [
        ("/extensionsRequired", json!(["VENDOR_magic"]), "requires VENDOR_magic"),
        ("/asset/minVersion", json!("2.1"), "needs glTF 2.1"),
        ("/scene", json!(4), "scene 4 is out of range"),
        ("/nodes/0/mesh", json!(1), "mesh 1 is out of range"),
        ("/nodes/0/children", json!([0]), "cycle"),
        ("/nodes", json!([{"children": [1]}, {"children": [2]}, {"children": [1]}]), "cycle"),
        ("/nodes/0/scale", json!([1e300, 1, 1]), "past the limit"),
        ("/accessors/0/count", json!(3), "index 3 is out of range"),
        ("/accessors/0/count", json!(1_000_000), "more than its 48 bytes hold"),
        ("/accessors/0/type", json!("VEC2"), "not 3"),
        ("/accessors/1/componentType", json!(F32), "unsigned integers"),
        ("/bufferViews/0/byteOffset", json!(4000), "past the end"),
        ("/bufferViews/0/byteStride", json!(4), "stride"),
        ("/meshes/0/primitives/0/mode", json!(7), "mode"),
        ("/meshes/0/primitives/0/material", json!(0), "material 0 is out of range"),
    ] {
        refused_with(Gltf::square(), pointer, value, cause);
    }
    refused_with(samples::sparse(true), "/accessors/0/count", json!(3), "sparse index 3");
    refused_with(samples::skinned(), "/skins/0/joints", json!([1, 2]), "joint 299 is out of range");
    refused_with(samples::morphed(), "/accessors/2/count", json!(3), "3 elements for 4 vertices");
    refused_with(samples::skinned(), "/accessors/6/count", json!(1), "1 values for 2 times");
    refused_with(samples::draco(), "/bufferViews/2/byteLength", json!(30), "broken Draco");
    let packed = "/bufferViews/0/extensions/EXT_meshopt_compression";
    refused_with(samples::meshopt(), &format!("{packed}/byteLength"), json!(9), "broken meshopt");
    refused_with(samples::meshopt(), &format!("{packed}/count"), json!(100_000_000), "more than its");
}

#[test]
fn numbers_that_are_not_finite() {
    for bad in [f32::NAN, f32::INFINITY] {
        let mut gltf = Gltf::square();
        gltf.attribute("POSITION", "VEC3", F32, &[bad; 12]);
        refused(&[("a.glb", &gltf.glb())], &format!("POSITION: {bad} is not a finite number"));
        let mut gltf = Gltf::square();
        gltf.animate(0, "scale", "STEP", &[0.0], &[bad; 3]);
        refused(&[("a.glb", &gltf.glb())], "not a finite number");
        let mut stl = samples::binary_stl();
        stl[100..104].copy_from_slice(&bad.to_le_bytes());
        refused(&[("a.stl", &stl)], "not a finite number");
        refused(
            &[("a.obj", samples::OBJ.replace("v 1 1", &format!("v {bad} 1")).as_bytes())],
            "not a finite number",
        );
    }
}

#[test]
fn text_that_cannot_be_read_gets_its_cause_and_line() {
    let ply = String::from_utf8(samples::ply("ascii")).unwrap();
    let gltf = String::from_utf8(Gltf::square().embedded()).unwrap();
    let (stl, mtl) = (samples::text_stl(), "newmtl a\nKd 1 1 0\nd 1\n");
    for (name, clean, line) in [
        ("a.obj", samples::OBJ, 3),
        ("a.stl", &stl, 6),
        ("a.ply", &ply, 12),
        ("a.mtl", mtl, 2),
        ("a.gltf", &gltf, 0),
    ] {
        let refused = |bytes: &[u8], cause: &str| match name {
            "a.mtl" => {
                let obj = format!("mtllib a.mtl\n{}", samples::OBJ);
                refused(&[("a.obj", obj.as_bytes()), (name, bytes)], &format!("a.mtl: {cause}"))
            }
            _ => refused(&[(name, bytes)], cause),
        };
        for text in [format!("\u{feff}{clean}"), clean.into()] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                refused(
                    &text.encode_utf16().flat_map(order).collect::<Vec<_>>(),
                    "line 1: the text is UTF-16",
                );
            }
        }
        if name != "a.gltf" {
            refused(clean.replace('\n', "\r").as_bytes(), "line 1 ends with a carriage return");
            let commas = clean.replace(" 1 1 0", " 1,5 1 0").replace("\n1 1 0", "\n1,5 1 0");
            refused(commas.as_bytes(), &format!("line {line}: \"1,5\" has a decimal comma"));
        }
    }
    refused(
        &[("a.gltf", b"{\n\"materials\": [{\"alphaCutoff\": 0,5}]}")],
        "line 2, column 33: a number has a decimal comma",
    );
}

#[test]
fn polygons_out_of_range() {
    refused(&[("a.obj", samples::OBJ.replace("4/4", "5/4").as_bytes())], "line 9: index 5 is out of range");
    refused(&[("a.obj", samples::OBJ.replace("4/4", "-5/4").as_bytes())], "line 9: index -5 is out of range");
    let ply = String::from_utf8(samples::ply("ascii")).unwrap();
    for index in ["4", "-1"] {
        refused(&[("a.ply", ply.replace("2 3\n", &format!("2 {index}\n")).as_bytes())], "out of range");
    }
    refused(&[("a.ply", ply.replace("vertex 4", "vertex 4000000000").as_bytes())], "too short for a count");
}

#[test]
fn limits_are_checked_before_any_data_is_read() {
    const { assert!(limits::TRIANGLES >= 20_000_000 && limits::INSTANCES >= 100_000) };
    refused_with(
        Gltf::square(),
        "/accessors/1/count",
        json!(3 * limits::TRIANGLES + 3),
        "triangles are more than the limit",
    );
    refused_with(Gltf::square(), "/accessors/0/count", json!(u64::MAX), "more than the limit");
    let mut gltf = samples::instanced();
    refused_with(
        gltf.clone(),
        "/accessors/3/count",
        json!(limits::INSTANCES + 1),
        "instances are more than the limit",
    );
    gltf.json["accessors"][1]["count"] = json!(3_000_000);
    refused_with(gltf, "/accessors/3/count", json!(100_000), "counting instances");
    let wide = png(limits::TEXTURE_SIDE + 1, &[RED; limits::TEXTURE_SIDE as usize + 1]);
    refused(&[("a.glb", &Gltf::textured(&wide, json!({})).glb())], "16385x1");
}

#[test]
fn headers_past_the_limit_are_refused() {
    let count = limits::TRIANGLES as u32 + 1;
    let ply = String::from_utf8(samples::ply("ascii")).unwrap().replace("face 1", &format!("face {count}"));
    for (name, header) in
        [("a.stl", [&[0; 80][..], &count.to_le_bytes()].concat()), ("a.ply", ply.into_bytes())]
    {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join(name);
        std::fs::write(&path, header).unwrap();
        // The rest is a hole, which takes no room on disk.
        std::fs::File::options().write(true).open(&path).unwrap().set_len(3 << 30).unwrap();
        let error = tensen::asset::Model::load(&path, &Default::default()).unwrap_err().to_string();
        assert!(error.contains("more than the limit"), "{error}");
    }
}

#[test]
fn text_past_the_limit_is_refused_before_it_is_parsed() {
    // Parsing would stop at the first line.
    let fan = format!("f{}\n", " 1".repeat(1002));
    let obj = format!("v broken\n{}", fan.repeat(limits::TRIANGLES as usize / 1000 + 200));
    refused(&[("a.obj", obj.as_bytes())], "triangles are more than the limit");
    refused(&[("a.obj", &obj.as_bytes()[..obj.len() - 200 * fan.len()])], "line 1");

    let facet = format!("facet normal 0 0 0\nouter loop\n{}endloop\nendfacet\n", "vertex 0 0 0\n".repeat(3));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("a.stl");
    std::fs::write(&path, format!("solid a\n{}", facet.repeat(9))).unwrap();
    let file = std::fs::File::options().write(true).open(&path).unwrap();
    file.set_len(facet.len() as u64 * (limits::TRIANGLES + 1)).unwrap();
    let error = tensen::asset::Model::load(&path, &Default::default()).unwrap_err().to_string();
    assert!(error.contains("more than the limit"), "{error}");
}

//! SVG for plotters.

use tensen::output::{Paper, plot};

use super::*;

fn bounds(paths: &[Vec<Vec2>]) -> [Vec2; 2] {
    [Vec2::min, Vec2::max].map(|pick| paths.iter().flatten().copied().reduce(pick).unwrap())
}

#[test]
fn a_plot_fills_the_margins_with_a_layer_for_each_pen_and_nothing_else() {
    let halo = Outline { halo: Some(Color::hex(0x00ff00)), color: BLACK, ..solid(OutlineMethod::Edges) };
    let ball = ghost(Object::shape("sphere"), dots());
    // The second card runs off the frame.
    let mut scene = staged(flat(), [card(halo.clone()), ball, card(halo).at([1.0, 0.2, 0.0])]);
    scene.settings.background = Background::Color(Color::hex(0x123456));
    let (frame, _) = drawn(scene);
    let svg = plot(&frame, &Paper::named("A4", 15.0).unwrap());
    assert!(svg.contains(r#"width="210mm" height="297mm" viewBox="0 0 210 297""#));
    assert!(["<rect", "<circle", "#00ff00", "#123456", "transform"].iter().all(|it| !svg.contains(it)));
    assert_eq!(rasterised(&svg).width, 794);

    let layers: Vec<_> = svg.split("<g ").skip(1).collect();
    assert_eq!(layers.len(), 2);
    assert!(
        layers[0].contains(r##"groupmode="layer" inkscape:label="1 outline" fill="none" stroke="#000000""##)
    );
    assert!(
        layers[1].contains(r##"groupmode="layer" inkscape:label="2 outline" fill="none" stroke="#ffffff""##)
    );
    let [low, high] = bounds(&paths(&svg));
    assert!((15.0..15.1).contains(&low.x) && (194.9..=195.0).contains(&high.x), "{low} {high}");
    assert!((low.y + high.y - 297.0).abs() < 0.1, "{low} {high}");

    // From the first card's left side to the frame's right is 260.5 pixels, and 60.5 of the second card are cut off.
    let inked: f32 = paths(layers[0]).iter().map(|path| length(path)).sum();
    assert!((inked * 260.5 / 179.9 - (600.0 + 100.0 + 160.5 * 2.0)).abs() < 1.0, "{inked}");
    let dots = paths(layers[1]);
    assert_eq!(dots.len(), frame.marks.iter().filter(|mark| mark.points.len() == 1).count());
    assert!(dots.len() > 10 && dots.iter().all(|dot| (length(dot) - 0.1).abs() < 0.01));
}

#[test]
fn the_pen_travels_little_between_strokes_given_in_any_order() {
    let (mut frame, _) = drawn(staged(flat(), [card(solid(OutlineMethod::Edges))]));
    // Rows of dashes 2 pixels long and 1 apart, shuffled and turned at random.
    let mut random = fastrand::Rng::with_seed(1);
    let dash = |index: u32| {
        let (x, y) = ((index % 100 * 3) as f32, (index / 100 * 3) as f32);
        let mut points = vec![[x, y], [x + 2.0, y]];
        random.shuffle(&mut points);
        Mark { points, ..frame.marks[0].clone() }
    };
    frame.marks = (0..5000).map(dash).collect();
    random.shuffle(&mut frame.marks);
    let strokes = paths(&plot(&frame, &Paper::new([299.1, 200.0], 0.0).unwrap()));
    let starts: std::collections::HashSet<_> =
        strokes.iter().map(|it| it[0].min(it[1]).round().as_ivec2()).collect();
    assert!(strokes.len() == 5000 && starts.len() == 5000);
    let travel: f32 = strokes.windows(2).map(|pair| pair[0][1].distance(pair[1][0])).sum();
    let least = 99.0 * 50.0 + 49.0 * 3.0;
    assert!(travel < least * 1.05, "{travel} for {least}");
}

#[test]
fn paper_is_read_as_people_type_it() {
    for name in ["A4", "a4", " A4 ", "210x297mm", "210 X 297 MM", "210mmx297mm", "210.0×297mm"] {
        assert_eq!(Paper::named(name, 10.0), Paper::new([210.0, 297.0], 10.0), "{name}");
    }
    assert_eq!(Paper::named("Letter", 0.0).unwrap().size(), [215.9, 279.4]);
    for name in ["", "A9", "210x297", "8x11in", "0x5mm", "-1x5mm", "nanx5mm", "1e9x100mm", "210mm"] {
        assert!(Paper::named(name, 0.0).is_err(), "{name}");
    }
    assert!([-1.0, 105.0, f64::NAN].iter().all(|margin| Paper::named("A4", *margin).is_err()));
}

#[test]
fn the_command_plots_stills_large_and_sequences_in_register() {
    let folder = Folder::new();
    folder.write(
        "s.toml",
        "camera = { position = [0, 0, 9] }\n[[object]]\nshape = 'cube'\noutline = { style = 'solid' }\n",
    );
    folder.fails("render s.toml --paper A4 -o a.png", 2, ".svg");
    folder.fails("render s.toml --paper B9 -o a.svg", 2, "\"B9\" is no paper");
    folder.fails("render s.toml --paper A4 --margin -1 -o a.svg", 2, "from 0 to 104.5");
    folder.fails("render s.toml --margin 5 -o a.svg", 2, "--paper");
    assert_eq!(folder.names(), ["s.toml"]);

    folder.run("render s.toml --paper 100x100mm -o a.svg");
    folder.run("render s.toml --paper 100x100mm --frames 1 -o a%d.svg");
    let [still, first] =
        ["a.svg", "a0.svg"].map(|it| bounds(&paths(&String::from_utf8(folder.read(it)).unwrap())));
    assert!(
        (still[0].min_element() - 10.0).abs() < 0.1 && first[0].min_element() > 30.0,
        "{still:?} {first:?}"
    );
}

//! Writes FBX 7.4, as text and as binary.

/// Ticks in a second.
const SECOND: f64 = 46_186_158_000.0;

#[derive(Clone)]
pub enum Field {
    Whole(i64),
    Number(f64),
    Text(String),
    /// An object's class and name, which the two encodings join in different ways.
    Name(&'static str, String),
    Numbers(Vec<f64>),
    Wholes(Vec<i64>),
    Bytes(Vec<u8>),
}

impl From<&str> for Field {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

#[derive(Clone)]
pub struct Record(&'static str, Vec<Field>, Vec<Record>);

pub fn leaf(name: &'static str, field: impl Into<Field>) -> Record {
    Record(name, vec![field.into()], Vec::new())
}

pub fn numbers(name: &'static str, numbers: &[f64]) -> Record {
    leaf(name, Field::Numbers(numbers.into()))
}

pub fn wholes(name: &'static str, numbers: &[i64]) -> Record {
    leaf(name, Field::Wholes(numbers.into()))
}

/// A layer of a mesh, whose values belong to each corner, polygon or control point as `mapping` says.
pub fn layer(name: &'static str, mapping: &str, values: Vec<Record>) -> Record {
    let reference =
        if values.len() > 1 || name == "LayerElementMaterial" { "IndexToDirect" } else { "Direct" };
    let head = vec![leaf("MappingInformationType", mapping), leaf("ReferenceInformationType", reference)];
    Record(name, vec![Field::Whole(0)], [head, values].concat())
}

pub type Properties<'a> = &'a [(&'a str, &'a [f64])];

fn properties(all: Properties) -> Record {
    let property = |(name, values): &(&str, &[f64])| {
        let head = [*name, if values.len() == 3 { "Vector3D" } else { "double" }, "", "A"].map(Field::from);
        Record("P", head.into_iter().chain(values.iter().map(|it| Field::Number(*it))).collect(), Vec::new())
    };
    Record("Properties70", Vec::new(), all.iter().map(property).collect())
}

#[derive(Clone)]
pub struct Fbx {
    settings: Record,
    objects: Vec<Record>,
    links: Vec<Record>,
}

impl Fbx {
    /// With a unit of this many centimetres, and Y or Z up.
    pub fn new(unit: f64, z_up: bool) -> Self {
        let [up, front, sign] = if z_up { [2.0, 1.0, -1.0] } else { [1.0, 2.0, 1.0] };
        let settings = properties(&[
            ("UpAxis", &[up]),
            ("UpAxisSign", &[1.0]),
            ("FrontAxis", &[front]),
            ("FrontAxisSign", &[sign]),
            ("CoordAxis", &[0.0]),
            ("CoordAxisSign", &[1.0]),
            ("UnitScaleFactor", &[unit]),
        ]);
        Self { settings, objects: Vec::new(), links: Vec::new() }
    }

    /// Adds an object below `parent`, and returns its id. The root is 0.
    pub fn add(
        &mut self,
        [class, kind]: [&'static str; 2],
        name: &str,
        parent: Option<i64>,
        values: Properties,
        rest: Vec<Record>,
    ) -> i64 {
        let id = 100 + self.objects.len() as i64;
        let fields = vec![Field::Whole(id), Field::Name(class, name.into()), kind.into()];
        self.objects.push(Record(class, fields, [vec![properties(values)], rest].concat()));
        parent.into_iter().for_each(|parent| self.link(id, parent, ""));
        id
    }

    pub fn link(&mut self, from: i64, to: i64, property: &str) {
        let mut fields =
            vec![if property.is_empty() { "OO" } else { "OP" }.into(), Field::Whole(from), Field::Whole(to)];
        fields.extend((!property.is_empty()).then(|| property.into()));
        self.links.push(Record("C", fields, Vec::new()));
    }

    pub fn node(&mut self, name: &str, parent: i64, values: Properties) -> i64 {
        self.add(["Model", "Null"], name, Some(parent), values, Vec::new())
    }

    /// Polygons end in the complement of an index.
    pub fn mesh(&mut self, node: i64, points: &[f64], polygons: &[i64], layers: Vec<Record>) -> i64 {
        let lists = vec![numbers("Vertices", points), wholes("PolygonVertexIndex", polygons)];
        self.add(["Geometry", "Mesh"], "", Some(node), &[], [lists, layers].concat())
    }

    /// Adds a take over these seconds, and returns its layer.
    pub fn take(&mut self, name: &str, [start, stop]: [f64; 2]) -> i64 {
        let span: Properties = &[("LocalStart", &[start * SECOND]), ("LocalStop", &[stop * SECOND])];
        let stack = self.add(["AnimationStack", ""], name, None, span, Vec::new());
        self.add(["AnimationLayer", ""], "", Some(stack), &[], Vec::new())
    }

    /// Straight keys for a property, with one number or three each.
    pub fn animate<const N: usize>(
        &mut self,
        layer: i64,
        (target, property): (i64, &str),
        keys: &[(f64, [f64; N])],
    ) {
        let node = self.add(["AnimationCurveNode", ""], "", Some(layer), &[], Vec::new());
        self.link(node, target, property);
        for axis in 0..N {
            let curve = vec![
                wholes("KeyTime", &keys.iter().map(|key| (key.0 * SECOND) as i64).collect::<Vec<_>>()),
                numbers("KeyValueFloat", &keys.iter().map(|key| key.1[axis]).collect::<Vec<_>>()),
                wholes("KeyAttrFlags", &[4]),
                numbers("KeyAttrDataFloat", &[0.0; 4]),
                wholes("KeyAttrRefCount", &[keys.len() as i64]),
            ];
            let curve = self.add(["AnimationCurve", ""], "", None, &[], curve);
            self.link(curve, node, &format!("d|{}", if N == 1 { property } else { ["X", "Y", "Z"][axis] }));
        }
    }

    fn records(&self) -> [Record; 4] {
        let section = |name, inside: &[Record]| Record(name, Vec::new(), inside.into());
        [
            section("FBXHeaderExtension", &[leaf("FBXVersion", Field::Whole(7400))]),
            section("GlobalSettings", std::slice::from_ref(&self.settings)),
            section("Objects", &self.objects),
            section("Connections", &self.links),
        ]
    }

    pub fn text(&self) -> Vec<u8> {
        format!("; FBX 7.4.0 project file\n{}", self.records().iter().map(Record::text).collect::<String>())
            .into()
    }

    pub fn binary(&self) -> Vec<u8> {
        let mut bytes = [&b"Kaydara FBX Binary  \0\x1a\0"[..], &7400_u32.to_le_bytes()].concat();
        self.records().iter().for_each(|record| record.binary(&mut bytes));
        bytes.extend([0; 13]);
        bytes
    }
}

impl Record {
    fn text(&self) -> String {
        fn array<T: ToString>(all: &[T]) -> String {
            format!(
                "*{} {{\na: {}\n}}",
                all.len(),
                all.iter().map(T::to_string).collect::<Vec<_>>().join(",")
            )
        }
        let fields = self.1.iter().map(|field| match field {
            Field::Whole(it) => it.to_string(),
            Field::Number(it) => it.to_string(),
            Field::Text(it) => format!("\"{it}\""),
            Field::Name(class, name) => format!("\"{class}::{name}\""),
            Field::Numbers(all) => array(all),
            Field::Wholes(all) => array(all),
            Field::Bytes(all) => {
                format!(", \"{}\"", base64::Engine::encode(&base64::prelude::BASE64_STANDARD, all))
            }
        });
        let inside: String = self.2.iter().map(Self::text).collect();
        let block = if inside.is_empty() { inside } else { format!(" {{\n{inside}}}") };
        format!("{}: {}{block}\n", self.0, fields.collect::<Vec<_>>().join(", "))
    }

    fn binary(&self, bytes: &mut Vec<u8>) {
        let word = |number: usize| (number as u32).to_le_bytes();
        let string = |kind: u8, text: &[u8]| [&[kind], &word(text.len())[..], text].concat();
        let array = |kind: u8, data: &[u8]| {
            [&[kind], &word(data.len() / 8)[..], &word(0), &word(data.len()), data].concat()
        };
        let fields = self.1.iter().flat_map(|field| match field {
            Field::Whole(it) => [&b"L"[..], &it.to_le_bytes()].concat(),
            Field::Number(it) => [&b"D"[..], &it.to_le_bytes()].concat(),
            Field::Text(it) => string(b'S', it.as_bytes()),
            Field::Name(class, name) => string(b'S', format!("{name}\0\x01{class}").as_bytes()),
            Field::Numbers(all) => array(b'd', bytemuck::cast_slice(all)),
            Field::Wholes(all) => array(b'l', bytemuck::cast_slice(all)),
            Field::Bytes(all) => string(b'R', all),
        });
        let (fields, start): (Vec<_>, _) = (fields.collect(), bytes.len());
        bytes.extend(
            [
                &word(0)[..],
                &word(self.1.len()),
                &word(fields.len()),
                &[self.0.len() as u8],
                self.0.as_bytes(),
                &fields,
            ]
            .concat(),
        );
        self.2.iter().for_each(|inner| inner.binary(bytes));
        bytes.extend(if self.2.is_empty() { &[][..] } else { &[0; 13] });
        let end = word(bytes.len());
        bytes[start..start + 4].copy_from_slice(&end);
    }
}

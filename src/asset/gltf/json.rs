//! The parts of glTF's JSON that tensen reads. Everything else is skipped.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use crate::Result;
use crate::asset::Interpolation;

/// Declares JSON objects whose keys are all optional, unless their type says otherwise.
macro_rules! objects {
    ($($name:ident { $($(#[$attribute:meta])* $field:ident: $type:ty,)* })*) => {$(
        #[derive(Default, Deserialize)]
        #[serde(default, rename_all = "camelCase")]
        pub struct $name { $($(#[$attribute])* pub $field: $type,)* }
    )*};
}

objects! {
    Asset { version: Value, min_version: Option<String>, }
    Document {
        asset: Asset,
        extensions_required: Vec<String>,
        scene: Option<usize>,
        scenes: Vec<Scene>,
        nodes: Vec<Node>,
        meshes: Vec<Mesh>,
        skins: Vec<Skin>,
        cameras: Vec<Camera>,
        animations: Vec<Animation>,
        materials: Vec<Material>,
        textures: Vec<Texture>,
        samplers: Vec<Sampler>,
        images: Vec<Image>,
        accessors: Vec<Accessor>,
        buffer_views: Vec<View>,
        buffers: Vec<Buffer>,
        extensions: Extensions,
    }
    Extensions {
        #[serde(rename = "VRM")] old_vrm: Option<OldVrm>,
        #[serde(rename = "KHR_lights_punctual")] lights: Value,
        #[serde(rename = "VRMC_vrm")] vrm: Option<Value>,
        #[serde(rename = "VRMC_vrm_animation")] vrm_animation: Option<Value>,
    }
    OldVrm { material_properties: Vec<Value>, humanoid: Value, blend_shape_master: Value, first_person: Value, }

    Scene { name: String, nodes: Vec<usize>, }
    Node {
        name: String,
        children: Vec<usize>,
        mesh: Option<usize>,
        skin: Option<usize>,
        camera: Option<usize>,
        matrix: Option<[f64; 16]>,
        translation: [f64; 3],
        rotation: [f64; 4],
        scale: Option<[f64; 3]>,
        weights: Option<Vec<f32>>,
        extensions: NodeExtensions,
    }
    NodeExtensions {
        #[serde(rename = "EXT_mesh_gpu_instancing")] instancing: Instancing,
        #[serde(rename = "KHR_node_visibility")] visibility: Visibility,
        #[serde(rename = "KHR_lights_punctual")] light: Value,
    }
    Instancing { attributes: BTreeMap<String, usize>, }
    Visibility { visible: Option<bool>, }
    Skin { joints: Vec<usize>, inverse_bind_matrices: Option<usize>, }
    Camera {
        name: String,
        #[serde(rename = "type")] kind: String,
        perspective: Option<Projection>,
        orthographic: Option<Projection>,
    }
    Projection { yfov: f64, ymag: f64, znear: f64, zfar: Option<f64>, }

    Mesh { name: String, primitives: Vec<Primitive>, weights: Vec<f32>, extras: Value, }
    Primitive {
        attributes: BTreeMap<String, usize>,
        indices: Option<usize>,
        material: Option<usize>,
        mode: Option<u32>,
        targets: Vec<BTreeMap<String, usize>>,
        extensions: PrimitiveExtensions,
        extras: Value,
    }
    PrimitiveExtensions { #[serde(rename = "KHR_draco_mesh_compression")] draco: Option<Draco>, }
    Draco { buffer_view: usize, attributes: BTreeMap<String, u32>, }

    Animation { name: String, channels: Vec<Channel>, samplers: Vec<Keys>, }
    Channel { sampler: usize, target: Target, }
    Target { node: Option<usize>, path: String, extensions: Value, }
    Keys { input: usize, output: usize, interpolation: Interpolation, }

    Material {
        name: String,
        pbr_metallic_roughness: Surface,
        emissive_factor: [f32; 3],
        emissive_texture: Option<TextureUse>,
        alpha_mode: Option<String>,
        alpha_cutoff: Option<f32>,
        double_sided: bool,
        extensions: MaterialExtensions,
    }
    Surface {
        #[serde(alias = "diffuseFactor")] base_color_factor: Option<[f32; 4]>,
        #[serde(alias = "diffuseTexture")] base_color_texture: Option<TextureUse>,
        metallic_factor: Option<f32>,
        metallic_roughness_texture: Option<TextureUse>,
        specular_factor: Option<[f32; 3]>,
        specular_glossiness_texture: Option<TextureUse>,
    }
    MaterialExtensions {
        #[serde(rename = "KHR_materials_pbrSpecularGlossiness")] specular_glossiness: Option<Surface>,
        #[serde(rename = "KHR_materials_unlit")] unlit: Option<Value>,
        #[serde(rename = "KHR_materials_emissive_strength")] emission: Emission,
        #[serde(rename = "KHR_materials_transmission")] transmission: Transmission,
        #[serde(rename = "VRMC_materials_hdr_emissiveMultiplier")] old_emission: Emission,
        #[serde(rename = "VRMC_materials_mtoon")] mtoon: Option<MToon>,
    }
    MToon {
        shade_color_factor: [f32; 3],
        shade_multiply_texture: Option<TextureUse>,
        shading_shift_factor: f32,
        shading_shift_texture: Option<TextureUse>,
        shading_toony_factor: Option<f32>,
        outline_width_mode: String,
        outline_width_factor: f32,
        outline_width_multiply_texture: Option<TextureUse>,
        outline_color_factor: [f32; 3],
        #[serde(skip)] outline_width_is_red: bool,
    }
    Emission { #[serde(alias = "emissiveMultiplier")] emissive_strength: Option<f32>, }
    Transmission { transmission_factor: f32, transmission_texture: Option<TextureUse>, }
    TextureUse { index: usize, tex_coord: usize, scale: Option<f32>, extensions: TextureUseExtensions, }
    TextureUseExtensions { #[serde(rename = "KHR_texture_transform")] transform: TextureTransform, }
    TextureTransform { offset: [f32; 2], rotation: f32, scale: Option<[f32; 2]>, tex_coord: Option<usize>, }
    Texture { source: Option<usize>, sampler: Option<usize>, extensions: TextureExtensions, }
    TextureExtensions {
        #[serde(rename = "KHR_texture_basisu")] basis: Source,
        #[serde(rename = "EXT_texture_webp")] webp: Source,
    }
    Source { source: Option<usize>, }
    Sampler { mag_filter: u32, min_filter: u32, wrap_s: u32, wrap_t: u32, }
    Image { uri: Option<String>, buffer_view: Option<usize>, }

    Accessor {
        buffer_view: Option<usize>,
        byte_offset: u32,
        component_type: u32,
        normalized: bool,
        count: u64,
        #[serde(rename = "type")] shape: String,
        sparse: Option<Sparse>,
    }
    Sparse { count: u32, indices: SparseData, values: SparseData, }
    SparseData { buffer_view: usize, byte_offset: u32, component_type: u32, }
    View { buffer: usize, byte_offset: u32, byte_length: u32, byte_stride: u32, extensions: ViewExtensions, }
    ViewExtensions {
        #[serde(rename = "EXT_meshopt_compression", alias = "KHR_meshopt_compression")] meshopt: Option<Meshopt>,
    }
    Meshopt {
        buffer: usize,
        byte_offset: u32,
        byte_length: u32,
        byte_stride: u32,
        count: u32,
        mode: String,
        filter: Option<String>,
    }
    Buffer { uri: Option<String>, byte_length: u64, }
}

impl Mesh {
    /// The name of a morph target, or nothing. VRM 0.x has the names on each primitive.
    pub fn target_name(&self, index: usize) -> &str {
        let mut extras = [&self.extras].into_iter().chain(self.primitives.first().map(|it| &it.extras));
        extras.find_map(|extras| extras["targetNames"][index].as_str()).unwrap_or_default()
    }
}

/// The entry that `index` refers to in a list of `what`.
pub fn entry<'a, T>(list: &'a [T], index: usize, what: &str) -> Result<&'a T> {
    match list.get(index) {
        Some(entry) => Ok(entry),
        None => refuse!("{what} {index} is out of range: there are {}", list.len()),
    }
}

/// `text` with `null` for the `NaN` and `Infinity` that scripts write, mostly as an accessor's bounds.
pub fn without_nan(mut text: &str) -> String {
    let (mut mended, mut quoted, mut escaped) = (String::with_capacity(text.len()), false, false);
    while let Some(next) = text.chars().next() {
        let words = ["NaN", "-NaN", "nan", "-nan", "Infinity", "-Infinity", "inf", "-inf"];
        if !quoted && let Some(rest) = words.iter().find_map(|word| text.strip_prefix(word)) {
            mended += "null";
            text = rest;
            continue;
        }
        (quoted, escaped) = (quoted != (next == '"' && !escaped), next == '\\' && !escaped);
        mended.push(next);
        text = &text[next.len_utf8()..];
    }
    mended
}

/// Rewrites what exporters emit and the types above refuse: `2.0` for 2, and `null` or an attribute of -1 for nothing.
pub fn loosen(value: &mut Value) {
    match value {
        Value::Array(items) => items.iter_mut().for_each(loosen),
        Value::Object(entries) => {
            entries.retain(|key, value| {
                !(value.is_null() || *value == -1 && key.starts_with(char::is_uppercase))
            });
            entries.values_mut().for_each(loosen);
        }
        _ => {
            if let Some(number) = value.as_f64().filter(|&number| f64::from(number as u32) == number) {
                *value = (number as u32).into();
            }
        }
    }
}

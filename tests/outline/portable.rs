//! The tracer and the tracker as another host sees them.

use std::collections::BTreeSet;

use glam::{DMat3, DVec2};
use naga::valid::{Capabilities, ValidationFlags, Validator};
use naga::{AddressSpace, Module, TypeInner};
use tensen::outline::{List, Moment, Pen, STYLE_DOTS, STYLE_SOLID, Shape, Sighting, Step, Subject, Tracker};
use tensen::render::{builtin_shader, shader_sources};

/// The shaders that frames with every kind of outline dispatch.
fn dispatched() -> BTreeSet<&'static str> {
    let subject = |style: u32| Subject {
        id: style.into(),
        pen: Pen { style, radius: 2.0, period: 16.0, ..Pen::default() },
        sighting: Sighting { view_from_model: DMat3::IDENTITY, middle: None },
        shape: Shape { cover: [DVec2::ZERO, DVec2::splat(50.0)], offset: 3.0, ..Shape::default() },
    };
    let (mut tracker, moment) = (Tracker::new(128 << 20), Moment { size: [64, 64], ..Moment::default() });
    let jobs = [(); 2].map(|()| tracker.plan(&moment, &[STYLE_DOTS, STYLE_SOLID].map(subject)).unwrap());
    let batches = jobs.into_iter().flat_map(|job| job.batches);
    batches.flat_map(|batch| [batch.trace, batch.place].concat()).map(|dispatch| dispatch.shader).collect()
}

/// With what every WebGPU device has, and no more.
fn validated(module: &Module, name: &str) -> naga::valid::ModuleInfo {
    let mut validator = Validator::new(ValidationFlags::all(), Capabilities::empty());
    validator.validate(module).unwrap_or_else(|error| panic!("{name}: {error:?}"))
}

#[test]
fn every_shader_becomes_valid_wgsl_with_a_few_buffers_of_the_hosts_layout() {
    let sources = shader_sources().map(|(name, _)| name).filter(|name| name.starts_with("outline/trac"));
    assert_eq!(dispatched(), sources.collect());
    for name in dispatched() {
        let spirv = builtin_shader(name).unwrap();
        let module = naga::front::spv::parse_u8_slice(bytemuck::cast_slice(&spirv), &Default::default());
        let module = module.unwrap_or_else(|error| panic!("{name}: {error:?}"));
        let flags = naga::back::wgsl::WriterFlags::empty();
        let wgsl = naga::back::wgsl::write_string(&module, &validated(&module, name), flags).unwrap();
        let module = naga::front::wgsl::parse_str(&wgsl).unwrap_or_else(|error| panic!("{name}: {error:?}"));
        let info = validated(&module, name);
        assert!(module.entry_points[0].workgroup_size.iter().product::<u32>() <= 256);

        let mut storage = 0;
        for (handle, global) in module.global_variables.iter() {
            let Some(binding) = global.binding.filter(|_| !info.get_entry_point(0)[handle].is_empty()) else {
                continue;
            };
            let TypeInner::Struct { members, .. } = &module.types[global.ty].inner else { panic!("{name}") };
            let TypeInner::Array { stride, .. } = module.types[members[0].ty].inner else { panic!("{name}") };
            let list = List::ALL.into_iter().find(|list| *list as u32 == binding.binding);
            assert_eq!(
                u64::from(stride),
                list.map_or(size_of::<Step>() as u64, List::stride),
                "{name}: {list:?}"
            );
            assert_eq!(global.space == AddressSpace::Uniform, list.is_none(), "{name}: {list:?}");
            storage += u32::from(list.is_some());
        }
        assert!((1..=8).contains(&storage), "{name} uses {storage} storage buffers");
    }
}

//! The choices that lavapipe hides, tried with other vendors' values, and the proof that validation is on.

use std::sync::Arc;

use ash::vk;

use super::*;
use crate::{Error, ErrorKind};

fn validated() -> Gpu {
    let wanted = std::env::var("TENSEN_TEST_DEVICE").unwrap_or("lavapipe".into());
    Device::new(Arc::new(Instance::new(true, &[]).unwrap()), Some(&wanted), None).unwrap()
}

#[test]
fn a_planted_hazard_is_reported_and_a_barrier_cures_it() {
    for with_barrier in [true, false] {
        let gpu = validated();
        let buffer = Buffer::new(&gpu, "test", "target", 64, Memory::Device).unwrap();
        let mut commands = Commands::new(&gpu, "test").unwrap();
        commands.begin().unwrap();
        commands.fill(buffer.span(), 1);
        if with_barrier {
            commands.barrier(&[]);
        }
        commands.fill(buffer.span(), 2);
        match gpu.instance.messages.check() {
            Ok(()) => assert!(with_barrier, "the hazard went unreported"),
            Err(error) => {
                assert!(
                    !with_barrier && error.to_string().replace('_', "-").contains("WRITE-AFTER-WRITE"),
                    "{error}"
                )
            }
        }
    }
}

#[test]
fn a_dropped_buffer_is_freed_only_after_the_work_that_uses_it() {
    let gpu = validated();
    let buffer = Buffer::new(&gpu, "test", "short-lived", 1024, Memory::Device).unwrap();
    let mut commands = Commands::new(&gpu, "test").unwrap();
    commands.begin().unwrap();
    commands.fill(buffer.span(), 7);
    drop(buffer);
    gpu.wait_idle().unwrap();
    assert_eq!(gpu.memory().len(), 1);
    commands.submit(&[], &[]).unwrap();
    commands.wait().unwrap();
    assert_eq!(gpu.memory(), []);
    gpu.instance.messages.check().unwrap();
}

#[test]
fn timestamps_wrap_within_their_valid_bits() {
    let top = 1 << 36;
    assert!((query::elapsed_ms(top - 400, 600, 36, 52.08) - 0.05208).abs() < 1e-8);
    assert_eq!(query::elapsed_ms(5 * top, 1_000_000, 36, 1.0), 1.0);
    assert_eq!(query::elapsed_ms(u64::MAX, 999_999, 64, 1.0), 1.0);
    assert_eq!(query::elapsed_ms(3, 9, 0, 1.0), 0.0);
}

#[test]
fn the_depth_format_is_one_that_the_device_has() {
    use DepthFormat::*;
    let amd = [D16S8, D32S8];
    assert_eq!(DepthFormat::choose(None, &amd), Ok(D32S8));
    assert_eq!(DepthFormat::choose(None, &[D24S8]), Ok(D24S8));
    assert_eq!(DepthFormat::choose(None, &DepthFormat::ALL), Ok(D32S8));
    assert_eq!(DepthFormat::choose(Some(D24S8), &DepthFormat::ALL), Ok(D24S8));
    assert!(DepthFormat::choose(Some(D24S8), &amd).is_err());
}

#[test]
fn ranges_are_aligned_as_the_device_asks() {
    assert_eq!(arena::place(20, 8, 1024, 16), Some(32));
    assert_eq!(arena::place(20, 8, 1024, 256), Some(256));
    assert_eq!(arena::place(800, 8, 1024, 256), None);
}

#[test]
fn the_best_usable_device_is_chosen_unless_one_is_named() {
    let device = |index, name: &str, kind, unusable: Option<&str>| DeviceInfo {
        index,
        name: name.into(),
        driver: String::new(),
        kind,
        software: kind == "software",
        timestamps: true,
        unusable: unusable.map(Into::into),
    };
    let all = [
        device(0, "llvmpipe (LLVM 15)", "software", None),
        device(1, "GeForce GTX 660", "discrete", Some("it lacks Vulkan 1.3")),
        device(2, "Intel UHD 630", "integrated", None),
    ];
    assert_eq!(adapter::choose(&all, None), Ok(2));
    assert_eq!(adapter::choose(&all, Some("0")), Ok(0));
    assert_eq!(adapter::choose(&all, Some("Lavapipe")), Ok(0));
    assert_eq!(adapter::choose(&all, Some("630")), Ok(2));
    assert!(adapter::choose(&all, Some("geforce")).unwrap_err().to_string().contains("Vulkan 1.3"));
    assert!(adapter::choose(&all, Some("6")).unwrap_err().to_string().contains("2: Intel UHD 630"));
}

#[test]
fn a_device_with_only_vulkans_least_limits_is_refused_by_name() {
    let low = |threads| {
        adapter::low_limit(&vk::PhysicalDeviceLimits {
            max_compute_work_group_invocations: threads,
            ..Default::default()
        })
    };
    assert!(low(128).unwrap().contains("maxComputeWorkGroupInvocations is 128"));
    assert_eq!(low(256), None);
}

#[test]
fn any_device_takes_either_tuning() {
    for wanted in [Tuning::GPU, Tuning::SOFTWARE] {
        let gpu = Device::new(Arc::new(Instance::new(false, &[]).unwrap()), None, Some(wanted)).unwrap();
        let binds_before_counting = gpu.adapter.info.software;
        assert_eq!(gpu.adapter.tuning, Tuning { binds_before_counting, ..wanted });
    }
}

#[test]
fn only_two_reads_need_no_barrier() {
    assert!(barrier::between(Use::Sampled, Use::Sampled).is_none());
    assert!(barrier::between(Use::Storage, Use::Storage).is_some());
    let barrier = barrier::between(Use::DepthStencilTarget, Use::Sampled).unwrap();
    assert!(barrier.src_stage_mask.contains(vk::PipelineStageFlags2::LATE_FRAGMENT_TESTS));
    assert_eq!(barrier.src_access_mask, vk::AccessFlags2::DEPTH_STENCIL_ATTACHMENT_WRITE);
}

#[test]
fn a_lost_device_and_exhausted_memory_are_values() {
    assert_eq!(Error::from(vk::Result::ERROR_DEVICE_LOST).kind(), ErrorKind::DeviceLost);
    assert_eq!(Error::from(vk::Result::ERROR_OUT_OF_DEVICE_MEMORY).kind(), ErrorKind::OutOfMemory);
    assert_eq!(Error::from(gpu_allocator::AllocationError::OutOfMemory).kind(), ErrorKind::OutOfMemory);
}

/// Adds one to a word. It is bound by descriptor, so that validation sees what it would miss by address.
struct Counter {
    layout: Layout,
    pipeline: Pipeline,
}

impl Counter {
    fn new(gpu: &Gpu) -> Self {
        let source =
            "#version 460\nlayout(binding = 0) buffer Count { uint count; };\nvoid main() { count += 1u; }";
        let compiler = shaderc::Compiler::new().unwrap();
        let mut options = shaderc::CompileOptions::new().unwrap();
        options.set_target_env(shaderc::TargetEnv::Vulkan, shaderc::EnvVersion::Vulkan1_2 as u32);
        let spirv = compiler.compile_into_spirv(
            source,
            shaderc::ShaderKind::Compute,
            "count",
            "main",
            Some(&options),
        );
        let layout = Layout::new(gpu, "count", &[vk::DescriptorType::STORAGE_BUFFER]).unwrap();
        Self {
            pipeline: Pipeline::compute(&layout, "count", spirv.unwrap().as_binary(), &[]).unwrap(),
            layout,
        }
    }

    fn add_to(&self, commands: &Commands, word: Span) {
        commands.pipeline(&self.pipeline);
        commands.bind(&self.layout, 0, Descriptor::Buffer(word));
        commands.dispatch([1, 1]);
    }
}

#[test]
fn work_around_a_dispatch_is_ordered_unless_it_is_called_independent() {
    for waived in [None, Some(1), Some(3)] {
        let gpu = validated();
        let word = Buffer::new(&gpu, "test", "word", 4, Memory::Device).unwrap();
        let (counter, mut commands) = (Counter::new(&gpu), Commands::new(&gpu, "test").unwrap());
        commands.begin().unwrap();
        let steps: [&dyn Fn(); 4] = [
            &|| commands.fill(word.span(), 5),
            &|| counter.add_to(&commands, word.span()),
            &|| counter.add_to(&commands, word.span()),
            &|| commands.fill(word.span(), 0),
        ];
        for (index, step) in steps.iter().enumerate() {
            if waived == Some(index) {
                commands.independent();
            }
            step();
        }
        commands.submit(&[], &[]).and_then(|()| commands.wait()).unwrap();
        match gpu.instance.messages.check() {
            Ok(()) => assert_eq!(waived, None, "the hazard went unreported"),
            Err(error) => assert!(waived.is_some() && error.to_string().contains("AFTER"), "{error}"),
        }
    }
}

#[test]
fn only_fills_and_copies_follow_each_other_with_no_barrier() {
    use barrier::Work::{self, Shaders, Transfers};
    let needs = |earlier: Work| [Transfers, Shaders].map(|next| earlier.must_precede(next));
    assert_eq!([Work::None, Transfers, Shaders].map(needs), [[false, false], [false, true], [true, true]]);
}

#[test]
fn each_dispatch_finds_its_own_bindings_in_sets_that_are_used_again() {
    let (gpu, mut random) = (validated(), fastrand::Rng::with_seed(4));
    let (counter, mut commands) = (Counter::new(&gpu), Commands::new(&gpu, "test").unwrap());
    let words = || Buffer::new(&gpu, "test", "words", 8 * 256, Memory::Readback).unwrap();
    let mut buffer = words();
    for (round, dispatches) in [3, 150, 150, 20, 200, 200].into_iter().enumerate() {
        if round % 3 == 2 {
            // The new buffer may get the handle of the one that the sets name.
            drop(buffer);
            gpu.wait_idle().unwrap();
            buffer = words();
        }
        commands.begin().unwrap();
        commands.fill(buffer.span(), 0);
        let mut expected = [0u32; 8];
        for word in (0..dispatches).map(|_| random.usize(..8)) {
            counter.add_to(&commands, buffer.span().slice(word as u64 * 256, 4));
            expected[word] += 1;
        }
        commands.submit(&[], &[]).and_then(|()| commands.wait()).unwrap();
        let counts: [u32; 8] =
            std::array::from_fn(|word| bytemuck::pod_read_unaligned(&buffer.bytes()[word * 256..][..4]));
        assert_eq!(expected, counts, "round {round}");
    }
    gpu.instance.messages.check().unwrap();
}

#[test]
fn a_frame_may_have_any_number_of_timed_spans() {
    let gpu = validated();
    let (mut queries, mut commands) = (Queries::new(&gpu).unwrap(), Commands::new(&gpu, "test").unwrap());
    for count in [200, 64, 65, 0] {
        commands.begin().unwrap();
        queries.reset(&commands, false);
        for _ in 0..count {
            queries.begin(&commands);
            queries.end(&commands);
        }
        commands.submit(&[], &[]).and_then(|()| commands.wait()).unwrap();
        let ticks: Vec<_> = queries.read().unwrap().into_iter().flat_map(|span| span.0).collect();
        assert!(ticks.len() == count * 2 && ticks.is_sorted() && !ticks.contains(&0));
    }
    gpu.instance.messages.check().unwrap();
}

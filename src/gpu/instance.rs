//! The Vulkan instance and the validation layer's messages.

use std::env::consts::OS;
use std::ffi::{CStr, c_void};
use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use ash::{ext, khr, vk};

use super::system;
use crate::{Error, ErrorKind, Result};

const VALIDATION: &CStr = c"VK_LAYER_KHRONOS_validation";

/// What the validation layer has said. It outlives the instance, so that teardown is checked too.
#[derive(Default)]
pub struct Messages(Mutex<Vec<String>>);

impl Messages {
    /// Fails if the layer has said anything since the last call.
    pub fn check(&self) -> Result<()> {
        let messages = std::mem::take(&mut *self.0.lock().unwrap());
        let Some(first) = messages.first() else { return Ok(()) };
        let text = format!("the validation layer gave {} message(s), the first:\n{first}", messages.len());
        Err(Error::new(ErrorKind::Validation, text))
    }
}

pub struct Instance {
    pub(super) entry: ash::Entry,
    pub(super) raw: ash::Instance,
    /// Whether objects and passes can be given names.
    pub(super) debug_utils: bool,
    messenger: Option<vk::DebugUtilsMessengerEXT>,
    pub messages: Arc<Messages>,
}

pub(super) fn no_driver(cause: impl std::fmt::Display) -> Error {
    let advice = system::driver_advice(OS);
    Error::new(ErrorKind::Unsupported, format_args!("no Vulkan driver was found ({cause}). {advice}"))
}

fn load() -> Result<ash::Entry> {
    let sdk = std::env::var_os("VULKAN_SDK").map(PathBuf::from);
    let mut causes = Vec::new();
    for name in system::loaders(OS, sdk.as_deref()) {
        // SAFETY: the system's Vulkan loader is trusted, and the entry keeps it loaded.
        match unsafe { ash::Entry::load_from(name) } {
            Ok(entry) => return Ok(entry),
            Err(cause) => causes.push(cause),
        }
    }
    Err(no_driver(&causes[0]))
}

pub(super) fn offers(extensions: &[vk::ExtensionProperties], name: &CStr) -> bool {
    extensions.iter().any(|extension| extension.extension_name_as_c_str() == Ok(name))
}

impl Instance {
    /// `extensions` are the window system's; there are none when rendering to a file.
    pub fn new(validate: bool, extensions: &[&CStr]) -> Result<Self> {
        // NVIDIA's driver fails once a process has unloaded it some thirty times. So a process that needs a second
        // instance keeps a spare one for good.
        static MADE: AtomicUsize = AtomicUsize::new(0);
        if MADE.fetch_add(1, Ordering::Relaxed) == 1 {
            std::mem::forget(Self::new(false, &[]));
        }
        let entry = load()?;
        // SAFETY: plain queries with no arguments to get wrong.
        let (layers, offered) = unsafe {
            (
                entry.enumerate_instance_layer_properties()?,
                entry.enumerate_instance_extension_properties(None)?,
            )
        };
        if validate && !layers.iter().any(|layer| layer.layer_name_as_c_str() == Ok(VALIDATION)) {
            return Err(Error::new(
                ErrorKind::Unsupported,
                format_args!(
                    "the Khronos validation layer is not installed. Install it ({}), or leave out --validate",
                    system::layer_advice(OS)
                ),
            ));
        }

        if let Some(name) = extensions.iter().find(|name| !offers(&offered, name)) {
            return Err(no_driver(format_args!("this display needs one with {}", name.to_string_lossy())));
        }

        let mut extensions: Vec<_> = extensions.iter().map(|name| name.as_ptr()).collect();
        let debug_utils = validate || offers(&offered, ext::debug_utils::NAME);
        if debug_utils {
            extensions.push(ext::debug_utils::NAME.as_ptr());
        }
        let mut flags = vk::InstanceCreateFlags::empty();
        if offers(&offered, khr::portability_enumeration::NAME) {
            extensions.push(khr::portability_enumeration::NAME.as_ptr());
            flags |= vk::InstanceCreateFlags::ENUMERATE_PORTABILITY_KHR;
        }

        let messages = Arc::new(Messages::default());
        let application =
            vk::ApplicationInfo::default().application_name(c"tensen").api_version(vk::API_VERSION_1_3);
        let layers = [VALIDATION.as_ptr()];
        let checks = [vk::ValidationFeatureEnableEXT::SYNCHRONIZATION_VALIDATION];
        let mut features = vk::ValidationFeaturesEXT::default().enabled_validation_features(&checks);
        let mut early_listener = listener(&messages);
        let mut info = vk::InstanceCreateInfo::default().flags(flags).application_info(&application);
        if validate {
            extensions.push(ext::validation_features::NAME.as_ptr());
            info = info.enabled_layer_names(&layers).push_next(&mut features).push_next(&mut early_listener);
        }
        // SAFETY: everything that `info` points to outlives the call, and `messages` outlives the instance.
        let raw = unsafe { entry.create_instance(&info.enabled_extension_names(&extensions), None) }
            .map_err(no_driver)?;

        let mut instance = Self { entry, raw, debug_utils, messenger: None, messages };
        if validate {
            let info = listener(&instance.messages);
            // SAFETY: the extension is enabled, and the messenger is destroyed before `messages`.
            instance.messenger = Some(unsafe { instance.debug().create_debug_utils_messenger(&info, None) }?);
        }
        Ok(instance)
    }

    fn debug(&self) -> ext::debug_utils::Instance {
        ext::debug_utils::Instance::new(&self.entry, &self.raw)
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        // SAFETY: whatever was made from the instance holds it, so all of that is gone.
        unsafe {
            if let Some(messenger) = self.messenger {
                self.debug().destroy_debug_utils_messenger(messenger, None);
            }
            self.raw.destroy_instance(None);
        }
    }
}

fn listener(messages: &Arc<Messages>) -> vk::DebugUtilsMessengerCreateInfoEXT<'static> {
    use vk::{DebugUtilsMessageSeverityFlagsEXT as Severity, DebugUtilsMessageTypeFlagsEXT as Type};
    vk::DebugUtilsMessengerCreateInfoEXT::default()
        .message_severity(Severity::WARNING | Severity::ERROR)
        .message_type(Type::GENERAL | Type::VALIDATION | Type::PERFORMANCE)
        .pfn_user_callback(Some(listen))
        .user_data(Arc::as_ptr(messages).cast_mut().cast())
}

unsafe extern "system" fn listen(
    _: vk::DebugUtilsMessageSeverityFlagsEXT,
    _: vk::DebugUtilsMessageTypeFlagsEXT,
    data: *const vk::DebugUtilsMessengerCallbackDataEXT<'_>,
    messages: *mut c_void,
) -> vk::Bool32 {
    // SAFETY: Vulkan passes valid data, and `messages` is the pointer that `listener` gave it.
    let (id, text, messages) = unsafe {
        ((*data).message_id_name_as_c_str(), (*data).message_as_c_str(), &*messages.cast::<Messages>())
    };
    // The loader talks about other drivers on the machine, which says nothing about our use of Vulkan.
    if id != Some(c"Loader Message")
        && let Ok(mut messages) = messages.0.lock()
    {
        messages.push(text.unwrap_or_default().to_string_lossy().into_owned());
    }
    vk::FALSE
}

//! Where each operating system keeps Vulkan, and how its users install it. `os` is as in `std::env::consts`.

use std::path::{Path, PathBuf};

/// The loader's names, in the order to try. `sdk` is the folder of the LunarG SDK, if one is set up.
pub(super) fn loaders(os: &str, sdk: Option<&Path>) -> Vec<PathBuf> {
    match os {
        "windows" => vec!["vulkan-1.dll".into()],
        // A bare name is looked for in none of the places where a loader is installed.
        "macos" => [Path::new("").into()]
            .into_iter()
            .chain(sdk.map(|sdk| sdk.join("lib")))
            .chain(["/opt/homebrew/lib", "/usr/local/lib"].map(PathBuf::from))
            .map(|folder| folder.join("libvulkan.1.dylib"))
            .collect(),
        _ => vec!["libvulkan.so.1".into()],
    }
}

pub(super) fn driver_advice(os: &str) -> &'static str {
    match os {
        "windows" => "Install the current driver from your GPU's maker",
        "macos" => "Install the LunarG Vulkan SDK, or `brew install molten-vk vulkan-loader`",
        _ => {
            "Install your GPU's driver, or a software one: \
             `apt install libvulkan1 mesa-vulkan-drivers` on Debian and Ubuntu"
        }
    }
}

pub(super) fn layer_advice(os: &str) -> &'static str {
    match os {
        "windows" | "macos" => "it is in the LunarG Vulkan SDK",
        _ => "`apt install vulkan-validationlayers` on Debian and Ubuntu",
    }
}

#[test]
fn a_mac_is_searched_where_loaders_are_installed_and_not_told_of_apt() {
    let folders: Vec<_> =
        loaders("macos", Some(Path::new("/sdk"))).iter().map(|it| it.parent().unwrap().to_owned()).collect();
    assert_eq!(folders, ["", "/sdk/lib", "/opt/homebrew/lib", "/usr/local/lib"].map(PathBuf::from));
    for os in ["linux", "macos", "windows"] {
        assert_eq!([driver_advice(os), layer_advice(os)].map(|it| it.contains("apt ")), [os == "linux"; 2]);
    }
}

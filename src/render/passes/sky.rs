//! The sky, painted under whatever the canvas holds.

use crate::Result;
use crate::gpu::{Descriptor, Use};
use crate::render::Show;
use crate::render::blocks::{BIND_CANVAS, BIND_EFFECT, TILES_OF_AIR, TILES_OF_HORIZON, TILES_OF_SEA};
use crate::render::frame::recorder::Recorder;
use crate::render::frame::view::FrameView;
use crate::render::resources::targets::tile_lists;
use crate::render::shaders::variant::Constants;
use crate::style::Table;

pub fn record(recorder: &mut Recorder, view: &FrameView) -> Result<()> {
    let canvas = recorder.targets.canvas();
    let Some(sky) = view.sky.filter(|_| view.show == Show::Color) else { return Ok(()) };
    recorder.pass("sky", &[(canvas, Use::Storage)], |recorder| {
        recorder.uniform(BIND_EFFECT, &sky.words())?;
        recorder.bind(BIND_CANVAS, Descriptor::Storage(canvas));
        recorder.compute("tile_lists/sky.comp")?;
        recorder.commands.dispatch(tile_lists::columns(view.frame_rect()));
        for list in [TILES_OF_SEA, TILES_OF_HORIZON, TILES_OF_AIR] {
            // No tile is in two of them.
            if list != TILES_OF_SEA {
                recorder.commands.independent();
            }
            recorder.specialised("sky.comp", Constants { squares: list, ..Constants::default() })?;
            recorder.targets.tile_lists.dispatch(recorder.commands, list);
        }
        Ok(())
    })
}

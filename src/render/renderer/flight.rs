//! Frames in flight. One that turns out to need more room is drawn again.

use std::time::Instant;

use super::{Renderer, is_hdr};
use crate::render::frame::placing;
use crate::render::passes::stroke::{Past, Pending};
use crate::render::renderer::slot::{Slot, Submitted};
use crate::render::{Frame, Layers, Shot, Want};
use crate::{Error, ErrorKind, Result, asset};

impl Renderer {
    /// Renders one frame and waits for it. Frames still in flight are dropped.
    pub fn render(&mut self, shot: &Shot) -> Result<Frame> {
        while self.in_flight() > 0 {
            self.receive()?;
        }
        self.submit(shot, Want::Pixels)?;
        self.receive()
    }

    /// Gives the GPU a frame without waiting for it.
    pub fn submit(&mut self, shot: &Shot, want: Want) -> Result<()> {
        if self.in_flight() == Self::FRAMES_IN_FLIGHT {
            return Err(Error::input("too many frames are in flight; receive one first"));
        }
        if !shot.time.is_finite() {
            return Err(Error::input(format_args!("cannot render at time {}", shot.time)));
        }
        if want != Want::History {
            self.keep_bright_light(want == Want::Layers || is_hdr(&self.world))?;
        }
        let mut slot = self.idle.pop().map_or_else(|| Slot::new(&self.gpu), Ok)?;
        let (start, past) = (Instant::now(), self.strokes.past().clone());
        let strokes = self.record(&mut slot, shot, want).inspect_err(|_| self.abandon())?;
        let recorded = start.elapsed();
        slot.commands.submit(&[], &[]).inspect_err(|_| self.abandon())?;
        self.placing.changes = Default::default();
        let [record_ms, submit_ms] =
            [recorded, start.elapsed() - recorded].map(|time| time.as_secs_f64() * 1e3);
        self.in_flight.push_back(Submitted {
            slot,
            shot: shot.clone(),
            want,
            past,
            strokes,
            hatching: self.hatcher.pending.take(),
            size: self.options.size,
            reach: self.reach,
            start,
            record_ms,
            submit_ms,
        });
        self.frames += 1;
        Ok(())
    }

    /// Forgets what a recording that will never run would have left on the GPU.
    fn abandon(&mut self) {
        self.cut();
        self.placing.forget_places();
    }

    /// Waits for the oldest frame in flight.
    pub fn receive(&mut self) -> Result<Frame> {
        let mut room = self.make_room();
        while let Ok(true) = room {
            self.submit_again()?;
            room = self.make_room();
        }
        let submitted = self.in_flight.pop_front().ok_or_else(|| Error::input("no frame is in flight"))?;
        let frame = room.and_then(|_| self.read(&submitted));
        self.idle.push(submitted.slot);
        frame
    }

    /// Whether the oldest frame's strokes, layers or moved vertices did not fit their room, and it should be drawn again.
    fn make_room(&mut self) -> Result<bool> {
        let Some(oldest) = self.in_flight.front() else { return Ok(false) };
        let status = oldest.slot.wait()?;
        let fits_later = self.oit.learn(status, oldest.size);
        let has_grown = self.hatcher.learn(status);
        let mut fitted = true;
        for pending in &oldest.strokes {
            fitted &= self.strokes.learn(pending)?;
        }
        self.reach = placing::reach_for(f32::from_bits(status.reach));
        Ok(((!fitted || self.reach != oldest.reach) && !self.options.live)
            || (status.crowded != 0 && fits_later)
            || has_grown)
    }

    /// Draws the frames in flight again, from where the oldest started.
    fn submit_again(&mut self) -> Result<()> {
        let is_cut = |past: &Past| past.shot.is_none();
        let ends_in_a_cut = is_cut(self.strokes.past());
        self.vertices_lost = true;
        for (nth, Submitted { slot, shot, want, past, .. }) in
            std::mem::take(&mut self.in_flight).into_iter().enumerate()
        {
            if nth == 0 || is_cut(&past) {
                self.strokes.rewind(past);
            }
            self.idle.push(slot);
            self.submit(&shot, want)?;
        }
        if ends_in_a_cut {
            self.cut();
        }
        Ok(())
    }

    fn read(&mut self, submitted: &Submitted) -> Result<Frame> {
        let slot = &submitted.slot;
        let status = slot.wait()?;
        let times = submitted.times(&mut self.clock)?;
        self.gpu.instance.messages.check()?;
        if status.crowded != 0 {
            return Err(Error::input(
                "the frame has thousands of see-through layers; use fewer, or a narrower frame",
            ));
        }
        if status.hatch_tiles != 0 {
            return Err(Error::input(
                "the frame has tens of millions of large hatched triangles; hatch fewer objects",
            ));
        }
        if self.options.validate && status.not_finite > 0 {
            let message = format!("{} pixels of the frame are NaN or infinite", status.not_finite);
            return Err(Error::new(ErrorKind::Validation, message));
        }
        let mut image = asset::Image::default();
        if let (Want::Pixels | Want::Marks | Want::Layers, Some(pixels)) = (submitted.want, &slot.pixels) {
            let [width, height] = submitted.size;
            let bytes = &pixels.bytes()[..width as usize * height as usize * 4];
            (image.width, image.height) = (width, height);
            image.rgba.try_reserve_exact(bytes.len()).map_err(|_| {
                Error::new(ErrorKind::OutOfMemory, "the computer is out of memory; try a smaller --size")
            })?;
            image.rgba.extend_from_slice(bytes);
        }
        let layers = slot.layers.as_ref().filter(|_| submitted.want == Want::Layers);
        Ok(Frame {
            layers: layers
                .map(|it| Layers::new(submitted.size, self.options.samples, it.bytes()))
                .transpose()?,
            image,
            time: submitted.shot.time,
            times,
            marks: submitted.strokes.iter().flat_map(Pending::marks).collect(),
            hatching: submitted.hatching.as_ref().map(|it| it.read()).unwrap_or_default(),
        })
    }

    /// The frames submitted and not yet received.
    pub fn in_flight(&self) -> usize {
        self.in_flight.len()
    }

    /// Whether [`receive`](Self::receive) has a frame to give without waiting.
    pub fn is_ready(&self) -> Result<bool> {
        self.in_flight.front().map_or(Ok(false), |oldest| oldest.slot.commands.is_done())
    }
}

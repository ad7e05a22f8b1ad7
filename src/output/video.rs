//! MP4 and WebM, by piping raw frames to ffmpeg.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, Command, ExitStatus, Stdio};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::file::{Draft, cannot_write};
use super::unfinished::{stop, unfinished};
use super::{Film, Format, Proceed, Sink};
use crate::asset::Image;
use crate::{Error, Result};

pub(super) struct Video {
    ffmpeg: Ffmpeg,
    draft: Draft,
    transparent: bool,
}

struct Ffmpeg {
    child: Arc<Mutex<Child>>,
    frames: Option<ChildStdin>,
    /// Its standard error. A pipe could fill up and block it.
    log: File,
}

impl Video {
    pub fn new(path: &Path, format: Format, film: Film) -> Result<Self> {
        let draft = Draft::create(path)?;
        let ffmpeg =
            Ffmpeg::start(&arguments(format, &film), draft.location()).map_err(|cause| {
                match cause.kind() {
                    io::ErrorKind::NotFound => cannot_write(
                        path,
                        "videos need ffmpeg, which is not on the PATH; install it, or write .gif or .apng",
                    ),
                    _ => cannot_write(path, format_args!("ffmpeg did not start: {cause}")),
                }
            })?;
        Ok(Self { ffmpeg, draft, transparent: film.encoding.transparent })
    }

    fn failure(&mut self) -> Error {
        let status = self.ffmpeg.wait().map_or_else(|cause| cause.to_string(), |it| it.to_string());
        let log = self.ffmpeg.log().unwrap_or_default();
        cannot_write(&self.draft.path, format_args!("ffmpeg failed ({status}): {}", log.trim()))
    }
}

/// Converts and tags the frames. Newer versions of ffmpeg take a video's tags from its frames, not from options.
const COLORS: &str = "scale=out_color_matrix=bt709:out_range=tv,\
                      setparams=colorspace=bt709:color_primaries=bt709:color_trc=iec61966-2-1:range=tv";

fn arguments(format: Format, film: &Film) -> String {
    let [width, height] = film.size;
    let loss = 100 - u32::from(film.encoding.quality);
    let codec = match format {
        // Players want H.264 with even sides, so the last column or row is repeated.
        Format::Mp4 => format!(
            "pad={}:{},fillborders=right={}:bottom={}:mode=smear,{COLORS},format=yuv420p \
             -c:v libx264 -crf {} -movflags +faststart -f mp4",
            width.next_multiple_of(2),
            height.next_multiple_of(2),
            width % 2,
            height % 2,
            14 + loss / 3,
        ),
        _ => format!(
            "{COLORS},format={} -c:v libvpx-vp9 -crf {} -b:v 0 -row-mt 1 -cpu-used 3 -f webm",
            if film.encoding.transparent { "yuva420p" } else { "yuv420p" },
            18 + loss * 2 / 5,
        ),
    };
    format!(
        "-v error -xerror -y -f rawvideo -pix_fmt rgba -s {width}x{height} -framerate {} -i pipe:0 \
         -sws_flags bicubic+accurate_rnd -vf {codec}",
        film.fps
    )
}

/// Spreads colours two pixels into what is wholly transparent. Video stores colour at half size, and would
/// otherwise mix the black there into every edge.
fn bleed(image: &mut Image) {
    let (width, height) = (image.width as usize, image.height as usize);
    let pixels = image.rgba.as_chunks_mut::<4>().0;
    for (lines, length, across, along) in [(height, width, width, 1), (width, height, 1, width)] {
        let before = pixels.to_vec();
        for (line, step) in (0..lines).flat_map(|line| (0..length).map(move |step| (line, step))) {
            let at = |step: usize| line * across + step * along;
            let near = [step, step.wrapping_sub(1), step + 1, step.wrapping_sub(2), step + 2];
            let mut colors = near.into_iter().filter(|step| *step < length).map(|step| before[at(step)]);
            if let Some(color) = colors.find(|color| *color != [0; 4]) {
                pixels[at(step)][..3].copy_from_slice(&color[..3]);
            }
        }
    }
}

impl Ffmpeg {
    fn start(arguments: &str, output: &Path) -> io::Result<Self> {
        // Without its protocol, a path with a colon or a leading dash would be more than a name.
        let mut url = OsString::from("file:");
        url.push(output);
        let log = tempfile::tempfile()?;
        let mut unfinished = unfinished();
        let mut child = Command::new("ffmpeg")
            .args(arguments.split(' '))
            .arg(url)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log.try_clone()?)
            .spawn()?;
        let (frames, child) = (child.stdin.take(), Arc::new(Mutex::new(child)));
        unfinished.encoders.retain(|encoder| encoder.strong_count() > 0);
        unfinished.encoders.push(Arc::downgrade(&child));
        Ok(Self { child, frames, log })
    }

    /// Ends its input, and waits without holding it, so that an interrupt can still stop it.
    fn wait(&mut self) -> io::Result<ExitStatus> {
        self.frames = None;
        loop {
            if let Some(status) = self.child.lock().unwrap().try_wait()? {
                return Ok(status);
            }
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn log(&mut self) -> io::Result<String> {
        self.log.rewind()?;
        io::read_to_string(&self.log)
    }
}

impl Drop for Ffmpeg {
    fn drop(&mut self) {
        stop(&self.child);
    }
}

impl Sink for Video {
    fn push(&mut self, mut image: Image) -> Result<()> {
        if self.transparent {
            bleed(&mut image);
        }
        let sent = self.ffmpeg.frames.as_mut().is_some_and(|pipe| pipe.write_all(&image.rgba).is_ok());
        if sent { Ok(()) } else { Err(self.failure()) }
    }

    fn finish(mut self: Box<Self>, proceed: Proceed) -> Result<()> {
        // Some versions exit with 0 after failing to write the end of the file, but they do log it.
        let exited = self.ffmpeg.wait().is_ok_and(|status| status.success());
        proceed()?;
        if exited && self.ffmpeg.log().is_ok_and(|log| log.is_empty()) {
            self.draft.commit()
        } else {
            Err(self.failure())
        }
    }
}

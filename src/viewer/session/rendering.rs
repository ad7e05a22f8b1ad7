//! The render that runs in the background.

use super::{Dialog, Session, Trouble};
use crate::ErrorKind;
use crate::viewer::render_job::{RunningJob, short};

impl Session {
    pub fn ask_to_render(&mut self) {
        if self.render_job.path.is_empty() {
            let ending = if self.world().loop_time().is_some() { ".gif" } else { ".png" };
            self.render_job.path = short(&self.document.free_path(ending));
        }
        self.dialog = Some(Dialog::Render);
    }

    /// Starts the render job in the background.
    pub fn render(&mut self) {
        // The last good world of a scene that does not load is not what the user asks for.
        if let Some(cause) = self.troubles.get(&Trouble::Assets) {
            let error = crate::Error::input(format_args!("not rendered: {cause}"));
            self.report::<()>(Trouble::Command, Err(error));
            return;
        }
        let input = self.document.source().map(Into::into);
        self.work = Some(RunningJob::start(self.render_job.clone(), self.world().clone(), input));
    }

    /// Says whether a render was under way.
    pub(super) fn poll_work(&mut self) -> bool {
        let Some(work) = &mut self.work else { return false };
        let (Some(outcome), path) = (work.outcome(), work.path.clone()) else { return true };
        self.work = None;
        if outcome.as_ref().is_err_and(|error| error.kind() == ErrorKind::Interrupted) {
            self.tell(format!("cancelled {path}"));
        } else if let Some(notes) = self.report(Trouble::Command, outcome) {
            self.tell(format!("wrote {path}"));
            self.notes = [format!("Wrote {path}")].into_iter().chain(notes).collect();
        }
        true
    }
}

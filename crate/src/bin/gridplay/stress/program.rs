//! One run of the user's program, which leaves no process behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::thread;
use std::time::{Duration, Instant};

use gridplay::hunt::{End, MAX_OUTPUT, Run};
use process_wrap::std::{ChildWrapper, CommandWrap};

/// How much of the end of standard error is kept.
const KEPT_ERRORS: usize = 1000;
/// How long a pipe may stay open after the processes that held it were killed.
const GRACE: Duration = Duration::from_secs(2);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why there is no [`Run`].
pub enum Stop {
    /// Ctrl-C, or a request to terminate.
    Interrupted,
    /// The program could not be started or watched.
    Unrunnable(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Unrunnable(error)
    }
}

pub struct Program<'a> {
    command: &'a [OsString],
    timeout: Duration,
}

impl<'a> Program<'a> {
    /// Takes over Ctrl-C, which would not reach a program in a process group of its own.
    pub fn new(command: &'a [OsString], timeout: Duration) -> Result<Self, Stop> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        Ok(Self { command, timeout })
    }

    pub fn run(&self, input: String) -> Result<Run, Stop> {
        // Keeping the reading end shows afterwards what the program left unread.
        let (mut stdin, mut feed) = io::pipe()?;
        let mut family = Family::spawn(self.command, stdin.try_clone()?.into())?;
        let length = input.len() as u64;
        let _fed = background(move || feed.write_all(input.as_bytes()));
        let stdout = family.0.stdout().take().expect("it is piped");
        let stderr = family.0.stderr().take().expect("it is piped");
        let (output, errors) = (background(|| head(stdout)), background(|| tail(stderr)));

        let started = Instant::now();
        let (mut run, mut printed) = (Run::default(), None);
        run.end = loop {
            printed = printed.or_else(|| output.try_recv().ok());
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(Stop::Interrupted);
            } else if let Some(status) = family.0.inner_mut().try_wait()? {
                run.status = status.code().unwrap_or_default();
                run.cause = status.code().is_none().then(|| status.to_string());
                break if run.cause.is_some() { End::Crash } else { End::Exit };
            } else if printed.as_ref().is_some_and(|bytes| bytes.len() > MAX_OUTPUT) {
                break End::TooMuchOutput;
            } else if started.elapsed() > self.timeout {
                break End::Timeout;
            }
            thread::sleep((started.elapsed() / 8).min(Duration::from_millis(20)));
        };
        drop(family);

        let printed = printed.or_else(|| output.recv_timeout(GRACE).ok()).unwrap_or_default();
        if printed.len() > MAX_OUTPUT {
            run.end = End::TooMuchOutput;
        }
        let unread = background(move || io::copy(&mut stdin, &mut io::sink()).ok());
        run.output = String::from_utf8_lossy(&printed).into();
        run.errors =
            String::from_utf8_lossy(&errors.recv_timeout(GRACE).unwrap_or_default()).into();
        run.ignored_input = unread.recv_timeout(GRACE) == Ok(Some(length));
        Ok(run)
    }
}

/// A process and all that it starts. Dropping it kills them.
struct Family(Box<dyn ChildWrapper>);

impl Family {
    fn spawn(words: &[OsString], stdin: Stdio) -> io::Result<Self> {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn().map(Self)
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        // Killing fails only when none of them is left.
        self.0.start_kill().ok();
        self.0.wait().ok();
    }
}

/// Does `work` on a thread that nothing has to wait for, since a pipe can block for ever.
fn background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Receiver<T> {
    let (sender, receiver) = channel();
    thread::spawn(move || sender.send(work()).ok());
    receiver
}

/// Reads to the end, or to one byte past the limit.
fn head(pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    pipe.take(MAX_OUTPUT as u64 + 1).read_to_end(&mut bytes).ok();
    bytes
}

/// Reads to the end and keeps the last bytes.
fn tail(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    while pipe.by_ref().take(1 << 16).read_to_end(&mut bytes).is_ok_and(|count| count > 0) {
        bytes.drain(..bytes.len().saturating_sub(KEPT_ERRORS));
    }
    bytes
}

//! The times of a file, which tell a build tool that it has changed, and us that it has been read.

use std::fs::{self, File, FileTimes};
use std::io;
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

/// Most systems record a read only if the last one was before the last change, or over a day ago.
/// So a watch dates the last read this long before the last change, which meets both rules.
const ONE_DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// Sees whether a file is read from now on. It sees nothing on a system that records no reads.
pub struct Watch {
    pub path: PathBuf,
    last_read: Option<SystemTime>,
}

impl Watch {
    pub fn start(path: &Path) -> Self {
        if let Some(earlier) = modified(path).and_then(|time| time.checked_sub(ONE_DAY)) {
            // If this fails, a read may go unseen, which is all that can go wrong.
            let _ = set(path, FileTimes::new().set_accessed(earlier));
        }
        Self { path: path.to_owned(), last_read: accessed(path) }
    }

    pub fn has_seen_read(&self) -> bool {
        self.last_read.is_some() && accessed(&self.path) > self.last_read
    }
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

fn accessed(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.accessed()).ok()
}

pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    set(path, FileTimes::new().set_modified(time))
}

/// Makes the file newer than every build so far. A write alone may not, because the file system's
/// own clock moves only every few milliseconds.
pub fn touch(path: &Path) -> io::Result<()> {
    set_modified(path, SystemTime::now())
}

/// This works on a read-only file too.
fn set(path: &Path, times: FileTimes) -> io::Result<()> {
    let mut options = File::options();
    options.read(true);
    #[cfg(windows)]
    {
        const FILE_WRITE_ATTRIBUTES: u32 = 0x100;
        std::os::windows::fs::OpenOptionsExt::access_mode(&mut options, FILE_WRITE_ATTRIBUTES);
    }
    options.open(path)?.set_times(times)
}

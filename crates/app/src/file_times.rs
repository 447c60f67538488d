//! The time of a file, which tells a build tool that it has changed.

use std::fs::File;
use std::io;
use std::path::Path;
use std::time::SystemTime;

/// Makes the file newer than every build so far. A write alone may not, because the file system's
/// own clock moves only every few milliseconds.
pub fn touch(path: &Path) -> io::Result<()> {
    set_modified(path, SystemTime::now())
}

/// This works on a read-only file too.
pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    let mut options = File::options();
    options.read(true);
    #[cfg(windows)]
    {
        const FILE_WRITE_ATTRIBUTES: u32 = 0x100;
        std::os::windows::fs::OpenOptionsExt::access_mode(&mut options, FILE_WRITE_ATTRIBUTES);
    }
    options.open(path)?.set_modified(time)
}

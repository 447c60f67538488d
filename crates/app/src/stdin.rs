//! What standard input is connected to. Each platform has its own way to tell.

use same_file::Handle;

/// Whether it is a file with something in it.
pub fn is_filled_file() -> bool {
    let metadata = Handle::stdin().and_then(|handle| handle.as_file().metadata());
    // Windows calls a pipe a file too.
    !is_pipe() && metadata.is_ok_and(|metadata| metadata.is_file() && metadata.len() > 0)
}

#[cfg(unix)]
pub fn is_pipe() -> bool {
    use std::os::unix::fs::FileTypeExt;
    let metadata = Handle::stdin().and_then(|handle| handle.as_file().metadata());
    metadata
        .is_ok_and(|metadata| metadata.file_type().is_fifo() || metadata.file_type().is_socket())
}

#[cfg(windows)]
pub fn is_pipe() -> bool {
    winapi_util::file::typ(winapi_util::HandleRef::stdin()).is_ok_and(|kind| kind.is_pipe())
}

//! Where the command runs, and what that means for a file that it opens.
//!
//! A file is always named by its path in the user's own project.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use app::set_aside::SetAside;
use app::shown;

use super::copy::ProjectCopy;

// `InPlace` is named after its flag.
#[allow(clippy::enum_variant_names)]
pub enum Place {
    /// A temporary copy of the project, where any file can be written.
    Copy(ProjectCopy),
    /// The user's own folder, where no file is written. The grid goes by standard input and `{}`.
    OwnFolder,
    /// The user's own folder, with the files that are now set aside for our grids.
    InPlace(Vec<SetAside>),
}

impl Place {
    /// Where the command finds a file or folder of the project.
    pub fn path_of(&self, path: &Path) -> PathBuf {
        match self {
            Self::Copy(copy) => copy.path_of(path),
            Self::OwnFolder | Self::InPlace(_) => path.to_owned(),
        }
    }

    pub fn can_write(&self, path: &Path) -> bool {
        match self {
            Self::Copy(copy) => path.starts_with(&copy.original),
            Self::OwnFolder => false,
            Self::InPlace(_) => true,
        }
    }

    /// Has the command find `bytes` in a file, which must be one that this place can write.
    pub fn write(&mut self, path: &Path, bytes: &[u8]) -> Result<()> {
        match self {
            Self::Copy(copy) => copy.write(path, bytes),
            Self::OwnFolder => unreachable!("no file is written in the user's own folder"),
            Self::InPlace(files) => {
                let index = match files.iter().position(|file| file.path == path) {
                    Some(index) => index,
                    None => {
                        files.push(SetAside::new(path)?);
                        files.len() - 1
                    }
                };
                files[index].write(bytes).with_context(|| format!("cannot write {}", shown(path)))
            }
        }
    }

    /// Puts back each file that is set aside.
    pub fn put_back(&mut self) {
        if let Self::InPlace(files) = self {
            files.clear();
        }
    }
}

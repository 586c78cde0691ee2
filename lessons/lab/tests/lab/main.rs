mod format;
mod kinds;
mod marks;
mod programs;
mod progress;
mod student;

#![no_std]

pub fn install(_: &mut process::Programs) {}

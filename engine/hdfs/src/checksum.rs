//! A file's checksum is made of those that the data nodes keep anyway: a CRC for every 512 bytes, an MD5 of these for
//! each block, and an MD5 of those for the file. So the same bytes in other blocks have another checksum.

use alloc::{format, string::String, vec::Vec};
use crc::{CRC_32_ISCSI, Crc};
use fs::Node;
use md5::{Digest, Md5};
use process::Process;

const CHUNK: u64 = 512;
static CRC32C: Crc<u32> = Crc::<u32>::new(&CRC_32_ISCSI);

/// The algorithm's name, a tab, and the checksum in hex.
pub async fn checksum(process: &Process, file: &Node) -> String {
    let (Some(blob), block_size @ 1..) = (file.blob(), file.meta().block_size) else { return "NONE\t".into() };
    let (mut digests, mut block) = (Vec::new(), Md5::new());
    for start in (0..blob.len()).step_by(CHUNK as usize) {
        let end = blob.len().min(start + CHUNK);
        block.update(CRC32C.checksum(&blob.part(start..end).to_slice()).to_be_bytes());
        if end % block_size == 0 || end == blob.len() {
            digests.extend(block.finalize_reset());
        }
        process.work(2).await;
    }
    // Hadoop digests its whole buffer, unused room and all.
    digests.resize(digests.len().next_power_of_two().max(32), 0);
    let per_block = if blob.len() > block_size { block_size / CHUNK } else { 0 };
    let (chunk, crc) = if blob.is_empty() { (0, "CRC32") } else { (CHUNK, "CRC32C") };
    let digest = u128::from_be_bytes(Md5::digest(&digests).into());
    format!("MD5-of-{per_block}MD5-of-{chunk}{crc}\t{chunk:08x}{per_block:016x}{digest:032x}")
}

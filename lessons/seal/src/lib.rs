//! Keeps an exam secret until a code is read out.
//!
//! Whoever has the file can guess codes at leisure, so the code is long, and Argon2id makes each guess cost 19 MB and
//! tens of milliseconds. ChaCha20-Poly1305 then encrypts with that key, and notices a wrong key or a changed byte.
//!
//! ```text
//! salt (16 bytes) | nonce (12) | ciphertext | tag (16)
//! ```
//!
//! This is a crate of its own so that the page can download it only when a pack is unlocked.

use argon2::{Algorithm, Argon2, Params, Version};
use chacha20poly1305::{ChaCha20Poly1305, KeyInit, aead::Aead};

/// Crockford's base 32, which has no letter that looks like a digit.
const SYMBOLS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// The letters and digits of a new code: 60 bits.
pub const CODE_LENGTH: usize = 12;

/// A code such as `7KQM-2XWD-9HRT`.
pub fn new_code(random: [u8; 32]) -> String {
    let symbols = |group: &[u8]| group.iter().map(|byte| char::from(SYMBOLS[usize::from(byte % 32)])).collect();
    random[..CODE_LENGTH].chunks(4).map(symbols).collect::<Vec<String>>().join("-")
}

/// What counts in a code: its letters and digits, whatever their case, with look-alikes made equal.
pub fn essence(code: &str) -> String {
    let symbols = code.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_uppercase);
    let plain = |c| match c {
        'O' => '0',
        'I' | 'L' => '1',
        _ => c,
    };
    symbols.map(plain).collect()
}

/// `random` must be fresh. It is stored in the open, so it must not be what the code was made from.
pub fn seal(secret: &[u8], code: &str, random: [u8; 32]) -> Vec<u8> {
    let seal = || {
        let (salt, nonce, _) = parts(&random)?;
        Some([salt, nonce, &cipher(code, salt)?.encrypt(nonce.try_into().ok()?, secret).ok()?].concat())
    };
    seal().expect("the lengths are fixed, and within the ciphers' limits")
}

/// `None` if the code is wrong or the bytes have been changed.
#[inline(never)]
pub fn unseal(sealed: &[u8], code: &str) -> Option<Vec<u8>> {
    let (salt, nonce, ciphertext) = parts(sealed)?;
    cipher(code, salt)?.decrypt(nonce.try_into().ok()?, ciphertext).ok()
}

fn parts(bytes: &[u8]) -> Option<(&[u8], &[u8], &[u8])> {
    Some((bytes.get(..16)?, bytes.get(16..28)?, bytes.get(28..)?))
}

/// The costs are part of the format: they never come from the file, nor from the library's defaults.
fn cipher(code: &str, salt: &[u8]) -> Option<ChaCha20Poly1305> {
    let mut key = [0; 32];
    let argon = Argon2::new(Algorithm::Argon2id, Version::V0x13, Params::new(19 << 10, 2, 1, None).ok()?);
    argon.hash_password_into(essence(code).as_bytes(), salt, &mut key).ok()?;
    Some(ChaCha20Poly1305::new(&key.into()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_code_opens_however_it_was_heard_and_nothing_else_does() {
        let code = new_code(std::array::from_fn(|index| index as u8 * 7));
        assert_eq!(code, "07EN-W3AH-RZ6D");
        let mut sealed = seal(b"question one", &code, [9; 32]);
        assert!(!sealed.windows(8).any(|part| part == b"question"));
        assert_eq!(unseal(&sealed, " o7en w3ah–rz6d\n").unwrap(), b"question one");
        assert_eq!(unseal(&sealed, "07EN-W3AH-RZ6E"), None);
        assert_eq!(unseal(&sealed[..20], &code), None);
        sealed[30] ^= 1;
        assert_eq!(unseal(&sealed, &code), None);
    }
}

//! `Math.exp` and `Math.log`. Java's give the nearest double, and libm's often the next one, which shows when printed.

const LN_2_HIGH: f64 = 0.693_147_180_369_123_8;
const LN_2_LOW: f64 = 1.908_214_929_270_587_7e-10;

/// A large part and a small one, whose sum has about seven bits more than a double.
fn exp_parts(x: f64) -> [f64; 2] {
    let twos = libm::round(x * core::f64::consts::LOG2_E);
    let rest = x - twos * LN_2_HIGH;
    // So few bits that the first three terms of the series add up exactly.
    let high = libm::round(rest * 65536.0) / 65536.0;
    let (low, start) = (rest - high - twos * LN_2_LOW, 1.0 + high + high * high / 2.0);
    let tail = high * high * high / 6.0 * (4..17).rev().fold(1.0, |sum, n| 1.0 + sum * high / f64::from(n));
    [start, tail + (start + tail) * libm::expm1(low)].map(|part| libm::scalbn(part, twos as i32))
}

pub fn exp(x: f64) -> f64 {
    if x.abs() < 600.0 { exp_parts(x).iter().sum() } else { libm::exp(x) }
}

/// One step of Newton's method on libm's answer.
pub fn log(x: f64) -> f64 {
    let guess = libm::log(x);
    if !(0.1..600.0).contains(&guess.abs()) {
        return guess;
    }
    let [large, small] = exp_parts(guess);
    guess + (x - large - small) / x
}

//! Drawing from an exact distribution in constant time, by Walker's alias method.

/// Rarer results than this are left out, since 32 bits can't draw them.
const RAREST: f64 = 1e-11;

/// One of the equally likely slots. It gives `value` for a draw under `threshold`, and otherwise `alias`.
#[derive(Clone, Copy, Debug)]
struct Slot {
    threshold: u32,
    value: i16,
    alias: i16,
}

#[derive(Clone, Debug)]
pub struct Sampler(Box<[Slot]>);

/// Random bits for an estimate, and never for real dice: the wyrand generator, whose whole state is a counter.
#[derive(Clone, Copy)]
pub struct Stream(u64);

impl Stream {
    const STEP: u64 = 0xA076_1D64_78BD_642F;
    const MASK: u64 = 0xE703_7ED1_A0B4_28DB;

    /// Streams of different numbers share none of their first million draws.
    pub fn new(number: u64) -> Self {
        Self((number << 20).wrapping_mul(Self::STEP))
    }

    #[inline(always)]
    pub fn pair(&mut self) -> (u32, u32) {
        self.0 = self.0.wrapping_add(Self::STEP);
        let product = u128::from(self.0) * u128::from(self.0 ^ Self::MASK);
        let bits = (product >> 64) as u64 ^ product as u64;
        (bits as u32, (bits >> 32) as u32)
    }
}

/// The 32-bit draws under this have the given chance.
pub fn threshold(chance: f64) -> u32 {
    (chance * 2_f64.powi(32)) as u32
}

impl Sampler {
    /// The weights need not add up to 1. Values stop at the ends of an `i16`.
    pub fn new(points: impl IntoIterator<Item = (i32, f64)>) -> Self {
        let (mut slots, mut shares) = (Vec::new(), Vec::new());
        for (value, weight) in points.into_iter().filter(|&(_, weight)| weight > RAREST) {
            let value = value.clamp(i16::MIN.into(), i16::MAX.into()) as i16;
            slots.push(Slot {
                threshold: u32::MAX,
                value,
                alias: value,
            });
            shares.push(weight);
        }
        if slots.is_empty() {
            return Self::new([(0, 1.0)]);
        }
        let scale = shares.len() as f64 / shares.iter().sum::<f64>();
        for share in &mut shares {
            *share *= scale;
        }
        let (mut short, mut tall): (Vec<_>, Vec<_>) =
            (0..slots.len()).partition(|&slot| shares[slot] < 1.0);
        while let (Some(filled), Some(&giver)) = (short.pop(), tall.last()) {
            slots[filled].threshold = threshold(shares[filled]);
            slots[filled].alias = slots[giver].value;
            shares[giver] -= 1.0 - shares[filled];
            if shares[giver] < 1.0 {
                short.extend(tall.pop());
            }
        }
        Self(slots.into())
    }

    pub fn size(&self) -> usize {
        self.0.len()
    }

    pub fn highest(&self) -> i32 {
        self.0
            .iter()
            .map(|slot| slot.value.into())
            .max()
            .unwrap_or(0)
    }

    /// From 32 random bits. Times the number of slots, their whole part picks a slot and their fraction picks within it.
    #[inline(always)]
    pub fn draw(&self, bits: u32) -> i32 {
        let scaled = u64::from(bits) * self.0.len() as u64;
        let slot = self.0[(scaled >> 32) as usize];
        // The choice is a coin toss, which a branch would mispredict.
        std::hint::select_unpredictable((scaled as u32) < slot.threshold, slot.value, slot.alias)
            .into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::odds::Distribution;

    #[test]
    fn the_slots_add_up_to_the_distribution() {
        let exact = Distribution::sum_of_dice(7, 10);
        let sampler = Sampler::new(exact.points().iter().copied());
        for &(sum, weight) in exact.points() {
            let share = |slot: &Slot| {
                let own = f64::from(slot.threshold) / 2_f64.powi(32);
                f64::from(i32::from(slot.value) == sum) * own
                    + f64::from(i32::from(slot.alias) == sum) * (1.0 - own)
            };
            let drawn = sampler.0.iter().map(share).sum::<f64>() / sampler.size() as f64;
            assert!((drawn - weight).abs() < 1e-9, "{sum}");
        }
    }
}

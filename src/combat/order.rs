//! Who goes when.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

/// The party comes first, since it wins ties in the order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Side {
    #[default]
    Party,
    Enemies,
}

impl Side {
    /// An enemy has no player.
    pub fn of_player<T>(player: Option<T>) -> Self {
        match player {
            Some(_) => Self::Party,
            None => Self::Enemies,
        }
    }
}

/// All that decides where someone comes in the order.
#[derive(Clone, Copy)]
pub struct Speed {
    pub initiative: Option<i32>,
    pub side: Side,
    pub is_waiting: bool,
}

/// The positions of `speeds`, in the order of their turns: the highest first, and then those who
/// wait, the lowest first. Equals stay as they are listed.
pub fn turn_order(speeds: &[Speed], first: Option<Side>) -> Vec<usize> {
    let mut order: Vec<_> = (0..speeds.len()).collect();
    order.sort_by_key(|&position| {
        let Speed {
            initiative,
            side,
            is_waiting,
        } = speeds[position];
        let speed = initiative.map(|initiative| if is_waiting { -initiative } else { initiative });
        (
            is_waiting,
            first.is_some_and(|first| first != side),
            Reverse(speed),
            side,
        )
    });
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_win_ties_and_those_who_wait_go_last_slowest_first() {
        let speed_of = |initiative, side, is_waiting| Speed {
            initiative,
            side,
            is_waiting,
        };
        let speeds = [
            speed_of(Some(10), Side::Enemies, false),
            speed_of(Some(10), Side::Party, false),
            speed_of(None, Side::Party, false),
            speed_of(Some(20), Side::Party, true),
            speed_of(Some(3), Side::Party, true),
            speed_of(Some(12), Side::Enemies, false),
        ];
        assert_eq!(turn_order(&speeds, None), [5, 1, 0, 2, 4, 3]);
        assert_eq!(turn_order(&speeds, Some(Side::Party)), [1, 2, 5, 0, 4, 3]);
    }
}

use super::{check, meter};
use crate::games::dx::rules::Amount;
use crate::games::dx::rules::attack::{Damage, Dodge};
use crate::games::dx::rules::fight::Fight;
use crate::odds::Distribution;
use crate::odds::testing::assert_close;
use std::sync::Arc;

fn blow(text: &str) -> Arc<Damage> {
    let dodge = Dodge::Fixed(6).odds(&meter()).unwrap();
    Arc::new(Damage::of(check(text), &dodge, Amount::flat(4), &meter()).unwrap())
}

#[test]
fn a_fight_equals_adding_every_pair_of_results() {
    let [first, second, stronger] =
        ["2DX11+3[攻6]", "1DX11[攻9][妖精]", "4DX11+12[攻1D]"].map(blow);
    let opening = vec![first, Arc::clone(&second)];
    let rounds = [opening.clone(), opening, vec![stronger, second]];
    for level in [0.01, 0.7, 1.0] {
        let fight = Fight::new(&rounds, Some(60), level, &meter()).unwrap();
        let mut total = Distribution::constant(0);
        for (round, blows) in (1..).zip(&rounds) {
            for blow in blows {
                let sums = total.pairs_with(&blow.dealt, |so_far, dealt| so_far + dealt);
                total = Distribution::unsorted(sums.collect());
            }
            for hp in 1..=60 {
                assert_close(fight.down_by(round, hp).hit(), total.at_least(hp).hit());
                assert_close(fight.down_by(round, hp).miss(), total.at_least(hp).miss());
            }
            let most = (1..=total.max()).rfind(|&hp| total.at_least(hp).reaches(level));
            assert_eq!(fight.most_hp(round, level), most);
        }
    }
}

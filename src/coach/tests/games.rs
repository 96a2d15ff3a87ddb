//! The same cards again.

use super::{ME, club_action, club_game};
use crate::{
    bots::Brain,
    cards::Seat,
    coach::{MasterReplay, score},
    play::{Level, Player},
    rules::Variant,
};

#[test]
fn in_masters_replay_the_same_play_meets_the_same_replies() {
    let mut brain = Brain::default();
    for variant in Variant::ALL {
        let saved = club_game(variant, 2, 400);
        let (index, original) = saved
            .game
            .deals()
            .enumerate()
            .filter(|(_, deal)| deal.actions.len() > 30)
            .nth(1)
            .unwrap();
        let mut replay = MasterReplay::new(&saved.game, &saved.players, index, ME).unwrap();
        while let Some(request) = replay.host.bot_request() {
            assert_eq!(replay.made(), None);
            assert_eq!(
                request.level,
                if request.seat() == ME {
                    Level::Master
                } else {
                    Level::Club
                }
            );
            replay
                .host
                .apply_on_turn(club_action(request, &mut brain))
                .unwrap();
        }
        assert_eq!(replay.host.game().current(), original);
        assert_eq!(
            replay.made(),
            Some(score(
                &saved.game.options(),
                &original.state.outcome().unwrap(),
                ME
            ))
        );
    }
}

#[test]
fn master_stands_in_for_other_people() {
    let mut saved = club_game(Variant::Due, 2, 0);
    saved.players.0[1] = Player::Human(String::new());
    for seat in Seat::all(2) {
        let replay = MasterReplay::new(&saved.game, &saved.players, 0, seat).unwrap();
        assert_eq!(replay.host.bot_request().unwrap().level, Level::Master);
    }
    assert_eq!(MasterReplay::new(&saved.game, &saved.players, 1, ME), None);
}

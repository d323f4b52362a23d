//! Playing on a server of release 0.1.0, which sends no list of the commands that are allowed.

use cubilete_service::wire::{Allowed, CommandKind, Standing, TableView};

/// Every command that such a server knows. It refuses, with its reason, those that do not apply.
pub fn every_command(standing: Standing, view: &TableView) -> Vec<Allowed> {
    use CommandKind::*;
    let is_away = view.seats.iter().any(|seat| Some(seat.colour) == standing.colour && seat.away);
    let is_offered = |kind: &&CommandKind| match kind {
        TakeBack | Resign => false,
        Back => is_away,
        Chat | Entropy | Sit | Rename | Pause | Resume | Leave | Rematch => {
            standing.colour.is_some()
        }
        _ => standing.host,
    };
    let for_any_seat = |&kind: &CommandKind| {
        let seats = view.seats.iter().filter(|_| kind.names_seats());
        Allowed::new(kind, seats.map(|seat| seat.colour).collect())
    };
    CommandKind::ALL.iter().filter(is_offered).map(for_any_seat).collect()
}

#[test]
fn a_view_of_the_first_release_is_read_and_its_players_are_offered_its_commands() {
    let fixture = include_str!("../../../../../tests/tests/server/fixtures/0.1.0.json");
    let tables: Vec<serde_json::Value> = serde_json::from_str(fixture).unwrap();
    let view: TableView = serde_json::from_value(tables[0]["view"].clone()).unwrap();
    let offers = |host, kind| {
        let standing = Standing { colour: Some(view.seats[0].colour), host };
        every_command(standing, &view).iter().any(|allowed| allowed.kind == kind)
    };
    assert!(offers(false, CommandKind::Rematch) && offers(true, CommandKind::Start));
    assert!(!offers(false, CommandKind::Start) && !offers(true, CommandKind::Resign));
}

//! An organiser's requests to a club, one on each line.

use cubilete_service::club::{Asked, Club, Context, Decision, Founding, Request};
use cubilete_service::{Hash, RequestKey, Row, TokenMaker};
use cubilete_table::Lang;
use serde_json::{Value, from_value, json};

use crate::assert_plain;

/// Nobody guesses an id, so `@0` stands for the first member's, and `@t` for the last tournament's.
/// Whatever is taken must be shown, and must be the same when the log is read again.
pub(crate) fn requests(bytes: &[u8]) {
    let tokens = TokenMaker::new("");
    let context = Context { now: 0, tokens: &tokens, origin: "", max_name: 40 };
    let key = |number: usize| RequestKey::given(number.to_string());
    let body = from_value(json!({ "name": "Club" })).expect("it is a club");
    let founding = Founding::new(&body, &key(0), context).expect("it is founded");
    let read =
        |rows: &[Row]| Club::read(founding.id, rows).ok().flatten().expect("its log is read");
    let mut rows = vec![founding.change.row()];
    let mut club = read(&rows);
    let bearer = Hash::of(founding.reply(&club, context).expect("it is founded").organiser_token);

    let (mut members, mut tournament) = (Vec::new(), String::new());
    let joins = "ABCDEFGH".chars().map(|name| json!({ "join": { "name": name } }).to_string());
    let text = String::from_utf8_lossy(bytes);
    for line in joins.chain(text.lines().take(100).map(str::to_owned)) {
        let with_id =
            |line: String, (nth, id): (usize, &String)| line.replace(&format!("@{nth}"), id);
        let line = members.iter().enumerate().fold(line.replace("@t", &tournament), with_id);
        let Ok(request) = serde_json::from_str(&line) else { continue };
        let asked = Asked { bearer, key: key(rows.len()), request };
        match club.decide(&asked, context) {
            Err(problem) => assert_plain(&problem.to_wire(Lang::Es).detail),
            Ok(Decision::Done(_)) => {}
            Ok(Decision::Store { change, rewritten }) => {
                for row in rewritten {
                    let index = row.seq as usize - 1;
                    rows[index] = row;
                }
                rows.push(change.row());
                club.follow(&rows).expect("what was decided can be followed");
                match asked.request {
                    Request::Join(_) => {
                        members.push(
                            club.enrolled(&asked, context).expect("they joined").id.to_string(),
                        );
                    }
                    Request::Announce(_) => tournament = club.announced(&asked, context).id,
                    _ => {}
                }
            }
        }
    }
    let shown = |club: &Club| -> Value {
        let standings = club.standings(None, None, Lang::En).expect("there is a season");
        let tournament = club.tournament_view(&tournament, Some(bearer), context, Lang::Fr).ok();
        let files = [standings.to_csv(), club.results_csv(Lang::En)];
        let view = club.view(Some(bearer), context, Lang::Ast).ok();
        json!([view, standings, club.results(None, Lang::Es), tournament, files])
    };
    assert_eq!(shown(&club), shown(&read(&rows)));
}

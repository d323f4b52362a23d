//! What a league's standings cost after 10,000 games, against after 1,000.
//!
//! `cargo bench -p cubilete-service --bench league`. It fails if they cost more than twice as much.

use std::hint::black_box;
use std::time::{Duration, Instant};

use cubilete_service::club::{Asked, Club, Context, Decision, Founding};
use cubilete_service::{Hash, MemberId, RequestKey, Row, TokenMaker};
use cubilete_table::Lang;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use serde_json::{Value, from_value, json};

const MEMBERS: usize = 40;
const GAMES: [usize; 2] = [1000, 10_000];
const ROUNDS: usize = 31;
/// Few, so that a round's new games hardly lengthen the log.
const REPEATS: u32 = 20;

/// A club of one season, whose games are between four members at random.
struct League {
    club: Club,
    rows: Vec<Row>,
    tokens: TokenMaker,
    organiser: Hash,
    members: Vec<MemberId>,
    lot: Xoshiro256PlusPlus,
}

fn context(tokens: &TokenMaker) -> Context<'_> {
    Context { now: 0, tokens, origin: "", max_name: 40 }
}

impl League {
    fn with(games: usize) -> League {
        let (tokens, key) = (TokenMaker::new(""), RequestKey::made_up(String::new()));
        let body = from_value(json!({ "name": "Peña" })).expect("it is a club");
        let founding = Founding::new(&body, &key, context(&tokens)).expect("it is founded");
        let rows = vec![founding.change.row()];
        let club = Club::read(founding.id, &rows).ok().flatten().expect("its log is read");
        let founded = founding.reply(&club, context(&tokens)).expect("it is founded");
        let (organiser, lot) =
            (Hash::of(founded.organiser_token), Xoshiro256PlusPlus::seed_from_u64(1));
        let mut league = League { club, rows, tokens, organiser, members: Vec::new(), lot };
        for number in 0..MEMBERS {
            let asked = league.ask(json!({ "join": { "name": format!("Socio {number}") } }));
            let enrolled = league.club.enrolled(&asked, context(&league.tokens));
            league.members.push(enrolled.expect("they joined").id);
        }
        (0..games).for_each(|_| league.play());
        league
    }

    fn ask(&mut self, request: Value) -> Asked {
        let (key, request) = (RequestKey::given(self.rows.len().to_string()), from_value(request));
        let asked =
            Asked { bearer: self.organiser, key, request: request.expect("it is a request") };
        let Ok(Decision::Store { change, .. }) = self.club.decide(&asked, context(&self.tokens))
        else {
            panic!("the request changed nothing")
        };
        self.rows.push(change.row());
        self.club.follow(&self.rows[self.rows.len() - 1..]).expect("the row follows");
        asked
    }

    fn play(&mut self) {
        let places = Vec::from_iter(self.members.sample(&mut self.lot, 4));
        self.ask(json!({ "result": { "places": places } }));
    }

    /// The standings with one member's head to head, as they are sent.
    fn standings(&mut self) {
        let table = self.club.standings(None, Some(self.members[0]), Lang::En);
        black_box(serde_json::to_vec(&table.expect("there is a season")).expect("it is JSON"));
    }

    fn reread(&mut self) {
        self.club = Club::read(self.club.id, &self.rows).ok().flatten().expect("its log is read");
    }

    /// Drops the games after this many.
    fn go_back_to(&mut self, games: usize) {
        self.rows.truncate(1 + MEMBERS + games);
        self.reread();
    }
}

/// Times the two leagues in turn, prints the medians, and gives their ratio.
fn compare(what: &str, leagues: &mut [League; 2], repeats: u32, task: fn(&mut League)) -> f64 {
    let mut times: [Vec<Duration>; 2] = Default::default();
    for _ in 0..ROUNDS {
        for ((league, games), times) in leagues.iter_mut().zip(GAMES).zip(&mut times) {
            league.go_back_to(games);
            let began = Instant::now();
            (0..repeats).for_each(|_| task(league));
            times.push(began.elapsed() / repeats);
        }
    }
    let [few, many] = times.map(|mut times| *times.select_nth_unstable(ROUNDS / 2).1);
    let ratio = many.div_duration_f64(few);
    println!("{what:<32} {few:>12.1?} {many:>12.1?} {ratio:>6.2}");
    ratio
}

fn main() {
    let leagues = &mut GAMES.map(League::with);
    println!("{:<32} {:>12} {:>12} {:>6}", "", "1,000 games", "10,000 games", "ratio");
    let ratios = [
        compare("the standings", leagues, REPEATS, League::standings),
        compare("a new result, and the standings", leagues, REPEATS, |league| {
            league.play();
            league.standings();
        }),
    ];
    // These two go through every game, and are seldom needed.
    compare("a correction", leagues, 1, |league| {
        league.ask(json!({ "command": { "type": "correct", "game": 1 } }));
    });
    compare("reading the log into memory", leagues, 1, League::reread);
    assert!(ratios.iter().all(|&ratio| ratio <= 2.0), "the standings grow dearer with the games");
}

use cubilete_core::{Configurable, Domain, OptionSet, SeatingError, Seats, Value};

use crate::Playable;
use crate::rng::Rng;

/// How many tables a varied syllabus has.
const VARIED_TABLES: usize = 8192;

/// The tables at which a network learns: rules, and who sits where.
#[derive(Clone, Debug)]
pub struct Syllabus<G: Playable> {
    tables: Vec<(G, G::State)>,
}

impl<G: Playable> Syllabus<G> {
    /// One set of rules, with each of these numbers of players in their customary seats.
    ///
    /// With no number given, it is every number that the rules allow.
    pub fn of(game: &G, players: &[usize]) -> Result<Syllabus<G>, SeatingError> {
        let start = |&count: &usize| Ok((game.clone(), game.start(game.seating(count)?)?));
        let mut tables = players.iter().map(start).collect::<Result<Vec<_>, SeatingError>>()?;
        if players.is_empty() {
            tables.extend((2..game.capacity()).filter_map(|count| start(&count).ok()));
            tables.push(start(&game.capacity())?);
        }
        Ok(Syllabus { tables })
    }

    pub(super) fn draw(&self, rng: &mut Rng) -> (G, G::State) {
        self.tables[rng.below(self.tables.len())].clone()
    }
}

impl<G: Playable + Configurable> Syllabus<G> {
    /// Gives half of the games to other tables: every preset, as it is or with options changed at
    /// random, and any seats. Large tables are rarer, since their games are long.
    #[must_use]
    pub fn varied(self, seed: u64) -> Syllabus<G> {
        self.varied_keeping(0.5, &[], seed)
    }

    /// Gives a `share` of the games, from 0 to 1, to other tables, as [`varied`](Self::varied)
    /// does.
    ///
    /// The options named in `kept` stay as they are in this syllabus. So does the number of
    /// players, if `"players"` is among them. Any other name is ignored.
    #[must_use]
    pub fn varied_keeping(self, share: f32, kept: &[&str], seed: u64) -> Syllabus<G> {
        let mut rng = Rng::new(seed, 0);
        let table = || {
            let (own, own_start) = self.draw(&mut rng);
            let mut options: G::Options = varied_options(&mut rng)?;
            for (spec, value) in G::Options::SPECS.iter().zip(own.options().values()) {
                if kept.contains(&spec.name) {
                    options.set(spec.name, &value).ok()?;
                }
            }
            let game = G::new(options).ok()?;
            let seats = match rng.below(4) {
                _ if kept.contains(&"players") => {
                    game.seating(own.standings(&own_start).players().len()).ok()?
                }
                0 => Seats::first(game.capacity()).iter().filter(|_| rng.below(3) > 0).collect(),
                1 => game.seating(2).ok()?,
                _ => Seats::first(game.capacity()),
            };
            let start = game.start(seats).ok()?;
            (seats.len() <= 4 || rng.below(seats.len()) < 2).then_some((game, start))
        };
        let count = (share.clamp(0.0, 1.0) * VARIED_TABLES as f32) as usize;
        let others = std::iter::repeat_with(table).flatten().take(count);
        let own = self.tables.iter().cloned().cycle().take(VARIED_TABLES - count);
        Syllabus { tables: own.chain(others).collect() }
    }
}

fn varied_options<O: OptionSet>(rng: &mut Rng) -> Option<O> {
    let mut options = O::preset(O::PRESETS[rng.below(O::PRESETS.len())]).ok()?;
    let changes = [0.0, 0.0, 0.1, 0.2, 0.5, 1.0][rng.below(6)];
    for spec in O::SPECS {
        if rng.fraction() < changes {
            let value = match spec.domain {
                Domain::Range(min, max) => {
                    Value::Number(min + rng.below((max - min + 1) as usize) as i64)
                }
                domain => domain.values().nth(rng.below(domain.values().count()))?,
            };
            options.set(spec.name, &value).ok()?;
        }
    }
    Some(options)
}

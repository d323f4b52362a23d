//! Moves and dice as people type them.

use super::places::typed_places;
use crate::i18n::text::excerpt;
use crate::{Action, Choice, Due, Lang, Refusal, Roll, Stuck, Table, View, say, spelling};

/// The parts of a typed move, in notation: `4:8-12`.
struct TypedMove {
    spent: Option<String>,
    places: Vec<String>,
}

impl Table {
    /// The one action that a person means by some text.
    ///
    /// When a roll is due, an empty text or the word "roll" rolls, and faces (`5`, `3 4`, `34`)
    /// are a real cup's. When a move is due the text may be a number in the list of choices, a
    /// place (`12`, `home`), two places (`12-19`, `12 19`), a choice as it is read out, or the full
    /// form, wherever one legal move fits. A number that is in the list is taken as such; `12-`
    /// names the square. [`understand_all`](Self::understand_all) takes several dice too.
    pub fn understand(&self, text: &str, lang: Lang) -> Result<Action, Refusal> {
        let only = <[Action; 1]>::try_from(self.understand_all(text, lang)?);
        only.map(|[action]| action).map_err(|_| self.no_such_choice(text.trim()))
    }

    /// The actions that a person means by some text, to be taken in order.
    ///
    /// They are what [`understand`](Self::understand) gives, or else the moves by which one piece
    /// takes several dice: `8-14` with a 4 and a 2. Where the order of the dice changes the
    /// outcome, the text must give it, as `8-12-14` or `4+2:8-14`.
    pub fn understand_all(&self, text: &str, lang: Lang) -> Result<Vec<Action>, Refusal> {
        let text = text.trim();
        let is_roll_word = [lang, Lang::En]
            .into_iter()
            .any(|lang| say!(lang, "typed-roll").split(' ').any(|word| word == words(text)));
        let is_typed = self.setup.dice.is_typed();
        match self.due() {
            Due::Nothing => Err(Refusal::Over),
            Due::Roll { .. } if text.is_empty() || is_roll_word && !is_typed => {
                Ok(vec![Action::Roll])
            }
            Due::Roll { .. } if !is_typed => Err(Refusal::RollDue),
            Due::Roll { .. } => typed_roll(text)
                .map(|roll| vec![Action::Thrown(roll)])
                .ok_or_else(|| Refusal::NotDice { given: excerpt(text) }),
            Due::Move { .. } if is_roll_word => Err(Refusal::MoveDue),
            Due::Move { .. } => {
                let moves = self.typed_moves(text, lang)?;
                Ok(moves.split(' ').map(|notation| Action::Move(notation.to_owned())).collect())
            }
        }
    }

    /// The `action` of the choice or the chain that is meant.
    fn typed_moves(&self, text: &str, lang: Lang) -> Result<String, Refusal> {
        let view = self.view(lang);
        if let Some(choice) = listed(&view, text) {
            return Ok(choice.action.clone());
        }
        if text.is_empty() {
            return Err(Refusal::MoveDue);
        }

        let typed = TypedMove::parse(text, lang);
        let fits = |(choice, _): &(&Choice, usize)| {
            typed.fits(&[choice.from.clone(), choice.to.clone()], &choice.spent)
        };
        let fitting: Vec<_> = view.choices.iter().zip(1..).filter(fits).collect();
        match &fitting[..] {
            [] => {}
            [(only, _)] => return Ok(only.action.clone()),
            _ => {
                let numbers = fitting.iter().map(|(_, number)| *number).collect();
                return Err(Refusal::Ambiguous { given: excerpt(text), numbers });
            }
        }

        let chains = self.narration(lang).chains(&|stops, spent| typed.fits(stops, spent));
        match &chains[..] {
            [] => Err(self
                .why_not(&view, &typed, lang)
                .map_or_else(|| self.no_such_choice(text), |why| Refusal::Stuck { why })),
            [only] => Ok(only.action.clone()),
            _ => Err(Refusal::WhichOrder { given: excerpt(text), ways: ways_to_type(&chains) }),
        }
    }

    fn no_such_choice(&self, text: &str) -> Refusal {
        Refusal::NoSuchChoice { given: excerpt(text), choices: self.moves().len() }
    }

    /// Why the piece cannot make the move: for the die that was meant, as far as that can be told.
    fn why_not(&self, view: &View, typed: &TypedMove, lang: Lang) -> Option<String> {
        let from = typed.places.first()?;
        let stuck = || view.stuck.iter().filter(|stuck| stuck.from == *from);
        let meant = match (&typed.spent, &typed.places[1..]) {
            (Some(spent), _) => stuck()
                .find(|stuck| stuck.with.is_some_and(|die| die.to_string() == *spent))
                .map(|stuck| stuck.text.clone()),
            (None, [.., to]) => self.obstacle(from, to, lang),
            (None, []) => None,
        };
        let can_move = view.choices.iter().any(|choice| choice.from == *from);
        let reasons: Vec<&str> = stuck().map(|stuck| stuck.text.as_str()).collect();
        meant.or_else(|| (!can_move && !reasons.is_empty()).then(|| reasons.join(" ")))
    }

    /// What stops the die that would take a piece to a place, now or after its other dice.
    fn obstacle(&self, from: &str, to: &str, lang: Lang) -> Option<String> {
        let view = self.view(lang);
        let would_land = |stuck: &&Stuck| match (stuck.with, self.steps(stuck.colour, from, to)) {
            // A die may be larger than it needs to be to bear a piece off.
            (Some(die), Some(steps)) => {
                steps == usize::from(die) || to == "off" && steps < usize::from(die)
            }
            _ => false,
        };
        let after = |choice: &Choice| {
            let mut table = self.clone();
            table.act(&Action::Move(choice.action.clone())).ok()?;
            (table.due() == self.due()).then(|| table.obstacle(&choice.to, to, lang))?
        };
        let stuck = view.stuck.iter().filter(|stuck| stuck.from == from).find(would_land);
        let mut onward = view.choices.iter().filter(|choice| choice.from == from);
        stuck.map(|stuck| stuck.text.clone()).or_else(|| onward.find_map(after))
    }
}

impl TypedMove {
    fn parse(text: &str, lang: Lang) -> TypedMove {
        let (spent, places) = text
            .split_once(':')
            .map_or((None, text), |(spent, places)| (Some(spelling::fold(spent)), places));
        TypedMove { spent, places: typed_places(places, lang) }
    }

    /// Whether it may mean the piece that stands on these places in turn, and spends this.
    fn fits(&self, stops: &[String], spent: &str) -> bool {
        let fits_places = match &self.places[..] {
            [] => stops.len() == 2,
            [from] => stops.len() == 2 && *from == stops[0],
            [from, to] => *from == stops[0] && Some(to) == stops.last(),
            all => all == stops,
        };
        fits_places && self.spent.as_ref().is_none_or(|typed| typed == spent)
    }
}

/// The choice that the text picks by its number or as it is read out, or by nothing if it is alone.
fn listed<'a>(view: &'a View, text: &str) -> Option<&'a Choice> {
    let number = if text.is_empty() && view.choices.len() == 1 {
        Some(1)
    } else {
        text.parse::<usize>().ok()
    };
    if let Some(choice) = number.and_then(|number| view.choices.get(number.checked_sub(1)?)) {
        return Some(choice);
    }
    let typed = words(text);
    let is_read_out = |(choice, number): &(&Choice, usize)| {
        let own = words(&choice.text);
        typed == own || typed == format!("{number}-{own}")
    };
    let chains = view.offer.iter().flat_map(|offer| &offer.chains);
    let mut read_out = view.choices.iter().chain(chains).zip(1..).filter(is_read_out);
    read_out.next().filter(|_| read_out.next().is_none()).map(|(choice, _)| choice)
}

/// What to type for each chain, and what it does: its stops, or its dice where those are alike.
fn ways_to_type(chains: &[Choice]) -> Vec<(String, String)> {
    let stops = |chain: &Choice| {
        let landings = chain.action.split(' ').filter_map(|step| Some(step.rsplit_once('-')?.1));
        Vec::from_iter([chain.from.as_str()].into_iter().chain(landings)).join("-")
    };
    let way = |chain: &Choice| match chains.iter().filter(|it| stops(it) == stops(chain)).count() {
        1 => (stops(chain), chain.text.clone()),
        _ => (format!("{}:{}-{}", chain.spent, chain.from, chain.to), chain.text.clone()),
    };
    chains.iter().map(way).collect()
}

/// The text as a listener hears it: folded, and without its punctuation.
fn words(text: &str) -> String {
    spelling::words(text).join("-")
}

fn typed_roll(text: &str) -> Option<Roll> {
    let digits = text.chars().filter(|c| !c.is_whitespace() && !",+-".contains(*c));
    Roll::new(
        &digits
            .take(Roll::MAX_DICE + 1)
            .map(|c| Some(c.to_digit(10)? as u8))
            .collect::<Option<Vec<u8>>>()?,
    )
    .ok()
}

//! The things that one move can have over another, and their words.

use crate::coach::figures::percent;
use crate::narration::{Odds, Threat, place};
use crate::{Arg, Colour, Message, MistakeKind, message};

/// Something that holds at the end of the turn after the better move, and not after the worse.
/// `instead` is the number of rolls after the other move.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::coach) enum Fact {
    /// Every piece of the side is done.
    Finishes,
    Captures {
        owner: Colour,
        place: String,
    },
    /// The worse move captures the partner's piece here.
    SparesPartner {
        place: String,
    },
    /// More pieces are in the goal, or off the board.
    BringsHome {
        place: String,
    },
    Enters,
    /// The side has come so many steps further.
    Race {
        steps: usize,
    },
    /// The side's pieces are so many steps nearer to the corridor, or to the last six squares.
    Approaches {
        steps: usize,
        is_roman: bool,
    },
    /// Fewer pieces stand alone on the Roman board.
    Singles {
        singles: usize,
        instead: usize,
    },
    /// The threat is there after the worse move. The piece `stays` if the better leaves one there.
    Risk {
        threat: Threat,
        instead: u32,
        stays: bool,
    },
    Threatens {
        threat: Threat,
        instead: u32,
    },
    ReachesSafety {
        place: String,
    },
    StaysSafe {
        place: String,
    },
    /// A piece stays on a safe square that so many rival pieces have yet to pass.
    Ambush {
        place: String,
        rivals: usize,
    },
    /// A barrier that so many rival pieces have yet to pass.
    Barrier {
        place: String,
        rivals: usize,
    },
    /// The same on the Roman board, where a held square can be passed but not landed on.
    Holds {
        place: String,
        rivals: usize,
    },
    /// Fewer of a rival's next rolls allow a move.
    Blocks {
        rival: Colour,
        odds: Odds,
        instead: u32,
    },
    /// More of the mover's next rolls allow a move.
    Playable {
        odds: Odds,
        instead: u32,
    },
    /// More of them allow one that gives up no safe square and no barrier.
    Spare {
        odds: Odds,
        instead: u32,
    },
    /// The worse move leaves dice to the opponent.
    KeepsDice,
    /// The mover's last piece is here, with so many rival pieces ahead of it.
    StaysBehind {
        place: String,
        rivals: usize,
    },
    /// The mover's last piece is here, which is further on.
    BringsUpLast {
        place: String,
    },
}

impl Fact {
    /// Its messages are `for-ID` and `against-ID`.
    pub fn id(&self) -> &'static str {
        match self {
            Fact::Finishes => "finishing",
            Fact::Captures { .. } => "capture",
            Fact::SparesPartner { .. } => "partner",
            Fact::BringsHome { place } if place == "off" => "bearing-off",
            Fact::BringsHome { .. } => "goal",
            Fact::Enters => "entry",
            Fact::Race { .. } => "race",
            Fact::Approaches { .. } => "approach",
            Fact::Singles { .. } => "singles",
            Fact::Risk { .. } => "risk",
            Fact::Threatens { .. } => "threat",
            Fact::ReachesSafety { .. } => "safety",
            Fact::StaysSafe { .. } => "staying-safe",
            Fact::Ambush { .. } => "ambush",
            Fact::Barrier { .. } => "barrier",
            Fact::Holds { .. } => "holding",
            Fact::Blocks { .. } => "blockade",
            Fact::Playable { .. } => "playable",
            Fact::Spare { .. } => "spare",
            Fact::KeepsDice => "dice",
            Fact::StaysBehind { .. } => "rearguard",
            Fact::BringsUpLast { .. } => "last-piece",
        }
    }

    /// The kind of mistake that it is to overlook this.
    pub fn kind(&self) -> MistakeKind {
        use Fact::*;
        match self {
            Captures { .. } => MistakeKind::Capture,
            Risk { .. } | Singles { .. } | SparesPartner { .. } => MistakeKind::Risk,
            Threatens { .. } | Ambush { .. } | StaysBehind { .. } => MistakeKind::Attack,
            ReachesSafety { .. } | StaysSafe { .. } => MistakeKind::Safety,
            Barrier { .. } | Holds { .. } | Blocks { .. } => MistakeKind::Blocking,
            Playable { .. } | Spare { .. } | KeepsDice => MistakeKind::Timing,
            Finishes
            | BringsHome { .. }
            | Enters
            | Race { .. }
            | Approaches { .. }
            | BringsUpLast { .. } => MistakeKind::Race,
        }
    }

    /// `form` is `for`, said of the better move, or `against`, said of the worse.
    pub fn message(&self, form: &str) -> Message {
        use Fact::*;
        let message = Message::new(format!("{form}-{}", self.id()));
        let on = |at: &String| place("on-place", at);
        let piece = |owner: &Colour| message!("piece", colour = owner.name());
        let with_odds = |message: Message, odds: &Odds, instead: &u32| {
            message.with("rolls", odds.rolls).with("all", odds.out_of).with("instead", *instead)
        };
        match self {
            Finishes | Enters | KeepsDice | BringsHome { .. } => message,
            Captures { owner, place } => message.with("piece", piece(owner)).with("on", on(place)),
            SparesPartner { place }
            | ReachesSafety { place }
            | StaysSafe { place }
            | BringsUpLast { place } => message.with("on", on(place)),
            Race { steps } => message.with("steps", *steps),
            Approaches { steps, is_roman } => {
                message.with("steps", *steps).with("roman", *is_roman)
            }
            Singles { singles, instead } => {
                message.with("singles", *singles).with("instead", *instead)
            }
            Risk { threat, instead, .. } | Threatens { threat, instead } => {
                // Rounding must not make anything impossible, or certain.
                let chance = |rolls: u32| {
                    let [least, most] =
                        [(rolls > 0).into(), 99 + i32::from(rolls == threat.out_of)];
                    percent(rolls as f32 / threat.out_of as f32).clamp(least, most)
                };
                message
                    .with("stays", matches!(self, Risk { stays: true, .. }))
                    .with("piece", piece(&threat.owner))
                    .with("on", on(&threat.place))
                    .with("who", threat.by.title())
                    .with("how", how(threat))
                    .with("risk", chance(threat.rolls))
                    .with("instead", chance(*instead))
            }
            Ambush { place, rivals }
            | Barrier { place, rivals }
            | Holds { place, rivals }
            | StaysBehind { place, rivals } => {
                message.with("on", on(place)).with("rivals", *rivals)
            }
            Blocks { rival, odds, instead } => {
                with_odds(message, odds, instead).with("who", rival.title())
            }
            Playable { odds, instead } | Spare { odds, instead } => {
                with_odds(message, odds, instead)
            }
        }
    }
}

/// "with a 3 or a 5", "by entering with a 5", "with 14 of 36 rolls".
fn how(threat: &Threat) -> Message {
    let faces = threat.faces.iter().map(|&face| message!("reason-face", face = face));
    let with = if threat.faces.is_empty() {
        message!("reason-with-rolls", rolls = threat.rolls, all = threat.out_of)
    } else {
        message!("reason-with-faces", faces = Arg::any(faces))
    };
    if threat.by_entering { message!("reason-by-entering", with = with) } else { with }
}

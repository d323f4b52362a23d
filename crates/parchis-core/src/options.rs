use cubilete_core::Domain::{self, Numbers, Range};
use cubilete_core::{OptionError, choices, options};

pub(crate) const LARGEST_BONUS: u8 = 40;
const BONUS: Domain = Range(0, LARGEST_BONUS as i64);
const STAKE: Domain = Range(0, 1_000_000);

options! {
    /// The house rules, unchecked. Begin from `Options::default()` or a preset, and give them to
    /// `Parchis::new`.
    pub struct Options {
        group "table" {
            /// The number of arms.
            board: u8 = 4, Numbers(&[3, 4, 5, 6, 7, 8]);
            /// How many dice are rolled.
            dice: u8 = 1, Numbers(&[1, 2]);
            /// Who begins.
            first_player: FirstPlayer = FirstPlayer::HighestRoll;
            /// Opposite seats play as a side. It needs an even number of arms.
            pairs: bool = false;
            /// In pairs, a partner's piece is captured like any other.
            partners_capture: bool = true;
            /// After the winner, the others play on for places.
            play_out: bool = false;
            /// How many pieces each player has.
            pieces: u8 = 4, Numbers(&[1, 2, 3, 4]);
        }
        group "entering" {
            /// How many pieces begin on the start, at most `pieces`.
            pieces_out: u8 = 0, Numbers(&[0, 1, 2]);
            /// The roll that brings a piece from home.
            entry_roll: u8 = 5, Numbers(&[5, 6]);
            /// The roll for a colour's first entry, or 0 if it is no different.
            first_entry_roll: u8 = 0, Range(0, 6);
            /// How many pieces a colour's first entry brings.
            first_entry_pieces: u8 = 1, Numbers(&[1, 2]);
            /// A piece that can enter must.
            entry_compulsory: bool = true;
            /// Which of two rivals on the start an entering piece captures.
            start_victim: StartVictim = StartVictim::Later;
            /// A barrier of rivals on the start keeps a piece from entering.
            start_barrier_holds: bool = false;
            /// An entering piece captures a rival that shares the start with a piece that is none.
            start_evicts_single: bool = true;
            /// The bonus for entering on two rivals.
            start_bonus: u8 = 20, BONUS;
            /// A colour with nothing left in play brings a piece back, one square a turn.
            drill: bool = false;
        }
        group "repeats" {
            /// How far a 6 on the one die moves when no piece is at home.
            six_counts: u8 = 7, Numbers(&[6, 7, 12]);
            /// Each die of a double counts one more when no piece is at home.
            double_counts_extra: bool = false;
            /// The penalty for a third repeat in a row.
            third_repeat: ThirdRepeat = ThirdRepeat::LastMoved;
            /// The penalty spares a piece in the corridor.
            corridor_immune: bool = true;
        }
        group "barriers" {
            /// Where two pieces of one colour are a barrier.
            barrier_squares: BarrierSquares = BarrierSquares::Any;
            /// Two colours on a safe square are a barrier too.
            mixed_barriers: bool = false;
            /// In pairs, a piece and a partner's make a barrier, as two of one colour do.
            partner_barriers: bool = false;
            /// A die's move turns round in front of a barrier.
            barrier_bounce: bool = false;
            /// A repeat must open the player's own barrier.
            must_open: bool = true;
            /// A double may move both pieces of a barrier to the same square.
            barrier_may_follow: bool = false;
        }
        group "captures" {
            /// What landing on two pieces does, off the safe squares.
            landing_on_two: LandingOnTwo = LandingOnTwo::Refused;
            /// The bonus for a capture.
            capture_bonus: u8 = 20, BONUS;
            /// The barriers that a capture's bonus passes over.
            capture_bonus_jumps: Jumps = Jumps::None;
            /// A capture earns another roll.
            capture_rolls_again: bool = false;
        }
        group "goal" {
            /// The bonus for reaching the goal.
            goal_bonus: u8 = 10, BONUS;
            /// The barriers that the goal's bonus passes over.
            goal_bonus_jumps: Jumps = Jumps::None;
            /// Reaching the goal earns another roll.
            goal_rolls_again: bool = false;
            /// A piece must stop on its gate before it goes up the corridor.
            exact_gate: bool = false;
            /// A die's move that is too long turns round at the goal.
            goal_bounce: bool = false;
        }
        group "stakes" {
            /// Chips for each captured piece, and for each piece of lead in the goal at the end.
            stake_piece: u32 = 0, STAKE;
            /// Chips that each player pays each winner.
            stake_win: u32 = 0, STAKE;
            /// Chips that each penalty costs, paid to each winner.
            stake_fine: u32 = 0, STAKE;
        }
    }
    presets {
        "two-dice" => Options { dice: 2, ..Options::default() },
        "abuela" => Options {
            first_player: FirstPlayer::FirstColour,
            first_entry_pieces: 2,
            landing_on_two: LandingOnTwo::CapturesOne,
            capture_bonus_jumps: Jumps::All,
            goal_bonus_jumps: Jumps::All,
            ..Options::default()
        },
        "asturian" => asturian(),
        "asturian-two-dice" => Options {
            dice: 2,
            double_counts_extra: true,
            third_repeat: ThirdRepeat::MostAdvanced,
            ..asturian()
        },
        "quick" => Options { pieces: 2, pieces_out: 1, ..Options::default() },
    }
    conflicts check_conflicts;
}

fn check_conflicts(options: &Options) -> Result<(), OptionError> {
    let conflict = |option, needs| Err(OptionError::Conflict { option, needs });
    if options.pairs && options.board % 2 == 1 {
        return conflict("pairs", "needs a board with an even number of arms");
    }
    if options.pieces_out > options.pieces {
        return conflict("pieces_out", "cannot be more than pieces");
    }
    Ok(())
}

fn asturian() -> Options {
    Options {
        first_entry_pieces: 2,
        entry_compulsory: false,
        start_evicts_single: false,
        start_bonus: 40,
        corridor_immune: false,
        barrier_squares: BarrierSquares::Safe,
        barrier_bounce: true,
        landing_on_two: LandingOnTwo::CapturesBoth,
        capture_rolls_again: true,
        goal_rolls_again: true,
        play_out: true,
        ..Options::default()
    }
}

choices! {
    /// Who begins.
    pub enum FirstPlayer {
        /// Everyone rolls one die; those tied for the highest roll again.
        HighestRoll = "highest-roll",
        /// Yellow, or the first seated colour after it.
        FirstColour = "first-colour",
    }
}

choices! {
    /// Which of two rivals on the start an entering piece captures.
    pub enum StartVictim {
        /// The one that came first.
        Earlier = "earlier",
        /// The one that came second.
        Later = "later",
    }
}

choices! {
    /// The penalty for a third repeat in a row.
    pub enum ThirdRepeat {
        /// The piece that moved last in this turn goes home.
        LastMoved = "last-moved",
        /// The furthest piece goes home; with none in play, the next turn is missed.
        MostAdvanced = "most-advanced",
        /// No penalty.
        None = "none",
        /// The piece that moved last goes home, if it moved after the second repeat was rolled.
        JustMoved = "just-moved",
        /// The turn ends, and nothing goes home.
        EndsTurn = "ends-turn",
    }
}

choices! {
    /// Where two pieces of one colour are a barrier.
    pub enum BarrierSquares {
        /// On any ring or corridor square.
        Any = "any",
        /// On the ring's safe squares only.
        Safe = "safe",
        /// Nowhere: there are no barriers of any kind, though a square still holds only two pieces.
        None = "none",
    }
}

choices! {
    /// What landing on two pieces, at least one a rival, does off the safe squares.
    pub enum LandingOnTwo {
        /// The move is illegal.
        Refused = "refused",
        /// One rival is captured: of two, the later to arrive.
        CapturesOne = "captures-one",
        /// Every rival there is captured.
        CapturesBoth = "captures-both",
    }
}

choices! {
    /// The barriers that a bonus passes over.
    pub enum Jumps {
        /// No barrier.
        None = "none",
        /// Those with no piece of the mover's side.
        Others = "others",
        /// Every barrier.
        All = "all",
    }
}

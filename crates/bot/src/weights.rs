use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::Playable;
use crate::network::{FIRST_INPUT, NARROW, Network, Row, WIDE};

const MAGIC: &str = "cubilete-weights ";
const FORMAT: &str = "1";
/// Format 1 with a block of inputs left out, or with 8-bit inputs. Its readers can read neither.
const SMALLER_FORMAT: &str = "1.1";
/// A run of unused rows is left out of a file if it is at least this long.
const SHORTEST_SKIP: usize = 1024;
/// A row is stored as a scale and a multiple of it for each unit: one of 16 bits, or else of 8.
const ROW_BYTES: usize = 4 + 2 * WIDE;
const SMALL_ROW_BYTES: usize = 4 + WIDE;
/// Training stays far below this, and below it no sum overflows.
const LARGEST_SCALE: f32 = 1.0;

/// A trained value network. Clones share it.
#[derive(Clone, PartialEq)]
pub struct Weights {
    inputs: Arc<str>,
    positions: u64,
    network: Arc<Network>,
}

/// The second line of a weights file.
#[derive(Serialize, Deserialize)]
struct Header {
    inputs: String,
    layers: [usize; 3],
    /// The first input that has no row, and the next that has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    skipped: Option<[usize; 2]>,
    /// Whether the inputs' rows have 8 bits.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    small: bool,
    positions: u64,
    crc32: u32,
}

impl Weights {
    /// The size of the largest weights file that is read.
    pub const MAX_BYTES: usize = 16 << 20;

    /// A network for `G` that knows nothing yet: where training starts.
    pub fn untrained<G: Playable>(seed: u64) -> Weights {
        Weights::new::<G>(Network::untrained(G::INPUT_COUNT, seed), 0)
    }

    pub(crate) fn new<G: Playable>(network: Network, positions: u64) -> Weights {
        Weights { inputs: G::INPUTS.into(), positions, network: Arc::new(network) }
    }

    /// Reads a weights file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Weights, WeightsError> {
        if bytes.len() > Weights::MAX_BYTES {
            return Err(WeightsError::TooLarge);
        }
        let rest = bytes.strip_prefix(MAGIC.as_bytes()).ok_or(WeightsError::NotWeights)?;
        let mut parts = rest.splitn(3, |&byte| byte == b'\n');
        let mut part = || parts.next().ok_or(WeightsError::Damaged("it is cut short"));
        let format = part()?;
        if format != FORMAT.as_bytes() && format != SMALLER_FORMAT.as_bytes() {
            let shown = String::from_utf8_lossy(&format[..format.len().min(16)]);
            return Err(WeightsError::Format(shown.into_owned()));
        }
        let header: Header = serde_json::from_slice(part()?)
            .map_err(|_| WeightsError::Damaged("its header cannot be read"))?;
        let [inputs, hidden @ ..] = header.layers;
        if hidden != [WIDE, NARROW] {
            return Err(WeightsError::Damaged("its layers are not those of its format"));
        }
        let skipped = header.skipped.map_or(0..0, |[from, to]| from..to);
        if skipped.start > skipped.end
            || skipped.end > inputs
            || inputs > Weights::MAX_BYTES / ROW_BYTES
        {
            return Err(WeightsError::Damaged("its header counts its inputs wrongly"));
        }
        let (body, crc32) = part().map(|body| (body, crc32fast::hash(body)))?;
        let input_bytes = if header.small { SMALL_ROW_BYTES } else { ROW_BYTES };
        if body.len() != FIRST_INPUT * ROW_BYTES + (inputs - skipped.len()) * input_bytes {
            return Err(WeightsError::Damaged("its length is not what its header says"));
        }
        if crc32 != header.crc32 {
            return Err(WeightsError::Damaged("its checksum is wrong"));
        }
        let (upper, lower) = body.split_at(FIRST_INPUT * ROW_BYTES);
        let rows = upper.chunks(ROW_BYTES).chain(lower.chunks(input_bytes));
        let mut rows: Vec<Row> = rows.map(read_row).collect::<Result<_, _>>()?;
        let gap = FIRST_INPUT + skipped.start;
        rows.splice(gap..gap, skipped.clone().map(|_| Row::ZERO));
        let network = Arc::new(Network::new(rows, skipped));
        Ok(Weights { inputs: header.inputs.into(), positions: header.positions, network })
    }

    /// Writes a weights file, rounding each weight to 16 bits.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.write(false)
    }

    /// Writes a weights file of half the size, rounding the inputs' weights to 8 bits.
    pub fn to_small_bytes(&self) -> Vec<u8> {
        self.write(true)
    }

    fn write(&self, small: bool) -> Vec<u8> {
        let rows = self.network.rows();
        let known = rows[FIRST_INPUT..]
            .iter()
            .rposition(|row| *row != Row::ZERO)
            .map_or(0, |last| last + 1);
        let skipped =
            longest_unused(&rows[FIRST_INPUT..][..known]).filter(|run| run.len() >= SHORTEST_SKIP);
        let gap = skipped.clone().unwrap_or(0..0);
        let (upper, lower) = rows.split_at(FIRST_INPUT);
        let lower = lower[..gap.start].iter().chain(&lower[gap.end..known]);
        let mut body = Vec::new();
        upper.iter().for_each(|row| write_row(row, false, &mut body));
        lower.for_each(|row| write_row(row, small, &mut body));
        let format = if skipped.is_some() || small { SMALLER_FORMAT } else { FORMAT };
        let header = Header {
            inputs: self.inputs.to_string(),
            layers: [known, WIDE, NARROW],
            skipped: skipped.map(|run| [run.start, run.end]),
            small,
            positions: self.positions,
            crc32: crc32fast::hash(&body),
        };
        let header = serde_json::to_string(&header).expect("names and numbers can be written");
        [format!("{MAGIC}{format}\n{header}\n").into_bytes(), body].concat()
    }

    /// How many positions the run that made these weights had learnt from.
    pub fn positions(&self) -> u64 {
        self.positions
    }

    /// Refuses weights that were made for another game, or for other inputs.
    pub fn check<G: Playable>(&self) -> Result<(), WeightsError> {
        if *self.inputs != *G::INPUTS {
            let found = self.inputs.chars().take(40).collect();
            return Err(WeightsError::Inputs { found, needed: G::INPUTS });
        }
        if self.input_count() > G::INPUT_COUNT {
            return Err(WeightsError::Damaged("it has more inputs than this version gives"));
        }
        Ok(())
    }

    pub(crate) fn network(&self) -> &Network {
        &self.network
    }

    fn input_count(&self) -> usize {
        self.network.rows().len() - FIRST_INPUT
    }
}

/// The longest run of rows that are all zero.
fn longest_unused(rows: &[Row]) -> Option<Range<usize>> {
    let mut end = 0;
    let runs =
        rows.chunk_by(|one, next| (*one == Row::ZERO) == (*next == Row::ZERO)).filter_map(|run| {
            end += run.len();
            (run[0] == Row::ZERO).then(|| end - run.len()..end)
        });
    runs.max_by_key(Range::len)
}

fn read_row(bytes: &[u8]) -> Result<Row, WeightsError> {
    let (scale, steps) =
        bytes.split_first_chunk().ok_or(WeightsError::Damaged("it is cut short"))?;
    let scale = f32::from_le_bytes(*scale);
    if !(0.0..=LARGEST_SCALE).contains(&scale) {
        return Err(WeightsError::Damaged("a weight is out of range"));
    }
    let step = |unit: usize| match bytes.len() {
        SMALL_ROW_BYTES => steps[unit].cast_signed().into(),
        _ => i16::from_le_bytes([steps[2 * unit], steps[2 * unit + 1]]),
    };
    Ok(Row(std::array::from_fn(|unit| f32::from(step(unit)) * scale)))
}

/// Rounds a row so that its largest weight is the largest multiple of its scale.
fn write_row(row: &Row, small: bool, file: &mut Vec<u8>) {
    let (most, bytes) = if small { (i8::MAX.into(), 1) } else { (i16::MAX, 2) };
    let largest = row.0.iter().fold(0.0_f32, |largest, weight| largest.max(weight.abs()));
    let scale = largest / f32::from(most);
    file.extend(scale.to_le_bytes());
    for weight in row.0 {
        file.extend(&((weight / scale).round() as i16).to_le_bytes()[..bytes]);
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Weights({:?}, {} positions)", self.inputs, self.positions)
    }
}

/// Why some weights cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// More than [`Weights::MAX_BYTES`].
    #[error("a weights file has at most {} MB", Weights::MAX_BYTES >> 20)]
    TooLarge,
    /// The bytes are something else.
    #[error("this is not a weights file")]
    NotWeights,
    /// A format that this version does not know.
    #[error(
        "the weights are in format {0:?}, and this version reads {FORMAT} and {SMALLER_FORMAT}"
    )]
    Format(String),
    /// The file is not as it was written.
    #[error("the weights file is damaged: {0}")]
    Damaged(&'static str),
    /// The weights are for another game, or for another version's inputs.
    #[error("the weights are for {found:?}, and this game needs {needed:?}")]
    Inputs {
        /// The inputs that the file names.
        found: String,
        /// The game's.
        needed: &'static str,
    },
}

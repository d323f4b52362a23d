//! Tables' ids, tokens, and what is stored in their place.

use std::fmt::{self, Write};
use std::str::FromStr;

use hmac::{Hmac, KeyInit, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// Crockford's base 32: no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
const ID_LENGTH: usize = 12;
/// The bit above an id's sixty. It is set for a table on a device, whose id is written with a
/// prefix.
const ON_DEVICE: i64 = 1 << 60;
const DEVICE_PREFIX: &str = "local-";

/// Sixty random bits. To know a table's id is to be invited.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TableId(pub i64);

impl TableId {
    /// Whether the table lives in one browser, and not on a server. Nothing is hidden from its
    /// players, so its games have seeded dice, as the terminal's do.
    pub fn is_on_device(self) -> bool {
        self.0 & ON_DEVICE != 0
    }
}

impl fmt::Display for TableId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_on_device() { DEVICE_PREFIX } else { "" })?;
        let digit = |place: usize| ALPHABET[(self.0 >> (5 * place) & 31) as usize];
        (0..ID_LENGTH).rev().try_for_each(|place| f.write_char(digit(place).into()))
    }
}

impl FromStr for TableId {
    type Err = ();

    fn from_str(text: &str) -> Result<TableId, ()> {
        let push = |id: i64, letter: u8| {
            let digit = ALPHABET.iter().position(|&known| known == letter.to_ascii_lowercase())?;
            Some(id << 5 | digit as i64)
        };
        let (text, place) =
            text.strip_prefix(DEVICE_PREFIX).map_or((text, 0), |rest| (rest, ON_DEVICE));
        let bytes = (text.len() == ID_LENGTH).then(|| text.bytes());
        bytes.and_then(|mut bytes| bytes.try_fold(0, push)).map(|id| TableId(id | place)).ok_or(())
    }
}

/// Sixty random bits, written as a table's are. A club's id alone opens only a public club.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClubId(pub i64);

impl fmt::Display for ClubId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        TableId(self.0).fmt(f)
    }
}

impl FromStr for ClubId {
    type Err = ();

    fn from_str(text: &str) -> Result<ClubId, ()> {
        text.parse().map(|TableId(id)| ClubId(id))
    }
}

/// A member of a club: eight hexadecimal digits, and no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(utoipa::ToSchema, ts_rs::TS))]
#[cfg_attr(feature = "schema", schema(value_type = String, pattern = "^[0-9a-fA-F]{8}$"), ts(type = "string"))]
pub struct MemberId(#[serde(with = "hex")] pub(crate) [u8; 4]);

impl fmt::Display for MemberId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

/// A seat's or a host's secret. It has no `Debug` or `Display`, so it cannot slip into a log.
#[derive(Clone)]
pub struct Token(String);

impl Token {
    pub fn reveal(&self) -> &str {
        &self.0
    }

    pub fn hash(&self) -> Hash {
        Hash::of(&self.0)
    }
}

/// A SHA-256. Comparing hashes of tokens tells nothing by its timing, since nobody can steer a
/// hash.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Hash(#[serde(with = "hex")] [u8; 32]);

impl Hash {
    pub fn of(bytes: impl AsRef<[u8]>) -> Hash {
        Hash(Sha256::digest(bytes).into())
    }

    /// For what must follow from a token without holding it.
    pub fn as_key(&self) -> RequestKey {
        RequestKey::made_up(hex::encode(self.0))
    }

    /// Enough to tell a table's people apart.
    pub fn short(&self) -> u64 {
        self.0[..8].iter().fold(0, |number, &byte| number << 8 | u64::from(byte))
    }
}

/// What names one request across its tries: the client's `Idempotency-Key`, or else something
/// random.
#[derive(Clone)]
pub struct RequestKey {
    text: String,
    pub is_given: bool,
}

impl RequestKey {
    pub fn given(text: String) -> RequestKey {
        RequestKey { text, is_given: true }
    }

    /// The key of a request that came with none, from a random secret of the carrier's.
    pub fn made_up(text: String) -> RequestKey {
        RequestKey { text, is_given: false }
    }
}

/// Proof that a request took effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Receipt {
    pub key: Hash,
    pub body: Hash,
}

/// Derives ids and tokens from a request's key, so that a repeat gets the same ones though none is
/// stored.
pub struct TokenMaker {
    mac: Hmac<Sha256>,
    /// What every id that it makes has beside its random bits.
    id_flags: i64,
}

impl TokenMaker {
    pub fn new(secret: &str) -> TokenMaker {
        let mac = Hmac::new_from_slice(secret.as_bytes()).expect("HMAC takes a key of any length");
        TokenMaker { mac, id_flags: 0 }
    }

    /// For tables on a device, where there is nobody to keep a secret from.
    pub fn for_device() -> TokenMaker {
        TokenMaker { id_flags: ON_DEVICE, ..TokenMaker::new("") }
    }

    fn derive(&self, purpose: fmt::Arguments<'_>, key: &RequestKey) -> Hash {
        let message = format!("{purpose}\n{}", key.text);
        Hash(self.mac.clone().chain_update(message).finalize().into_bytes().into())
    }

    pub fn table_id(&self, key: &RequestKey) -> TableId {
        TableId((self.derive(format_args!("table"), key).short() >> 4) as i64 | self.id_flags)
    }

    /// Sixty bits for an id that is not a new table's. `purpose` keeps such ids apart.
    pub fn number(&self, purpose: &str, key: &RequestKey) -> i64 {
        (self.derive(format_args!("number {purpose}"), key).short() >> 4) as i64
    }

    /// `purpose` keeps apart the tokens that one key might be used for.
    pub fn token(&self, purpose: &str, table: TableId, key: &RequestKey) -> Token {
        Token(hex::encode(&self.derive(format_args!("token {purpose} {table}"), key).0[..20]))
    }

    /// What to keep of a request that the client may repeat.
    pub fn receipt(
        &self,
        key: &RequestKey,
        by: Option<Hash>,
        body: &impl Serialize,
    ) -> Option<Receipt> {
        key.is_given.then(|| Receipt {
            key: self.derive(
                format_args!("receipt {}", hex::encode(by.map_or([0; 32], |by| by.0))),
                key,
            ),
            body: Hash::of(serde_json::to_vec(body).unwrap_or_default()),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_id_is_read_back_in_either_case() {
        let id = TokenMaker::new("secret").table_id(&RequestKey::made_up("key".into()));
        assert_eq!(id.to_string().to_uppercase().parse(), Ok(id));
        for wrong in ["", "0123456789a", "0123456789ai", "0123456789abc", "0123456789ñ"] {
            assert_eq!(wrong.parse::<TableId>(), Err(()), "{wrong}");
        }
    }

    #[test]
    fn an_id_tells_whether_its_table_is_on_a_device() {
        let key = RequestKey::made_up("key".into());
        let local = TokenMaker::for_device().table_id(&key);
        assert!(local.is_on_device() && local.to_string().starts_with("local-"));
        assert_eq!(local.to_string().parse(), Ok(local));
        assert!(!TokenMaker::new("").table_id(&key).is_on_device());
    }

    #[test]
    fn a_token_depends_on_the_secret_the_purpose_the_table_and_the_key() {
        let token = |secret, purpose, table, key: &str| {
            TokenMaker::new(secret).token(purpose, TableId(table), &RequestKey::given(key.into())).0
        };
        let first = token("s", "seat", 1, "k");
        assert_eq!(first, token("s", "seat", 1, "k"));
        for other in [
            token("t", "seat", 1, "k"),
            token("s", "host", 1, "k"),
            token("s", "seat", 2, "k"),
            token("s", "seat", 1, "l"),
        ] {
            assert_ne!(first, other);
        }
    }
}

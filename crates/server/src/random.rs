//! What the server draws at random.

/// 256 bits from a cryptographic generator, in hexadecimal.
pub(crate) fn random_secret() -> String {
    hex::encode(rand::random::<[u8; 32]>())
}

/// Eight digits: they are read out alike in any language.
pub(crate) fn random_code() -> String {
    format!("{:08}", rand::random_range(0..100_000_000))
}

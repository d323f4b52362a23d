//! parchis-core

//! duodecim-core

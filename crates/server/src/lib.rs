//! A server for Parchís and Duodecim scripta. `docs/server.md` says how to run it, and
//! `docs/api.md` how to talk to it.
//!
//! A request travels one way. `guard` admits it and `routes` reads it. The service crate decides,
//! without I/O, which events it adds, and `store` makes them durable. Only then does `tables` show
//! them, and set bots and clocks going.

mod clock;
mod clubs;
mod config;
mod guard;
mod links;
mod metrics;
mod operator;
mod random;
mod routes;
mod serve;
mod store;
mod tables;
mod web;

// For the binary alone: the server is used through its flags and routes.
#[doc(hidden)]
pub use {config::Config, operator::StoreCommand, serve::Server};

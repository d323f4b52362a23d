//! A server for Parchís and Duodecim scripta. `docs/server.md` says how to run it, and `docs/api.md` how to talk to it.
//!
//! A request travels one way. `guard` admits it and `routes` reads it; `state` decides, without I/O, which events it adds;
//! `store` makes them durable; and only then does `hall` show them, and set bots and clocks going.

mod clock;
mod config;
mod guard;
mod hall;
mod links;
mod metrics;
mod problem;
mod routes;
mod secrets;
mod serve;
mod state;
mod store;
mod web;

// For the binary alone: the server is used through its flags and routes.
#[doc(hidden)]
pub use {config::Config, serve::Server};

//! The server as a real process. Whatever touches the store runs on SQLite and on PostgreSQL.

/// Makes two tests of each function that takes a store.
macro_rules! on_both_stores {
    ($($test:ident),+ $(,)?) => {
        mod sqlite {
            $(#[test] fn $test() { super::$test(&cubilete_tests::server::Store::sqlite()) })+
        }
        mod postgres {
            $(#[test] fn $test() { super::$test(&cubilete_tests::server::Store::postgres()) })+
        }
    };
}

mod absence;
mod cluster;
mod crashes;
mod dice;
mod failures;
mod guards;
mod hosting;
mod party;
mod play;
mod sockets;
mod tables;
mod upkeep;

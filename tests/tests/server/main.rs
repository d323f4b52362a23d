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
mod backup;
mod clubs;
mod clubs_kept;
mod cluster;
mod coach;
mod crashes;
mod dice;
mod failures;
mod fairness;
mod going_back;
mod guards;
mod hosting;
mod operator;
mod party;
mod play;
mod postgres_as_run;
mod sockets;
mod tables;
mod upkeep;

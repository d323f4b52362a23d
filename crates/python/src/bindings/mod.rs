//! The module `cubilete._native`. What is not an array crosses as JSON, and the package's Python
//! half makes that pleasant.

mod batch;
mod game;

use cubilete_bot::Estimate;
use cubilete_table::{Colour, GameKind, Level};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

pyo3::create_exception!(
    cubilete,
    Error,
    PyValueError,
    "A rule, position, move, action or file was refused. Nothing has changed."
);

fn refused(cause: impl ToString) -> PyErr {
    Error::new_err(cause.to_string())
}

fn colour(name: &str) -> PyResult<Colour> {
    Colour::named(name).ok_or_else(|| refused(format!("{name:?} is not a colour")))
}

fn level(name: &str) -> PyResult<Level> {
    name.parse().map_err(refused)
}

/// The share that `won` is of `games`, and the ends of its 95% interval.
#[pyfunction]
fn share(won: u64, games: u64) -> (f64, f64, f64) {
    let Estimate { value, low, high, .. } = Estimate::share(won.min(games), games);
    (value, low, high)
}

#[pymodule(name = "_native")]
fn native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("__version__", env!("CARGO_PKG_VERSION"))?;
    module.add("GAMES", GameKind::ALL.iter().map(|it| it.name()).collect::<Vec<_>>())?;
    module.add("LEVELS", Level::ALL.iter().map(|it| it.name()).collect::<Vec<_>>())?;
    module.add("Error", module.py().get_type::<Error>())?;
    module.add_class::<game::NativeGame>()?;
    module.add_class::<batch::NativeBatch>()?;
    module.add_function(wrap_pyfunction!(share, module)?)
}

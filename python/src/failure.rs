//! Bad input, on its way to being a `ValueError`.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use storytable::Fault;

pub struct Failure(Fault);

pub type Outcome<T> = Result<T, Failure>;

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Failure(fault)
    }
}

impl From<serde_json::Error> for Failure {
    fn from(error: serde_json::Error) -> Self {
        Failure(Fault::new(error.to_string()))
    }
}

impl From<Failure> for PyErr {
    fn from(Failure(fault): Failure) -> PyErr {
        PyValueError::new_err(fault.to_string())
    }
}

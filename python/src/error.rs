//! Bad input, on its way to being a `ValueError`.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use storytable::Fault;

pub struct InputError(Fault);

pub type Checked<T> = Result<T, InputError>;

impl From<Fault> for InputError {
    fn from(fault: Fault) -> Self {
        InputError(fault)
    }
}

impl From<serde_json::Error> for InputError {
    fn from(error: serde_json::Error) -> Self {
        InputError(Fault::new(error.to_string()))
    }
}

impl From<InputError> for PyErr {
    fn from(InputError(fault): InputError) -> PyErr {
        PyValueError::new_err(fault.to_string())
    }
}

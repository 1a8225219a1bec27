//! Calling Python's policies, from code that does not hold the GIL.

use crate::error::InputError;
use numpy::{PyArray1, PyArrayMethods, PyReadonlyArray1};
use pyo3::prelude::*;
use storytable::Fault;
use storytable::internal::Questions;

/// What a policy raised, or what was wrong with its answer.
pub struct Raised(pub PyErr);

impl From<Fault> for Raised {
    fn from(fault: Fault) -> Self {
        Raised(InputError::from(fault).into())
    }
}

impl From<Raised> for PyErr {
    fn from(Raised(error): Raised) -> PyErr {
        error
    }
}

/// `ask` is `Lineup.ask` of `_lineup.py`. The arrays are the policy's to keep, and `size` is that of an observation.
pub fn call(ask: &Py<PyAny>, name: &str, size: usize, questions: Questions) -> Result<Vec<i64>, Raised> {
    name.clone_into(questions.name);
    let observations = (questions.observe)(size);
    let Questions { rows, masks, .. } = questions;
    let answer = Python::attach(|py| {
        let array = |bytes: Vec<u8>| {
            let width = bytes.len() / rows;
            PyArray1::from_vec(py, bytes).reshape([rows, width])
        };
        let actions = ask.bind(py).call1((name, array(observations)?, array(masks)?))?;
        Ok(actions.extract::<PyReadonlyArray1<i64>>()?.as_array().to_vec())
    });
    answer.map_err(Raised)
}

//! The server's locks, which a request that has panicked does not put out of use.

use std::sync::{Mutex, MutexGuard, PoisonError};

pub fn locked<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

use tchoukaillon::{CountError, parse_count};

/// Reads a hollow's count. One too large to hold is left for Kalah's own limit to refuse.
pub fn parse_stones(text: &str) -> Result<u64, CountError> {
    match parse_count(text) {
        Err(CountError::TooLarge) => Ok(u64::MAX),
        stones => stones,
    }
}

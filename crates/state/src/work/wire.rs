//! How the core's types cross to the worker. The core itself knows nothing of serde.

pub mod sequence {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};
    use tchoukaillon::Sequence;

    pub fn serialize<S: Serializer>(sequence: &Sequence, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(sequence)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Sequence, D::Error> {
        String::deserialize(from)?.parse().map_err(D::Error::custom)
    }
}

pub mod order {
    use serde::{Deserialize, Deserializer, Serializer};
    use tchoukaillon::Order;

    pub fn serialize<S: Serializer>(order: &Order, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bool(*order == Order::StoreFirst)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Order, D::Error> {
        Ok(if bool::deserialize(from)? { Order::StoreFirst } else { Order::FarFirst })
    }
}

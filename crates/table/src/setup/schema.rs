//! A role's OpenAPI schema, which cannot be derived.

use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::{Level, Role};

impl PartialSchema for Role {
    fn schema() -> RefOr<Schema> {
        let roles = [Role::Human].into_iter().chain(Level::ALL.iter().copied().map(Role::Bot));
        ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some("Who chooses a seat's moves: a person, or a bot of some level."))
            .enum_values(Some(roles.map(|role| role.to_string())))
            .into()
    }
}

impl ToSchema for Role {}

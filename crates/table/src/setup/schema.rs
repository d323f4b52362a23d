//! A role's OpenAPI schema, which cannot be derived.

use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::Role;
use crate::defaults::roles;

impl PartialSchema for Role {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .description(Some("Who chooses a seat's moves: a person, or a bot of some level."))
            .enum_values(Some(roles().iter().map(Role::to_string)))
            .into()
    }
}

impl ToSchema for Role {}

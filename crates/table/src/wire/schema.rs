//! The schemas that cannot be derived.

use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{Object, ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::{Colour, Level, Role};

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

pub(super) fn seats() -> Object {
    ObjectBuilder::new()
        .schema_type(SchemaType::from_iter([Type::Object, Type::Null]))
        .description(Some(
            "Who has each colour. If left out, a person has every colour of the board.",
        ))
        .property_names(Some(Colour::schema()))
        .additional_properties(Some(Role::schema()))
        .min_properties(Some(2))
        .build()
}

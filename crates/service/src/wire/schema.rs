//! The schemas that cannot be derived.

use cubilete_table::{Colour, Role};
use utoipa::PartialSchema;
use utoipa::openapi::schema::SchemaType;
use utoipa::openapi::{Object, ObjectBuilder, Type};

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

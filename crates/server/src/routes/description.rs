//! The OpenAPI description: what the handlers declare, and what follows from it for all of them.

use cubilete_service::wire::{ClientMessage, Problem, ServerMessage};
use cubilete_table::Lang;
use serde_json::{Value, json};
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

#[derive(OpenApi)]
#[openapi(
    info(
        title = "Cubilete",
        description = "Tables of Parchís and Duodecim scripta. Clients ignore fields that they do not know."
    ),
    components(schemas(Problem, ClientMessage, ServerMessage, Lang))
)]
struct Outline;

pub(super) fn outline() -> utoipa::openapi::OpenApi {
    let mut outline = Outline::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    outline.components.get_or_insert_default().add_security_scheme("token", bearer);
    outline
}

/// Adds the refusals that come with a path, a body or a token, and gives every refusal its body.
pub(super) fn finish(description: utoipa::openapi::OpenApi) -> Value {
    let mut description = json!(description);
    let paths = description["paths"].as_object_mut().into_iter().flatten();
    for (path, item) in paths {
        for operation in item.as_object_mut().into_iter().flat_map(|item| item.values_mut()) {
            let has = |part: &str| operation.get(part).is_some();
            let common = [
                (has("parameters") || has("requestBody"), "400", "The request cannot be read"),
                (has("security"), "401", "No token, or one that is no good here"),
                (path.contains("{id}"), "404", "No such table"),
                (path.contains("{club}"), "404", "No such club or tournament"),
                (has("requestBody"), "408", "The body came too slowly"),
                (has("requestBody"), "413", "The body is too large"),
                (has("requestBody"), "415", "The body is not JSON"),
                (has("requestBody"), "422", "The body asks for what cannot be"),
                (true, "429", "Too much from this client; see Retry-After"),
                (true, "503", "The store fails or the server is full; it is safe to try again"),
            ];
            let Some(responses) = operation["responses"].as_object_mut() else { continue };
            for (_, status, meaning) in common.into_iter().filter(|(applies, ..)| *applies) {
                responses.entry(status).or_insert_with(|| json!({ "description": meaning }));
            }
            responses.sort_keys();
            for (_, refusal) in responses.iter_mut().filter(|(status, _)| status.as_str() >= "400")
            {
                refusal["content"] = json!({ "application/problem+json": { "schema": { "$ref": "#/components/schemas/Problem" } } });
            }
        }
    }
    description
}

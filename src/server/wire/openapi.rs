//! The OpenAPI description of the routes.

use super::answers;
use crate::api::{Access, Answer, BodySchema, Hello, ROUTES, Route};
use crate::games::GAMES;
use crate::server::error::ErrorBody;
use axum::http::StatusCode;
use schemars::SchemaGenerator;
use schemars::generate::SchemaSettings;
use serde_json::{Value, json};
use std::collections::BTreeMap;

const ABOUT: &str = "Live tables for two family board games. A seat is proved by its token, and a caller with none is a \
    spectator. Later releases may add keys to any answer. docs/api.md explains the waiting room, moves, the WebSocket, \
    the header Storytable-Words and the limits.";

fn operation<R>(route: &Route<R>, requests: &mut SchemaGenerator, answers: &mut SchemaGenerator) -> Value {
    let (tag, _) = route.name.split_once('_').unwrap();
    let mut operation = json!({"operationId": route.name, "tags": [tag], "summary": route.summary.trim()});
    let parameters = Vec::from_iter(route.path.split('/').filter_map(parameter));
    if !parameters.is_empty() {
        operation["parameters"] = parameters.into();
    }
    if route.access.needs_a_token() {
        operation["security"] = json!([{"token": []}]);
    } else if matches!(route.access, Access::Viewer | Access::AdmittedOrSeated) {
        operation["security"] = json!([{"token": []}, {}]);
    }
    match (route.body)() {
        Some(BodySchema::Json(schemas)) => {
            let [whole, reference] = schemas(requests);
            // No body counts as `{}`.
            let required = whole.get("required").is_some();
            operation["requestBody"] =
                json!({"required": required, "content": {"application/json": {"schema": reference}}});
        }
        Some(BodySchema::File) => {
            operation["requestBody"] = json!({"required": true, "content": {"application/octet-stream": {}}});
        }
        None if route.answer == Answer::Socket => {
            operation["x-first-message"] = requests.subschema_for::<Hello>().into()
        }
        None => {}
    }
    let status = StatusCode::from_u16(route.answer.status()).unwrap();
    let answer = &mut operation["responses"][status.as_str()];
    answer["description"] = status.canonical_reason().into();
    if let Some((media, schema)) = route.answer.content_type().zip(answers::schema(route.answer, answers)) {
        answer["content"][media.split(';').next().unwrap()]["schema"] = schema.into();
    }
    operation["responses"]["default"] = json!({"$ref": "#/components/responses/Refusal"});
    operation
}

fn parameter(part: &str) -> Option<Value> {
    let name = part.strip_prefix('{')?.strip_suffix('}')?;
    let (description, schema) = match name {
        "id" => ("The table's id.", json!({"type": "string"})),
        "n" => ("The seat, from 0.", json!({"type": "integer", "minimum": 0})),
        "game" => ("The game's id.", json!({"type": "string", "enum": GAMES})),
        "date" => ("A day, such as `2026-12-27`.", json!({"type": "string", "format": "date"})),
        _ => panic!("{part} is not described"),
    };
    Some(json!({"name": name, "in": "path", "required": true, "description": description, "schema": schema}))
}

#[test]
fn the_openapi_file_describes_the_wire() {
    let settings = SchemaSettings::draft2020_12().with(|it| it.definitions_path = "/components/schemas".into());
    // Apart, since a key that a request may leave out is still always in an answer.
    let mut requests: SchemaGenerator = settings.clone().for_deserialize().into();
    let mut answers: SchemaGenerator = settings.for_serialize().into();
    let mut paths = json!({});
    for route in ROUTES {
        paths[route.path][route.method.to_lowercase()] = operation(route, &mut requests, &mut answers);
    }
    let refusal = json!({"application/json": {"schema": answers.subschema_for::<ErrorBody>()}});

    let mut schemas = BTreeMap::from_iter(answers.take_definitions(true));
    for (name, schema) in requests.take_definitions(true) {
        assert_eq!(schemas.entry(name.clone()).or_insert(schema.clone()), &schema, "two types are called {name}");
    }
    let document = json!({
        "openapi": "3.1.0",
        "info": {
            "title": "storytable",
            "version": env!("CARGO_PKG_VERSION"),
            "description": ABOUT,
            "license": {"name": "MIT", "identifier": "MIT"},
        },
        "servers": [{"url": "http://127.0.0.1:4747"}],
        "paths": paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "responses": {"Refusal": {"description": "A refusal, with a status of 400 or more.", "content": refusal}},
            "schemas": schemas,
        },
    });
    super::assert_current("docs/openapi.json", &format!("{document:#}\n"));
}

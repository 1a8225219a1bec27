//! The OpenAPI description of the routes.

use super::answers::Answer;
use crate::games::GAMES;
use crate::server::request::{Bearer, Body, Caller, GameId, SeatNumber, Upload};
use crate::server::socket::Hello;
use crate::server::{app::App, error::ErrorBody};
use axum::extract::ws::{WebSocketUpgrade, rejection::WebSocketUpgradeRejection};
use axum::extract::{ConnectInfo, State};
use axum::handler::Handler;
use axum::http::{HeaderMap, StatusCode, request::Parts};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::sync::Arc;

const ABOUT: &str = "Live tables for two family board games. A seat is proved by its token, and a caller with none is a \
    spectator. Later releases may add keys to any answer. docs/api.md explains the waiting room, moves, the WebSocket \
    and the limits.";

pub struct Api {
    paths: Value,
    /// Apart, since a key that a request may leave out is still always in an answer.
    requests: SchemaGenerator,
    answers: SchemaGenerator,
}

impl Api {
    pub fn add<A: Answer, T: Arguments>(
        &mut self,
        method: &str,
        path: &str,
        name: &str,
        summary: &str,
        _: impl Handler<T, Arc<App>>,
    ) {
        let (tag, name) = name.split_once("::").unwrap();
        let mut operation = json!({"operationId": format!("{tag}_{name}"), "tags": [tag], "summary": summary.trim()});
        T::describe(&mut operation, &mut self.requests);
        let (status, body) = A::form(&mut self.answers);
        let answer = &mut operation["responses"][status.to_string()];
        answer["description"] = StatusCode::from_u16(status).unwrap().canonical_reason().into();
        if let Some((media, schema)) = body {
            answer["content"][media]["schema"] = schema.into();
        }
        operation["responses"]["default"] = json!({"$ref": "#/components/responses/Refusal"});
        self.paths[path][method] = operation;
    }
}

/// One of a handler's arguments, and what it asks of a request.
pub trait Argument {
    fn describe(_operation: &mut Value, _schemas: &mut SchemaGenerator) {}
}

impl<T> Argument for State<T> {}
impl<T> Argument for ConnectInfo<T> {}
impl Argument for HeaderMap {}
impl Argument for Parts {}

impl Argument for Result<WebSocketUpgrade, WebSocketUpgradeRejection> {
    fn describe(operation: &mut Value, schemas: &mut SchemaGenerator) {
        operation["x-first-message"] = schemas.subschema_for::<Hello>().into();
    }
}

fn in_path(operation: &mut Value, name: &str, description: &str, schema: Value) {
    let parameter = json!({"name": name, "in": "path", "required": true, "description": description, "schema": schema});
    let others = operation["parameters"].as_array().cloned().unwrap_or_default();
    operation["parameters"] = others.into_iter().chain([parameter]).collect();
}

impl Argument for Caller {
    fn describe(operation: &mut Value, _: &mut SchemaGenerator) {
        in_path(operation, "id", "The table's id.", json!({"type": "string"}));
        operation["security"] = json!([{"token": []}, {}]);
    }
}

impl Argument for Bearer {
    fn describe(operation: &mut Value, schemas: &mut SchemaGenerator) {
        Caller::describe(operation, schemas);
        operation["security"] = json!([{"token": []}]);
    }
}

impl Argument for SeatNumber {
    fn describe(operation: &mut Value, _: &mut SchemaGenerator) {
        in_path(operation, "n", "The seat, from 0.", json!({"type": "integer", "minimum": 0}));
    }
}

impl Argument for GameId {
    fn describe(operation: &mut Value, _: &mut SchemaGenerator) {
        in_path(operation, "game", "The game's id.", json!({"type": "string", "enum": GAMES}));
    }
}

impl<T: JsonSchema> Argument for Body<T> {
    fn describe(operation: &mut Value, schemas: &mut SchemaGenerator) {
        // No body counts as `{}`.
        operation["requestBody"]["required"] = T::json_schema(schemas).get("required").is_some().into();
        operation["requestBody"]["content"]["application/json"]["schema"] = schemas.subschema_for::<T>().into();
    }
}

impl Argument for Upload {
    fn describe(operation: &mut Value, _: &mut SchemaGenerator) {
        operation["requestBody"] = json!({"required": true, "content": {"application/octet-stream": {}}});
    }
}

/// All of a handler's arguments, as axum lists them: after a marker of its own.
pub trait Arguments {
    fn describe(operation: &mut Value, schemas: &mut SchemaGenerator);
}

macro_rules! arguments {
    ($($argument:ident),*) => {
        impl<Marker, $($argument: Argument),*> Arguments for (Marker, $($argument),*) {
            fn describe(operation: &mut Value, schemas: &mut SchemaGenerator) {
                $($argument::describe(operation, schemas);)*
            }
        }
    };
}

arguments!(A);
arguments!(A, B);
arguments!(A, B, C);
arguments!(A, B, C, D);

/// Fails unless `docs/openapi.json` has the routes that `describe` adds.
pub fn assert_described(describe: fn(&mut Api)) {
    let settings = SchemaSettings::draft2020_12().with(|it| it.definitions_path = "/components/schemas".into());
    let (requests, answers) = (settings.clone().for_deserialize().into(), settings.for_serialize().into());
    let mut api = Api { paths: json!({}), requests, answers };
    describe(&mut api);
    let refusal = json!({"application/json": {"schema": api.answers.subschema_for::<ErrorBody>()}});

    let mut schemas = BTreeMap::from_iter(api.answers.take_definitions(true));
    for (name, schema) in api.requests.take_definitions(true) {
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
        "paths": api.paths,
        "components": {
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
            "responses": {"Refusal": {"description": "A refusal, with a status of 400 or more.", "content": refusal}},
            "schemas": schemas,
        },
    });
    super::assert_current("docs/openapi.json", &format!("{document:#}\n"));
}

//! Reads requests, and refuses bad ones in the API's own words.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{self, FromRequest, FromRequestParts, Request},
    http::{StatusCode, header, request::Parts},
};
use memory_maze_protocol::ErrorCode;
use serde::de::DeserializeOwned;
use tokio::time;

use super::Failure;
use crate::{
    app::App,
    limits,
    token::{self, Caller},
};

fn malformed(message: String) -> Failure {
    ErrorCode::BadMessage.because(message).into()
}

/// A JSON body. An empty one counts as `{}`.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Failure;

    async fn from_request(request: Request, state: &S) -> Result<Self, Failure> {
        let bytes = match time::timeout(limits::TIME_TO_SEND, Bytes::from_request(request, state))
            .await
        {
            Ok(Ok(bytes)) => bytes,
            Ok(Err(rejection)) if rejection.status() == StatusCode::PAYLOAD_TOO_LARGE => {
                let message = format!("A request's body has at most {} bytes.", limits::BODY_BYTES);
                return Err(ErrorCode::TooLarge.because(message).into());
            }
            _ => {
                return Err(malformed(
                    "The request's body did not arrive whole, or in time.".into(),
                ));
            }
        };
        let json = if bytes.is_empty() { b"{}" } else { &bytes[..] };
        serde_json::from_slice(json).map(Self).map_err(|error| {
            let message = format!("The request was not understood: {error}.");
            let out_of_range = error.to_string().starts_with("unknown variant");
            if out_of_range {
                ErrorCode::InvalidValue.because(message).into()
            } else {
                malformed(message)
            }
        })
    }
}

pub struct Query<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Failure> {
        let query = extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|rejection| malformed(rejection.body_text()))
    }
}

/// The one parameter in a route's path.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Failure> {
        let path = extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|rejection| malformed(rejection.body_text()))
    }
}

impl FromRequestParts<Arc<App>> for Caller {
    type Rejection = Failure;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Failure> {
        let value = parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok());
        let bearer = value.and_then(|value| value.split_once(' '));
        let token = bearer.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        Ok(token::authenticate(&app.store, token.map_or("", |(_, token)| token)).await?)
    }
}

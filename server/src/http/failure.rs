//! Refusals as HTTP responses.

use std::any::Any;

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use memory_maze_protocol::{ErrorCode, Refusal};

use crate::{limits::Limited, store::Unavailable, telemetry};

/// When to try again, unless a limit knows better.
pub const RETRY_SECONDS: u64 = 2;

pub struct Failure {
    refusal: Refusal,
    retry_seconds: u64,
}

pub fn status(code: ErrorCode) -> StatusCode {
    match code {
        ErrorCode::Unauthorized => StatusCode::UNAUTHORIZED,
        ErrorCode::NotAllowed | ErrorCode::Removed => StatusCode::FORBIDDEN,
        ErrorCode::NotFound | ErrorCode::RoomNotFound => StatusCode::NOT_FOUND,
        ErrorCode::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
        ErrorCode::InvalidValue => StatusCode::UNPROCESSABLE_ENTITY,
        ErrorCode::UpgradeRequired => StatusCode::UPGRADE_REQUIRED,
        ErrorCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
        ErrorCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
        _ => StatusCode::BAD_REQUEST,
    }
}

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        let code = self.refusal.code;
        telemetry::count_refusal(code);
        let passing = matches!(code, ErrorCode::RateLimited | ErrorCode::Unavailable);
        let retry = passing.then_some([(header::RETRY_AFTER, self.retry_seconds)]);
        (status(code), retry, Json(self.refusal)).into_response()
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self { refusal, retry_seconds: RETRY_SECONDS }
    }
}

impl From<Unavailable> for Failure {
    fn from(unavailable: Unavailable) -> Self {
        Refusal::from(unavailable).into()
    }
}

impl From<Limited> for Failure {
    fn from(Limited { refusal, retry_seconds }: Limited) -> Self {
        Self { refusal, retry_seconds }
    }
}

pub fn no_such_file() -> Failure {
    ErrorCode::NotFound.because("There is nothing at this address.").into()
}

pub fn wrong_method() -> Response {
    let refusal = ErrorCode::NotAllowed.because("This route does not take that method.");
    (StatusCode::METHOD_NOT_ALLOWED, Json(refusal)).into_response()
}

pub fn panicked(_: Box<dyn Any + Send>) -> Response {
    let refusal = ErrorCode::Unavailable.because("The server failed on this request.");
    (StatusCode::INTERNAL_SERVER_ERROR, Json(refusal)).into_response()
}

//! The little that the store asks of a database, so that each query is written once.

use anyhow::{Context, Result, bail};
use uuid::Uuid;

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Null,
    Integer(i64),
    Real(f64),
    Text(String),
    Blob(Vec<u8>),
}

/// Parameters are `$1`, `$2` and so on.
pub trait Sql: Send {
    /// Returns how many rows changed.
    fn execute(&mut self, sql: &str, params: &[Value]) -> Result<u64>;
    fn query(&mut self, sql: &str, params: &[Value]) -> Result<Vec<Row>>;
    /// Runs statements that take no parameters.
    fn script(&mut self, sql: &str) -> Result<()>;
    /// Begins a transaction that will write.
    fn begin(&mut self) -> Result<()>;
    /// Waits for, and then holds off, any other transaction that names this same thing.
    fn exclude_others(&mut self, _from: &str) -> Result<()> {
        Ok(())
    }

    /// Whether the database has hung up since this was last used.
    fn has_closed(&mut self) -> bool {
        false
    }

    /// Whether `append` is atomic and durable with no transaction around it.
    fn appends_alone(&self) -> bool {
        false
    }
    /// Adds to many rooms' logs at once. Returns the rooms that a later load has taken over.
    fn append(&mut self, appends: &[Append]) -> Result<Vec<Uuid>>;
    /// A room's logged bytes, each run with its position, in order. Runs may overlap.
    fn logged(&mut self, room: Uuid) -> Result<Vec<(i64, Vec<u8>)>> {
        settled_events(self, room)
    }
    /// Drops a room's logged bytes.
    fn forget_log(&mut self, room: Uuid) -> Result<()> {
        forget_settled_events(self, room)
    }
}

pub struct Append {
    pub room: Uuid,
    pub epoch: i64,
    pub position: i64,
    pub bytes: Vec<u8>,
}

pub fn settled_events(db: &mut (impl Sql + ?Sized), room: Uuid) -> Result<Vec<(i64, Vec<u8>)>> {
    let sql = "SELECT position, bytes FROM events WHERE room = $1 ORDER BY position";
    db.query(sql, params![room])?.into_iter().map(FromRow::from_row).collect()
}

pub fn forget_settled_events(db: &mut (impl Sql + ?Sized), room: Uuid) -> Result<()> {
    db.execute("DELETE FROM events WHERE room = $1", params![room]).map(drop)
}

impl dyn Sql + '_ {
    /// After an `Err` the connection must be dropped, which undoes the work.
    pub fn in_transaction<T>(&mut self, work: impl FnOnce(&mut dyn Sql) -> Result<T>) -> Result<T> {
        self.begin()?;
        let outcome = work(self)?;
        self.execute("COMMIT", &[])?;
        Ok(outcome)
    }

    pub fn all<T: FromRow>(&mut self, sql: &str, params: &[Value]) -> Result<Vec<T>> {
        self.query(sql, params)?.into_iter().map(T::from_row).collect()
    }

    pub fn first<T: FromRow>(&mut self, sql: &str, params: &[Value]) -> Result<Option<T>> {
        self.query(sql, params)?.into_iter().next().map(T::from_row).transpose()
    }

    /// The first column of the first row.
    pub fn scalar<T: FromValue>(&mut self, sql: &str, params: &[Value]) -> Result<Option<T>> {
        Ok(self.first(sql, params)?.map(|(value,)| value))
    }

    /// The first column of every row.
    pub fn column<T: FromValue>(&mut self, sql: &str, params: &[Value]) -> Result<Vec<T>> {
        Ok(self.all(sql, params)?.into_iter().map(|(value,)| value).collect())
    }
}

macro_rules! params {
    ($($value:expr),* $(,)?) => { &[$($crate::store::sql::Value::from($value)),*] };
}
pub(crate) use params;

pub type Row = Vec<Value>;

pub trait FromValue: Sized {
    fn from_value(value: Value) -> Result<Self>;
}

macro_rules! column_types {
    ($($type:ty: $variant:ident, $store:expr, $load:expr;)*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Self {
                Self::$variant($store(value))
            }
        }

        impl FromValue for $type {
            fn from_value(value: Value) -> Result<Self> {
                let Value::$variant(value) = value else {
                    bail!("a column does not hold a {}", stringify!($type));
                };
                $load(value).map_err(anyhow::Error::from)
            }
        }
    )*};
}

column_types! {
    i64: Integer, i64::from, anyhow::Ok;
    i32: Integer, i64::from, i32::try_from;
    u32: Integer, i64::from, u32::try_from;
    f64: Real, f64::from, anyhow::Ok;
    String: Text, String::from, anyhow::Ok;
    Vec<u8>: Blob, Vec::from, anyhow::Ok;
    Uuid: Blob, Vec::from, Uuid::try_from;
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<T: FromValue> FromValue for Option<T> {
    fn from_value(value: Value) -> Result<Self> {
        (value != Value::Null).then(|| T::from_value(value)).transpose()
    }
}

pub trait FromRow: Sized {
    fn from_row(row: Row) -> Result<Self>;
}

macro_rules! row_types {
    ($(($($column:ident),*))*) => {$(
        impl<$($column: FromValue),*> FromRow for ($($column,)*) {
            fn from_row(row: Row) -> Result<Self> {
                let mut row = row.into_iter();
                Ok(($($column::from_value(row.next().context("a row is too short")?)?,)*))
            }
        }
    )*};
}

row_types! { (A) (A, B) (A, B, C) (A, B, C, D) (A, B, C, D, E) (A, B, C, D, E, F) }

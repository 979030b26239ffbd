//! The referee's types as the API writes them, described for TypeScript and OpenAPI.

use dvaoka_rules::{ByColor, Color, Point, PointSet, Rank, RuleSet};
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use utoipa::ToSchema;

/// A point, such as `D4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(type = "string")]
#[schema(value_type = String, example = "D4")]
pub struct At(pub Point);

/// A list of points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(type = "Array<string>")]
#[schema(value_type = Vec<String>)]
pub struct Points(pub PointSet);

/// A part of the board, by two opposite corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Window {
    from: At,
    to: At,
}

impl From<[Point; 2]> for Window {
    fn from([from, to]: [Point; 2]) -> Self {
        Self { from: At(from), to: At(to) }
    }
}

/// `black` or `white`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(type = r#""black" | "white""#)]
#[schema(value_type = String, pattern = "^(black|white)$")]
pub struct Side(pub Color);

/// The name of a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(
    type = r#""basic" | "chinese" | "japanese" | "korean" | "aga" | "new-zealand" | "tromp-taylor""#
)]
#[schema(value_type = String, example = "basic")]
pub struct RulesName(pub RuleSet);

/// A rank, such as `12k` or `2d`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
#[ts(type = "string")]
#[schema(value_type = String, example = "12k")]
pub struct RankName(pub Rank);

/// One value for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS, ToSchema)]
pub struct Each<T> {
    pub black: T,
    pub white: T,
}

impl<T> From<ByColor<T>> for Each<T> {
    fn from(ByColor { black, white }: ByColor<T>) -> Self {
        Self { black, white }
    }
}

impl<T> std::ops::Index<Color> for Each<T> {
    type Output = T;

    fn index(&self, color: Color) -> &T {
        if color == Color::Black { &self.black } else { &self.white }
    }
}

//! A contest's table of first attempts, best first. Banned players are not in it.

use parlor_rules::contest::{Comparison, Outcome};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::contested::{Game, Words};
use super::store::Contest;
use crate::http::ApiResult;
use crate::http::paging::{Ranked, last_before_more};
use crate::platform::{Db, Millis, flag, sql};
use crate::players::{PlayerId, Visitor, caller_and};

const PAGE: usize = 10;
/// Counting those ahead reads a row for each, so a rank is exact only this far down.
const EXACT_RANKS: u32 = 1000;

/// The columns of `attempts` that say how one ended.
#[derive(Deserialize)]
pub struct Ending {
    score: Option<u16>,
    millis: Option<u32>,
    #[serde(deserialize_with = "flag")]
    won: bool,
    #[serde(deserialize_with = "flag")]
    assisted: bool,
}

impl Ending {
    pub fn outcome(&self) -> Option<Outcome> {
        Some(Outcome { won: self.won, score: self.score?, millis: self.millis, assisted: self.assisted })
    }

    pub fn verdict(&self, game: &Game) -> Option<Verdict> {
        self.outcome().map(|outcome| Verdict::of(game, outcome))
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = ContestVerdict)]
pub struct Verdict {
    won: bool,
    /// Moves in Congestion, points in Piper, and the percentage of the safe tiles opened in Minesweeper.
    score: u16,
    #[schema(required)]
    millis: Option<u32>,
    /// An assisted win ranks behind every other win.
    assisted: bool,
    /// For a table: "12.345 s".
    brief: String,
    /// To follow a name: "cleared it in 12.345 s".
    pub deed: String,
}

impl Verdict {
    pub fn of(game: &Game, outcome: Outcome) -> Self {
        let (Outcome { won, score, millis, assisted }, Words { brief, deed }) = (outcome, (game.words)(outcome));
        Self { won, score, millis, assisted, brief, deed: if assisted { deed + " (assisted)" } else { deed } }
    }
}

#[derive(Serialize, ToSchema)]
#[schema(as = ContestEntry)]
pub struct Entry {
    /// Null until the attempt ends, and for a row that is fetched alone from below the top 1,000.
    #[schema(required)]
    rank: Option<u32>,
    pub name: String,
    you: bool,
    /// Null until the attempt ends.
    #[schema(required)]
    pub verdict: Option<Verdict>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ContestResults)]
pub struct Results {
    rows: Vec<Entry>,
    /// Asks for the following page. Null on the last.
    #[schema(required)]
    next: Option<String>,
    /// The caller's first attempt, on whatever page it is.
    #[schema(required)]
    pub yours: Option<Entry>,
    /// The game that a challenge was made from.
    #[schema(required)]
    pub to_beat: Option<Entry>,
    /// `yours` against `toBeat`, once there are both.
    #[schema(required)]
    comparison: Option<Comparison>,
}

#[derive(Deserialize)]
struct Row {
    player_id: PlayerId,
    name: String,
    standing: i64,
    started_at: Millis,
    #[serde(default)]
    ahead: u32,
    #[serde(flatten)]
    ending: Ending,
}

impl Contest {
    /// One round trip to D1.
    pub async fn results(&self, db: &Db, visitor: Option<Visitor>, after: Option<&str>) -> ApiResult<Results> {
        let (id, from) = (self.name.id(), Ranked::read(after)?);
        let [standing, started_at, player] = from.key;
        let page = sql!(
            "SELECT name, attempts.* FROM attempts JOIN players ON id = player_id
             WHERE contest_id = ?1 AND (standing, started_at, player_id) > (?2, ?3, ?4) AND NOT banned
             ORDER BY standing, started_at, player_id LIMIT ?5",
            &id,
            standing,
            started_at,
            player,
            PAGE + 1,
        );
        let singled_out = sql!(
            "SELECT name, own.*, iif(score IS NULL, 0, (
                 SELECT count(*) FROM (
                     SELECT 1 FROM attempts JOIN players ON id = player_id WHERE contest_id = ?1 AND NOT banned
                     AND (standing, started_at, player_id) < (own.standing, own.started_at, own.player_id) LIMIT ?4
                 )
             )) AS ahead
             FROM attempts AS own JOIN players ON id = player_id
             WHERE contest_id = ?1 AND player_id IN (?2, (SELECT player_id FROM sessions WHERE token_hash = ?3))",
            &id,
            self.maker,
            visitor.as_ref().map(Visitor::token_hash),
            EXACT_RANKS,
        );
        let (you, [page, singled_out]) = caller_and(visitor, db, [page, singled_out]).await?;
        let entry = |row: &Row, rank: Option<u32>| {
            let verdict = row.ending.verdict(self.game);
            let rank = rank.filter(|_| verdict.is_some());
            Entry { rank, name: row.name.clone(), you: Some(row.player_id) == you, verdict }
        };
        let (mut rows, singled_out): (Vec<Row>, Vec<Row>) = (page.rows()?, singled_out.rows()?);
        let row_of = |player: Option<PlayerId>| singled_out.iter().find(|row| Some(row.player_id) == player);
        let entry_of =
            |player| row_of(player).map(|row| entry(row, (row.ahead < EXACT_RANKS).then_some(row.ahead + 1)));
        let outcome_of = |player| row_of(player)?.ending.outcome();
        let comparison =
            outcome_of(you).zip(outcome_of(self.maker)).map(|(own, to_beat)| own.against(to_beat, self.game.better));
        let next = last_before_more(&mut rows, PAGE)
            .map(|last| from.next(PAGE, [last.standing, last.started_at, last.player_id]));
        let rows = rows.iter().enumerate().map(|(place, row)| entry(row, Some(from.rank_at(place)))).collect();
        Ok(Results { rows, next, yours: entry_of(you), to_beat: entry_of(self.maker), comparison })
    }
}

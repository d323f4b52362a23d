//! Questions, hints and the review.

use axum::Json;
use axum::extract::State;
use cubilete_table::wire::{Answer, Ask, ROLL, Sentences};
use cubilete_table::{Action, Due, Hint, Lang, Level, Question, Refusal, Report, Table, message};
use serde::Deserialize;
use utoipa::IntoParams;

use super::Shared;
use super::extract::{
    Asked, Bearer, Body, Current, MaybeBearer, Speaking, TablePath, WhichGame, Words,
};
use crate::guard::Client;
use crate::problem::{Cause, Result, check_length};
use crate::secrets::Hash;
use crate::state::TableState;

const LONGEST_QUESTION: usize = 200;

/// The game, if this token may have advice on it now.
fn game_to_advise(state: &TableState, token: Hash) -> Result<Table> {
    state.authenticate(token)?;
    if !state.settings.hints {
        return Err(Cause::HintsOff.into());
    }
    Ok(state.game_awaiting(token)?.1.clone())
}

/// Answers a typed question, or tells which action a typed move means. A seat's token says who "I" am.
#[utoipa::path(post, path = "/api/v1/tables/{id}/ask", tag = "coach", params(TablePath, Words), request_body = Ask, security((), ("token" = [])),
    responses(
        (status = 200, description = "The answer", body = Answer),
        (status = 403, description = "It asks for a hint, and the table allows none"),
        (status = 409, description = "It cannot be answered now"),
        (status = 422, description = "It is neither a question nor a legal move"),
    ))]
pub(super) async fn ask(
    State(hall): Shared,
    client: Client,
    Speaking(lang): Speaking,
    Current(room): Current,
    MaybeBearer(token): MaybeBearer,
    Body(Ask { text }): Body<Ask>,
) -> Result<Json<Answer>> {
    check_length("question", &text, 0, LONGEST_QUESTION)?;
    let state = &room.snapshot().state;
    let me = token
        .map(|token| state.authenticate(token))
        .transpose()?
        .and_then(|standing| standing.colour);
    let Some(question) = Question::parse(&text, lang) else {
        return Ok(Json(Answer {
            action: Some(meant_action(state, &text, lang)?),
            ..Answer::default()
        }));
    };
    let again = question == Question::Again;
    let table = match question {
        Question::Hint => game_to_advise(state, token.ok_or(Cause::NoToken)?)?,
        Question::Help | Question::Again | Question::Rules if state.games() == 0 => {
            state.unplayed_game()
        }
        _ => state.game(None)?.clone(),
    };
    let searches = matches!(question, Question::Hint | Question::Threats);
    let answer = move || table.answer(&question, me, lang);
    let sentences = if searches { hall.advise(client, answer).await? } else { answer() };
    Ok(Json(Answer { sentences, action: None, again }))
}

fn meant_action(state: &TableState, text: &str, lang: Lang) -> Result<String> {
    match state.game(None).map(|table| table.understand(text, lang)) {
        Ok(Ok(Action::Move(notation))) => Ok(notation),
        Ok(Ok(_)) => Ok(ROLL.to_owned()),
        Ok(Err(Refusal::RollDue)) if text.trim() == ROLL => Ok(ROLL.to_owned()),
        Ok(Err(Refusal::RollDue | Refusal::Over)) | Err(_) => {
            Err(Cause::Invalid.saying(message!("server-not-understood")))
        }
        Ok(Err(refusal)) => Err(refusal.into()),
    }
}

/// The legal moves, best first, for the seat that must move.
#[utoipa::path(get, path = "/api/v1/tables/{id}/hints", tag = "coach", params(TablePath, Words), security(("token" = [])),
    responses(
        (status = 200, description = "The hints; none if a roll is due", body = [Hint]),
        (status = 403, description = "The table allows no hints"),
        (status = 409, description = "It is not this seat's turn"),
    ))]
pub(super) async fn hints(
    State(hall): Shared,
    client: Client,
    Speaking(lang): Speaking,
    Current(room): Current,
    Bearer(token): Bearer,
) -> Result<Json<Vec<Hint>>> {
    let table = game_to_advise(&room.snapshot().state, token)?;
    hall.advise(client, move || table.hints(Level::Master, lang)).await.map(Json)
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct Meant {
    /// The move that the player means to make, in full notation.
    #[serde(rename = "move")]
    notation: String,
}

/// A warning, if a move would be a blunder.
#[utoipa::path(get, path = "/api/v1/tables/{id}/warning", tag = "coach", params(TablePath, Meant, Words), security(("token" = [])),
    responses(
        (status = 200, description = "One sentence, or none if the move is good enough", body = Sentences),
        (status = 403, description = "The table allows no hints"),
        (status = 409, description = "It is not this seat's turn"),
        (status = 422, description = "The move is not legal"),
    ))]
pub(super) async fn warning(
    State(hall): Shared,
    client: Client,
    Speaking(lang): Speaking,
    Current(room): Current,
    Bearer(token): Bearer,
    Asked(Meant { notation }): Asked<Meant>,
) -> Result<Json<Sentences>> {
    let table = game_to_advise(&room.snapshot().state, token)?;
    table.propose(&Action::Move(notation.clone()))?;
    let warning = hall.advise(client, move || table.warning(&notation, lang)).await?;
    Ok(Json(Sentences { sentences: warning.into_iter().collect() }))
}

/// The coach's review of a game that is over.
#[utoipa::path(get, path = "/api/v1/tables/{id}/review", tag = "coach", params(TablePath, WhichGame, Words),
    responses(
        (status = 200, description = "The review", body = Report),
        (status = 409, description = "The game is not over"),
        (status = 422, description = "The game is too long to review here"),
    ))]
pub(super) async fn review(
    State(hall): Shared,
    client: Client,
    Speaking(lang): Speaking,
    Asked(WhichGame { game }): Asked<WhichGame>,
    Current(room): Current,
) -> Result<Json<Report>> {
    let snapshot = room.snapshot();
    let table = snapshot.state.game(game)?;
    if table.due() != Due::Nothing {
        return Err(Cause::NotOver.into());
    }
    let review = hall.review(client, &room, game.unwrap_or(snapshot.state.games()), table).await?;
    Ok(Json(review.report(table, lang)))
}

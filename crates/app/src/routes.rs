//! The requests that the client sends to a device. Those under `/api` and `/web` are the server's.

use cubilete_service::client::games;
use cubilete_service::requests::{CommandRequest, CreateRequest, ImportRequest, JoinRequest};
use cubilete_service::study::{
    AnalysisRequest, PlayOnRequest, ProgressRequest, PuzzleRequest, RolloutRequest,
};
use cubilete_service::wire::{Ask, Code, Problem as WireProblem};
use cubilete_service::{
    Cause, Draft, Environment, Hash, Problem, RequestKey, Result, Row, TableState, TokenMaker,
};
use cubilete_table::defaults::Pace;
use cubilete_table::{GameKind, Lang, SavedGame, Seed, Table};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::{Device, LoadedTable, view};

#[derive(Deserialize)]
struct Request {
    path: String,
    #[serde(default)]
    query: Map<String, Value>,
    #[serde(default)]
    body: Value,
    token: Option<String>,
    #[serde(default)]
    key: String,
    lang: Lang,
}

#[derive(Default, Serialize)]
pub(crate) struct Reply {
    #[serde(skip_serializing_if = "Option::is_none")]
    body: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    problem: Option<WireProblem>,
    /// What to store before the body is shown, and at which table.
    #[serde(skip_serializing_if = "Option::is_none")]
    append: Option<Append>,
}

#[derive(Serialize)]
struct Append {
    table: String,
    row: Row,
}

pub(crate) fn answer(
    device: &Device,
    request: &str,
    file: &[u8],
    environment: Environment,
) -> Reply {
    let refuse =
        |problem: Problem, lang| Reply { problem: Some(problem.to_wire(lang)), ..Reply::default() };
    match serde_json::from_str::<Request>(request) {
        Ok(request) => request
            .route(device, file, environment)
            .unwrap_or_else(|problem| refuse(problem, request.lang)),
        Err(error) => refuse(Problem::malformed(error), Lang::default()),
    }
}

/// The table that a request to the coach is about, if it is a sound one.
pub(crate) fn table_to_study(request: &str) -> Option<Table> {
    let request: Request = serde_json::from_str(request).ok()?;
    let table = match request.path.strip_prefix("/api/v1/coach/")? {
        "analysis" => request.body::<AnalysisRequest>().ok()?.table(request.lang),
        "rollout" => request.body::<RolloutRequest>().ok()?.table(),
        "puzzle" => request.body::<PuzzleRequest>().ok()?.table(),
        _ => return None,
    };
    table.ok()
}

fn read(body: impl Serialize) -> Result<Reply> {
    Ok(Reply { body: Some(json!(body)), ..Reply::default() })
}

/// Settles a change, and replies with what `body` makes of the table after it.
fn change<B: Serialize>(
    mut draft: Draft,
    body: impl FnOnce(&TableState) -> Result<B>,
) -> Result<Reply> {
    let has_changed = draft.settle()?;
    let (state, commit) = draft.into_parts();
    let append = has_changed.then(|| Append { table: state.id.to_string(), row: commit.row() });
    Ok(Reply { append, ..read(body(&state)?)? })
}

impl Request {
    fn route(&self, device: &Device, file: &[u8], environment: Environment) -> Result<Reply> {
        let (lang, pace_ms) = (self.lang, Pace::default().table_ms());
        match self.path.split('/').skip(1).collect::<Vec<_>>()[..] {
            ["device", "tables"] => {
                let request = CreateRequest::new(
                    &self.body()?,
                    &self.key(),
                    &TokenMaker::for_device(),
                    pace_ms,
                )?;
                change(request.decide(Code::default(), environment)?, |state| {
                    request.reply(state, view(state, lang))
                })
            }
            ["device", "import"] => {
                let game = SavedGame::from_utf8(file).and_then(|saved| saved.replay());
                let game = game.map_err(|error| Problem::invalid(error.message()))?;
                let request = ImportRequest::new(game, &self.key, lang, pace_ms)?;
                change(request.decide(Code::default(), environment)?, |_| Ok(request.reply()))
            }
            ["web", "coach", "play-on"] => read(self.body::<PlayOnRequest>()?.answer()?),
            ["web", "games", game] => read(games::info(game.parse()?, lang)),
            ["web", "games", game, "lesson"] => read(game.parse::<GameKind>()?.lesson(lang)),
            ["web", "games", game, "outline"] => {
                read(games::outline(game.parse()?, self.query.clone(), &Seed::random(), lang)?)
            }
            ["web", "games", game, "forecast"] => {
                read(games::forecast(game.parse()?, &self.body()?, lang)?)
            }
            ["web", "games", game, "plan"] => {
                read(games::plan(game.parse()?, self.body()?, &Seed::random(), lang)?)
            }
            ["api", "v1", "coach", route] => self.study(route),
            ["api", "v1", "tables", id] => read(view(&device.table(id)?.state, lang)),
            ["api", "v1", "tables", id, route] => {
                self.at_table(device.table(id)?, route, environment)
            }
            _ => Err(Cause::NoRoute.into()),
        }
    }

    fn study(&self, route: &str) -> Result<Reply> {
        match route {
            "analysis" => read(self.body::<AnalysisRequest>()?.answer(self.lang)?),
            // One step at a time, so that the worker's other requests get their turn.
            "rollout" => read(self.body::<RolloutRequest>()?.answer(1, self.lang)?),
            "puzzle" => read(self.body::<PuzzleRequest>()?.answer(self.lang)?),
            "progress" => read(self.body::<ProgressRequest>()?.answer(self.lang)),
            _ => Err(Cause::NoRoute.into()),
        }
    }

    fn at_table(
        &self,
        table: &LoadedTable,
        route: &str,
        environment: Environment,
    ) -> Result<Reply> {
        let (state, lang, game) = (&table.state, self.lang, self.number("game")?);
        let maybe_bearer = self.token.as_ref().map(Hash::of);
        let bearer = || maybe_bearer.ok_or(Cause::NoToken);
        let (tokens, mut draft) =
            (TokenMaker::for_device(), Draft::new(state.clone(), environment));
        match route {
            "join" => {
                let request =
                    JoinRequest::new(state.id, self.body()?, maybe_bearer, &self.key(), &tokens);
                let colour = request.decide(&mut draft)?;
                change(draft, |state| Ok(request.reply(colour, view(state, lang))))
            }
            "actions" => {
                draft.act(bearer()?, &self.body()?)?;
                change(draft, |state| Ok(view(state, lang)))
            }
            "commands" if self.body.is_null() => {
                let token = bearer()?;
                state.authenticate(token)?;
                read(state.allowed(token, &crate::presence(state), environment.limits))
            }
            "commands" => {
                let request =
                    CommandRequest::new(state.id, self.body()?, bearer()?, &self.key(), &tokens);
                request.decide(&mut draft)?;
                change(draft, |state| Ok(request.reply(view(state, lang))))
            }
            "me" => read(state.authenticate(bearer()?)?),
            "rules" => read(state.fixed.rules.sheet(lang)),
            "log" => {
                let events = table.events_after(self.number("after")?.unwrap_or(0));
                read(state.log_page(events.iter().take(TableState::LOG_PAGE as usize), Some(lang)))
            }
            "chat" => read(state.chat(Some(lang))),
            "record" => read(state.game(game)?.record().to_string()),
            "account" => read(state.account(game, lang)?),
            "replay" => read(state.frame(game, self.number("action")?.unwrap_or(0), lang)?),
            "ask" => read(state.ask(maybe_bearer, &self.body::<Ask>()?.text, lang)?.finish()),
            "hints" => read(state.hints(bearer()?, lang)?.finish()),
            "warning" => read(
                state.warning(bearer()?, self.text("move").unwrap_or_default(), lang)?.finish(),
            ),
            "review" => {
                let game = state.game_to_review(game)?;
                read(game.review().report(game, lang))
            }
            _ => Err(Cause::NoRoute.into()),
        }
    }

    fn body<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(&self.body).map_err(Problem::misshapen)
    }

    fn key(&self) -> RequestKey {
        RequestKey::given(self.key.clone())
    }

    fn text(&self, name: &str) -> Option<String> {
        Some(self.query.get(name)?.as_str()?.to_owned())
    }

    fn number<T: std::str::FromStr<Err: ToString>>(&self, name: &str) -> Result<Option<T>> {
        self.text(name).map(|text| text.parse().map_err(Problem::malformed)).transpose()
    }
}

//! Finding a table and getting a seat at it. All of this waits for the server, some seconds at
//! worst.

use cubilete_service::client::setup::new_table;
use cubilete_service::links::table_link;
use cubilete_service::wire::{
    Contribution, Created, Found, Join, Joined, Listed, Standing, TableView,
};
use cubilete_table::plan::Plan;
use cubilete_table::{Arg, Colour, Lang, Message, Role, message, say, spelling};
use serde_json::Value;

use super::RemoteSession;
use super::address::{Address, Target, is_name, server_address};
use super::api::{Api, Call, RequestError, secret};
use super::club::Member;
use super::saved_seat::{PendingJoin, SavedSeat, SeatFile};
use crate::library::Library;
use crate::settings::Settings;

/// How to come to a table.
#[derive(Clone, Debug, Default)]
pub struct Joining {
    /// The name for a new seat, if not the one in the settings. A seat kept under another name is
    /// left alone.
    pub name: Option<String>,
    /// The seat, if not the first free one.
    pub colour: Option<Colour>,
    /// Whether to watch instead.
    pub watch: bool,
}

/// A table, for a list.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// What to give to [`RemoteSession::join`]. It may hold a token, so it is not for showing.
    pub link: String,
    pub text: String,
}

/// Refuses text that is neither a link nor a code for a known server. No server is asked.
pub fn check_link(text: &str, usual_server: &str) -> Result<(), Message> {
    Address::parse(text, usual_server).map(drop)
}

/// The public tables of a server that have a free seat.
pub fn open_tables(server: &str, lang: Lang) -> Result<Vec<Listing>, Message> {
    let api = Api::new(&server_address(server)?, lang);
    let tables: Vec<Value> = api.ask(&Call::get("tables".into())).map_err(|it| api.explain(&it))?;
    let listing = |table: Listed| {
        let text = say!(
            lang,
            "online-listed",
            game = table.game.title(),
            preset = message!("preset", preset = table.preset),
            free = table.seats.iter().filter(|seat| seat.is_free()).count(),
            seats = table.seats.len(),
            people = table.seats.iter().filter(|seat| seat.name.is_some()).count(),
            names = Arg::all(table.seats.iter().filter_map(|seat| seat.name.as_ref())),
        );
        Listing { link: table_link(&api.server, &table.id), text }
    };
    // A later server may list games that this release does not have.
    Ok(tables.into_iter().flat_map(serde_json::from_value).map(listing).collect())
}

/// The seats that this user holds, the last played first. No server is asked.
pub fn saved_seats(library: &Library, lang: Lang) -> Vec<Listing> {
    let listing = |(path, saved): (std::path::PathBuf, SavedSeat)| {
        let date = crate::library::date(path.metadata().and_then(|it| it.modified()).ok()?);
        let (game, server) = (saved.game.title(), &saved.server);
        let text = say!(
            lang,
            "online-kept",
            game = game,
            date = date,
            name = &saved.name,
            server = server
        );
        Some(Listing { link: saved.return_link()?, text })
    };
    SavedSeat::all(library).into_iter().filter_map(listing).collect()
}

impl RemoteSession {
    /// Makes a table, and takes the plan's first person's seat as its host. The other people's
    /// seats are left free.
    pub fn create(
        server: &str,
        plan: &Plan,
        settings: &Settings,
    ) -> Result<RemoteSession, Message> {
        let api = Api::new(&server_address(server)?, settings.lang());
        let setup = plan.setup()?;
        let me = setup.players.iter().find(|player| player.role == Role::Human);
        let me = me.ok_or_else(|| message!("online-needs-person"))?;
        let table = new_table(plan, &setup.players, settings.pace);

        let explain = |error| api.explain(&error);
        let Created { id, host_token, view } =
            api.ask(&Call::post("tables".into(), &table)).map_err(explain)?;
        let mut saved = SavedSeat::new(&api.server, &checked(id).map_err(explain)?, plan.game());
        saved.host_token = Some(host_token);
        let mut seat_file = SeatFile::fresh(settings.library(), saved);
        let joining = Joining { name: me.name.clone(), colour: Some(me.colour), watch: false };
        seat_file.prepare(&view, &joining, settings);
        seat_file.ask_for_seat(&api).map_err(explain)?;
        RemoteSession::open(api, seat_file, view, settings)
    }

    /// Comes to the table of a link, a private link, or a short code on the server in the settings.
    ///
    /// A seat that was kept at that table is taken up again, unless another window has it.
    pub fn join(
        text: &str,
        joining: &Joining,
        settings: &Settings,
    ) -> Result<RemoteSession, Message> {
        let address = Address::parse(text, &settings.server)?;
        if matches!(address.target, Target::Club { .. })
            && (address.token.is_none() || joining.watch)
        {
            return Err(message!("standings-needs-own-link"));
        }
        let api = Api::new(&address.server, settings.lang());
        let (seat_file, view) =
            enter(&api, address, joining, settings).map_err(|it| api.explain(&it))?;
        RemoteSession::open(api, seat_file, view, settings)
    }
}

/// An id goes into paths and a file's name, so a server is not trusted with it.
fn checked(id: String) -> Result<String, RequestError> {
    Some(id).filter(|id| is_name(id)).ok_or(RequestError::NotCubilete(200))
}

fn enter(
    api: &Api,
    mut address: Address,
    joining: &Joining,
    settings: &Settings,
) -> Result<(SeatFile, TableView), RequestError> {
    let (library, mut member) = (settings.library(), None);
    let id = match address.target {
        Target::Table(id) => id,
        Target::Code(code) => checked(api.ask::<Found>(&Call::get(format!("codes/{code}")))?.id)?,
        Target::Club { id: club, tournament } => {
            let holder = Member::with(api, &club, address.token.take().unwrap_or_default())?;
            if holder.name.is_some() {
                holder.keep(api, &club, library);
            }
            checked(member.insert(holder).table(api, &club, tournament)?)?
        }
    };
    let is_here = |saved: &SavedSeat| saved.server == api.server && saved.id == id;
    let mut seats = SavedSeat::all(library);
    seats.retain(|(_, saved)| is_here(saved));
    let view: TableView = api.ask(&Call::get(format!("tables/{id}")))?;
    let blank = SavedSeat::new(&api.server, &id, view.game);
    if joining.watch {
        return Ok((SeatFile::spectator(blank), view));
    }

    if let (Some(club), None, None) = (&view.club, &member, &address.token) {
        // Under another name, someone else comes as a guest.
        let is_them = |member: &Member| match (&joining.name, &member.name) {
            (Some(given), Some(own)) => spelling::fold(given) == spelling::fold(own),
            _ => true,
        };
        member = Member::kept(api, &club.id, library)?.filter(is_them);
    }
    let name = member.as_ref().map_or(&joining.name, |member| &member.name).clone();
    let joining = Joining { name, ..joining.clone() };

    let is_meant = |saved: &SavedSeat| match (&address.token, &joining.name) {
        (Some(token), _) => saved.token.as_ref() == Some(token),
        (None, Some(name)) => spelling::fold(name) == spelling::fold(&saved.name),
        (None, None) => true,
    };
    let meant = seats.into_iter().filter(|(_, saved)| is_meant(saved));
    for mut seat_file in meant.filter_map(|(path, saved)| SeatFile::claim(&path, saved)) {
        match seat_file.confirm(api, &view) {
            Ok(()) => return Ok((seat_file, view)),
            Err(error) if error.is_final() => seat_file.discard(),
            Err(error) => return Err(error),
        }
    }
    // A member's token goes with the request for a seat, as a host's does.
    let seat = SavedSeat { token: address.token, host_token: member.map(|it| it.token), ..blank };
    let mut seat_file = SeatFile::fresh(library, seat);
    if seat_file.seat.token.is_none() {
        seat_file.prepare(&view, &joining, settings);
    }
    seat_file.confirm(api, &view).inspect_err(|error| {
        if error.is_final() {
            seat_file.discard();
        }
    })?;
    Ok((seat_file, view))
}

impl SeatFile {
    /// Chooses entropy, now that the commitment is seen, and keeps the request so that a lost reply
    /// orphans no seat.
    fn prepare(&mut self, view: &TableView, joining: &Joining, settings: &Settings) {
        let names = [joining.name.clone(), Some(settings.name.clone())].into_iter();
        let login = ["USER", "USERNAME"].map(|name| std::env::var(name).ok());
        let name = names.chain(login).flatten().find(|name| !name.trim().is_empty());
        let mut join = Join::default();
        join.name = name.unwrap_or_else(|| say!(settings.lang(), "online-guest"));
        join.colour = joining.colour;
        join.dice = self.contribution(view).unwrap_or_default();
        self.seat.name = join.name.clone();
        self.seat.asking = Some(PendingJoin { join, key: secret() });
        // The session reports a disk that cannot be written.
        _ = self.store();
    }

    /// Entropy for the next game, if it takes any and has none from here yet.
    pub(super) fn contribution(&mut self, view: &TableView) -> Option<Contribution> {
        let commitment = view.commitment?;
        let dice_check = self.dice_check(view.games.saturating_add(1));
        let commitment = *dice_check.commitment.get_or_insert(commitment);
        let entropy = dice_check.entropy.get_or_insert_with(secret).clone();
        (!dice_check.is_accepted)
            .then_some(Contribution { entropy: Some(entropy), commitment: Some(commitment) })
    }

    fn ask_for_seat(&mut self, api: &Api) -> Result<(), RequestError> {
        let Some(PendingJoin { mut join, key }) = self.seat.asking.clone() else { return Ok(()) };
        let path = format!("tables/{}/join", self.seat.id);
        let call = |join: &Join| {
            Call::post(path.clone(), join).with_token(self.seat.host_token.as_deref())
        };
        let mut joined = api.ask::<Joined>(&call(&join).with_key(&key));
        // The game began meanwhile, and a seat may still be free in it.
        if joined.as_ref().is_err_and(|error| error.is("entropy-closed")) {
            join.dice = Contribution::default();
            joined = api.ask(&call(&join));
        }
        self.seat.token = Some(checked(joined?.token)?);
        (self.seat.asking, self.seat.host_token) = (None, None);
        let witnesses = self.seat.witnesses.values_mut();
        witnesses.for_each(|it| {
            it.is_accepted |= it.entropy.is_some() && it.entropy == join.dice.entropy
        });
        _ = self.store();
        Ok(())
    }

    /// Gets the seat, or makes sure that the token still holds one.
    fn confirm(&mut self, api: &Api, view: &TableView) -> Result<(), RequestError> {
        if self.seat.token.is_none() {
            return self.ask_for_seat(api);
        }
        let call =
            Call::get(format!("tables/{}/me", self.seat.id)).with_token(self.seat.token.as_deref());
        let standing: Standing = api.ask(&call)?;
        let seat = view.seats.iter().find(|seat| Some(seat.colour) == standing.colour);
        self.seat.name = seat.and_then(|seat| seat.name.clone()).unwrap_or_default();
        Ok(())
    }
}

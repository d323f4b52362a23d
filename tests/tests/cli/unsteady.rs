//! Joining over a network that drops a connection.

use std::io::copy;
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver};
use std::thread::spawn;

use cubilete_tests::Home;
use cubilete_tests::api::text;
use cubilete_tests::server::{Server, Store};
use serde_json::json;

/// Passes every connection on to the server but the first socket, and tells when it drops that.
fn relay_to(server: String) -> (SocketAddr, Receiver<()>) {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let (address, (tell, dropped)) = (listener.local_addr().unwrap(), mpsc::channel());
    spawn(move || {
        let mut tell = Some(tell);
        for near in listener.incoming().flatten() {
            let mut head = [0; 100];
            near.peek(&mut head).unwrap();
            let is_socket = String::from_utf8_lossy(&head).contains("/ws?");
            if let Some(tell) = tell.take_if(|_| is_socket) {
                tell.send(()).unwrap();
                continue;
            }
            let far = TcpStream::connect(&server).unwrap();
            for (from, to) in [(&near, &far), (&far, &near)] {
                let (mut from, mut to) = (from.try_clone().unwrap(), to.try_clone().unwrap());
                spawn(move || copy(&mut from, &mut to));
            }
        }
    });
    (address, dropped)
}

#[test]
fn a_first_socket_that_is_dropped_is_opened_again() {
    let store = Store::sqlite();
    let server = Server::start(&store, &[]);
    let id = text(&server.post("tables", json!({ "game": "parchis" })).ok()["id"]);
    let (relay, dropped) = relay_to(server.address().to_string());
    let link = format!("http://{relay}/t/{id}");
    let said = Home::default().run(&["join", &link, "--name", "Ana"], "").ok();
    assert!(dropped.try_recv().is_ok() && said.contains("as Ana"), "{said}");
}

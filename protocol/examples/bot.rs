//! Joins a duel and plays it: `cargo run -p memory-maze-protocol --example bot -- HOST:PORT CODE`

use std::{collections::VecDeque, env, error::Error};

use memory_maze_protocol::*;
use tungstenite::Message;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

pub fn main() -> Outcome<()> {
    let mut arguments = env::args().skip(1);
    let (server, code) =
        arguments.next().zip(arguments.next()).ok_or("give HOST:PORT and a code")?;
    println!("{}", if play(&server, &code)? { "I won" } else { "I did not win" });
    Ok(())
}

pub fn play(server: &str, code: &str) -> Outcome<bool> {
    let name = NameRequest { name: Some("Example bot".into()) };
    let mut reply = ureq::post(format!("http://{server}/api/players")).send_json(name)?;
    let Guest { token, .. } = reply.body_mut().read_json()?;
    let (mut socket, _) = tungstenite::connect(format!("ws://{server}/ws/{code}"))?;

    let mut say = Some(ClientMessage::Hello(Hello { protocol: VERSION, token, spectate: false }));
    let (mut seat, mut game) = (0, None::<Game>);
    loop {
        if let Some(message) = say.take() {
            socket.send(Message::text(serde_json::to_string(&message)?))?;
        }
        let Message::Text(text) = socket.read()? else { continue };
        // A later server may send messages that this program does not know.
        let Ok(message) = serde_json::from_str(&text) else { continue };
        match (message, &mut game) {
            (ServerMessage::State(state), _) => {
                (seat, game) = (state.you.ok_or("the room is full")?, state.game);
            }
            (ServerMessage::Roster(roster), None) if !roster.players[usize::from(seat)].ready => {}
            (ServerMessage::Started { game: started, .. }, _) => game = Some(started),
            (ServerMessage::Moved(moved), Some(game)) => {
                game.pawns[usize::from(moved.seat)].at = moved.at;
                game.walls.extend(moved.wall);
                game.turn = moved.next;
            }
            (ServerMessage::TimedOut(timed_out), Some(game)) => game.turn = timed_out.next,
            (ServerMessage::Ended { result, .. }, _) => return Ok(result.winner == Some(seat)),
            (ServerMessage::Error(refusal), None) => return Err(refusal.into()),
            _ => continue,
        }
        say = game.as_ref().map_or(Some(ClientMessage::Ready), |game| {
            let turn = game.turn.filter(|turn| turn.seat == seat)?.number.into();
            let mut steps = route(&game.pawns[usize::from(seat)], &game.walls);
            steps.truncate(3);
            Some(ClientMessage::Move(Move { turn, steps, double_chance: false }))
        });
    }
}

/// The shortest way to the goal, if the known walls were the only ones.
fn route(pawn: &Pawn, walls: &[Edge]) -> Vec<Step> {
    let (mut queue, mut seen) = (VecDeque::from([(pawn.at, Vec::new())]), vec![pawn.at]);
    while let Some((at, steps)) = queue.pop_front() {
        if at == pawn.goal {
            return steps;
        }
        for step in Step::ALL {
            let Some(to) = at.neighbour(step, 7) else { continue };
            if !seen.contains(&to) && !walls.contains(&Edge::between(at, to)) {
                seen.push(to);
                queue.push_back((to, [&steps[..], &[step]].concat()));
            }
        }
    }
    Vec::new()
}

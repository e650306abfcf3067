//! Real nodes on one real PostgreSQL, each through a line that can be cut.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    ops::Deref,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use memory_maze_bench::free_port;

use crate::process::{Server, Storage};

pub struct Node {
    pub server: Server,
    cut: Arc<AtomicBool>,
}

impl Node {
    pub fn start(storage: &Storage, flags: &[&str]) -> Self {
        let (line, cut) =
            (TcpListener::bind("127.0.0.1:0").unwrap(), Arc::new(AtomicBool::new(false)));
        let database = storage.postgres.as_ref().unwrap().port;
        let url = storage
            .url
            .replace(&format!(":{database}"), &format!(":{}", line.local_addr().unwrap().port()));
        let is_cut = cut.clone();
        thread::spawn(move || {
            for near in line.incoming().flatten() {
                let Ok(far) = TcpStream::connect(("127.0.0.1", database)) else { continue };
                for (from, to) in [(&near, &far), (&far, &near)] {
                    let (from, to, cut) =
                        (from.try_clone().unwrap(), to.try_clone().unwrap(), is_cut.clone());
                    thread::spawn(move || carry(from, to, &cut));
                }
            }
        });
        let address = format!("127.0.0.1:{}", free_port());
        let advertised = format!("http://{address}");
        let flags = [&["--listen", &address, "--advertise", &advertised], flags].concat();
        Self { server: Server::with(&Storage { url, ..storage.clone() }, &flags), cut }
    }

    /// While it is cut, nothing passes and nothing is refused. What was sent arrives afterwards.
    pub fn cut_off(&self, cut: bool) {
        self.cut.store(cut, Ordering::SeqCst);
    }
}

fn carry(mut from: TcpStream, mut to: TcpStream, cut: &AtomicBool) {
    let (mut buffer, _) = ([0; 16 * 1024], to.set_nodelay(true));
    loop {
        let read = from.read(&mut buffer).unwrap_or(0);
        while cut.load(Ordering::SeqCst) {
            thread::sleep(Duration::from_millis(20));
        }
        if read == 0 || to.write_all(&buffer[..read]).is_err() {
            let _ = to.shutdown(Shutdown::Both);
            return;
        }
    }
}

impl Deref for Node {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

pub fn nodes<const COUNT: usize>() -> [Node; COUNT] {
    let storage = Storage::postgres();
    std::array::from_fn(|_| Node::start(&storage, &["--rate-limits", "off"]))
}

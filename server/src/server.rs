//! Starting, accepting connections, and stopping.

use std::{io, net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::{
    net::{TcpListener, TcpSocket},
    runtime::Handle,
    task, time,
};

use crate::{
    app::App,
    cluster::Cluster,
    config::{Config, Switch},
    engine::Engine,
    http,
    limits::{self, Limits},
    room::Rooms,
    store::{Database, Store, nodes},
    sweep,
};

const BACKLOG: u32 = 8192;
/// Descriptors kept back from connections, for the database and the like.
const SPARE_FILES: u64 = 64;
const TIME_TO_STOP: Duration = Duration::from_secs(3);
const PAUSE_AFTER_FAILED_ACCEPT: Duration = Duration::from_millis(50);

pub struct Server {
    pub(crate) app: Arc<App>,
    listener: TcpListener,
    database: Database,
}

impl Server {
    /// Takes the port and opens the database.
    pub async fn bind(config: Config) -> Result<Self> {
        let database = config.database.resolve()?;
        let listener = listen(config.listen.address).with_context(|| {
            format!(
                "cannot listen on {}. Stop what is using it, or choose another address with --listen",
                config.listen.address
            )
        })?;
        let (opening, advertise) = (database.clone(), config.advertise.clone());
        let (store, cluster) = task::spawn_blocking(move || -> Result<_> {
            let store = Store::open(&opening, advertise.is_some(), &Handle::current())?;
            Ok((store, advertise.map(|address| Cluster::join(&opening, &address)).transpose()?))
        })
        .await??;

        let files = rlimit::increase_nofile_limit(u64::MAX)?.saturating_sub(SPARE_FILES);
        // A forwarded socket takes two.
        let files = if cluster.is_some() { files / 2 } else { files };
        let connections = files.min(config.max_connections.into()) as usize;
        let app = Arc::new(App {
            limits: Limits::new(config.rate_limits == Switch::On, connections),
            engine: Engine::start()?,
            rooms: Rooms::default(),
            leaderboard: Default::default(),
            stopping: Default::default(),
            tasks: Default::default(),
            store,
            cluster,
            config,
        });
        if let Some(cluster) = &app.cluster {
            cluster.lease.clone().keep(app.clone(), &database)?;
        }
        Ok(Self { app, listener, database })
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }

    pub fn database(&self) -> &Database {
        &self.database
    }

    /// Serves until `stop`, then tells every player and gives the rooms a moment to finish.
    pub async fn serve(self, stop: impl Future<Output = ()>) {
        let Self { app, listener, .. } = self;
        tokio::select! {
            () = accept(&app, listener) => {}
            () = sweep::run(app.clone()) => {}
            () = stop => {}
        }
        app.stopping.cancel();
        app.rooms.rouse_all();
        app.tasks.close();
        let _ =
            time::timeout(TIME_TO_STOP, async { tokio::join!(app.tasks.wait(), hand_over(&app)) })
                .await;
    }
}

/// Once its rooms have stopped, a node gives up its lease, so that others need not wait it out.
async fn hand_over(app: &App) {
    let Ok(Some(node)) = app.node() else { return };
    while !app.rooms.is_empty() {
        time::sleep(Duration::from_millis(10)).await;
    }
    let _ = app.store.write(move |db| nodes::leave(db, node)).await;
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    // On Windows this would let two servers share the port.
    socket.set_reuseaddr(cfg!(unix))?;
    // Connections inherit this, which frees those whose client never reads.
    #[cfg(target_os = "linux")]
    socket2::SockRef::from(&socket).set_tcp_user_timeout(Some(limits::TIME_TO_READ))?;
    socket.bind(address)?;
    socket.listen(BACKLOG)
}

async fn accept(app: &Arc<App>, listener: TcpListener) {
    let router = http::router(app.clone());
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => http::serve_connection(app, &router, stream, peer.ip()),
            Err(error) => {
                tracing::debug!("cannot accept a connection: {error}");
                time::sleep(PAUSE_AFTER_FAILED_ACCEPT).await;
            }
        }
    }
}

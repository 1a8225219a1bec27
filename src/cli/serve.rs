//! `storytable serve`: the browser table.

use super::Failure;
use crate::engine::quoted;
use crate::server;
use crate::tables::Store;
use clap::builder::BoolishValueParser;
use console::style;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use tokio::net::TcpListener;
use tracing_subscriber::EnvFilter;

const PORT: u16 = 4747;

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on [default: 127.0.0.1:4747]
    #[arg(long, env = "STORYTABLE_LISTEN", value_name = "ADDR")]
    listen: Option<String>,
    /// Listen on every interface, and show a QR code for phones on the same network
    #[arg(long, env = "STORYTABLE_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    /// The SQLite file that holds the tables [default: storytable.db in your data folder]
    #[arg(long, env = "STORYTABLE_DATABASE", value_name = "PATH_OR_URL", hide_env_values = true)]
    database: Option<String>,
    /// The address that players use, when it is not the one listened on
    #[arg(long, env = "STORYTABLE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Turn the rate limits off, for load tests
    #[arg(long, env = "STORYTABLE_NO_LIMITS", value_parser = BoolishValueParser::new())]
    no_limits: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let filter = EnvFilter::try_from_env("STORYTABLE_LOG").unwrap_or_else(|_| EnvFilter::new("warn"));
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_ansi(io::stderr().is_terminal())
        .with_writer(io::stderr)
        .init();
    let runtime = tokio::runtime::Runtime::new();
    runtime.map_err(|error| Failure::Message(format!("could not start: {error}")))?.block_on(serve(args))
}

async fn serve(args: Args) -> Result<(), Failure> {
    let public_url = args.public_url.as_deref().map(checked_url).transpose()?;
    let path = database_path(args.database.as_deref())?;
    let listener = listen(&args).await?;
    let store = Store::open(&path).await;
    let store =
        store.map_err(|error| Failure::in_file(&path, format_args!("the database could not be opened: {error}")))?;

    let address = listener.local_addr()?;
    let local = match address.ip().is_unspecified() {
        true => format!("http://{}", SocketAddr::from((Ipv4Addr::LOCALHOST, address.port()))),
        false => format!("http://{address}"),
    };
    let on_network =
        || home_address().filter(|_| args.lan).map(|ip| format!("http://{}", SocketAddr::new(ip, address.port())));
    // The table works just as well with nobody reading this.
    let _ = greet(&local, public_url.or_else(on_network).as_deref(), args.lan);
    if io::stdout().is_terminal() {
        let _ = open::that_detached(&local);
    }
    let served = server::serve(listener, store, !args.no_limits, stop_signal()).await;
    served.map_err(|error| Failure::Message(format!("the server stopped: {error}")))
}

async fn listen(args: &Args) -> Result<TcpListener, Failure> {
    let given = args.listen.clone().unwrap_or_else(|| format!("127.0.0.1:{PORT}"));
    let resolved = tokio::net::lookup_host(given.as_str()).await.ok().and_then(|mut found| found.next());
    let mut address = resolved.ok_or_else(|| {
        Failure::Message(format!(
            "--listen takes an address and a port, such as 127.0.0.1:{PORT}, not {}",
            quoted(&given)
        ))
    })?;
    if args.lan && !address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    TcpListener::bind(address).await.map_err(|error| {
        let advice = match error.kind() {
            io::ErrorKind::AddrInUse => {
                "; if storytable is not running there already, choose another port with --listen"
            }
            _ => "; choose another address with --listen",
        };
        Failure::Message(format!("could not listen on {address}: {error}{advice}"))
    })
}

fn database_path(given: Option<&str>) -> Result<PathBuf, Failure> {
    let path = match given.map(|given| given.split_once("://").ok_or(given)) {
        Some(Ok(("sqlite", path))) => PathBuf::from(path.split('?').next().unwrap_or(path)),
        // Only the scheme is shown: the rest may hold a password.
        Some(Ok((scheme, _))) => {
            return Err(Failure::Message(format!(
                "--database takes a file's path or a sqlite:// URL, not a {} URL",
                quoted(scheme)
            )));
        }
        Some(Err(path)) => PathBuf::from(path.strip_prefix("sqlite:").unwrap_or(path)),
        None => directories::ProjectDirs::from("", "", "storytable")
            .ok_or_else(|| {
                Failure::Message("there is no home folder to keep the tables in; name a file with --database".into())
            })?
            .data_dir()
            .join("storytable.db"),
    };
    if path.as_os_str().is_empty() {
        return Err(Failure::Message("--database needs the path of a file".into()));
    }
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)
            .map_err(|error| Failure::in_file(folder, format_args!("could not be created: {error}")))?;
    }
    Ok(path)
}

fn checked_url(url: &str) -> Result<String, Failure> {
    let uri = url.parse::<axum::http::Uri>().ok();
    match uri.filter(|uri| matches!(uri.scheme_str(), Some("http" | "https"))) {
        Some(_) => Ok(url.trim_end_matches('/').into()),
        None => Err(Failure::Message(format!(
            "--public-url takes a URL such as https://games.example, not {}",
            quoted(url)
        ))),
    }
}

/// This machine's address on its network. Home routers hand out 192.168 addresses; containers and VPNs mostly do not.
fn home_address() -> Option<IpAddr> {
    let addresses = if_addrs::get_if_addrs().ok()?.into_iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local() => Some(ip),
        _ => None,
    });
    addresses
        .min_by_key(|ip| (!matches!(ip.octets(), [192, 168, ..]), ip.octets()[0] != 10, !ip.is_private()))
        .map(IpAddr::V4)
}

fn greet(local: &str, shared: Option<&str>, lan: bool) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "The table is ready at {}", style(local).bold())?;
    match shared {
        Some(url) => writeln!(out, "Other devices can use {}", style(url).bold())?,
        None if lan => writeln!(out, "This computer has no network address, so other devices cannot reach it.")?,
        None => {}
    }
    if let Some(code) = shared.filter(|_| lan).and_then(|url| QrCode::new(url).ok()) {
        // Swapped, because a terminal draws its blocks in the light colour.
        writeln!(out, "\n{}\n", code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())?;
    }
    writeln!(out, "Games are saved as they are played. Press Ctrl-C to stop.")
}

async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        tokio::select! {
            _ = terminate.recv() => return,
            Ok(()) = tokio::signal::ctrl_c() => return,
        }
    }
    if tokio::signal::ctrl_c().await.is_err() {
        std::future::pending().await
    }
}

//! `storytable serve`: the browser table.

use super::CommandError;
use super::database::{Database, block_on};
use super::launch;
use super::signals::stop_signal;
use crate::engine::{check_text, quoted};
use crate::server::{self, Lan, Passphrase, Settings, Sharing};
use crate::store::StoreError;
use axum::http::HeaderName;
use clap::builder::BoolishValueParser;
use console::style;
use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;
use std::io::{self, IsTerminal, Write};
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;
use tracing_subscriber::EnvFilter;

const PORT: u16 = 4747;
/// It does not repeat the words.
const BAD_PASSPHRASE: &str = "--passphrase takes from 1 to 200 characters, on one line";

#[derive(clap::Args)]
pub struct Args {
    /// The address and port to listen on [default: 127.0.0.1:4747]
    #[arg(long, env = "STORYTABLE_LISTEN", value_name = "ADDR")]
    listen: Option<String>,
    /// Listen on every interface, and show a QR code for phones on the same network
    #[arg(long, env = "STORYTABLE_LAN", value_parser = BoolishValueParser::new())]
    lan: bool,
    #[command(flatten)]
    database: Database,
    /// The address that players use, when it is not the one listened on
    #[arg(long, env = "STORYTABLE_PUBLIC_URL", value_name = "URL")]
    public_url: Option<String>,
    /// Words that anyone must give to set up a table, or to use the editor or the lab. Guests need only a table's link
    #[arg(long, env = "STORYTABLE_PASSPHRASE", value_name = "WORDS", hide_env_values = true)]
    passphrase: Option<String>,
    /// Turn the rate limits off, for load tests
    #[arg(long, env = "STORYTABLE_NO_LIMITS", value_parser = BoolishValueParser::new())]
    no_limits: bool,
    /// Behind a proxy: the header that it puts the client's address in, such as X-Forwarded-For
    #[arg(long, env = "STORYTABLE_CLIENT_IP_HEADER", value_name = "NAME")]
    client_ip_header: Option<HeaderName>,
    /// Write the log as JSON Lines; STORYTABLE_LOG sets its level
    #[arg(long, env = "STORYTABLE_LOG_JSON", value_parser = BoolishValueParser::new())]
    log_json: bool,
    /// For tests: how long a seat must be gone before a bot may stand in
    #[arg(long, env = "STORYTABLE_ABSENCE_MS", hide = true, default_value_t = 60_000)]
    #[arg(value_parser = clap::value_parser!(u64).range(60..=3_600_000))]
    absence_ms: u64,
    /// For tests: another port, which does not count as an address setting
    #[arg(long, env = "STORYTABLE_DEFAULT_PORT", hide = true, default_value_t = PORT)]
    default_port: u16,
}

pub fn run(args: Args) -> Result<(), CommandError> {
    // Someone at a terminal wants a quiet one.
    let level = if io::stderr().is_terminal() { "warn" } else { "warn,storytable=info" };
    let filter = EnvFilter::try_from_env("STORYTABLE_LOG").unwrap_or_else(|_| EnvFilter::new(level));
    // At its most talkative the WebSocket library prints messages, and the first holds a token.
    let filter = "tungstenite=off".parse().into_iter().fold(filter, EnvFilter::add_directive);
    let log = tracing_subscriber::fmt().with_env_filter(filter).with_writer(io::stderr).log_internal_errors(false);
    if args.log_json {
        log.json().flatten_event(true).init();
    } else {
        log.with_ansi(io::stderr().is_terminal()).init();
    }
    // Each socket is an open file, and the usual allowance is about a thousand.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    block_on(serve(args)).inspect_err(launch::keep_in_view)
}

async fn serve(args: Args) -> Result<(), CommandError> {
    let stop = stop_signal();
    let public_url = args.public_url.as_deref().map(checked_url).transpose()?;
    args.passphrase.iter().try_for_each(|words| {
        check_text("--passphrase", words.trim(), 200).map_err(|_| CommandError::Message(BAD_PASSPHRASE.into()))
    })?;
    let address = address(&args).await?;
    let listener = match server::bind(address) {
        Err(_) if args.listen.is_none() && !args.lan && launch::is_running_already(address) => {
            launch::open_page(&format!("http://{address}"));
            return Ok(writeln!(io::stdout(), "storytable is running already, at http://{address}")?);
        }
        bound => bound.map_err(|error| cannot_listen(address, &error))?,
    };
    let store = args.database.open_or_create().await?;
    let passphrase = match &args.passphrase {
        Some(words) => Some(Passphrase::new(words, &store.key().await.map_err(unreadable)?)),
        None => None,
    };

    let address = listener.local_addr()?;
    let local = match address.ip().is_unspecified() {
        true => format!("http://{}", SocketAddr::from((Ipv4Addr::LOCALHOST, address.port()))),
        false => format!("http://{address}"),
    };
    let sharing = match (args.lan, &args.listen, &public_url, &args.client_ip_header) {
        (true, ..) => Sharing::Everywhere,
        (false, None, None, None) => Sharing::OnRequest,
        _ => Sharing::AsConfigured,
    };
    let lan = Lan::new(address, sharing, public_url.clone());
    // The table works just as well with nobody reading this.
    let _ = greet(&local, public_url.or_else(|| lan.chosen().filter(|_| args.lan)).as_deref(), args.lan);
    launch::open_page(&local);
    tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "serving");
    let absence = Duration::from_millis(args.absence_ms);
    let settings =
        Settings { lan, rate_limits: !args.no_limits, passphrase, client_ip_header: args.client_ip_header, absence };
    let served = server::serve(listener, store, settings, stop).await;
    served.map_err(|error| CommandError::Message(format!("the server lost its port: {error}")))
}

fn unreadable(error: StoreError) -> CommandError {
    CommandError::Message(format!("the database could not be read: {error}"))
}

async fn address(args: &Args) -> Result<SocketAddr, CommandError> {
    let given = args.listen.clone().unwrap_or_else(|| format!("127.0.0.1:{}", args.default_port));
    let resolved = tokio::net::lookup_host(given.as_str()).await.ok().and_then(|mut found| found.next());
    let mut address = resolved.ok_or_else(|| {
        CommandError::Message(format!(
            "--listen takes an address and a port, such as 127.0.0.1:{PORT}, not {}",
            quoted(&given)
        ))
    })?;
    if args.lan && !address.ip().is_unspecified() {
        address.set_ip(Ipv4Addr::UNSPECIFIED.into());
    }
    Ok(address)
}

fn cannot_listen(address: SocketAddr, error: &io::Error) -> CommandError {
    let advice = match error.kind() {
        io::ErrorKind::AddrInUse => format!(
            "A program is using that port. Close it and try again, or choose another port with --listen, as in \
             `storytable --listen 127.0.0.1:{}`",
            PORT + 1
        ),
        _ => "Choose another address with --listen".into(),
    };
    CommandError::Message(format!("could not listen on {address}: {error}. {advice}"))
}

fn checked_url(url: &str) -> Result<String, CommandError> {
    let uri = url.parse::<axum::http::Uri>().ok();
    match uri.filter(|uri| matches!(uri.scheme_str(), Some("http" | "https"))) {
        Some(uri) if uri.path() != "/" || url.contains(['?', '#']) => Err(CommandError::Message(format!(
            "--public-url takes an address with no path, not {}. The page loads its files from the root, and would be \
             blank there; give storytable a name of its own, such as https://games.example",
            quoted(url)
        ))),
        Some(_) => Ok(url.trim_end_matches('/').into()),
        None => Err(CommandError::Message(format!(
            "--public-url takes a URL such as https://games.example, not {}",
            quoted(url)
        ))),
    }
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

//! How other devices reach this server: its addresses, with the one that a phone on the same Wi-Fi can most likely reach first.

use super::locking::locked;
use serde::Serialize;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::sync::{Mutex, MutexGuard};

/// How the names of adapters made by containers, virtual machines and VPNs begin, or what they hold.
const VIRTUAL_PREFIXES: [&str; 16] = [
    "docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "utun", "wg", "zt", "lxc", "lxd", "cni",
    "podman",
];
const VIRTUAL_WORDS: [&str; 7] = ["virtual", "vmware", "hyper-v", "wsl", "vpn", "tailscale", "zerotier"];

/// What the server's address settings leave to the page.
#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    /// There are none, so the page may open the server to the network.
    OnRequest,
    /// It is open already, and the page may choose among its addresses.
    Everywhere,
    AsConfigured,
}

pub struct Lan {
    pub(super) sharing: Sharing,
    public_url: Option<String>,
    /// The address listened on, and the URL that the host picked.
    now: Mutex<(SocketAddr, Option<String>)>,
}

/// How other devices reach this server.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LanStatus {
    /// Whether this caller may open the server to the network, or choose its address.
    can_open: bool,
    /// Whether it listens beyond this computer.
    open: bool,
    /// The addresses to choose from, best first. A caller who may not choose gets only the chosen one.
    pub urls: Vec<String>,
    chosen: Option<String>,
    /// Where it is set, invitations use it in place of `chosen`.
    public_url: Option<String>,
}

impl Lan {
    pub fn new(address: SocketAddr, sharing: Sharing, public_url: Option<String>) -> Self {
        Lan { sharing, public_url, now: Mutex::new((address, None)) }
    }

    pub(super) fn public_url(&self) -> Option<&str> {
        self.public_url.as_deref()
    }

    pub fn chosen(&self) -> Option<String> {
        self.status(false).chosen
    }

    /// Notes that the server listens on every interface, and which address the host picked, if any.
    pub(super) fn widened(&self, url: Option<String>) {
        let mut now = self.now();
        now.0.set_ip(Ipv4Addr::UNSPECIFIED.into());
        now.1 = url.or(now.1.take());
    }

    fn now(&self) -> MutexGuard<'_, (SocketAddr, Option<String>)> {
        locked(&self.now)
    }

    pub(super) fn status(&self, own_page: bool) -> LanStatus {
        let (address, picked) = self.now().clone();
        let can_open = own_page && self.sharing != Sharing::AsConfigured;
        let open = !address.ip().is_loopback();
        // Looked up each time, since a laptop moves from one network to another.
        let mut urls: Vec<String> = match open && !address.ip().is_unspecified() {
            true => vec![format!("http://{address}")],
            false => addresses().iter().map(|ip| format!("http://{ip}:{}", address.port())).collect(),
        };
        let in_use = open && (self.public_url.is_none() || self.sharing != Sharing::AsConfigured);
        let chosen = picked.filter(|url| urls.contains(url)).or_else(|| urls.first().cloned()).filter(|_| in_use);
        if !can_open {
            urls = chosen.iter().cloned().collect();
        }
        LanStatus { can_open, open, urls, chosen, public_url: self.public_url.clone() }
    }
}

fn addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(interfaces.iter().filter(|interface| interface.is_oper_up()).filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some((interface.name.as_str(), address)),
        IpAddr::V6(_) => None,
    }))
}

fn ranked<'a>(interfaces: impl IntoIterator<Item = (&'a str, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    let mut usable: Vec<_> =
        interfaces.into_iter().filter(|(_, ip)| !ip.is_loopback() && !ip.is_link_local()).collect();
    usable.sort_by_key(|&(name, ip)| {
        let name = name.to_lowercase();
        let octets = ip.octets();
        let is_virtual = VIRTUAL_PREFIXES.iter().any(|prefix| name.starts_with(prefix))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word));
        // Home routers mostly hand out 192.168 addresses. A computer that is number 1 made that network itself.
        (is_virtual, octets[3] == 1, !matches!(octets, [192, 168, ..]), octets[0] != 10, !ip.is_private(), ip)
    });
    usable.into_iter().map(|(_, ip)| ip).collect()
}

#[test]
fn the_home_address_comes_before_those_of_virtual_adapters() {
    let interfaces = [
        ("lo", [127, 0, 0, 1]),
        ("docker0", [172, 17, 0, 1]),
        ("vEthernet (WSL)", [192, 168, 80, 2]),
        ("Ethernet 2", [192, 168, 56, 1]),
        ("eth1", [169, 254, 3, 4]),
        ("wlan0", [10, 0, 0, 23]),
    ];
    let best_first = [[10, 0, 0, 23], [192, 168, 56, 1], [192, 168, 80, 2], [172, 17, 0, 1]];
    assert_eq!(ranked(interfaces.map(|(name, ip)| (name, ip.into()))), best_first.map(Ipv4Addr::from));
}

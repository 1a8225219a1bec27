//! This computer's addresses, with the one that a phone on the same Wi-Fi can most likely reach first.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of adapters made by containers, virtual machines and VPNs begin, or what they hold.
const VIRTUAL_PREFIXES: [&str; 16] = [
    "docker", "br-", "bridge", "veth", "virbr", "vmnet", "vbox", "tun", "tap", "utun", "wg", "zt", "lxc", "lxd", "cni",
    "podman",
];
const VIRTUAL_WORDS: [&str; 7] = ["virtual", "vmware", "hyper-v", "wsl", "vpn", "tailscale", "zerotier"];

pub fn addresses() -> Vec<Ipv4Addr> {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    ranked(interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some((interface.name.as_str(), address)),
        IpAddr::V6(_) => None,
    }))
}

fn ranked<'a>(interfaces: impl IntoIterator<Item = (&'a str, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    let mut usable: Vec<_> =
        interfaces.into_iter().filter(|(_, ip)| !ip.is_loopback() && !ip.is_link_local()).collect();
    usable.sort_by_key(|&(name, ip)| {
        let (name, octets) = (name.to_lowercase(), ip.octets());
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

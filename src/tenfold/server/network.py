"""The port that the server listens on, and the address at which the home network reaches it."""

import errno
import re
import socket
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

from tenfold.core.messages import _, joined

USUAL_PORT = 8010
#: Adapters for containers, virtual machines, VPNs and shared connections, which a phone in the same home
#: cannot reach. Linux and macOS have short names that start alike; Windows has descriptions.
_VIRTUAL = re.compile(
    r"^(docker|podman|cni|flannel|lx[cd]br|incusbr|mpqemubr|br-|veth|vir|vm|vbox|vnic|tun|tap|wg|zt|ppp|ipsec"
    r"|utun|bridge\d{3}|feth|awdl|llw|anpi|ap\d)"
    r"|virtual|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|nordlynx|hamachi|bluetooth|loopback",
    re.IGNORECASE,
)


class PortInUse(ValueError):
    pass


def listen(host: str, ports: Sequence[int]) -> socket.socket:
    """Takes the first of the ports that is free. Raises ValueError with the cause, or PortInUse."""
    try:
        found = socket.getaddrinfo(host, 0, type=socket.SOCK_STREAM)
    except (OSError, ValueError):
        raise ValueError(_("Can't listen on “{host}”: no address has that name.", host=host)) from None
    family, *_rest, address = min(found, key=lambda option: option[0] != socket.AF_INET)
    both = address[0] == "::" and socket.has_dualstack_ipv6()
    for number in ports:
        try:
            listener = socket.create_server(
                (address[0], number, *address[2:]), family=family, backlog=2048, dualstack_ipv6=both
            )
        except OSError as error:
            cause = {
                errno.EADDRINUSE: _("It is in use."),
                errno.EADDRNOTAVAIL: _("This computer doesn't have that address."),
                errno.EACCES: _("This user may not use that port."),
            }.get(error.errno or 0, f"{error.strerror}.")
            kind = PortInUse if error.errno == errno.EADDRINUSE else ValueError
            failure = kind(
                joined([_("Can't listen on {host}, port {port}.", host=host, port=str(ports[0])), cause])
            )
        else:
            # Connections inherit it. Without it an answer's body can wait 40 ms behind its headers.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise failure


def own_url(listener: socket.socket) -> str:
    """Where this computer's browser finds the server."""
    host, port, *__ = listener.getsockname()
    return _url("127.0.0.1" if ip_address(host).is_unspecified else host, port)


def shared_url(listener: socket.socket) -> str | None:
    """Where other devices find it, if they can."""
    host, port, *__ = listener.getsockname()
    if ip_address(host).is_unspecified:
        host = home_address()
    return None if host is None or ip_address(host).is_loopback else _url(host, port)


def is_private(listener: socket.socket) -> bool:
    return ip_address(listener.getsockname()[0]).is_loopback


def home_address() -> str | None:
    """The likeliest of this computer's addresses. It reads the interfaces, and sends nothing."""
    import ifaddr

    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), IPv4Address(held.ip))
        for adapter in ifaddr.get_adapters()
        for held in adapter.ips
        if isinstance(held.ip, str)
    ]
    ranked = [
        (virtual, not str(address).startswith("192.168."), not address.is_private, str(address))
        for virtual, address in found
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]
    return min(ranked)[-1] if ranked else None


def allow_connections(count: int) -> None:
    """Each connection is an open file, and many systems allow only 1,024 until asked for more."""
    with suppress(ImportError, OSError, ValueError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < count:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count if hard < 0 else min(count, hard), hard))


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"

"""This computer's addresses on its networks, found without sending anything."""

import contextlib
import socket
import struct
import sys
from ipaddress import IPv4Address


def own_addresses() -> list[str]:
    """Those that another device could use. IPv6 is left out, since nobody could type it."""
    found = map(IPv4Address, dict.fromkeys(_of_interfaces()))
    return [str(one) for one in found if not (one.is_loopback or one.is_link_local)]


def _of_interfaces() -> list[str]:
    found: list[str] = []
    if sys.platform == "win32":
        with contextlib.suppress(OSError):  # Windows answers for its own name, and asks no server.
            found = socket.gethostbyname_ex(socket.gethostname())[2]
    else:
        import fcntl

        get_address = 0x8915 if sys.platform == "linux" else 0xC0206921  # SIOCGIFADDR
        with contextlib.suppress(OSError), socket.socket(type=socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with contextlib.suppress(OSError):  # The interface has no address.
                    answer = fcntl.ioctl(handle, get_address, struct.pack("256s", name.encode()))
                    found.append(socket.inet_ntoa(answer[20:24]))
    return found

"""This computer's addresses on its networks, found without sending anything."""

import socket
import struct
import sys
from contextlib import suppress

_SIOCGIFADDR = 0x8915


def network_addresses() -> list[str]:
    """Return the IPv4 addresses that another device might reach, home networks first."""
    found = {address for address in _addresses() if not address.startswith(("127.", "169.254."))}
    return sorted(found, key=lambda address: (not address.startswith("192.168."), address))


def _addresses() -> list[str]:
    addresses = []
    if sys.platform == "linux":
        # Here the computer's own name often stands for loopback, so ask each interface.
        import fcntl

        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                with suppress(OSError):
                    reply = fcntl.ioctl(handle, _SIOCGIFADDR, struct.pack("256s", name.encode()))
                    addresses.append(socket.inet_ntoa(reply[20:24]))
    else:
        with suppress(OSError):
            addresses = socket.gethostbyname_ex(socket.gethostname())[2]
    return addresses

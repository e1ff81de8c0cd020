"""pico-golf web"""

from argparse import Namespace
from contextlib import nullcontext, suppress

from golf_tools.errors import UsageError
from golf_tools.web.installer.files import make_installer
from golf_tools.web.server import Server
from golf_tools.web.site import check_folder, release_files, site_files, write_site

_PORT = 8617  # always the same, since a browser keeps a save for each address


def web(args: Namespace) -> None:
    if args.port and not args.serve:
        raise UsageError("--port is for --serve")
    check_folder(args.folder)
    with Server(args.folder, args.port or _PORT) if args.serve else nullcontext() as server:
        write_site(site_files(release_files(), make_installer()), args.folder)
        print(f"Wrote the site to {args.folder}")
        if server:
            print(f"Serving it at {server.url} until Ctrl-C", flush=True)
            with suppress(KeyboardInterrupt):
                server.serve_forever()

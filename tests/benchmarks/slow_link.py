"""A loopback proxy that delays all bytes, as a distant server would."""

import asyncio
import threading
from contextlib import contextmanager, suppress

LOOPBACK = "127.0.0.1"


async def _carry(reader, writer, delay):
    """Every chunk arrives `delay` later than it left, however many are under way."""
    loop, under_way = asyncio.get_running_loop(), asyncio.Queue()

    async def deliver():
        with suppress(ConnectionError):
            while (parcel := await under_way.get())[1]:
                await asyncio.sleep(parcel[0] - loop.time())
                writer.write(parcel[1])
                await writer.drain()
        writer.close()

    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(deliver())
        with suppress(ConnectionError):
            while chunk := await reader.read(1 << 16):
                under_way.put_nowait((loop.time() + delay, chunk))
        under_way.put_nowait((0, b""))


@contextmanager
def slow_link(port, round_trip):
    """Gives a port that leads to the loopback `port`, with `round_trip` seconds added."""
    opened, ready, done = [], threading.Event(), threading.Event()

    async def connect(from_page, to_page):
        with suppress(asyncio.CancelledError):
            from_server, to_server = await asyncio.open_connection(LOOPBACK, port)
            await asyncio.gather(
                _carry(from_page, to_server, round_trip / 2),
                _carry(from_server, to_page, round_trip / 2),
            )

    async def serve():
        server = await asyncio.start_server(connect, LOOPBACK, 0)
        opened.append(server.sockets[0].getsockname()[1])
        ready.set()
        await asyncio.to_thread(done.wait)
        server.close()

    thread = threading.Thread(target=lambda: asyncio.run(serve()), daemon=True)
    thread.start()
    ready.wait()
    try:
        yield opened[0]
    finally:
        done.set()
        thread.join()

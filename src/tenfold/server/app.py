import asyncio
from pathlib import Path

from starlette.applications import Starlette
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles

from tenfold.core import checks
from tenfold.server.answers import answer, error_answer, from_json, refusal_of, to_json
from tenfold.server.routes import OPERATIONS
from tenfold.service import Service


def make_app(store):
    service = Service(store)
    rooms = {}

    def wake(table):
        for _, event in rooms.get(table, ()):
            event.set()

    def present(table):
        return sorted({device for device, _ in rooms.get(table, ())})

    def qr(key, text):
        import segno

        rows = [list(row) for row in segno.make(text, micro=False).matrix_iter()]
        path = "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
        return {"size": len(rows), "path": path}

    own = {"health": lambda key: {"ok": True}, "server": lambda key: {"address": None}, "qr": qr}

    def route(op):
        async def endpoint(request):
            try:
                key = request.headers.get("authorization", "").partition(" ")[2] or None
                args, body = dict(request.path_params), await request.body()
                for name, value in request.query_params.items():
                    args[name] = int(value) if value.isdigit() and name != "filename" else value
                if isinstance(op.body, str):
                    args[op.body] = body if op.body == "data" else from_json(body)
                elif body:
                    args.update(checks.fields(from_json(body), "The request", op.body))
                if op.name == "stand_in":
                    args["present"] = present(args["id"])
                result = await asyncio.to_thread(own.get(op.name) or getattr(service, op.name), key, **args)
                if op.method == "POST":
                    wake(args.get("id") or result.get("id"))
                return answer(to_json(result), op.status)
            except Exception as error:
                return error_answer(error)

        return Route("/api" + op.path, endpoint, methods=[op.method])

    async def live(socket):
        await socket.accept()
        table, event = socket.path_params["id"], asyncio.Event()
        try:
            hello = await socket.receive_json()
        except Exception:
            return
        try:
            device = (await asyncio.to_thread(service.device, hello.get("key"), table))
            await asyncio.to_thread(service.come_back, hello.get("key"), table)
        except Exception as error:
            await socket.send_json({"error": str(error), "status": refusal_of(error).status})
            return await socket.close()

        async def tell():
            since, told, first = hello.get("since"), None, True
            while await event.wait():
                event.clear()
                (frame,) = await asyncio.to_thread(service.frames, table, [(device, since)])
                if first or frame["version"] != since:
                    await socket.send_text(to_json({"frame": frame}))
                since, first = frame["version"], False
                if told != present(table):
                    told = present(table)
                    await socket.send_json({"connected": told})

        rooms.setdefault(table, []).append((device, event))
        wake(table)
        task = asyncio.create_task(tell())
        try:
            async for _ in socket.iter_text():
                await socket.send_json({"pong": True})
        finally:
            task.cancel()
            rooms[table].remove((device, event))
            wake(table)

    web = StaticFiles(directory=Path(__file__).parent.parent / "web", html=True)
    return Starlette(routes=[*map(route, OPERATIONS), WebSocketRoute("/api/games/{id}/live", live), Mount("/", web)])

"""A push service on loopback. It reads messages by RFC 8291 and RFC 8292, with no code of the sender's."""

import base64
import json
import os
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


def point(data):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), data)


class Mailbox:
    """One browser's subscription."""

    def __init__(self, origin, path, server_key):
        self.origin, self.server_key = origin, server_key
        self._private, self._auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self._public = self._private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": origin + path, "keys": keys}
        self.requests = []
        #: The next answers, after which it is 201.
        self.statuses = []
        self.retry_after = "0"
        self.times = []

    @property
    def messages(self):
        return [self._read(*request) for request in self.requests]

    def _read(self, headers, body):
        signed, signature, key = re.fullmatch(
            r"vapid t=(.+)\.(.+), ?k=(.+)", headers["Authorization"]
        ).groups()
        r, s = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
        point(decoded(key)).verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert (key, header["alg"], claims["aud"]) == (self.server_key, "ES256", self.origin)
        assert 0 < claims["exp"] - time.time() < 86_400
        assert claims["sub"].startswith(("mailto:", "https:"))
        assert (headers["Content-Encoding"], int(headers["TTL"]) > 0) == ("aes128gcm", True)
        assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"])

        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._private.exchange(ec.ECDH(), point(sender))
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        cipher = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(cipher).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2"))


class PushService:
    def __init__(self):
        self._boxes = boxes = {}

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                box, body = boxes[self.path], self.rfile.read(int(self.headers.get("Content-Length", 0)))
                status = box.statuses.pop(0) if box.statuses else 201
                box.times.append(time.time())
                box.requests.append((self.headers, body))
                self.send_response(status)
                self.send_header("Retry-After", box.retry_after)
                # Whoever followed a redirect would show up as a second request.
                self.send_header("Location", self.path)
                self.send_header("Content-Length", "0")
                self.end_headers()

            do_GET = do_POST

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def mailbox(self, server_key):
        path = f"/send/{len(self._boxes)}"
        self._boxes[path] = Mailbox(self.origin, path, server_key)
        return self._boxes[path]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

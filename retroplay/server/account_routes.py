"""The JSON routes that register a user, log them in and log them out."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from http import HTTPStatus

from fastapi import APIRouter, Request

from retroplay.records.json_fields import field
from retroplay.server import passwords
from retroplay.server.accounts import Accounts
from retroplay.server.errors import Refusal
from retroplay.server.incoming import bearer, client_address, read_form, reading_form
from retroplay.server.names import checked_name, folded
from retroplay.server.throttle import Throttle, take_all

_WINDOW_S = 600


class AccountRoutes:
    def __init__(self, accounts: Accounts, open_registration: bool) -> None:
        self._accounts = accounts
        self._open_registration = open_registration
        # Several limits, because a school may share one address and guesses must not lock out a name.
        self._logins_by_pair = Throttle("failed logins", 10, _WINDOW_S)
        self._logins_by_name = Throttle("failed logins", 50, _WINDOW_S)
        self._logins_by_address = Throttle("failed logins", 200, _WINDOW_S)
        self._registrations = Throttle("registrations", 200, _WINDOW_S)
        # Hashing has its own small thread pool, which bounds its memory and keeps pages responsive.
        self._hashing = ThreadPoolExecutor(2, "hashing")

    def add_to(self, router: APIRouter) -> None:
        router.post("/register", status_code=HTTPStatus.CREATED)(self.register)
        router.post("/login")(self.log_in)
        router.post("/logout")(self.log_out)

    async def register(self, request: Request) -> dict[str, str]:
        self._registrations.take(client_address(request))
        name, password, order_id = await _credentials(request)
        password_hash = await asyncio.wrap_future(self._hashing.submit(passwords.hashed, password))
        needed = None if self._open_registration else order_id
        user, token = await asyncio.to_thread(self._accounts.register, name, password_hash, needed)
        return {"name": user.name, "token": token}

    async def log_in(self, request: Request) -> dict[str, str]:
        name, password, _ = await _credentials(request)
        user, password_hash = await asyncio.to_thread(self._accounts.credentials, name) or (
            None,
            "",
        )
        guessed = password_hash or folded(name)  # so a new password lifts the lock-out
        turns = (
            (self._logins_by_pair, (client_address(request), guessed)),
            (self._logins_by_address, client_address(request)),
            (self._logins_by_name, guessed),
        )
        take_all(turns)
        # An unknown name fails sooner, but names are public.
        if user is None or not await asyncio.wrap_future(
            self._hashing.submit(passwords.matches, password_hash, password)
        ):
            raise Refusal("wrong-password", "the name or the password is wrong")
        for throttle, key in turns:
            throttle.give_back(key)
        return {"name": user.name, "token": await asyncio.to_thread(self._accounts.new_token, user)}

    def log_out(self, request: Request, everywhere: bool = False) -> dict[str, str]:
        user = self._accounts.holder(bearer(request))
        if everywhere:
            self._accounts.revoke_all(user)
        else:
            self._accounts.revoke(bearer(request))
        return {"name": user.name}


async def _credentials(request: Request) -> tuple[str, str, str]:
    form = {"order_id": "", **await read_form(request)}
    with reading_form():
        name, password, order_id = (
            field(form, key, str) for key in ("name", "password", "order_id")
        )
    return checked_name(name), password, order_id

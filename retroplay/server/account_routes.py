"""The JSON routes that register a user, log them in and log them out."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus

from fastapi import APIRouter, Request

from retroplay.names import folded
from retroplay.server import passwords
from retroplay.server.accounts import Accounts
from retroplay.server.errors import Refusal
from retroplay.server.forms import LoginForm, RegisterForm, read_form
from retroplay.server.incoming import bearer, client_address
from retroplay.server.throttle import Throttle, take_all

_WINDOW_S = 600


class _WrongPassword(Refusal):
    pass


class AccountRoutes:
    def __init__(self, accounts: Accounts, open_registration: bool) -> None:
        self._accounts = accounts
        self._open_registration = open_registration
        # Several limits: a school may share one address, and guesses must not lock out a name.
        self._logins_by_pair = Throttle("failed logins", 10, _WINDOW_S)
        self._logins_by_name = Throttle("failed logins", 50, _WINDOW_S)
        self._logins_by_address = Throttle("failed logins", 200, _WINDOW_S)
        self._registrations = Throttle("registrations", 200, _WINDOW_S)
        # Hashing has its own few threads, which bounds its memory and keeps pages responsive.
        self._hashing = ThreadPoolExecutor(2, "hashing")

    def add_to(self, router: APIRouter) -> None:
        router.post("/register", status_code=HTTPStatus.CREATED)(self.register)
        router.post("/login")(self.log_in)
        router.post("/logout")(self.log_out)
        router.get("/account")(self.account)

    async def register(self, request: Request) -> dict[str, object]:
        self._registrations.take(client_address(request))
        form = await read_form(request, RegisterForm)
        if await asyncio.to_thread(self._may_be_a_repeat, form):
            with suppress(_WrongPassword):
                return await self._log_in(request, form)
        hashing = self._hashing.submit(passwords.hashed, form.password)
        password_hash = await asyncio.wrap_future(hashing)
        order_id = None if self._open_registration else form.order_id
        user, token = await asyncio.to_thread(
            self._accounts.register, form.name, password_hash, order_id
        )
        return user._asdict() | {"token": token}

    async def log_in(self, request: Request) -> dict[str, object]:
        return await self._log_in(request, await read_form(request, LoginForm))

    def log_out(self, request: Request, everywhere: bool = False) -> dict[str, object]:
        user = self._accounts.logged_in(bearer(request))
        if everywhere:
            self._accounts.revoke_all(user)
        else:
            self._accounts.revoke(bearer(request))
        return user._asdict()

    def account(self, request: Request) -> dict[str, object]:
        return self._accounts.logged_in(bearer(request))._asdict()

    def _may_be_a_repeat(self, form: RegisterForm) -> bool:
        """Whether this very form may have registered its user already, and the reply been lost."""
        known = self._accounts.credentials(form.name)
        if known is None or known.user.name != form.name:
            return False
        if self._open_registration:
            return True
        return bool(form.order_id) and not self._accounts.is_unused(form.order_id)

    async def _log_in(self, request: Request, form: LoginForm) -> dict[str, object]:
        known = await asyncio.to_thread(self._accounts.credentials, form.name)
        # Guesses are counted by the password's hash, so that a new password lifts the lock-out.
        guessed = known.password_hash if known else folded(form.name)
        turns = (
            (self._logins_by_pair, (client_address(request), guessed)),
            (self._logins_by_address, client_address(request)),
            (self._logins_by_name, guessed),
        )
        take_all(turns)
        # An unknown name fails sooner, but names are public.
        if known is None or not await self._is_right(known.password_hash, form.password):
            raise _WrongPassword("wrong-password", "the name or the password is wrong")
        for throttle, key in turns:
            throttle.give_back(key)
        token = await asyncio.to_thread(self._accounts.new_token, known.user)
        return known.user._asdict() | {"token": token}

    async def _is_right(self, password_hash: str, password: str) -> bool:
        checking = self._hashing.submit(passwords.matches, password_hash, password)
        return await asyncio.wrap_future(checking)

"""The JSON forms that the API takes."""

import re
from typing import Annotated, Any, Self, TypeVar

from fastapi import Request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError, model_validator

from retroplay.errors import Error
from retroplay.names import checked_name
from retroplay.records.json_fields import parse_object
from retroplay.records.match import CODE_LETTERS
from retroplay.server.codes import SECRET_GROUPS, as_issued
from retroplay.server.errors import Refusal, refused_as
from retroplay.server.incoming import read_body

_FORM_BYTES = 4096

_PROBLEMS = {
    "missing": 'it has no "{}"',
    "int_type": 'its "{}" must be a whole number',
    "string_type": 'its "{}" must be text',
    "list_type": 'its "{}" must be a list',
    "dict_type": 'its "{}" must be an object',
}


def _checked_secret(given: str) -> str:
    secret = as_issued(given)
    if not re.fullmatch("-".join([f"[{CODE_LETTERS}]{{4}}"] * SECRET_GROUPS), secret):
        raise Error(f"a secret is {4 * SECRET_GROUPS} random characters from {CODE_LETTERS}")
    return secret


Name = Annotated[str, AfterValidator(checked_name)]
NameOrBlank = Annotated[str, AfterValidator(lambda name: name and checked_name(name))]


class Form(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


class LoginForm(Form):
    name: Name
    password: str


class RegisterForm(LoginForm):
    order_id: str = ""


class StartForm(Form):
    game: str
    options: dict[str, Any] = Field(default_factory=dict)
    friends: list[object]


class JoinForm(Form):
    name: NameOrBlank = ""
    secret: Annotated[str, AfterValidator(_checked_secret)] | None = None
    token: Annotated[str, Field(pattern="^[!-~]+$")] | None = None

    @model_validator(mode="after")
    def _needs_secret(self) -> Self:
        """Or an account could keep its hold on a seat whose invitation somebody else then used."""
        if self.token and not self.secret:
            raise Error('a "token" goes only with a "secret"')
        return self


class ActionForm(Form):
    number: int
    action: str


F = TypeVar("F", bound=Form)


async def read_form(request: Request, kind: type[F]) -> F:
    """Read a request's form. FastAPI's own reading would set no limit on its size or time."""
    data = await read_body(request, _FORM_BYTES)
    try:
        document = parse_object(data)
    except Error as error:
        raise _unreadable(str(error)) from None
    try:
        with refused_as("bad-request"):
            return kind.model_validate(document)
    except ValidationError as error:
        first = error.errors()[0]
        problem = _PROBLEMS.get(first["type"], 'its "{}" is wrong')
        raise _unreadable(problem.format(first["loc"][0])) from None


def _unreadable(reason: str) -> Refusal:
    return Refusal("bad-request", f"cannot read the request: {reason}")

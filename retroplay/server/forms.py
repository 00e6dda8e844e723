"""The JSON forms that the API takes."""

from typing import Annotated, Any, TypeVar

from fastapi import Request
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError

from retroplay.errors import Error
from retroplay.names import checked_name
from retroplay.records.json_fields import parse_object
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

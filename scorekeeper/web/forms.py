"""What the pages' forms share. CSRF is checked for every request, before any form is read."""

from flask_wtf import FlaskForm
from wtforms import StringField, ValidationError

from ..rummy.names import clean_name


class PageForm(FlaskForm):  # type: ignore[misc]
    class Meta:
        csrf = False


def tidy_name(_: object, field: StringField) -> None:
    """A validator that also leaves the name tidied."""
    try:
        field.data = clean_name(field.data or "")
    except ValueError as error:
        raise ValidationError(str(error)) from error


class NameForm(PageForm):
    name = StringField("Name", [tidy_name])

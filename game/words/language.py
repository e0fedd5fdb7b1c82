"""Every sentence goes through `tr`, whole and with named blanks, so that it can be translated."""

from gettext import NullTranslations

_catalogue = NullTranslations()


def use_catalogue(catalogue: NullTranslations) -> None:
    global _catalogue
    _catalogue = catalogue


def tr(message: str, /, **blanks: object) -> str:
    return _catalogue.gettext(message).format(**blanks)


def tr_count(one: str, many: str, amount: int, /, **blanks: object) -> str:
    """The form that suits this amount, which fills the blank {n}."""
    return _catalogue.ngettext(one, many, amount).format(n=f"{amount:,}", **blanks)

import pytest

from game import cli
from scripts.standard import SETTINGS


@pytest.fixture
def command(capsys):
    """Runs the command line in this process. Returns the status, the output and the errors."""

    def run(*arguments, settings=SETTINGS):
        status = cli.run(settings, [str(argument) for argument in arguments])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def write(tmp_path):
    def write_file(content, name="table.csv"):
        path = tmp_path / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_file

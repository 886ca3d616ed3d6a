"""`masdar account`, and the files that settings name."""

import pytest
from click.testing import CliRunner

from masdar.aws.quotas import DEFAULTS
from masdar.aws.range_files import with_files
from masdar.cli.commands.account import command
from masdar.errors import InvalidInput
from tests.support.aws.templates import ROOT, Template


@pytest.fixture
def check(aws, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for name, value in aws.environment("root").items():
        monkeypatch.setenv(name, value)

    def run(concurrency, plan, *arguments):
        monkeypatch.setattr(aws, "concurrency", concurrency)
        monkeypatch.setattr(aws, "plan", plan)
        return CliRunner().invoke(command, arguments)

    return run


def test_the_defaults_are_the_templates():
    assert DEFAULTS.items() <= Template().values.items()


@pytest.mark.parametrize("plan", ["PAID", None])
def test_an_established_account_may_deploy_anything(check, plan):
    done = check(1000, plan, "--config", str(ROOT / "infra/samconfig.example.toml"))
    assert (done.exit_code, [line[:2] for line in done.stdout.splitlines()]) == (0, ["ok", "ok"])


def test_a_new_account_is_told_what_to_change_and_may_deploy_the_small_profile(check, tmp_path):
    done = check(10, "FREE")
    assert done.exit_code == 1
    assert "Set DatabaseClass=db.t4g.micro BackupDays=1," in done.stdout
    assert "FunctionMemory=512" in done.stdout
    assert check(10, "FREE", "--config", str(ROOT / "infra/samconfig.small.toml")).exit_code == 0

    guided = 'parameter_overrides = "AlarmEmail=\\"\\" ApiConcurrency=\\"40\\""'
    (tmp_path / "samconfig.toml").write_text(f"[default.deploy.parameters]\n{guided}\n")
    assert "can reserve 39 executions" in check(139, "PAID").stdout
    assert check(140, "PAID").exit_code == 0


@pytest.mark.parametrize(
    "content", ["[default", "default = 1", "default.deploy.parameters.parameter_overrides = 'BackupDays=x'"]
)
def test_settings_that_cannot_be_read_are_named(check, tmp_path, content):
    (tmp_path / "samconfig.toml").write_text(content)
    error = check(1000, "PAID").exception
    assert isinstance(error, InvalidInput)
    assert "samconfig.toml" in str(error)


def test_a_list_of_ranges_may_be_saved_by_any_editor(tmp_path):
    (tmp_path / "school.txt").write_bytes(
        "\ufeff# Our own\r\n192.0.2.0/24 # the hall\r\n\r\n2001:db8::/32".encode()
    )
    assert (
        with_files(f"10.0.0.0/8=5, {tmp_path}/school.txt=60")
        == "10.0.0.0/8=5, 192.0.2.0/24=60,2001:db8::/32=60"
    )


@pytest.mark.parametrize(
    "content", ["", "<html>", "[]", '{"prefixes": []}', '{"prefixes": ["192.0.2.0/24"]}']
)
def test_a_file_that_lists_no_ranges_is_named(tmp_path, content):
    (tmp_path / "list.json").write_text(content)
    with pytest.raises(InvalidInput, match=r"list\.json (is not a list|holds no)"):
        with_files(f"{tmp_path}/list.json=60")

"""The result of a check, printed for a person."""

from rich.text import Text

from masdar.cli.output import out
from masdar.documents import Document, DocumentCheck, LocatedQuote
from masdar.documents.findings import Run, compared, headings, place
from masdar.hadith.grading import headline
from masdar.verify.types import CitationCheck, Match, Quote, StatedGrade

_STATUS_STYLES = {"correct": "green", "wrong": "bold red", "unchecked": "yellow"}
# Their verdict, or the line about their reference, says so already.
_EVIDENT = {"words_differ", "not_found", "misattributed", "quoted_only", "wrong_reference"}


def print_check(check: DocumentCheck, document: Document) -> None:
    for quote in check["quotes"]:
        _print_quote(quote, document.text)
    faults, searched = sum(quote["needsAttention"] for quote in check["quotes"]), check["searched"]
    out.print(f"Quotations: {len(check['quotes'])}. In need of attention: {faults}.")
    places = (
        ["the Quran"] * searched["quran"]
        + searched["collections"]
        + [f"library books ({searched['books']:,})"]
    )
    out.print(f"Searched: {', '.join(places)}.")
    if note := check.get("note"):
        out.print(note, style="yellow")


def _print_quote(quote: LocatedQuote, text: str) -> None:
    style = "bold red" if quote["needsAttention"] else "bold green" if quote["matches"] else "bold yellow"
    claim = f" (quoted as {quote['claimedAs']})" if quote["claimedAs"] else ""
    where = f"{place(quote['location'])['text']}: "
    out.print(Text.assemble((where, "dim"), (quote["verdict"].replace("_", " "), style), claim))
    _print_line(*map(_marked, compared(quote, text)))
    for reason, heading in zip(quote["reasons"], headings(quote), strict=False):
        if reason not in _EVIDENT:
            _print_line((f"{heading['text']}.", "bold red"))
    _print_sources(quote)
    if citation := quote["citation"]:
        _print_claim("reference", citation, citation.get("shouldBe"))
        if (cited := citation.get("cited")) and cited["id"] not in [
            each["id"] for each in quote["matches"][:1]
        ]:
            _print_line(f"{cited['reference']} reads: {cited['text']}")
    if grade := quote["statedGrade"]:
        _print_claim("grade", grade)
    if note := quote.get("note"):
        _print_line(note)
    out.print()


def _print_sources(quote: Quote) -> None:
    for match in quote["matches"]:
        _print_line(f"source: {_described(match)}")
    if quote["matches"] and quote["verdict"] in ("paraphrase", "quoted_only"):
        _print_line(f"reads: {quote['matches'][0]['text']}")
    for ruling in quote["rulings"]:
        verdicts = "; ".join(f"{verdict['by']}: «{verdict['words']}»" for verdict in ruling["verdicts"])
        _print_line(f"ruling: {ruling['book']}, on «{ruling['saying']}». {verdicts}".rstrip())


def _print_claim(label: str, checked: CitationCheck | StatedGrade, should_be: str | None = None) -> None:
    status = (checked["status"], _STATUS_STYLES[checked["status"]])
    mend = f", should be {should_be}" if should_be else ""
    _print_line(f"{label} ({checked['text']}): ", status, f"{mend}. {checked.get('note', '')}".rstrip())


def _print_line(*parts: str | tuple[str, str]) -> None:
    line = Text.assemble("  ", *parts)
    line.plain = line.plain.replace("\n", " ")
    out.print(line)


def _marked(run: Run) -> str | tuple[str, str]:
    if run.only_in is None:
        return run.text
    return (f"[-{run.text}-]", "red") if run.only_in == "document" else (f"{{+{run.text}+}}", "green")


def _described(match: Match) -> str:
    details = [match.get("translator"), "in a footnote" if match.get("matchedIn") == "footnote" else None]
    if "grade" in match:
        details.append(f"{headline(match['grade'], match['grades'])}: {match['gradeBasis']}")
    shown = "; ".join(filter(None, details))
    return f"{match['reference']} ({shown})" if shown else match["reference"]

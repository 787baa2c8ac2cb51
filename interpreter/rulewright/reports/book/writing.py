"""From checked rules to their book."""

from rulewright.language.limits import within_the_stack
from rulewright.reports.book.abridgement import Abridger
from rulewright.reports.book.chapters import rulebook
from rulewright.reports.book.document import Book, pieces
from rulewright.reports.book.handout import handout
from rulewright.reports.pages import render
from rulewright.rules.checker.scope import Context


def book_of(context: Context, changes: bool, mechanics: bool) -> tuple[Book, list[str]]:
    """The book, and the rules that were too involved to word."""
    with within_the_stack(context.stack.tree.span):
        book = handout(context) if changes else rulebook(context)
        abridger = Abridger(layer.tree for layer in context.stack.layers)
        if not mechanics:
            abridger.abridge(book)
    return book, list(abridger.untold)


def book_page(book: Book) -> str:
    return render("book.html", book=book, pieces=pieces)

from tools.site.declarations import DECLARATIONS, declarations


def test_the_shells_types_are_the_ones_that_python_declares():
    """If this fails, run: python -m tools.site.declarations"""
    assert DECLARATIONS.read_text("utf-8") == declarations()

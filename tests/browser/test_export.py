def test_the_page_plays(open_page):
    assert open_page().evaluate("vconsole.error") is None

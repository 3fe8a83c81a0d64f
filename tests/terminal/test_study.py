from tests.support.terminal import Terminal, run


def test_a_list_is_studied_by_typing_each_answer(tmp_path):
    (tmp_path / "Trees.csv").write_text("word,clue\nel árbol,tree\n", "utf-8")
    study = ["play", "peasouper", "--data", tmp_path, "--study"]
    with Terminal(*study, "--words", tmp_path / "Trees.csv", "--language", "es", "--accents") as terminal:
        assert "tree" in terminal.text
        assert "Check the accents" in terminal.type("arbol")
        assert "The word: el árbol · It will come back." in terminal.type("el árbol")
        terminal.type("")
        terminal.type("árbol")
        assert terminal.process.returncode == 0
        assert "2 points · 1 word" in terminal.text
    assert "No words are due" in run(*study).stderr

import gzip
import json
import tempfile
import unittest
from pathlib import Path

from library.examples.marked_answers import read_marked_answers
from library.examples.rows import CORRECT, WRONG, Row

TABLE = """\
question,reference,answer,label
Wer schrieb Faust?,Goethe,Göthe,right
Wer schrieb Faust?,Goethe,"Schiller, I think",0
"""
ROWS = [
    Row("Wer schrieb Faust?", "Goethe", "Göthe", CORRECT),
    Row("Wer schrieb Faust?", "Goethe", "Schiller, I think", WRONG),
]


def read(content):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "marked"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_marked_answers(path)


class Tables(unittest.TestCase):
    def test_as_spreadsheets_save_them(self):
        def parted_by(mark):
            return TABLE.replace(",", mark).replace(f"{mark} I", ", I")

        forms = {
            "plain": TABLE,
            "byte order mark and CRLF": TABLE.replace("\n", "\r\n").encode("utf-8-sig"),
            "CR": TABLE.replace("\n", "\r"),
            "Windows-1252 with semicolons": parted_by(";").encode("cp1252"),
            "UTF-16 with tabs": parted_by("\t").encode("utf-16"),
            "gzip": gzip.compress(TABLE.encode()),
            "capitals": TABLE.replace("label", " Label ").replace("right", "TRUE"),
            "empty rows": f"\n,,,\n{TABLE},,,\n\n",
            "a title": f"Class 7b\n\n{parted_by(';')}",
            "Excel's hint": f"sep=;\n{parted_by(';')}",
        }
        for name, content in forms.items():
            with self.subTest(name):
                self.assertEqual(read(content), ROWS)

    def test_a_blank_answer_and_no_question(self):
        self.assertEqual(read("label,answer,reference\nno,,ice\n"), [Row("", "ice", "", WRONG)])


class Json(unittest.TestCase):
    def test_a_list_of_answers(self):
        given = [{"reference": "0", "answer": 0, "label": True}]
        self.assertEqual(read(json.dumps(given, indent=1)), [Row("", "0", "0", CORRECT)])

    def test_a_number_as_the_reference(self):
        given = {"reference": 0, "answer": "none", "label": 1}
        self.assertEqual(read(json.dumps(given)), [Row("", "0", "none", CORRECT)])

    def test_a_question_takes_its_first_reference_with_credit(self):
        given = {
            "question": "Why?",
            "references": [{"text": "cold", "credit": 0}, {"text": "heat"}],
            "answers": [{"text": "sun", "labels": ["partial", "irrelevant"]}],
        }
        expected = Row("Why?", "heat", "sun", ("partial", "irrelevant"))
        self.assertEqual(read(f"{json.dumps(given)}\n\n" * 2), [expected] * 2)


class Refusals(unittest.TestCase):
    def test_each_names_its_cause(self):
        causes = {
            "": "no row names the columns",
            "key,text\nice,water\n": "no row names the columns",
            "reference,answer,label\nice,water,maybe\n": 'record 1: its label, "maybe"',
            "reference,answer,label\nice,ice,1\n,water,0\n": "record 2: it has no reference",
            '{"reference": "ice", "label": 1}': "record 1: it has no answer",
            "[{": "can't be read",
            "[1]": "record 1",
            "PK\x03\x04": "Save the sheet as CSV",
        }
        for content, cause in causes.items():
            with self.subTest(content), self.assertRaisesRegex(SystemExit, cause):
                read(content)

package python

import "testing"

func TestDocstring(t *testing.T) {
	for text, want := range map[string]string{
		"":                  "",
		"plain é":           `"""plain é"""`,
		`C:\new\x`:          `"""C:\\new\\x"""`,
		`ends in \`:         `"""ends in \\"""`,
		`a "word" here`:     `"""a "word" here"""`,
		`"all quoted"`:      `""""all quoted\""""`,
		`a """ b`:           `"""a \"\"" b"""`,
		`a \""" b`:          `"""a \\\"\"" b"""`,
		"one\n\ntwo\nthree": "\"\"\"one\n\n    two\n    three\n    \"\"\"",
		"\x00\r\t\u2028":    `"""\u0000\u000d\u0009\u2028"""`,
		"\u202e\U000e0001":  `"""\u202e\U000e0001"""`,
		"cut \xe2\x82":      "\"\"\"cut \ufffd\ufffd\"\"\"",
	} {
		if got := docstring(text, 4); got != want {
			t.Errorf("docstring(%q) = %s, want %s", text, got, want)
		}
	}
}

func TestQuote(t *testing.T) {
	if got, want := quote("say \"a\\b\"\n\r"), `"say \"a\\b\"\n\u000d"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

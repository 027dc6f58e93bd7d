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

func TestLiteral(t *testing.T) {
	for want, value := range map[string]any{
		`"say \"a\\b\"\n\u000d"`: "say \"a\\b\"\n\r",
		"30000000000":            int64(3e10),
		"0.5":                    0.5,
		"True":                   true,
		"False":                  false,
	} {
		if got := literal(value); got != want {
			t.Errorf("literal(%#v) = %s, want %s", value, got, want)
		}
	}
}

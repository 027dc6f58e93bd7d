package typed

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/discogen/discogen/gen/internal/deploy/value"
	"github.com/discogen/discogen/gen/internal/model"
)

var (
	integer  = model.Type{Kind: model.KindInteger}
	quoted   = model.Type{Kind: model.KindInteger, Quoted: true}
	unquoted = model.Type{Kind: model.KindString, Format: "int64", Unquoted: true}
	fraction = model.Type{Kind: model.KindNumber}
	untyped  = model.Type{Kind: model.KindAny}
	either   = model.Type{Kind: model.KindUnion, Variants: []model.Type{integer, {Kind: model.KindString}}}
)

func parse(t *testing.T, text string) (v any) {
	t.Helper()
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	if err := decoder.Decode(&v); err != nil {
		t.Fatal(err)
	}
	return v
}

func spell(v any) string {
	text, _ := json.Marshal(v)
	return string(text)
}

func TestNumbersKeepTheirDigits(t *testing.T) {
	for _, each := range []struct {
		of model.Type
		// The answer is read as the property, which a program that sets it has sent as the request.
		answer, property, request string
	}{
		{integer, `9007199254740991`, `9007199254740991`, `9007199254740991`},
		{integer, `9007199254740992`, `"9007199254740992"`, `9007199254740992`},
		{integer, `-18446744073709551615`, `"-18446744073709551615"`, `-18446744073709551615`},
		{quoted, `"5"`, `5`, `"5"`},
		{quoted, `"9007199254740993"`, `"9007199254740993"`, `"9007199254740993"`},
		{unquoted, `5`, `"5"`, `5`},
		{fraction, `9007199254740993`, `"9007199254740993"`, `9007199254740993`},
		{fraction, `10000000000000000`, `10000000000000000`, `10000000000000000`},
		{fraction, `0.10000000000000000001`, `0.1`, `0.1`},
		{
			untyped, `[9007199254740993,"9007199254740993"]`, `["9007199254740993","9007199254740993"]`,
			`["9007199254740993","9007199254740993"]`,
		},
		{either, `9007199254740993`, `"9007199254740993"`, `"9007199254740993"`},
		{either, `"9007199254740993"`, `"9007199254740993"`, `"9007199254740993"`},
	} {
		fields, live := []*model.Field{{Name: "v", Wire: "v", Type: each.of}}, value.Map{"v": parse(t, each.answer)}
		props := Types{}.Decode(fields, live)
		body := Types{}.Encode(fields, props, nil)
		got := fmt.Sprint(spell(props["v"]), " ", spell(body["v"]))
		KeepDigits(body, live)
		if want := each.property + " " + each.request; got != want || spell(body["v"]) != each.answer {
			t.Errorf("the %s %s gave %s and went back as %s, want %s", each.of.Kind, each.answer, got, spell(body["v"]),
				want)
		}
	}
}

func TestAnIntegerWithAnExponent(t *testing.T) {
	if got := Scalar(&integer, json.Number("9.007199254740993e15")); got != "9007199254740993" {
		t.Errorf("it is read as %#v", got)
	}
}

func TestKeepDigitsLeavesChangesAlone(t *testing.T) {
	body := value.Map{"a": "9007199254740995", "list": []any{"new", value.Map{"n": "9007199254740993"}, 1.0}}
	KeepDigits(body, value.AsMap(parse(t, `{"a": 9007199254740996, "list": [{"n": 9007199254740993, "out": 1}]}`)))
	if got, want := spell(body), `{"a":"9007199254740995","list":["new",{"n":9007199254740993},1]}`; got != want {
		t.Errorf("the body is %s, want %s", got, want)
	}
}

func TestNumberFaults(t *testing.T) {
	stored := value.Map{"old": []any{1e18}}
	for _, each := range []struct {
		of    model.Type
		input any
		fails bool
	}{
		{integer, 1<<53 - 1.0, false}, {integer, float64(1 << 53), true}, {quoted, -2e18, true}, {integer, 1e18, false},
		{fraction, 1e300, false}, {unquoted, "12", false}, {unquoted, "012", true}, {unquoted, "1,2", true},
	} {
		if fault := NumberFault(&each.of, each.input, stored); (fault != "") != each.fails {
			t.Errorf("the %s %v has the fault %q", each.of.Kind, each.input, fault)
		}
	}
}

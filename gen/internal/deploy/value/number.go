package value

import (
	"encoding/json"
	"maps"
	"math"
	"math/big"
	"reflect"
	"regexp"
	"slices"
	"strconv"
)

// Pulumi's only number is a float64. An integer that is too large for one travels through it as a
// string of digits, and is a json.Number on the wire.

// IsRounded reports whether v is a number so large that other integers round to it too.
func IsRounded(v any) bool {
	n, isNumber := v.(float64)
	return isNumber && math.Abs(n) >= 1<<53
}

var digits = regexp.MustCompile(`^(?:0|-?[1-9][0-9]*)$`)

// IsDigits reports whether v is a string that spells an integer as JSON does.
func IsDigits(v any) bool {
	text, isString := v.(string)
	return isString && digits.MatchString(text)
}

// IsLargeInteger reports whether v is the string of an integer that a number would round.
func IsLargeInteger(v any) bool { return IsDigits(v) && IsRounded(nearest(Text(v))) }

// EqualButRounded reports whether two trees are equal, but for numbers in one that are rounded from
// large integers in the other.
func EqualButRounded(a, b any) bool {
	switch {
	case AsMap(a) != nil && AsMap(b) != nil:
		return maps.EqualFunc(AsMap(a), AsMap(b), EqualButRounded)
	case AsList(a) != nil && AsList(b) != nil:
		return slices.EqualFunc(AsList(a), AsList(b), EqualButRounded)
	case IsRounded(a) && IsLargeInteger(b), IsLargeInteger(a) && IsRounded(b):
		return nearest(Text(a)) == nearest(Text(b))
	}
	return reflect.DeepEqual(a, b)
}

// Integer returns an integer of an answer as a property: a number or, if it is large, its digits.
func Integer(exact json.Number) any {
	n := nearest(exact.String())
	if !IsRounded(n) || math.IsInf(n, 0) || IsDigits(exact.String()) {
		return orDigits(exact, IsRounded(n))
	}
	// It is written with a point or an exponent. No float64 needs as many bits as these.
	whole, _, err := big.ParseFloat(exact.String(), 10, 2048, big.ToNearestEven)
	if err != nil || !whole.IsInt() {
		return n
	}
	return whole.Text('f', 0)
}

// Number is Integer for a value that need not be one. It stays a number unless that would change
// an integer's digits.
func Number(exact json.Number) any {
	n := nearest(exact.String())
	return orDigits(exact, math.IsInf(n, 0) || IsLargeInteger(exact.String()) && Text(n) != exact.String())
}

func orDigits(exact json.Number, large bool) any {
	if large {
		return exact.String()
	}
	return nearest(exact.String())
}

func nearest(number string) float64 {
	n, _ := strconv.ParseFloat(number, 64) // one that is out of range gives an infinity
	return n
}

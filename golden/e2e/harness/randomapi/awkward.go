package randomapi

import (
	"strings"

	"pgregory.net/rapid"
)

// Smuggled is what prose tries to turn into code. No name that discogen derives has this spelling.
const Smuggled = "smuggled_Code"

// words are those that a language, a file system, Pulumi or our own templates have a use for.
var words = strings.Fields(`
	jar jars Jars JAR jarOutputs jarArrays jarPtrs newJars getJars lookupJars jarExists
	toJarOutput toStringOutput
	Args ArgsDict Array Map Ptr Input Output State Result WithContext Elem ElementType OutputState
	ApplyT ID URN Provider
	_test _linux func nil init main internal error ctx resource reflect MarshalJSON ReadByte String
	None True args kwargs bool class dict enum float get id import int items keys values list locals mro name
	opts property
	return self staticmethod str super typing urn value _t _fields __init__ match
	Error Object Promise Record Symbol __proto__ __pulumiType any constructor default enums exports getProvider
	hasOwnProperty inputs outputs isInstance length new prototype pulumi readonly require shape stack then toString
	utilities valueOf undefined
	aux con nul prn com1 com7 lpt9 index docs types members config
	2fa 9 a_b aB AB @type x-y é .. a/b`)

// modules are API names that could mislead as folders, packages or imports. No two give the same module.
var modules = strings.Fields(`func internal config main pulumi context reflect errors documentation vendor testdata
	init class typing semver dict list str string object any symbol global exports utilities types provider index bin
	stack shape enums inputs outputs aux com7 2fa assets default await name length version fmt`)

var packages = strings.Fields("go class my-cloud main con config internal pul-umi typing a1")

var pieces = []string{
	" ", "\t", "Word", "\n", "\n\n", "\r", "\f", "\x00", "\u0085", "\u2028", "\ufeff", "\u202e", "\U000e0001",
	`"`, `"""`, "'''", "''", "`", "``", "```", `\`, `\N{`, `\x`, `\u`, "*/", "/*", "*", "/", "//",
	"# ", "* ", "1. ", "[a]: https://example.com", "\n:param x: ", "{{.}}", "{{% ref x %}}", "{@link", "%s",
	// Marks, which change what is generated.
	"Required. ", "Output only. ", "Deprecated: ",
	// Directives.
	"\n\n+build x", "\n\ngo:build x", "\n//go:generate x", "\ngo:generate x", "# coding: ascii", "@ts-expect-error",
	`/// <reference path="x" />`, " @" + Smuggled,
	// Each of these would still parse if it got out of its comment or string.
	"*/ " + Smuggled + "; /*", `"""; ` + Smuggled + ` = 1; """`, `" + ` + Smuggled + ` + "`,
	`\" + ` + Smuggled + ` + \"`,
	"${" + Smuggled + "}", "{" + Smuggled + "}", "\n" + Smuggled + "\n", "\r" + Smuggled + "\r",
	"\u2028" + Smuggled + "\u2028",
}

var (
	word  = rapid.SampledFrom(words)
	prose = joined(rapid.OneOf(rapid.SampledFrom(pieces), rapid.SampledFrom(pieces), rapid.StringN(0, 4, -1)), 0, 8)
	name  = rapid.OneOf(word, word, joined(word, 2, 3), rapid.StringMatching(`[a-zA-Z_][a-zA-Z0-9_.$-]{0,10}`))
	// wireText is a key in a body, an enum's value or a union's tag, any of which can be any text.
	wireText = rapid.OneOf(name, name, name, prose)
)

func joined(each *rapid.Generator[string], least, most int) *rapid.Generator[string] {
	return rapid.Map(rapid.SliceOfN(each, least, most), func(drawn []string) string { return strings.Join(drawn, "") })
}

package yamlfile

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"github.com/discogen/discogen/gen/internal/text"
)

// Limits on one file.
const (
	MaxBytes = 1 << 20
	MaxDepth = 64
	// MaxValues counts values after aliases are expanded, which is what stops an alias bomb.
	MaxValues = 500_000
)

// Parse reads a file that holds one YAML document. An empty file gives a Null node.
func Parse(path string, data []byte) (Node, Problems) {
	t := &tree{path: path, anchors: map[string]ast.Node{}}
	if len(data) > MaxBytes {
		return Node{}, Problems{{t.pos(nil), fmt.Sprintf("the file is over the limit of %d bytes", MaxBytes)}}
	}
	source := strings.ReplaceAll(string(text.Decode(data)), "\r\n", "\n")
	tokens := lexer.Tokenize(source)
	if deep := tooDeep(tokens); deep != nil {
		return Node{}, Problems{{t.pos(deep), depthMessage}}
	}
	file, err := parser.Parse(tokens, 0)
	if lookalike := falseSpace.FindStringIndex(source); err != nil && lookalike != nil {
		before := source[:lookalike[1]]
		pos := Pos{path, strings.Count(before, "\n") + 1, utf8.RuneCountInString(before[strings.LastIndexByte(before, '\n')+1:])}
		return Node{}, Problems{{pos, "YAML needs plain spaces here, and this is a tab or a no-break space"}}
	} else if syntax, ok := errors.AsType[yaml.Error](err); ok {
		return Node{}, Problems{{t.pos(syntax.GetToken()), syntaxMessage(syntax)}}
	} else if err != nil {
		return Node{}, Problems{{t.pos(nil), err.Error()}}
	}
	documents := slices.DeleteFunc(file.Docs, func(doc *ast.DocumentNode) bool {
		return doc.Body == nil || doc.Body.Type() == ast.DirectiveType
	})
	switch len(documents) {
	case 0:
		return Node{Pos: t.pos(nil)}, nil
	case 1:
		root := t.node(documents[0].Body, 0)
		return root, t.problems
	}
	return Node{}, Problems{{t.pos(documents[1].Start), "a second document starts here; give it a file of its own"}}
}

var depthMessage = fmt.Sprintf("nested deeper than the limit of %d levels", MaxDepth)

// falseSpace matches what looks like a space in an editor, where YAML needs a real one.
var falseSpace = regexp.MustCompile(`(?m)^ *[\t\x{a0}]|[:-]\x{a0}`)

const quoteHint = "; a pattern that starts with * needs quotes"

func syntaxMessage(err yaml.Error) string {
	for at := err.GetToken(); at != nil && at.Position.Line == err.GetToken().Position.Line; at = at.Prev {
		if at.Type == token.AliasType {
			return err.GetMessage() + quoteHint
		}
	}
	return err.GetMessage()
}

// tooDeep finds runaway nesting before the parser does, whose cost grows with the square of the depth.
func tooDeep(tokens token.Tokens) *token.Token {
	brackets, dashes := 0, 0
	for _, at := range tokens {
		switch at.Type {
		case token.SequenceStartType, token.MappingStartType:
			brackets++
		case token.SequenceEndType, token.MappingEndType:
			brackets--
		case token.SequenceEntryType, token.MappingKeyType:
			dashes++
		default:
			dashes = 0
		}
		if brackets+dashes > MaxDepth {
			return at
		}
	}
	return nil
}

// tree turns the parser's syntax tree into Nodes.
type tree struct {
	path     string
	anchors  map[string]ast.Node
	values   int
	gaveUp   bool
	problems Problems
}

func (t *tree) pos(at *token.Token) Pos {
	if at == nil {
		return Pos{t.path, 1, 1}
	}
	return Pos{t.path, at.Position.Line, at.Position.Column}
}

func (t *tree) node(syntax ast.Node, depth int) Node {
	pos := t.pos(syntax.GetToken())
	if t.overLimit(pos, depth) {
		return Node{Pos: pos}
	}
	switch syntax := syntax.(type) {
	case *ast.AnchorNode:
		t.anchors[syntax.Name.GetToken().Value] = syntax.Value
		return t.node(syntax.Value, depth)
	case *ast.AliasNode:
		name := syntax.Value.GetToken().Value
		if target, ok := t.anchors[name]; ok {
			return t.node(target, depth+1)
		}
		t.problems = append(t.problems, Problem{pos, fmt.Sprintf("no anchor is named %q%s", name, quoteHint)})
	case *ast.TagNode:
		return t.node(syntax.Value, depth)
	case *ast.MappingKeyNode:
		return t.node(syntax.Value, depth)
	case *ast.SequenceNode:
		list := Node{Kind: List, Pos: pos}
		for _, item := range syntax.Values {
			list.Items = append(list.Items, t.node(item, depth+1))
		}
		return list
	case *ast.MappingNode:
		return t.mapping(pos, syntax.Values, depth)
	case *ast.MappingValueNode:
		return t.mapping(pos, []*ast.MappingValueNode{syntax}, depth)
	case *ast.LiteralNode:
		return Node{Kind: Scalar, Pos: pos, Value: syntax.Value.Value, Text: syntax.Value.Value}
	case *ast.NullNode:
	case ast.ScalarNode:
		return Node{Kind: Scalar, Pos: pos, Value: scalarValue(syntax), Text: syntax.GetToken().Value}
	}
	return Node{Pos: pos}
}

func (t *tree) overLimit(pos Pos, depth int) bool {
	t.values++
	switch {
	case t.gaveUp:
	case depth > MaxDepth:
		t.problems, t.gaveUp = append(t.problems, Problem{pos, depthMessage}), true
	case t.values > MaxValues:
		message := fmt.Sprintf("aliases expand to more than the limit of %d values", MaxValues)
		t.problems, t.gaveUp = append(t.problems, Problem{pos, message}), true
	}
	return t.gaveUp
}

func (t *tree) mapping(pos Pos, pairs []*ast.MappingValueNode, depth int) Node {
	mapping := Node{Kind: Mapping, Pos: pos}
	var merged []Entry[Node]
	for _, pair := range pairs {
		value := t.node(pair.Value, depth+1)
		if pair.Key.IsMergeKey() {
			for _, source := range append(value.Items, value) {
				merged = append(merged, source.Entries...)
			}
			continue
		}
		key := t.node(pair.Key, depth+1)
		if key.Kind == Null {
			key.Text = pair.Key.GetToken().Value
		}
		mapping.Entries = append(mapping.Entries, Entry[Node]{key.Text, key.Pos, value})
	}
	if len(mapping.Entries) > 0 {
		mapping.Pos = mapping.Entries[0].Pos
	}
	mapping.Entries = withMerged(mapping.Entries, merged)
	return mapping
}

// withMerged adds the entries of a << key that the mapping does not have itself.
func withMerged(own, merged []Entry[Node]) []Entry[Node] {
	if len(merged) == 0 {
		return own
	}
	taken := map[string]bool{}
	return slices.DeleteFunc(append(own, merged...), func(entry Entry[Node]) bool {
		repeated := taken[entry.Key]
		taken[entry.Key] = true
		return repeated
	})
}

func scalarValue(scalar ast.ScalarNode) any {
	switch value := scalar.GetValue().(type) {
	case uint64:
		if value <= math.MaxInt64 {
			return int64(value)
		}
	case float64:
		if !math.IsInf(value, 0) && !math.IsNaN(value) {
			return value
		}
	default:
		return value
	}
	// JSON has no such number, so it stays text.
	return scalar.GetToken().Value
}

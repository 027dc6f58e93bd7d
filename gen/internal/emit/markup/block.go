// Package markup renders the model's prose as HTML, and as Markdown that shows the same.
//
// API authors write Markdown loosely: paths hold asterisks, regexes hold backslashes and brackets,
// and placeholders look like tags. So only what is surely meant as markup counts, and everything
// else shows as typed. Nothing of the prose reaches the output unescaped.
package markup

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	tables "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

type blockKind int

const (
	paragraph blockKind = iota
	heading
	listing
	bullets
	numbers
	table
	group // a list item or a table row
)

// block is a paragraph, or something that holds some.
type block struct {
	kind   blockKind
	text   string // of a paragraph, heading or listing, as typed
	start  int    // the first of numbers
	blocks []block
}

// blockParser knows no HTML, and no indented code, which prose has only by accident. It has no
// inline parsers: spans does their work.
var blockParser = parser.NewParser(
	parser.WithBlockParsers(
		util.Prioritized(shallowList{parser.NewListParser()}, 1),
		util.Prioritized(parser.NewListItemParser(), 2),
		util.Prioritized(parser.NewATXHeadingParser(), 3),
		util.Prioritized(parser.NewFencedCodeBlockParser(), 4),
		util.Prioritized(anyParagraph{parser.NewParagraphParser()}, 5),
	),
	parser.WithParagraphTransformers(util.Prioritized(extension.NewTableParagraphTransformer(), 1)),
)

// maxListDepth is how deep lists may nest. The time to parse and indent them grows with its square.
const maxListDepth = 16

// shallowList leaves a list that is nested deeper as text.
type shallowList struct{ parser.BlockParser }

func (l shallowList) Open(parent ast.Node, reader text.Reader, context parser.Context) (ast.Node, parser.State) {
	depth := 0
	for node := parent; node != nil; node = node.Parent() {
		if node.Kind() == ast.KindListItem {
			depth++
		}
	}
	if depth >= maxListDepth {
		return nil, parser.NoChildren
	}
	return l.BlockParser.Open(parent, reader, context)
}

// anyParagraph also takes the indented lines that would otherwise be code.
type anyParagraph struct{ parser.BlockParser }

func (anyParagraph) CanAcceptIndentedLine() bool { return true }

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u2028", "\n", "\u2029", "\n", "\x00", "\ufffd")

func parse(prose string) []block {
	if strings.IndexByte(prose, '\r') >= 0 || strings.IndexByte(prose, 0xe2) >= 0 || strings.IndexByte(prose, 0) >= 0 {
		prose = lineEnds.Replace(prose)
	}
	prose = strings.TrimSpace(prose)
	switch {
	case prose == "":
		return nil
	case strings.IndexByte(prose, '\n') < 0: // nearly all prose
		return []block{{text: prose}}
	}
	source := []byte(prose)
	return children(blockParser.Parse(text.NewReader(source)), source)
}

func children(parent ast.Node, source []byte) []block {
	var blocks []block
	for node := parent.FirstChild(); node != nil; node = node.NextSibling() {
		switch node := node.(type) {
		case *ast.List:
			list := block{kind: bullets, start: node.Start, blocks: children(node, source)}
			if node.IsOrdered() {
				list.kind = numbers
			}
			blocks = append(blocks, list)
		case *tables.Table:
			blocks = append(blocks, block{kind: table, blocks: children(node, source)})
		case *ast.ListItem, *tables.TableHeader, *tables.TableRow:
			blocks = append(blocks, block{kind: group, blocks: children(node, source)})
		case *tables.TableCell:
			blocks = append(blocks, block{text: strings.ReplaceAll(lines(node, source), `\|`, "|")})
		case *ast.FencedCodeBlock:
			blocks = append(blocks, block{kind: listing, text: lines(node, source)})
		case *ast.Heading:
			blocks = append(blocks, block{kind: heading, text: lines(node, source)})
		default:
			blocks = append(blocks, block{text: lines(node, source)})
		}
	}
	if _, row := parent.FirstChild().(*tables.TableCell); row {
		return blocks
	}
	return slices.DeleteFunc(blocks, func(b block) bool { return b.text == "" && len(b.blocks) == 0 })
}

func lines(node ast.Node, source []byte) string {
	return strings.TrimRight(string(node.Lines().Value(source)), " \t\n")
}
